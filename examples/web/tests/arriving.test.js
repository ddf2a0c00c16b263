// Presses that were aimed at the page before, and land on this one as it appears.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SIDEWAYS, address, middleOf, newPhone, news, pause, screen, visit } from "./support.js";

/** The time between the presses of a slow double tap, in milliseconds. */
const GAP = 300;

const PRESS_AT = {
  tap: (page, { x, y }) => page.touchscreen.tap(x, y),
  click: (page, { x, y }) => page.mouse.click(x, y),
};

/** A phone on which time passes only when `wait` says, so that it sees the same gaps however slow the machine is. */
async function newTimedPhone(options) {
  const page = await newPhone(options);
  await page.addInitScript(() => {
    window.time = 0;
    performance.now = () => window.time;
  });
  return page;
}

const wait = (page, time) => page.evaluate((time) => (window.time += time), time);

/** To be run in each page as it opens. */
function doubleText() {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%"));
}

for (const viewport of SIDEWAYS) {
  test(`with text at 200% and ${viewport.width} wide, a double tap on My game guesses no letter`, async () => {
    const page = await newTimedPhone({ viewport });
    await page.addInitScript(doubleText);
    const own = await screen(await visit(page, ""));
    await visit(page, "?seed=42");

    const spot = await middleOf(page, "a");
    await wait(page, 2 * GAP);
    await PRESS_AT.tap(page, spot);
    await page.waitForURL(address("?"));
    await page.waitForSelector("#keys button");
    assert.ok(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).matches("#keys button"), spot));
    await wait(page, GAP);
    await PRESS_AT.tap(page, spot);
    await pause(page);
    assert.deepEqual(await screen(page), own);
  });
}

/** The ways to leave the page and come to it again. */
const ARRIVALS = {
  async "a link from another page"(page) {
    const link = `<a href="${page.url()}">Play</a>`;
    await page.route("**/links", (route) => route.fulfill({ contentType: "text/html", body: link }));
    await page.goto(address("links"));
    await page.tap("a");
    await page.waitForSelector("#keys button");
  },
  async "a reload"(page) {
    await page.reload();
    await page.waitForSelector("#keys button");
  },
  async "a reload that is slow"(page) {
    await page.route("**/*.wasm", async (route) => {
      // The player loses patience and presses again, just as the page is about to appear.
      await page.waitForLoadState();
      await wait(page, 10 * GAP);
      await route.continue();
    });
    await page.reload();
    await page.waitForSelector("#keys button");
  },
  async "Back to a cached page"(page) {
    await page.evaluate(() => addEventListener("pageshow", () => (window.wasCached = true)));
    await visit(page, "?seed=7");
    await page.goBack({ waitUntil: "commit" });
    await page.waitForFunction(() => window.wasCached);
  },
};

/** The address, the message, the control that has the focus, and all that is stored for seed 42. */
function state() {
  const stored = localStorage.getItem("hangman-1-seed-42");
  return [location.href, document.getElementById("news").textContent, document.activeElement.tagName, stored];
}

for (const [arrival, arrive] of Object.entries(ARRIVALS)) {
  for (const [press, pressAt] of Object.entries(PRESS_AT)) {
    test(`after ${arrival}, a second ${press} works no control, and a later one does`, async () => {
      const page = await visit(await newTimedPhone(), "?seed=42");
      await wait(page, 2 * GAP);
      const spots = [];
      for (const control of ["[value=Q]", "#hint", "#next", "#evil", "label", "#again", "#undo", "a"]) {
        spots.push(await middleOf(page, control));
      }

      await arrive(page);
      await wait(page, GAP);
      const before = await page.evaluate(state);
      for (const spot of spots) await pressAt(page, spot);
      await pause(page);
      assert.deepEqual(await page.evaluate(state), before);

      await wait(page, GAP);
      await pressAt(page, spots[0]);
      await page.waitForFunction(() => document.getElementById("news").textContent === "No Q.");
    });
  }
}

test("taps count after half a second, even if the clock that stamps events has fallen behind", async () => {
  const page = await newPhone();
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });
  await visit(page, "?seed=42");
  await page.tap("[value=Q]");
  assert.equal(await news(page), "No Q.");
});

test("a letter that is typed, or chosen with Tab and Enter, counts as soon as the page appears", async () => {
  const page = await newTimedPhone();
  await page.goto(address("?seed=42"));
  await page.press("[value=Q]", "Enter");
  assert.equal(await news(page), "No Q.");
  await page.keyboard.type("z");
  assert.equal(await news(page), "No Z.");
});
