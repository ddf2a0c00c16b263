// One game in a second browser: `firefox-esr` on PATH, or the Firefox that FIREFOX names.

import assert from "node:assert/strict";
import { test } from "node:test";

// Playwright needs its own build of Firefox.
import puppeteer from "puppeteer-core";

import { FIRST, address, lacking, onPath } from "./support.js";

test("a game is won in Firefox, by click, hint and keys, across a reload", async (t) => {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const text = (selector) => page.$eval(selector, (part) => part.textContent);

  await page.goto(address("?seed=42"));
  await page.locator(`[value=${lacking(FIRST)[0]}]`).click();
  await page.keyboard.type("?");
  await page.reload();
  await page.waitForSelector("#keys button");
  await page.keyboard.type(FIRST.slice(1));
  assert.equal(await text("#news"), `You win! The word was ${FIRST}.`);
  assert.equal(await text("#lives"), "6 lives left");
});
