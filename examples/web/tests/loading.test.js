// What the page downloads, and what it says when it cannot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { address, newPhone, news } from "./support.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const wasm = read("../pkg/hangman_web_bg.wasm");

test("the WebAssembly is at most 60 KiB gzipped", (t) => {
  const { length } = gzipSync(wasm);
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 60 * 1024);
});

test("the WebAssembly holds none of the built-in clues, which the page never shows", () => {
  const list = read("../../../hangman-core/src/list/built_in_categories.txt").toString();
  const clues = list.match(/(?<= - )[A-Z].+/g);
  assert.ok(clues.length > 50);
  for (const clue of clues) assert.ok(!wasm.includes(clue), clue);
});

test("a page that cannot load its engine says why, and offers no dead controls", async () => {
  for (const [file, answer, cause] of [
    ["*.wasm", (route) => route.abort(), /Failed to fetch/],
    ["*.wasm", (route) => route.fulfill({ status: 404 }), /404/],
    ["*.wasm", (route) => route.fulfill({ body: "<!doctype html>" }), /CompileError/],
    ["hangman_web.js", (route) => route.fulfill({ status: 404 }), /Failed to fetch/],
  ]) {
    const page = await newPhone();
    await page.route(`**/pkg/${file}`, answer);
    await page.goto(address(""));
    await page.getByText("The game could not be loaded.").waitFor();
    assert.match(await news(page), cause);
    assert.equal(await page.getByRole("button").count(), 0);
  }
});
