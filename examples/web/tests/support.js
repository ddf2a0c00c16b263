// Serves the built page, and opens it in a headless browser.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { after, afterEach } from "node:test";

import { chromium } from "playwright-core";
import sirv from "sirv";

// Without `etag` the files are sent as "no-store", and Back would never find a page cached.
const files = sirv(dirname(import.meta.dirname), { dev: true, etag: true });
const server = createServer(files).listen(0, "127.0.0.1");
await once(server, "listening");
server.unref();

export const address = (query) => `http://127.0.0.1:${server.address().port}/${query}`;
export const onPath = (command) => execFileSync("which", [command]).toString().trim();

/** The first words that the terminal game deals for seed 42. */
export const WORDS = execFileSync("cargo", ["run", "--quiet", "--", "--seed", "42", "--lives", "1"], {
  cwd: new URL("../../..", import.meta.url),
  input: "z\nz\ny\n".repeat(5),
})
  .toString()
  .match(/(?<=The word was )[A-Z]+/g);
export const [FIRST, SECOND] = WORDS;

/** Typing this ends any game. */
export const ALPHABET = "ETAOINSRLCDUPMHGBFYWKVXZJQ";

/** Letters that are not in the word, rarest first. */
export const lacking = (word) => [...ALPHABET].reverse().filter((letter) => !word.includes(letter));

export const UPRIGHT = { width: 320, height: 568 };

/** Two phones on their sides. */
export const SIDEWAYS = [
  { width: 568, height: 320 },
  { width: 844, height: 340 },
];

let browser;
afterEach(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
after(() => browser?.close());

/** A blank tab in Chromium, on a small phone with nothing stored. The options are Playwright's. */
export async function newPhone(options) {
  browser ??= await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
  const phone = { viewport: UPRIGHT, hasTouch: true, reducedMotion: "reduce" };
  return (await browser.newContext({ ...phone, ...options })).newPage();
}

/** Waits until the page is drawn, and has been there for long enough to take a tap. */
async function loaded(page) {
  await page.waitForSelector("#keys button");
  await pause(page);
}

export async function visit(page, query) {
  await page.goto(address(query));
  await loaded(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export const open = async (query = "?seed=42", options = {}) => visit(await newPhone(options), query);

/** Seed 42, on its third word. */
export async function openAfterTwoWins(options) {
  const page = await open("?seed=42", options);
  for (const word of [FIRST, SECOND]) {
    await page.keyboard.type(word);
    await page.keyboard.press("ArrowRight");
  }
  return page;
}

/** The option that starts a phone with these keys and texts in its storage. */
export function holding(texts) {
  const localStorage = Object.entries(texts).map(([name, value]) => ({ name, value }));
  return { storageState: { origins: [{ origin: address(""), localStorage }] } };
}

/** The option that starts a phone with this text as its saved game. */
export const saved = (text) => holding({ "hangman-1": text });

/** A new game of seed 42 on a word of 20 letters, the most that there can be, after 89 wins and 9 losses. */
const LONGEST_SESSION = "\x2a\x59\x09\0\0\x01\x14INTERNATIONALIZATION\x07\0\0\x07\0";
export const LONGEST = saved(btoa(LONGEST_SESSION));
/** That session in play, and five more like it set aside. */
export const UNDO_FULL = saved(btoa(LONGEST_SESSION.repeat(6)));

export const setTextSize = (page, percent) =>
  page.evaluate((percent) => (document.documentElement.style.fontSize = `${percent}%`), percent);

/** To be run in the page. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

/** To be run in the page. It leaves no room for a save to grow. */
export function fillStorage() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(size, "x".repeat(size));
    } catch {
      // That did not fit, but half as much may.
    }
  }
}

/** Scrolls a control into view, and says where its middle is on the screen. */
export async function middleOf(page, control) {
  await page.locator(control).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(control).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Stops the page's clock while `act` runs, so that its presses are quick however slow the machine is. */
export async function inNoTime(page, act) {
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await act();
  await page.evaluate(() => delete performance.now);
}

/** Both taps land on one spot, whatever is there by the second. */
export async function tapTwice(page, control) {
  const { x, y } = await middleOf(page, control);
  await inNoTime(page, async () => {
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
  });
}

/** Waits for longer than the two presses of a double click can be apart. */
export const pause = (page) => page.waitForTimeout(600);

async function pressTwice(page, control, key) {
  await page.focus(control);
  await inNoTime(page, async () => {
    for (let press = 0; press < 2; press++) await page.keyboard.press(key);
  });
}

/** As on a real keyboard, the key begins to repeat after a while. */
async function hold(page, control, key) {
  await page.focus(control);
  await page.keyboard.down(key);
  await pause(page);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** The ways to press a control more often than was meant. */
export const SLIPS = {
  "a double tap": tapTwice,
  "a double click": (page, control) => inNoTime(page, () => page.dblclick(control)),
  "Enter twice": (page, control) => pressTwice(page, control, "Enter"),
  "Space twice": (page, control) => pressTwice(page, control, "Space"),
  "a held Enter": (page, control) => hold(page, control, "Enter"),
  "a held Space": (page, control) => hold(page, control, "Space"),
};

/** Presses the mouse on a control, and lets go in the corner of the screen. */
export async function slideOff(page, control) {
  await page.hover(control);
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
}

export const news = (page) => page.textContent("#news");
export const board = (page) => page.getAttribute("#word", "aria-label");

/** All that the page shows of a game, but for its last message. */
export function screen(page) {
  const parts = ["header", "#gallows", "#word", "#keys", "#controls"];
  return Promise.all(parts.map((part) => page.locator(part).ariaSnapshot()));
}
