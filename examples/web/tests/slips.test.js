// Presses that were not meant: doubled, held down, or aimed at a board that has gone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FIRST, SLIPS, news, open, openAfterTwoWins, pause, reload, screen, slideOff, visit } from "./support.js";

for (const [slip, press] of Object.entries(SLIPS)) {
  test(`${slip} on Start again loses nothing`, async () => {
    const page = await openAfterTwoWins();
    const before = await screen(page);
    await press(page, "#again");
    assert.equal(await news(page), "Back to word 1. Set aside for Undo: word 3, won 2, lost 0.");
    assert.equal(await page.locator("#keys [aria-disabled=true]").count(), 0);
    await reload(page);
    await page.click("#undo");
    assert.deepEqual(await screen(page), before);
  });

  test(`${slip} on Undo is one move`, async () => {
    const page = await openAfterTwoWins();
    await page.click("#again");
    await page.keyboard.type("z");
    await press(page, "#undo");
    assert.equal(await news(page), "Back to word 3. Set aside for Undo: word 1, won 0, lost 0.");
  });

  // Enter does not work a checkbox.
  for (const control of slip.includes("Enter") ? [] : ["#evil", "label"]) {
    test(`${slip} on the evil host's ${control} is one move, and a later one is another`, async () => {
      const page = await open();
      for (const answer of ["The evil host takes over.", "The host plays fair again."]) {
        await press(page, control);
        assert.equal(await news(page), answer);
        assert.equal(await page.isChecked("#evil"), answer.includes("evil"));
        assert.equal(await page.evaluate(() => String(getSelection())), "");
        await pause(page);
      }
    });
  }
}

test("Enter and Space do not finish a mouse press that slid off its control", async () => {
  const page = await open();
  for (const control of ["[value=Q]", "#hint", "#hint kbd", "#next", "#evil", "label", "#again", "#undo", "a"]) {
    for (const key of ["Enter", "Space"]) {
      await page.keyboard.type("7");
      await slideOff(page, control);
      await page.keyboard.press(key);
      assert.equal(await news(page), "Type a letter from A to Z, or tap one.", `${key} after ${control}`);
    }
  }
});

test("a letter that was chosen with Tab stays chosen when the mouse passes over it", async () => {
  const page = await open();
  await page.press("[value=Q]", "Tab");
  for (const part of ["[value=W]", "h1"]) await page.hover(part);
  await page.keyboard.press("Enter");
  assert.equal(await news(page), "No W.");
});

test("Space and Enter press nothing once another tab has dealt a word, whichever control was used last", async () => {
  for (const control of ["[value=Q]", "#hint", "#next", "#evil", "#again", "#undo"]) {
    const first = await open();
    await first.click(control, { force: true });
    const second = await visit(await first.context().newPage(), "?seed=42");
    await second.uncheck("#evil");
    await second.keyboard.type(FIRST);
    await second.keyboard.press("ArrowRight");
    await first.bringToFront();
    await first.getByText("Word 2").waitFor();
    for (const key of ["Space", "Enter"]) {
      await first.keyboard.press(key);
      assert.equal(await news(first), "Caught up with your latest move.", `${key} after ${control}`);
    }
    assert.deepEqual(await screen(first), await screen(second));
  }
});

test("Space presses nothing on a cached page whose word has changed by the time Back returns to it", async () => {
  const page = await open();
  await page.click("[value=Q]");
  await visit(page, "?seed=42&later");
  await page.keyboard.type(FIRST);
  await page.keyboard.press("ArrowRight");
  await page.goBack({ waitUntil: "commit" });
  await page.waitForFunction(() => document.getElementById("news").textContent.startsWith("Caught up"));
  await page.keyboard.press("Space");
  assert.equal(await page.evaluate(() => document.getElementById("lives").textContent), "7 lives left");
});
