// Guesses, hints and hosts, by keyboard and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ALPHABET, FIRST, SECOND, lacking, news, open } from "./support.js";

test("a game is won by typing and the next lost by tapping, on the terminal's words", async () => {
  const page = await open();
  await page.keyboard.type(FIRST.toLowerCase());
  assert.equal(await news(page), `You win! The word was ${FIRST}.`);

  await page.keyboard.press("Enter");
  for (const name of lacking(SECOND).slice(0, 7)) await page.getByRole("button", { name, exact: true }).click();
  assert.equal(await news(page), `Out of lives. The word was ${SECOND}.`);
  assert.equal(await page.textContent("#word"), SECOND);
  assert.equal(await page.locator(".part.drawn").count(), 7);
  assert.equal(await page.textContent("#tally"), "Won 1 · Lost 1");
});

test("a repeat, a digit and a shortcut cost nothing", async () => {
  const page = await open();
  const [miss, other] = lacking(FIRST);
  await page.keyboard.press(`Alt+${other}`);
  await page.keyboard.type(`${miss}7${miss}`);
  assert.equal(await news(page), `You have tried ${miss} already.`);
  assert.equal(await page.textContent("#lives"), "6 lives left");
});

test("the evil host dodges the word that was dealt", async () => {
  const page = await open();
  await page.getByRole("switch").check();
  await page.keyboard.type(FIRST);
  assert.notEqual(await page.textContent("#lives"), "7 lives left");
});

test("a hint shows the first hidden letter and costs no life, with either host", async () => {
  for (const evil of [false, true]) {
    const page = await open();
    await page.setChecked("#evil", evil);
    await page.keyboard.type("?");
    assert.equal(await news(page), `Your hint is ${FIRST[0]}.`);
    assert.equal(await page.textContent("#word span"), FIRST[0]);
    assert.equal(await page.textContent("#lives"), "7 lives left");
    await page.keyboard.type(ALPHABET);
    assert.match(await news(page), new RegExp(`The word was ${FIRST[0]}`));
  }
});

test("a hint that completes the word is one win", async () => {
  const page = await open();
  await page.keyboard.type(`${FIRST.replaceAll(FIRST.at(-1), "")}??`);
  assert.equal(await news(page), `You win! The word was ${FIRST}.`);
  assert.equal(await page.textContent("#tally"), "Won 1 · Lost 0");
});
