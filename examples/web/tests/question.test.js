// The dialog that asks before Start again drops a tally, and the presses that must not answer it.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import {
  SIDEWAYS,
  SLIPS,
  UNDO_FULL,
  UPRIGHT,
  inNoTime,
  middleOf,
  news,
  open,
  pause,
  setTextSize,
  slideOff,
  visit,
} from "./support.js";

const SCREENS = [UPRIGHT, ...SIDEWAYS, { width: 1280, height: 720 }];
const DROPPED = "Back to word 1. Set aside for Undo: word 99, won 89, lost 9.";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const isAsking = (page) => page.isVisible("#question");

/** A page that has been asking for long enough to take a tap. */
async function openAsking(options) {
  const page = await open("?seed=42", { ...UNDO_FULL, ...options });
  await page.click("#again");
  await pause(page);
  assert.ok(await isAsking(page));
  return page;
}

/** To be run in the page. A second then passes before each press, so none is ignored for being quick. */
function slowEveryPress() {
  let time = performance.now();
  performance.now = () => time;
  addEventListener("pointerdown", () => (time += 1000), { capture: true });
}

/**
 * To be run in the page. It presses the top, middle and bottom of Start again, at each size of text and with
 * the page scrolled in several ways. It says how far each press was from Drop it, and what is in sight.
 */
function pressEverywhere(sizes) {
  const [again, question, keep, drop] = ["again", "question", "keep", "drop"].map((id) => document.getElementById(id));
  const isInSight = (answer) => {
    const { x, y, width, height } = answer.getBoundingClientRect();
    const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2) === answer;
    return isOnTop && answer.scrollWidth <= answer.clientWidth;
  };
  const presses = [];
  for (const size of sizes) {
    document.documentElement.style.fontSize = `${size}%`;
    for (const block of ["start", "center", "end"]) {
      again.scrollIntoView({ block });
      const button = again.getBoundingClientRect();
      for (const y of [button.top, button.top + button.height / 2, button.bottom]) {
        const clientY = Math.min(Math.max(y, 0), innerHeight);
        again.dispatchEvent(new PointerEvent("pointerdown"));
        again.dispatchEvent(new MouseEvent("click", { clientY, detail: 1, view: window }));
        const { top, bottom } = drop.getBoundingClientRect();
        presses.push({
          size,
          clientY,
          distance: Math.max(top - clientY, clientY - bottom),
          areAnswersInSight: isInSight(keep) && isInSight(drop),
          isWarningWhole: question.scrollHeight <= question.clientHeight,
          hasPageMoved: again.getBoundingClientRect().top !== button.top,
        });
        question.close();
      }
    }
  }
  return presses;
}

for (const viewport of SCREENS) {
  const { width, height } = viewport;

  test(`at ${width} by ${height}, with text at 50% to 500%, Drop it is a quarter of the screen from the press`, async () => {
    const page = await open("?seed=42", { viewport, ...UNDO_FULL });
    await page.evaluate(slowEveryPress);
    const sizes = Array.from({ length: 19 }, (_, step) => 50 + 25 * step);
    for (const press of await page.evaluate(pressEverywhere, sizes)) {
      const details = JSON.stringify(press);
      assert.ok(press.distance >= height / 4, details);
      assert.ok(press.areAnswersInSight && press.isWarningWhole && !press.hasPageMoved, details);
    }
  });

  test(`at ${width} by ${height}, no run of taps or clicks on Start again drops a tally`, async () => {
    const page = await open("?seed=42", { viewport, ...UNDO_FULL });
    const before = await stored(page);
    await page.evaluate(slowEveryPress);
    for (const size of [100, 200, 300, 400]) {
      await setTextSize(page, size);
      for (const pressAt of [(x, y) => page.touchscreen.tap(x, y), (x, y) => page.mouse.click(x, y)]) {
        await page.$eval("#again", (again) => again.scrollIntoView({ block: "end" }));
        const { x, y } = await middleOf(page, "#again");
        for (let press = 0; press < 4; press++) await pressAt(x, y);
        assert.ok(await isAsking(page), `at ${size}%`);
        assert.deepEqual(await stored(page), before, `at ${size}%`);
        await page.keyboard.press("Escape");
      }
    }
  });
}

/** To be run in the page. Where the middle of a control is, within the part that a pinch has left on the screen. */
function zoomedMiddle(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2 - visualViewport.offsetLeft, y: y + height / 2 - visualViewport.offsetTop };
}

test("on a page that a pinch has zoomed, Drop it is still in the other half of the screen", async () => {
  const page = await open("?seed=42", { isMobile: true, ...UNDO_FULL });
  await setTextSize(page, 200);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await page.$eval("#again", (again) => again.scrollIntoView({ block: "end", inline: "center" }));
  const middle = UPRIGHT.height / 2 / 2;

  const press = await page.$eval("#again", zoomedMiddle);
  assert.ok(press.y > middle);
  await page.touchscreen.tap(press.x, press.y);
  await page.waitForSelector("#question");
  assert.ok((await page.$eval("#drop", zoomedMiddle)).y < middle);
});

test("no slip on Start again drops a tally, and nor does any run of Enter or Space after it", async () => {
  const page = await open("?seed=42", UNDO_FULL);
  const before = await stored(page);
  for (const [slip, press] of Object.entries(SLIPS)) {
    await pause(page);
    await press(page, "#again");
    // A second Enter or Space is the answer Keep it.
    assert.equal(await isAsking(page), !slip.endsWith("twice"), slip);
    for (const key of ["Enter", "Space"]) {
      for (let press = 0; press < 5; press++) await page.keyboard.press(key);
    }
    assert.deepEqual(await stored(page), before, slip);
    await page.keyboard.press("Escape");
  }
});

test("no key plays behind the question, Escape keeps the tally, and Tab and Enter drop it", async () => {
  const page = await openAsking();
  const before = await stored(page);
  for (const key of ["z", "?", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  assert.ok(!(await isAsking(page)));
  assert.deepEqual(await stored(page), before);

  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await news(page), DROPPED);
});

test("Enter does not finish a mouse press that slid off Drop it", async () => {
  const page = await openAsking();
  const before = await stored(page);
  await slideOff(page, "#drop");
  await page.keyboard.press("Enter");
  assert.deepEqual(await stored(page), before);
});

test("a tap that was aimed at the page just as the question opens does not answer it", async () => {
  const page = await open("?seed=42", UNDO_FULL);
  await inNoTime(page, async () => {
    for (const control of ["#again", "#drop"]) await page.tap(control);
  });
  assert.ok(await isAsking(page));
});

test("a second tap on either answer works nothing that was behind it", async () => {
  for (const answer of ["#keep", "#drop"]) {
    const page = await openAsking();
    await inNoTime(page, async () => {
      await page.tap(answer);
      const answered = await stored(page);
      for (const control of ["[value=Q]", "#hint", "#evil"]) await page.tap(control);
      assert.deepEqual(await stored(page), answered, answer);
    });
  }
});

test("the question goes when another tab plays, since it may name the wrong game by then", async () => {
  const first = await openAsking();
  const second = await visit(await first.context().newPage(), "?seed=42");
  await second.keyboard.type("z");
  await first.getByText("Caught up").waitFor();
  assert.ok(!(await isAsking(first)));
});

test("Drop it drops nothing if another tab has played and this one has yet to hear of it", async () => {
  const page = await openAsking();
  // A page is not told of its own writes. This one adds a win to the game in play.
  await page.evaluate(() => {
    const key = "hangman-1-seed-42";
    const sessions = atob(localStorage.getItem(key));
    localStorage.setItem(key, btoa(`${sessions.slice(0, 1)}\x5a${sessions.slice(2)}`));
  });
  const before = await stored(page);
  await page.click("#drop");
  assert.equal(await news(page), "Caught up with your latest move.");
  assert.deepEqual(await stored(page), before);
});

test("the question passes axe", async () => {
  const page = await openAsking();
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
});
