// How the page looks on small screens, and to players who need other text or colours.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { ALPHABET, FIRST, lacking, news, open, saved } from "./support.js";

/** A new game on a word of 20 letters, the most that there can be. */
const LONGEST = saved(btoa("\x2a\0\0\0\0\x01\x14INTERNATIONALIZATION\x07\0\0\x07"));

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
  await page.addStyleTag({ content: "html { font-size: 200% }" });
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
