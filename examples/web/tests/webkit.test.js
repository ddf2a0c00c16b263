// The page in Safari's engine, through `WebKitWebDriver` on PATH. It needs a display, such as `xvfb-run` gives.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FIRST, address, lacking, onPath } from "./support.js";

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const port = await freePort();
const driver = spawn(onPath("WebKitWebDriver"), ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
after(() => driver.kill());

/** Sends a WebDriver command. Playwright needs its own build of WebKit, and Puppeteer has none. */
async function send(method, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${method} ${path}: ${JSON.stringify(value)}`);
  return value;
}

async function waitForDriver() {
  for (;;) {
    try {
      return await send("GET", "status");
    } catch (error) {
      if (driver.exitCode !== null || driver.signalCode !== null) throw error;
      await sleep(100);
    }
  }
}

/** A window that closes with the test. */
async function openWindow(t) {
  await waitForDriver();
  // A search for an element waits this long for it to appear.
  const capabilities = { alwaysMatch: { timeouts: { implicit: 60_000 } } };
  const session = `session/${(await send("POST", "session", { capabilities })).sessionId}`;
  t.after(() => send("DELETE", session));

  async function find(selector) {
    const found = await send("POST", `${session}/element`, { using: "css selector", value: selector });
    return `${session}/element/${Object.values(found)[0]}`;
  }
  return {
    find,
    async visit(query) {
      await send("POST", `${session}/url`, { url: address(query) });
      await find("#keys button");
      // For half a second the page takes no click.
      await sleep(600);
    },
    click: async (selector) => send("POST", `${await find(selector)}/click`, {}),
    type: async (text) => send("POST", `${await find("#keys")}/value`, { text }),
    text: async (selector) => send("GET", `${await find(selector)}/text`),
  };
}

test("a game is won in WebKit, by click, hint and keys, across two visits", { timeout: 300_000 }, async (t) => {
  const page = await openWindow(t);
  await page.visit("?seed=42");
  await page.click(`[value=${lacking(FIRST)[0]}]`);
  await page.click("#hint");
  await page.find(".hinted");
  await page.visit("?seed=42&later");
  await page.type(FIRST.slice(1).toLowerCase());
  await page.find("[data-mood=won]");
  assert.equal(await page.text("#news"), `You win! The word was ${FIRST}.`);
  assert.equal(await page.text("#lives"), "6 lives left");
});
