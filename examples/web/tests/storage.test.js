// What the page keeps across reloads, addresses, tabs and releases.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ALPHABET,
  FIRST,
  WORDS,
  blockStorage,
  board,
  fillStorage,
  holding,
  newPhone,
  news,
  open,
  reload,
  saved,
  screen,
  visit,
} from "./support.js";

/** Copied from the browser after play on the first release, 847ba26. Every release must open these. */
const FIRST_RELEASE = {
  inPlayOnSeed42: "KgIBAQEBRgEKVEhPVUdIVEZVTAcABUFFSU9aAw==",
  justLost: "+dTplO2OlcD2AQEBAAABB0NBQkJBR0UHAAlBRUlMTk9SU1QA",
};

/** The whole storage after play on the second release, 5d2e2a9, which added the words played and seeds' keys. */
const SECOND_RELEASE = {
  "hangman-1": "xY3Fzv6X3vVOAQIBAQFOAQZOVVRNRUcHAANOT1oFAwdMRVRUVUNFB1BVRERJTkcKUklESUNVTE9VUw==",
  "hangman-1-seed-42": "KgECAQEBUgEKUklESUNVTE9VUwcAA0FFUgUDCEJVU0lORVNTCUNISUxESE9PRAhEVU1QTElORw==",
};

/** The whole storage after play on the third release, 572d42e. */
const THIRD_RELEASE = {
  "hangman-1": "3vrapuDkk+xAAAMBAQFNAQZNSVRURU4HAANNUVoFAwZGTFVGRlkGR1JVTVBZBk1VUk1VUg==",
  "hangman-1-seed-42": "KgECAQEBQgEKQkxBQ0tTTUlUSAcAA0JRWgUDCEJVU0lORVNTCUNISUxESE9PRAhEVU1QTElORw==",
};

const keys = (page, state) => page.locator(`#keys .${state}`).allTextContents();
const stored = (page) => page.evaluate(() => Object.values(localStorage));
const waitForTally = (page, tally) => page.locator("#tally", { hasText: tally }).waitFor();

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

for (const [release, query, seed, won, secret, misses, played] of [
  ["second", "", "5686771720142276293", 1, "NUTMEG", "OZ", ["LETTUCE", "PUDDING", "RIDICULOUS"]],
  ["second", "?seed=42", "42", 1, "RIDICULOUS", "EA", ["BUSINESS", "CHILDHOOD", "DUMPLING"]],
  ["third", "", "4672571638105423198", 0, "MITTEN", "QZ", ["FLUFFY", "GRUMPY", "MURMUR"]],
  ["third", "?seed=42", "42", 1, "BLACKSMITH", "QZ", ["BUSINESS", "CHILDHOOD", "DUMPLING"]],
]) {
  test(`a game that the ${release} release stored for /${query} opens whole, and plays on`, async () => {
    const storage = { second: SECOND_RELEASE, third: THIRD_RELEASE }[release];
    const page = await open(query, holding(storage));
    assert.equal(await page.textContent("#place"), `Seed ${seed} · Word 4`);
    assert.equal(await page.textContent("#tally"), `Won ${won} · Lost ${3 - won}`);
    assert.equal(await page.textContent("#lives"), "5 lives left");
    assert.equal(await page.textContent("#word"), secret[0]);
    assert.deepEqual(await keys(page, "miss"), [...misses]);
    assert.deepEqual(await keys(page, "hinted"), [secret[0]]);
    assert.ok(await page.isChecked("#evil"));

    await page.uncheck("#evil");
    await page.keyboard.type(secret);
    assert.equal(await news(page), `You win! The word was ${secret}.`);
    // The page does not show the words played, so they are looked for in what it has just stored.
    const bytes = (await stored(page)).filter((text) => !Object.values(storage).includes(text)).map(atob);
    assert.equal(bytes.length, 1);
    for (const word of played) assert.ok(bytes[0].includes(word), word);
  });
}

test("a save that lists the words played opens, and is stored again unchanged", async () => {
  const afterTwoEvilGames = "KgACAQEBVgEIVkFDQVRJT04HAAJFVgYCCUNISUxESE9PRAhEVU1QTElORw==";
  const page = await open("", saved(afterTwoEvilGames));
  assert.equal(await page.textContent("#tally"), "Won 0 · Lost 2");
  assert.deepEqual(await stored(page), [afterTwoEvilGames]);
});

test("the plain address and each seed keep games of their own", async () => {
  const page = await newPhone();
  const screens = new Map();
  for (const [query, letters] of [
    ["", ALPHABET],
    ["?seed=42", FIRST],
    ["?seed=7", "z"],
  ]) {
    await visit(page, query);
    assert.equal(await page.textContent("#tally"), "Won 0 · Lost 0");
    await page.keyboard.type(letters);
    screens.set(query, await screen(page));
  }
  for (const [query, before] of screens) assert.deepEqual(await screen(await visit(page, query)), before);
});

test("a seed's address says which word is on, and can start again", async () => {
  const page = await open();
  const start = await board(page);
  await page.keyboard.type(FIRST);
  assert.equal(await page.textContent("#place"), "Seed 42 · Word 1");
  await page.click("#next");

  await visit(page, "");
  assert.ok(await page.isHidden("#again"));
  await visit(page, "?seed=042");
  assert.equal(await page.textContent("#place"), "Seed 42 · Word 2");
  await page.getByRole("button", { name: "Start again" }).click();
  await reload(page);
  assert.equal(await page.textContent("#place"), "Seed 42 · Word 1");
  assert.equal(await page.textContent("#tally"), "Won 0 · Lost 0");
  assert.equal(await board(page), start);
});

test("a seed's address links back to the player's own game", async () => {
  const page = await open("", holding(SECOND_RELEASE));
  const own = await screen(page);
  await visit(page, "?seed=7");
  await page.getByRole("link", { name: "My game" }).tap();
  await page.getByText("Won 1 · Lost 2").waitFor();
  assert.deepEqual(await screen(page), own);
});

test("a tab follows the play in another", async () => {
  const first = await open();
  const second = await visit(await first.context().newPage(), "?seed=42");
  await second.keyboard.type(FIRST);
  await waitForTally(first, "Won 1");
  assert.deepEqual(await screen(first), await screen(second));
});

test("a tab can repeat its last move once another has dealt a new word", async () => {
  const first = await open();
  const second = await visit(await first.context().newPage(), "?seed=42");
  await first.keyboard.type(`${FIRST.replaceAll(FIRST[0], "")}?`);
  await waitForTally(second, "Won 1");
  await second.click("#next");
  await first.getByText("Word 2").waitFor();
  await first.keyboard.type("?");
  assert.equal(await news(first), `Your hint is ${WORDS[1][0]}.`);
});

test("a tab that was not told of newer play catches up, and makes no move on a board that was not seen", async () => {
  const key = "hangman-1-seed-42";
  const newer = await screen(await open("?seed=42", holding({ [key]: FIRST_RELEASE.inPlayOnSeed42 })));
  for (const control of ["[value=Q]", "#hint", "#evil", "#next", "#again", "#undo"]) {
    const page = await open();
    // A page gets no event for what it stores itself.
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, FIRST_RELEASE.inPlayOnSeed42]);
    await page.press(control, "Space");
    assert.equal(await news(page), "Caught up with your latest move.", control);
    await reload(page);
    assert.deepEqual(await screen(page), newer, control);
  }
});

test("a cached page catches up when Back returns to it", async () => {
  const page = await newPhone();
  // Chromium hands a restored page the storage events that it missed, but the page must not rely on that.
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await visit(page, "?seed=42");
  await page.evaluate(() => (window.wasCached = true));
  await visit(page, "?seed=42&later");
  await page.keyboard.type(FIRST);
  await page.goBack({ waitUntil: "commit" });
  await page.waitForFunction(() => window.wasCached && document.getElementById("tally").textContent.includes("Won 1"));
  assert.equal(await news(page), `You win! The word was ${FIRST}.`);
});

test("a bad seed gets a message, and the game of the plain address", async () => {
  for (const seed of ["18446744073709551616", "-1", "<b>", ""]) {
    const page = await open(`?seed=${seed}`, saved(FIRST_RELEASE.inPlayOnSeed42));
    assert.match(await news(page), /seed was ignored/);
    assert.equal(await page.textContent("#tally"), "Won 2 · Lost 1");
  }
});

test("a damaged save gets a message and a new game, and its text is kept", async () => {
  for (const damaged of ["not base64!", FIRST_RELEASE.justLost.slice(0, -1)]) {
    const page = await open("", saved(damaged));
    assert.match(await news(page), /could not be read/);
    await reload(page);
    assert.doesNotMatch(await news(page), /could not be read/);
    assert.ok((await stored(page)).includes(damaged));
  }
});

test("blocked storage and full storage are each named, and the game plays on", async () => {
  for (const [fault, prepare] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
    const page = await newPhone();
    await page.addInitScript(prepare);
    await visit(page, "?seed=42");
    const note = `(Not saved: this browser’s storage is ${fault}.)`;
    assert.equal(await news(page), `Tap or type a letter, or ? for a hint. ${note}`);
    await page.keyboard.type(FIRST);
    assert.equal(await news(page), `You win! The word was ${FIRST}. ${note}`);
  }
});

test("a damaged save that there is no room to copy is not overwritten", async () => {
  const damaged = "damaged!".repeat(20);
  const page = await newPhone(saved(damaged));
  await page.addInitScript(fillStorage);
  await visit(page, "");
  await page.keyboard.type("eae");
  assert.match(await news(page), /^You have tried E already.*full/);
  assert.equal(await page.evaluate(() => localStorage.getItem("hangman-1")), damaged);
});
