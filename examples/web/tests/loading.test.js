// What the page downloads, and what it says when it cannot.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { address, newPhone, news } from "./support.js";

test("the WebAssembly is at most 60 KiB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(new URL("../pkg/hangman_web_bg.wasm", import.meta.url)));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 60 * 1024);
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
