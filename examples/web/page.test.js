// Plays the built page in headless Chromium: the one on PATH, or the one that CHROMIUM names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";
import { chromium } from "playwright-core";
import sirv from "sirv";

const server = createServer(sirv(import.meta.dirname, { dev: true })).listen(0, "127.0.0.1");
await once(server, "listening");
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close().finally(() => server.close()));

/** The first words that the terminal game deals for seed 42. */
const [FIRST, SECOND] = execFileSync("cargo", ["run", "--quiet", "--", "--seed", "42", "--lives", "1"], {
  cwd: new URL("../..", import.meta.url),
  input: "z\nz\ny\nz\nz\n",
})
  .toString()
  .match(/(?<=The word was )[A-Z]+/g);

async function open(query = "?seed=42", prepare = undefined) {
  const page = await browser.newPage({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`http://127.0.0.1:${server.address().port}/${query}`);
  await page.waitForSelector("#keys button");
  return page;
}

async function reload(page) {
  await page.reload();
  await page.waitForSelector("#keys button");
}

const news = (page) => page.textContent("#news");
const lacking = (word) => [..."ZQXJKVWYFBGHMPCDUL"].filter((letter) => !word.includes(letter));
const screen = (page) =>
  Promise.all(["#word", "#keys", "#controls", "#gallows", "header"].map((part) => page.locator(part).ariaSnapshot()));

test("the WebAssembly is at most 60 KiB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(new URL("pkg/hangman_web_bg.wasm", import.meta.url)));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 60 * 1024);
});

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

test("a game, its one hint and its host survive a reload", async () => {
  const page = await open("");
  await page.getByRole("switch").check();
  await page.keyboard.type("ea?");
  const [, hint] = (await news(page)).match(/^Try (\w)\.$/);
  const before = await screen(page);
  await reload(page);
  assert.deepEqual(await screen(page), before);
  await page.keyboard.type("?");
  assert.equal(await news(page), `One hint a game, and yours was ${hint}.`);
});

test("a session stored in the first form opens", async () => {
  const page = await open("", () => localStorage.setItem("hangman-1", "KgIBAQEBSQEGUElDTklDBwACQ1oG"));
  assert.equal(await page.getAttribute("#word", "aria-label"), "6 letters: blank, blank, C, blank, blank, C");
  assert.equal(await page.textContent("#tally"), "Won 2 · Lost 1");
  assert.equal(await page.textContent("#keys .hinted"), "I");
  assert.ok(await page.isChecked("#evil"));
});

test("the evil host dodges the word that was dealt", async () => {
  const page = await open();
  await page.getByRole("switch").check();
  await page.keyboard.type(FIRST);
  assert.notEqual(await page.textContent("#lives"), "7 lives left");
});

test("a bad seed, a damaged save and a full store each get a message and a game", async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  };
  for (const [query, prepare, message] of [
    ["?seed=18446744073709551616", undefined, /seed was ignored/],
    ["", () => localStorage.setItem("hangman-1", "AAAA"), /could not be read/],
    ["", refuse, /cannot save/],
  ]) {
    const page = await open(query, prepare);
    assert.match(await news(page), message);
    await page.keyboard.type("e");
    assert.match(await news(page), /^(Yes|No)/);
  }
});

test("the page fits a small phone and passes axe, in play and at the end, with either host", async () => {
  const page = await open();
  await page.evaluate(axe.source);
  for (const keys of [`${FIRST[0]}${lacking(FIRST)[0]}?`, lacking("").join("")]) {
    await page.keyboard.type(keys);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations, []);
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(size, [320, 568]);
    await page.getByRole("switch").click();
  }
});
