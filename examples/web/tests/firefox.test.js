// The page in a second browser: `firefox-esr` on PATH, or the Firefox that FIREFOX names.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

// Playwright needs its own build of Firefox.
import puppeteer from "puppeteer-core";

import { FIRST, address, inNoTime, lacking, onPath, slideOff } from "./support.js";

const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
after(() => browser.close());

const text = (page, selector) => page.$eval(selector, (part) => part.textContent);

/** Waits for longer than the two presses of a double click can be apart. */
const pause = () => sleep(600);

async function open(query) {
  const page = await browser.newPage();
  await page.goto(address(query));
  await page.waitForSelector("#keys button");
  await pause();
  return page;
}

test("a game is won in Firefox, by click, hint and keys, across a reload", async () => {
  const page = await open("?seed=42");
  await page.click(`[value=${lacking(FIRST)[0]}]`);
  await page.keyboard.type("?");
  await page.reload();
  await page.waitForSelector("#keys button");
  await page.keyboard.type(FIRST.slice(1));
  assert.equal(await text(page, "#news"), `You win! The word was ${FIRST}.`);
  assert.equal(await text(page, "#lives"), "6 lives left");
});

test("in Firefox a double click or a held Enter is one move", async () => {
  const page = await open("?seed=7");
  await inNoTime(page, () => page.click("label", { count: 2 }));
  assert.equal(await text(page, "#news"), "The evil host takes over.");
  assert.ok(await page.$eval("#evil", (box) => box.checked));

  await page.keyboard.type("z");
  await page.click("#again", { count: 2 });
  await page.keyboard.type("q");
  await page.focus("#undo");
  await page.keyboard.down("Enter");
  await pause();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await text(page, "#keys .miss"), "Z");
});

test("in Firefox Enter does not finish a mouse press that slid off a letter", async () => {
  const page = await open("?seed=9");
  await slideOff(page, "[value=Q]");
  await page.keyboard.press("Enter");
  assert.match(await text(page, "#news"), /^Tap or type a letter/);
});

test("in Firefox Space presses no letter once another tab has started again", async () => {
  const first = await open("?seed=8");
  await first.click("[value=Q]");
  const second = await open("?seed=8");
  await second.click("#again");
  await first.bringToFront();
  await first.waitForSelector("[value=Q][aria-disabled=false]");
  await first.keyboard.press(" ");
  assert.equal(await text(first, "#news"), "Caught up with your latest move.");
});
