// Presses that were aimed at the page before, and land on this one as it appears.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SIDEWAYS, address, middleOf, newPhone, news, open, pause, screen, visit } from "./support.js";

/** The time between the presses of a slow double tap, in milliseconds. */
const GAP = 300;

/** Each press says when it was made, so the page sees the same gap however slow the machine is. */
const PRESS_AT = {
  async tap(page, spot, time) {
    const browser = await page.context().newCDPSession(page);
    const timestamp = time / 1000;
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  },
  async click(page, spot, time) {
    const browser = await page.context().newCDPSession(page);
    const press = { ...spot, button: "left", clickCount: 1, timestamp: time / 1000 };
    await browser.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
    await browser.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
  },
};

/** To be run in each page as it opens. */
function doubleText() {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%"));
}

for (const viewport of SIDEWAYS) {
  test(`with text at 200% and ${viewport.width} wide, a double tap on My game guesses no letter`, async () => {
    const page = await newPhone({ viewport });
    await page.addInitScript(doubleText);
    const own = await screen(await visit(page, ""));
    await visit(page, "?seed=42");

    const spot = await middleOf(page, "a");
    const firstTap = Date.now();
    await page.touchscreen.tap(spot.x, spot.y);
    await page.waitForURL(address("?"));
    await page.waitForSelector("#keys button");
    assert.ok(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).matches("#keys button"), spot));
    await PRESS_AT.tap(page, spot, firstTap + GAP);
    await pause(page);
    assert.deepEqual(await screen(page), own);
  });
}

/** The ways to leave the page and come to it again. Each returns the time of the press that brings it. */
const ARRIVALS = {
  async "a link from another page"(page) {
    const link = `<a href="${page.url()}">Play</a>`;
    await page.route("**/links", (route) => route.fulfill({ contentType: "text/html", body: link }));
    await page.goto(address("links"));
    const time = Date.now();
    await page.tap("a");
    await page.waitForSelector("#keys button");
    return time;
  },
  async "a reload"(page) {
    const time = Date.now();
    await page.reload();
    await page.waitForSelector("#keys button");
    return time;
  },
  async "a reload that is slow"(page) {
    let time;
    await page.route("**/*.wasm", async (route) => {
      await pause(page);
      // The player loses patience and presses again, just as the page is about to appear.
      time = Date.now();
      await route.continue();
    });
    await page.reload();
    await page.waitForSelector("#keys button");
    return time;
  },
  async "Back to a cached page"(page) {
    await page.evaluate(() => (window.wasCached = true));
    await visit(page, "?seed=7");
    const time = Date.now();
    await page.goBack({ waitUntil: "commit" });
    await page.waitForFunction(() => window.wasCached);
    return time;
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
      const page = await open();
      const spots = [];
      for (const control of ["[value=Q]", "#hint", "#next", "#evil", "label", "#again", "#undo", "a"]) {
        spots.push(await middleOf(page, control));
      }

      const firstPress = await arrive(page);
      const before = await page.evaluate(state);
      for (const spot of spots) await pressAt(page, spot, firstPress + GAP);
      await pause(page);
      assert.deepEqual(await page.evaluate(state), before);

      await pressAt(page, spots[0], Date.now());
      await page.waitForFunction(() => document.getElementById("news").textContent === "No Q.");
    });
  }
}

test("a letter that is typed, or chosen with Tab and Enter, counts as soon as the page appears", async () => {
  const page = await newPhone();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(address("?seed=42"));
  await page.press("[value=Q]", "Enter");
  assert.equal(await news(page), "No Q.");
  await page.keyboard.type("z");
  assert.equal(await news(page), "No Z.");
});
