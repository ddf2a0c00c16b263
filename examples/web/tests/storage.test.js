// What the page keeps across reloads, addresses, tabs and releases.

import assert from "node:assert/strict";
import { test } from "node:test";

import { WORDS, board, newPhone, news, open, reload, saved, screen, visit } from "./support.js";

/** Copied from the browser after play on the first release. Every release must open these. */
const FIRST_RELEASE = {
  inPlayOnSeed42: "KgIBAQEBRgEKVEhPVUdIVEZVTAcABUFFSU9aAw==",
  justLost: "+dTplO2OlcD2AQEBAAABB0NBQkJBR0UHAAlBRUlMTk9SU1QA",
};

const keys = (page, state) => page.locator(`#keys .${state}`).allTextContents();

test("a game, its one hint and its host survive a reload", async () => {
  const page = await open();
  await page.getByRole("switch").check();
  await page.keyboard.type("zq?");
  const [hint] = await keys(page, "hinted");
  const before = await screen(page);
  await reload(page);
  assert.deepEqual(await screen(page), before);
  await page.keyboard.type("?");
  assert.equal(await news(page), `One hint a game, and yours was ${hint}.`);
});

test("a game that the first release stored opens whole, at either address, and plays on", async () => {
  for (const query of ["", "?seed=42"]) {
    const page = await open(query, saved(FIRST_RELEASE.inPlayOnSeed42));
    await reload(page);
    assert.equal(await board(page), `10 letters: blank, blank, O${", blank".repeat(7)}`);
    assert.equal(await page.textContent("#tally"), "Won 2 · Lost 1");
    assert.equal(await page.textContent("#lives"), "3 lives left");
    assert.deepEqual(await keys(page, "miss"), [..."EIAZ"]);
    assert.deepEqual(await keys(page, "hinted"), ["F"]);
    assert.ok(await page.isChecked("#evil"));

    await page.uncheck("#evil");
    await page.keyboard.type("thoughtful");
    assert.equal(await news(page), "You win! The word was THOUGHTFUL.");
    await page.click("#next");
    await page.keyboard.type(WORDS[4]);
    assert.equal(await page.textContent("#tally"), "Won 4 · Lost 1");
  }
});

test("a finished game that the first release stored opens on its result", async () => {
  const page = await open("", saved(FIRST_RELEASE.justLost));
  assert.equal(await news(page), "Out of lives. The word was CABBAGE.");
  assert.equal(await page.textContent("#tally"), "Won 1 · Lost 1");
});

test("a bad seed, a damaged save and a full store each get a message and a game", async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  };
  for (const [query, prepare, message] of [
    ["?seed=18446744073709551616", () => {}, /seed was ignored/],
    ["", () => localStorage.setItem("hangman-1", "AAAA"), /could not be read/],
    ["", refuse, /cannot save/],
  ]) {
    const page = await newPhone();
    await page.addInitScript(prepare);
    await visit(page, query);
    assert.match(await news(page), message);
    await page.keyboard.type("e");
    assert.match(await news(page), /^(Yes|No)/);
  }
});
