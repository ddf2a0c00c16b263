// Guesses, hints and hosts, by keyboard and by touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ALPHABET, FIRST, SECOND, board, lacking, news, open, reload, screen, tapTwice } from "./support.js";

test("a game is won by typing and the next lost by tapping, on the terminal's words", async () => {
  const page = await open();
  await page.keyboard.type(FIRST.toLowerCase());
  assert.equal(await news(page), `You win! The word was ${FIRST}.`);

  await page.keyboard.press("ArrowRight");
  for (const name of lacking(SECOND).slice(0, 7)) await page.getByRole("button", { name, exact: true }).tap();
  assert.equal(await news(page), `Out of lives. The word was ${SECOND}.`);
  assert.equal(await page.textContent("#word"), SECOND);
  assert.equal(await page.locator(".part.drawn").count(), 7);
  assert.equal(await page.textContent("#tally"), "Won 1 · Lost 1");
});

test("after a loss the board's label spells the word", async () => {
  const page = await open();
  await page.keyboard.type(lacking(FIRST).join(""));
  assert.equal(await board(page), `${FIRST.length} letters: ${[...FIRST].join(", ")}`);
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

test("twenty games played alike against the evil host have twenty words, across reloads", async () => {
  const page = await open();
  await page.check("#evil");
  const secrets = new Set();
  for (let game = 1; game <= 20; game++) {
    await page.keyboard.type(ALPHABET);
    secrets.add(await page.textContent("#word"));
    if (game % 4 === 0) await reload(page);
    await page.click("#next");
  }
  assert.equal(secrets.size, 20);
});

test("every word is played before any comes again, whichever host answers", async () => {
  const list = new URL("../../../hangman-core/src/words/built_in.txt", import.meta.url);
  const words = readFileSync(list, "utf8").trim().toUpperCase().split("\n").sort();
  const page = await open();
  // Too many games to type, so they are played on the engine that the page has loaded.
  const playTwoPasses = async ([count, alphabet]) => {
    const { Session } = await import("./pkg/hangman_web.js");
    const session = new Session(42n);
    return Array.from({ length: 2 * count }, (_, game) => {
      session.next();
      session.evil = game % 50 === 0;
      for (const letter of alphabet) session.guess(letter);
      return session.secret;
    });
  };
  const secrets = await page.evaluate(playTwoPasses, [words.length, ALPHABET]);
  assert.deepEqual(secrets.slice(0, words.length).sort(), words);
  assert.deepEqual(secrets.slice(words.length).sort(), words);
});

test("a letter or a hint that is played twice running keeps its answer", async () => {
  const page = await open();
  const [miss, typed] = lacking(FIRST);
  await tapTwice(page, `[value=${miss}]`);
  assert.equal(await news(page), `No ${miss}.`);
  await tapTwice(page, "#hint");
  assert.equal(await news(page), `Your hint is ${FIRST[0]}.`);
  await page.keyboard.type(typed + typed.toLowerCase());
  assert.equal(await news(page), `No ${typed}.`);
  assert.equal(await page.textContent("#lives"), "5 lives left");
});

test("a losing tap that slips on to Next word still tells the word", async () => {
  const page = await open();
  await page.keyboard.type(lacking(FIRST).slice(0, 6).join(""));
  await page.tap("[value=M]");
  await page.tap("#next");
  assert.equal(await page.textContent("#tally"), "Won 0 · Lost 1");
  assert.equal(await news(page), `A new word. The last was ${FIRST}.`);
});

test("a second tap on Next word spends no hint, and one on a winning hint deals no word", async () => {
  const page = await open();
  await page.keyboard.type(FIRST);
  await tapTwice(page, "#next");
  assert.equal(await news(page), `A new word. The last was ${FIRST}.`);

  await page.keyboard.type(SECOND.replaceAll(SECOND[0], ""));
  await tapTwice(page, "#hint");
  assert.equal(await news(page), `You win! The word was ${SECOND}.`);
});

test("Enter and Space after the last letter leave the result, whichever control was used last", async () => {
  const page = await open();
  for (const control of ["#evil", "#next", "#again", "#undo"]) {
    await page.click(control);
    await page.keyboard.type(ALPHABET);
    const result = await screen(page);
    for (const key of ["Enter", "Space"]) {
      await page.keyboard.press(key);
      assert.match(await news(page), /The word was/);
      assert.deepEqual(await screen(page), result);
    }
  }
});

test("Enter and Space after a typed letter press no other, whether it was clicked or tabbed to", async () => {
  const page = await open();
  const pressesNothing = async () => {
    const before = await screen(page);
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
    assert.deepEqual(await screen(page), before);
  };
  await page.click("[value=Q]");
  await page.keyboard.press("Tab");
  await page.keyboard.type(FIRST[0]);
  await pressesNothing();

  await page.click("[value=Z]");
  await page.keyboard.type(FIRST);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type(SECOND[0]);
  await pressesNothing();
});

test("Tab, Enter and Space play the letters in turn", async () => {
  const page = await open();
  await page.focus("[value=Q]");
  for (const key of ["Enter", "Tab", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await page.locator("#keys [aria-disabled=true]").allTextContents(), ["Q", "W"]);
});

test("the page tells of its keys, and offers no hint once it is spent", async () => {
  const page = await open();
  assert.match(await news(page), /\? for a hint/);
  assert.deepEqual(await page.locator("button:has(kbd)").allInnerTexts(), ["Hint ?", "Next word →"]);
  await page.keyboard.type("?");
  await reload(page);
  assert.equal(await news(page), "Tap or type a letter.");
});

test("Next word and its arrow skip no word, and say why", async () => {
  const page = await open();
  for (const skip of [() => tapTwice(page, "#next"), () => page.keyboard.press("ArrowRight")]) {
    await page.keyboard.type("z");
    const before = await screen(page);
    await skip();
    assert.equal(await news(page), "Finish this word first.");
    assert.deepEqual(await screen(page), before);
  }
});

test("a character that is not A to Z is told so, and neither it nor an Enter after it is a guess", async () => {
  const page = await open();
  // Playwright's own keyboard has only the keys of a US layout.
  const browser = await page.context().newCDPSession(page);
  const press = (key) => browser.send("Input.dispatchKeyEvent", { type: "keyDown", key });
  // The capital of the Turkish ı is I, and one key of an Arabic layout types two letters.
  for (const key of ["ж", "é", "ı", "لا", "7"]) {
    await page.keyboard.type("z");
    const before = await screen(page);
    await page.focus("[value=Q]");
    await press(key);
    await page.keyboard.press("Enter");
    assert.equal(await news(page), "Type a letter from A to Z, or tap one.", key);
    assert.deepEqual(await screen(page), before);
  }
  await page.keyboard.type(FIRST);
  await press("ж");
  assert.equal(await news(page), `You win! The word was ${FIRST}.`);
});
