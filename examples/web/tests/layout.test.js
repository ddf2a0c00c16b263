// How the page looks on small screens, and to players who need other text or colours.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import {
  ALPHABET,
  FIRST,
  LONGEST,
  SIDEWAYS,
  UPRIGHT,
  blockStorage,
  lacking,
  news,
  open,
  pause,
  setTextSize,
  tapTwice,
} from "./support.js";

const size = (page) =>
  page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`the page fits ${width} by ${height} and passes axe, in play and at the end, with either host`, async () => {
    for (const save of [{}, LONGEST]) {
      const page = await open("?seed=42", { viewport: { width, height }, ...save });
      await page.evaluate(axe.source);
      for (const letters of ["iz?", ALPHABET]) {
        await page.keyboard.type(letters);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(violations, []);
        assert.deepEqual(await size(page), [width, height]);
        assert.ok((await page.locator("#gallows").boundingBox()).height >= 80);
        await page.getByRole("switch").click();
      }
    }
  });
}

test("with text at 200% nothing is cut off, even on the longest word", async () => {
  const page = await open("?seed=42", LONGEST);
  await setTextSize(page, 200);
  await page.keyboard.type(ALPHABET);
  assert.match(await news(page), /The word was/);
  assert.equal((await size(page))[0], 320);
  const overflowing = await page
    .locator("h1, p, label, button, #word")
    .evaluateAll((parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
    );
  assert.deepEqual(overflowing, []);
});

test("with text at 200% the longest seed does not widen the page", async () => {
  const page = await open(`?seed=${2n ** 64n - 1n}`);
  await setTextSize(page, 200);
  assert.equal((await size(page))[0], 320);
});

test("with text at 200% a double tap is one guess", async () => {
  const page = await open();
  await setTextSize(page, 200);
  await tapTwice(page, "[value=W]");
  assert.deepEqual(await page.locator("#keys [aria-disabled=true]").allTextContents(), ["W"]);
});

async function assertInSight(page, part) {
  const { y, height } = await page.locator(part).boundingBox();
  assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${part} at ${y}: ${await news(page)}`);
}

async function assertAnswerInSight(page) {
  for (const part of ["#word", "#news"]) await assertInSight(page, part);
}

for (const viewport of [UPRIGHT, ...SIDEWAYS]) {
  test(`with text at 200% and ${viewport.width} wide, the answer to every key comes into view`, async () => {
    for (const end of ["header", "#about"]) {
      const page = await open("?seed=42", { viewport });
      await setTextSize(page, 200);
      for (const key of ["z", "z", "?", "7", "ArrowRight", ...FIRST, "ArrowRight"]) {
        await page.locator(end).scrollIntoViewIfNeeded();
        await page.keyboard.press(key);
        await assertAnswerInSight(page);
      }
      for (const control of ["[value=Q]", "#hint", "#next", "#again", "#undo"]) {
        await page.focus(control);
        await page.locator(end).scrollIntoViewIfNeeded();
        await page.keyboard.press(end === "header" ? "Enter" : "Space");
        await assertAnswerInSight(page);
      }
    }
  });
}

for (const viewport of [UPRIGHT, ...SIDEWAYS]) {
  test(`with text at 200% and ${viewport.width} wide, Start again and Undo answer beside them, and nothing moves`, async () => {
    const page = await open("?seed=42", { viewport });
    await setTextSize(page, 200);
    await page.keyboard.type(FIRST);
    await page.evaluate(() => scrollTo(0, 0));
    const keys = await page.locator("#keys").boundingBox();
    for (const [control, answer] of [
      ["#again", "Back to word 1. Set aside for Undo: word 1, won 1, lost 0."],
      ["#undo", `You win! The word was ${FIRST}.`],
    ]) {
      await tapTwice(page, control);
      await pause(page);
      assert.deepEqual(await page.locator("#keys").boundingBox(), keys);
      assert.equal(await news(page), answer);
      await assertInSight(page, "#news");
      const button = await page.locator(control).boundingBox();
      const { y } = await page.locator("#news").boundingBox();
      assert.ok(y < button.y + 2 * button.height, `the answer is at ${y}, and its button at ${button.y}`);
    }
  });
}

for (const viewport of SIDEWAYS) {
  test(`with text at 200% and ${viewport.width} wide, a tapped letter is answered in view, however far the page is scrolled`, async () => {
    for (const [block, prepare] of [
      ["start", () => {}],
      ["end", () => {}],
      ["end", blockStorage],
    ]) {
      const page = await open("?seed=42", { viewport });
      await setTextSize(page, 200);
      await page.evaluate(prepare);
      // A hit and a miss in each row of keys, and then the loss.
      for (const letter of "EQSABZWJXV") {
        const key = page.locator(`[value=${letter}]`);
        await key.evaluate((key, block) => key.scrollIntoView({ block }), block);
        const place = await key.boundingBox();
        await key.tap();
        assert.deepEqual(await key.boundingBox(), place);
        await assertAnswerInSight(page);
      }
      assert.match(await news(page), /Out of lives/);
    }
  });
}

/** Where each control is on the screen, and whether the message is whole, with text at 100%, 102% and so on to 200%. */
function measure() {
  return Array.from({ length: 51 }, (_, step) => {
    document.documentElement.style.fontSize = `${100 + 2 * step}%`;
    scrollTo(0, 0);
    const box = (part) => part.getBoundingClientRect();
    const { scrollHeight, clientHeight } = document.getElementById("stage");
    const places = [...document.querySelectorAll("a, button, input")].map((part) => `${box(part).x} ${box(part).y}`);
    return { places, isMessageWhole: scrollHeight <= clientHeight };
  });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1280, 720],
]) {
  test(`at ${width} by ${height} no message, word or tally moves a control, whatever the size of text`, async () => {
    const page = await open("?seed=42", { viewport: { width, height }, ...LONGEST });
    const start = await page.evaluate(measure);
    assert.ok(start.every(({ isMessageWhole }) => isMessageWhole));
    const staysAfter = async (keys) => {
      for (const key of keys) await page.keyboard.press(key);
      assert.deepEqual(await page.evaluate(measure), start, await news(page));
    };
    await staysAfter("w");
    await page.evaluate(blockStorage);
    // The loss is the tenth, and the next word the hundredth, so both numbers gain a digit.
    for (const keys of ["?7?", "qjxvkb", ["ArrowRight"], ALPHABET]) await staysAfter(keys);
    assert.match(await news(page), /The word was.*Not saved/);
    await page.focus("#again");
    await staysAfter(["Enter"]);
    assert.match(await news(page), /Set aside for Undo: word 100.*Not saved/);
  });
}

test("a message that grows does not scroll the keys away", async () => {
  const page = await open("?seed=42", LONGEST);
  await setTextSize(page, 200);
  await page.$eval("#word", (word) => word.scrollIntoView());
  const before = await page.locator("#keys").boundingBox();
  for (const letter of "WQJXVKB") await page.tap(`[value=${letter}]`);
  assert.match(await news(page), /Out of lives/);
  assert.deepEqual(await page.locator("#keys").boundingBox(), before);
});

test("in forced colours hits, misses and unused keys differ, and the drawing has the text's colour", async () => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await open("?seed=42", { forcedColors: "active", colorScheme });
    const style = (selector, name) => page.$eval(selector, (part, name) => getComputedStyle(part)[name], name);
    const [miss, unused] = lacking(FIRST);
    await page.keyboard.type(FIRST[0] + miss);
    for (const [used, mark] of [
      [FIRST[0], "backgroundColor"],
      [miss, "textDecorationLine"],
    ]) {
      assert.notEqual(await style(`[value=${used}]`, mark), await style(`[value=${unused}]`, mark));
    }
    await page.keyboard.type(FIRST);
    for (const part of [".wood", ".part"]) assert.equal(await style(part, "stroke"), await style("h1", "color"));
  }
});
