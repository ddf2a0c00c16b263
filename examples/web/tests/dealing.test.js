// Which words are dealt where one pass through the list ends and the next begins.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ALPHABET, open, reload, saved } from "./support.js";

/**
 * A seed below 128 whose first pass, of 1,515 games, has just ended on this word, as the evil host can make it.
 * The bytes are the seed, the wins, no losses, a fair host, no hint, the game, and no earlier words.
 */
function openAtEndOfPass(seed, word) {
  const counted = (text) => String.fromCharCode(text.length) + text;
  const guessed = [...new Set(word)].sort().join("");
  const game = `\x01${counted(word)}\x07\0${counted(guessed)}\x07`;
  return open("", saved(btoa(`${String.fromCharCode(seed)}\xeb\x0b\0\0\0${game}\0`)));
}

/** The secrets of the next games, each played after a reload. */
async function playOn(page, games) {
  const secrets = [];
  for (let game = 0; game < games; game++) {
    await page.click("#next");
    await reload(page);
    await page.keyboard.type(ALPHABET);
    secrets.push(await page.textContent("#word"));
  }
  return secrets;
}

test("a pass that starts with no repeat has the order that c871171 gave it", async () => {
  const page = await openAtEndOfPass(42, "STRATEGY");
  assert.deepEqual(await playOn(page, 3), ["PERSUADE", "FOUNTAIN", "JEWELER"]);
});

test("a seed whose shuffles would deal a word twice running deals it one game later", async () => {
  const page = await openAtEndOfPass(94, "PRIVILEGE");
  assert.deepEqual(await playOn(page, 3), ["ACROBAT", "PRIVILEGE", "BADGER"]);
});

test("a pass does not start with the word on which the evil host ended the last, but deals it second", async () => {
  const page = await openAtEndOfPass(42, "PERSUADE");
  assert.deepEqual(await playOn(page, 3), ["FOUNTAIN", "PERSUADE", "JEWELER"]);
});

test("in the first game of a pass the evil host does not swap to the word just played", async () => {
  const evilSecretAfter = async (word) => {
    const page = await openAtEndOfPass(42, word);
    await page.check("#evil");
    const [secret] = await playOn(page, 1);
    return secret;
  };
  const favourite = await evilSecretAfter("STRATEGY");
  assert.notEqual(favourite, "PERSUADE", "the host swaps the word that was dealt");
  assert.notEqual(await evilSecretAfter(favourite), favourite);
});
