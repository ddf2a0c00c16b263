// How the page looks on small screens, and to players who need other text or colours.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { ALPHABET, FIRST, lacking, open } from "./support.js";

test("the page fits a small phone and passes axe, in play and at the end, with either host", async () => {
  const page = await open();
  await page.evaluate(axe.source);
  for (const keys of [`${FIRST[0]}${lacking(FIRST)[0]}?`, ALPHABET]) {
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
