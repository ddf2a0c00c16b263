// Starting a seed again, and bringing back what that set aside.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  FIRST,
  blockStorage,
  fillStorage,
  holding,
  lacking,
  news,
  open,
  openAfterTwoWins,
  pause,
  reload,
  screen,
  visit,
} from "./support.js";

/** Copied from the browser after starting seed 42 again twice, on a page older than c871171. It must always open. */
const TWO_SET_ASIDE =
  "KgAAAAABCEJVU0lORVNTBwABWAYAKgEAAAABCUxBQllSSU5USAcAAVEGAQhCVVNJTkVTUyoCAAAAAQhWQUNBVElPTgcAAVoGAghCVVNJTkVTUwlMQUJZUklOVEg=";

/** The whole storage after play on the release c871171, with three games set aside. Every release must open it. */
const STORED_BY_C871171 = {
  "hangman-1": "8eGJ4vrZsa2gAQABAQEBTQEITU9MRUNVTEUHAANNUVoFAQlUT1VDSERPV04=",
  "hangman-1-seed-42":
    "KgAAAAEBQgEIQlVTSU5FU1MHAAJCSwYAKgAAAAABCEJVU0lORVNTBwACU1gGACoBAAAAAQhCVVNJTkVTUwcAB0JFSUpOU1UGACoBAQEBAVYBCFZBQ0FUSU9OBwADUVZaBQIIQlVTSU5FU1MJTEFCWVJJTlRI",
};

const OFFER = "Set aside for Undo: word 3, won 2, lost 0.";

/** Presses Undo, late enough not to be taken for a double click. */
async function undo(page) {
  await pause(page);
  await page.click("#undo");
}

test("Undo is still offered after reloads and further presses, and brings back the hint and the host", async () => {
  const page = await openAfterTwoWins();
  await page.check("#evil");
  await page.keyboard.type("z?");
  const before = await screen(page);
  for (const evil of [true, false]) {
    await page.click("#again");
    assert.equal(await page.isChecked("#evil"), evil);
    await page.uncheck("#evil");
    await reload(page);
    assert.equal(await news(page), `Tap or type a letter. ${OFFER}`);
  }
  await page.getByRole("button", { name: "Undo", disabled: false }).click();
  assert.equal(await news(page), "Back to word 3.");
  await reload(page);
  assert.deepEqual(await screen(page), before);
});

test("with nothing set aside, Undo says what it is for and changes nothing", async () => {
  const page = await open();
  await page.click("#again");
  await page.keyboard.type("z");
  const before = await screen(page);
  await page.getByRole("button", { name: "Undo", disabled: true }).press("Enter");
  assert.equal(await news(page), "Undo is for Start again. Nothing is set aside.");
  assert.deepEqual(await screen(page), before);
});

test("the five latest games are kept, and Undo goes round them and the one in play", async () => {
  const page = await open();
  const misses = lacking(FIRST).slice(0, 7);
  for (const letter of misses) {
    await page.click("#again");
    await page.keyboard.type(letter);
  }
  await reload(page);
  for (const game of [5, 4, 3, 2, 1, 6, 5]) {
    await undo(page);
    assert.deepEqual(await page.locator("#keys .miss").allTextContents(), [misses[game]]);
  }
});

test("a tally outlasts any number of games that have none", async () => {
  const page = await open();
  await page.keyboard.type(FIRST);
  const misses = lacking(FIRST).slice(0, 7);
  for (const letter of misses) {
    await page.click("#again");
    await page.keyboard.type(letter);
  }
  for (const game of [5, 4, 3, 2]) {
    await undo(page);
    assert.deepEqual(await page.locator("#keys .miss").allTextContents(), [misses[game]]);
  }
  await undo(page);
  assert.equal(await page.textContent("#tally"), "Won 1 · Lost 0");
});

/** Seed 42 on a new game, with four wins set aside and then, last in line, a tally of two. */
async function openWithUndoFull() {
  const page = await openAfterTwoWins();
  await page.click("#again");
  for (let game = 0; game < 4; game++) {
    await page.keyboard.type(FIRST);
    await page.click("#again");
  }
  return page;
}

/** The tallies that five presses of Undo bring back. */
async function talliesSetAside(page) {
  const tallies = [];
  for (let press = 0; press < 5; press++) {
    await undo(page);
    tallies.push(await page.textContent("#tally"));
  }
  return tallies;
}

const OFFER_OF_ONE_WIN = "Set aside for Undo: word 1, won 1, lost 0.";

/** Presses Start again, checks which game it asks about, and gives an answer. */
async function startAgainAndAnswer(page, game, answer) {
  await page.click("#again");
  const name = `Undo is full. Starting again drops one game: ${game}`;
  const question = page.getByRole("alertdialog", { name, exact: true });
  await pause(page);
  await question.getByRole("button", { name: answer }).click();
  assert.ok(await question.isHidden());
  await pause(page);
}

test("Start again asks before it drops a tally, and drops only the one that it names", async () => {
  const page = await openWithUndoFull();
  await page.keyboard.type(FIRST);
  const before = await screen(page);
  await startAgainAndAnswer(page, "word 3, won 2, lost 0", "Keep it");
  assert.deepEqual(await screen(page), before);
  await startAgainAndAnswer(page, "word 3, won 2, lost 0", "Drop it");
  assert.equal(await news(page), `Back to word 1. ${OFFER_OF_ONE_WIN}`);
  assert.deepEqual(await talliesSetAside(page), Array(5).fill("Won 1 · Lost 0"));
});

test("with five tallies set aside, a game that has none is the one to go, after the same question", async () => {
  const page = await openWithUndoFull();
  await page.keyboard.type("z");
  await startAgainAndAnswer(page, "the game just begun", "Drop it");
  assert.equal(await news(page), `Back to word 1. ${OFFER_OF_ONE_WIN}`);
  assert.equal(await page.textContent("#lives"), "7 lives left");
  assert.deepEqual(await talliesSetAside(page), [...Array(4).fill("Won 1 · Lost 0"), "Won 2 · Lost 0"]);
});

test("Undo says what it set aside, on to a finished game too, and how many come back before it", async () => {
  const page = await open();
  await page.keyboard.type(FIRST);
  await page.click("#again");
  await page.keyboard.type("z");
  await undo(page);
  assert.equal(await news(page), `You win! The word was ${FIRST}. Set aside for Undo: word 1, won 0, lost 0.`);

  await page.click("#again");
  await page.keyboard.type(lacking(FIRST).join(""));
  await undo(page);
  assert.match(await news(page), /^You win!.* Set aside for Undo: word 1, won 0, lost 1, behind 1 more\.$/);
});

test("one tab can undo what another set aside, and only once", async () => {
  const first = await openAfterTwoWins();
  const before = await screen(first);
  const second = await visit(await first.context().newPage(), "?seed=42");
  await first.click("#again");
  await second.getByText("Won 0 ·").waitFor();
  await second.click("#again");
  await second.click("#undo");
  await first.getByText("Won 2 ·").waitFor();
  await first.press("#undo", "Enter");
  for (const tab of [first, second]) assert.deepEqual(await screen(tab), before);
});

for (const [fault, prepare] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`with storage ${fault}, Undo works until a reload, and a reload finds the game as it was`, async () => {
    const page = await openAfterTwoWins();
    const before = await screen(page);
    await page.evaluate(prepare);
    for (const goBack of [undo, reload]) {
      await page.click("#again");
      assert.equal(await news(page), `Back to word 1. ${OFFER} (Not saved: this browser’s storage is ${fault}.)`);
      await page.keyboard.type("z");
      await goBack(page);
      assert.equal(await page.textContent("#tally"), "Won 2 · Lost 0");
    }
    assert.deepEqual(await screen(page), before);
  });
}

test("a stored game with two set aside opens whole", async () => {
  const page = await open("?seed=42", holding({ "hangman-1-seed-42": TWO_SET_ASIDE }));
  for (const [tally, miss] of [
    ["Won 0 · Lost 0", "X"],
    ["Won 1 · Lost 0", "Q"],
    ["Won 2 · Lost 0", "Z"],
  ]) {
    assert.equal(await page.textContent("#tally"), tally);
    assert.deepEqual(await page.locator("#keys .miss").allTextContents(), [miss]);
    await undo(page);
  }
});

/** What the page shows of a session: its place, tally, lives, word, misses, hint and host. */
async function shown(page) {
  const texts = ["#place", "#tally", "#lives", "#word", "#keys .miss", "#keys .hinted"].map(async (part) =>
    (await page.locator(part).allTextContents()).join(""),
  );
  return [...(await Promise.all(texts)), (await page.isChecked("#evil")) ? "evil" : "fair"];
}

test("what c871171 stored opens whole, and Undo gives back each game that it set aside", async () => {
  const page = await open("", holding(STORED_BY_C871171));
  const own = ["Seed 11554766389222994161 · Word 2", "Won 0 · Lost 1", "5 lives left", "M", "QZ", "M", "evil"];
  assert.deepEqual(await shown(page), own);

  await visit(page, "?seed=42");
  for (const session of [
    ["Seed 42 · Word 1", "Won 0 · Lost 0", "6 lives left", "B", "K", "B", "fair"],
    ["Seed 42 · Word 1", "Won 0 · Lost 0", "6 lives left", "SSS", "X", "", "fair"],
    ["Seed 42 · Word 1", "Won 1 · Lost 0", "6 lives left", "BUSINESS", "J", "", "fair"],
    ["Seed 42 · Word 3", "Won 1 · Lost 1", "5 lives left", "V", "QZ", "V", "evil"],
  ]) {
    assert.deepEqual(await shown(page), session);
    await undo(page);
  }
  // Undo has gone all the way round, so this also holds what is not shown: the secrets and the words played.
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), STORED_BY_C871171);
});

test("a save that is cut short in a game set aside is reported, and its text is kept", async () => {
  const damaged = TWO_SET_ASIDE.slice(0, -8);
  const page = await open("?seed=42", holding({ "hangman-1-seed-42": damaged }));
  assert.match(await news(page), /could not be read/);
  assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(damaged));
});
