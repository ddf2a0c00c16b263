// What the page downloads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

test("the WebAssembly is at most 60 KiB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(new URL("../pkg/hangman_web_bg.wasm", import.meta.url)));
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 60 * 1024);
});
