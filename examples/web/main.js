// Turns keys and taps into moves, and says what came of each.

import init, { Session } from "./pkg/hangman_web.js";
import { Save } from "./storage.js";
import { draw, element, focusKeys, layKeys } from "./view.js";

/** The moves that are not letters go by the names of their keys. */
const HINT = "?";
const NEXT = "ArrowRight";

await init();
const askedSeed = new URLSearchParams(location.search).get("seed");
const seed = parseSeed(askedSeed ?? "");
const save = new Save(seed);
let session = save.open();
/** @type {string | undefined} The move that the message on the page answers, if any. */
let answered;

/** @param {string} text */
function parseSeed(text) {
  return /^\d+$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;
}

/**
 * Stores the session and draws it.
 * @param {string} news
 * @param {string} [letter] The letter just shown or missed.
 */
function show(news, letter) {
  answered = undefined;
  const fault = save.write(session);
  draw(session, fault ? `${news} (Not saved: this browser’s storage is ${fault}.)` : news, letter);
}

/** Takes up what another page has played since, so that a move here does not overwrite it. */
function catchUp() {
  const newer = save.readIfChanged();
  if (!newer) return;
  session = newer;
  answered = undefined;
  draw(session, ending() ?? "Caught up with your latest move.");
}

function greeting() {
  if (save.isDamaged) return "The saved game could not be read, so this is a new one.";
  if (askedSeed !== null && seed === undefined) return "The seed was ignored: it must be a whole number below 2⁶⁴.";
  return ending() ?? (session.hint ? "Tap or type a letter." : "Tap or type a letter, or ? for a hint.");
}

/** How the game ended, or nothing while it goes on. */
function ending() {
  if (!session.secret) return undefined;
  return `${session.lives ? "You win!" : "Out of lives."} The word was ${session.secret}.`;
}

/**
 * Every letter, hint and new word comes through here, tapped or typed.
 * @param {string} move A capital letter, `HINT`, `NEXT`, or any other character that was typed.
 */
function play(move) {
  catchUp();
  // The second tap of a double tap leaves the answer to the first in sight.
  if (move === answered) return;
  if (move === NEXT) next();
  else if (session.secret) return;
  else if (move === HINT) hint();
  else if (/^[A-Z]$/.test(move)) guess(move);
  else show("Type a letter from A to Z, or tap one.");
  answered = move;
}

/** @param {string} letter */
function guess(letter) {
  const count = session.guess(letter);
  let news = `You have tried ${letter} already.`;
  if (count === 0) news = `No ${letter}.`;
  if (count) news = count === 1 ? `Yes, one ${letter}.` : `Yes, ${count} ${letter}’s.`;
  show(ending() ?? news, letter);
}

function hint() {
  if (session.hint) return show(`One hint a game, and yours was ${session.hint}.`);
  session.takeHint();
  show(ending() ?? `Your hint is ${session.hint}.`, session.hint);
}

function next() {
  const { secret } = session;
  if (!secret) return show("Finish this word first.");
  session.next();
  // A slip of the finger can come here before the player has read the word.
  show(`A new word. The last was ${secret}.`);
  focusKeys();
}

function startAgain() {
  if (!confirm("Start again from the first word? This seed’s game and tally will be lost.")) return;
  const { evil } = session;
  session = new Session(session.seed);
  session.evil = evil;
  show("Back to the first word.");
}

function switchHost() {
  const evil = !session.evil;
  catchUp();
  session.evil = evil;
  show(ending() ?? (evil ? "The evil host takes over." : "The host plays fair again."));
}

layKeys(play);
element("controls").hidden = false;
element("seeded").hidden = seed === undefined;
element("again").addEventListener("click", startAgain);
element("evil").addEventListener("change", switchHost);
element("hint").addEventListener("click", () => play(HINT));
element("next").addEventListener("click", () => play(NEXT));
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  // Space, and keys that have names such as Tab and F5, are left to the browser.
  if (event.key !== NEXT && /^( |\w{2,})$/.test(event.key)) return;
  play(/^[a-z]$/.test(event.key) ? event.key.toUpperCase() : event.key);
  event.preventDefault();
  // So that an Enter or a Space after a letter does not press the button that was used last.
  focusKeys();
});
window.addEventListener("storage", catchUp);
// For a page that the Back button brings out of the browser's cache.
window.addEventListener("pageshow", catchUp);

show(greeting());
