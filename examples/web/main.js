// Turns keys and taps into moves, and says what came of each.

import init from "./pkg/hangman_web.js";
import { DOUBLE_PRESS, guardPresses, ignoreTapsBriefly } from "./presses.js";
import { ask, isAsking, layQuestion, stopAsking } from "./question.js";
import { Save } from "./storage.js";
import { addRemark, draw, drawHost, element, focusKeys, layKeys, raiseMessage, revealAnswer } from "./view.js";

/** The moves that are not letters. Those that can be typed go by the names of their keys. */
const HINT = "?";
const NEXT = "ArrowRight";
const HOST = "host";
const AGAIN = "again";
const DROP = "drop";
const UNDO = "undo";

await init();
const askedSeed = new URLSearchParams(location.search).get("seed");
const seed = parseSeed(askedSeed ?? "");
const save = new Save(seed);
let session = save.open();
/** @type {string | undefined} The move that the message on the page answers, if any. */
let answered;
let lastPressTime = 0;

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
  draw(session, news, letter);
  if (fault) addRemark(`(Not saved: this browser’s storage is ${fault}.)`);
}

/** Takes up what another page has played since, and says whether there was any. */
function catchUp() {
  const newer = save.readIfChanged();
  if (!newer) return false;
  session = newer;
  answered = undefined;
  // By now Start again may drop another game than the one that was named.
  stopAsking();
  draw(session, ending() ?? "Caught up with your latest move.");
  // The control that has the focus was chosen for a board that has gone.
  if (document.activeElement !== document.body) focusKeys();
  return true;
}

function greeting() {
  if (save.isDamaged) return "The saved game could not be read, so this is a new one.";
  if (askedSeed !== null && seed === undefined) return "The seed was ignored: it must be a whole number below 2⁶⁴.";
  if (session.setAside.length && !session.isBegun) return withUndoOffer("Tap or type a letter.");
  return ending() ?? (session.hint ? "Tap or type a letter." : "Tap or type a letter, or ? for a hint.");
}

/** How the game ended, or nothing while it goes on. */
function ending() {
  if (!session.secret) return undefined;
  return `${session.lives ? "You win!" : "Out of lives."} The word was ${session.secret}.`;
}

/**
 * @param {string} news
 * @param {number} [place] Which of the games that are set aside to name, counted from the next that Undo brings back.
 */
function withUndoOffer(news, place = 0) {
  const game = session.setAside[place];
  if (!game) return news;
  const wait = place ? `, behind ${place} more` : "";
  return `${news} Set aside for Undo: ${game}${wait}.`;
}

/**
 * Every move comes through here, tapped or typed.
 * @param {string} move A capital letter, one of the named moves, or any other character that was typed.
 */
function play(move) {
  const isQuick = performance.now() - lastPressTime < DOUBLE_PRESS;
  lastPressTime = performance.now();

  // The move was meant for the board as it stood before.
  if (catchUp()) return;
  // A second press leaves the answer to the first in sight. After a pause, these three do work again.
  const worksAgain = [HOST, AGAIN, UNDO].includes(move) && !isQuick;
  if (move === answered && !worksAgain) return;
  if (move === HOST) switchHost();
  else if (move === AGAIN && session.atRisk) return ask(session.atRisk);
  else if (move === AGAIN || move === DROP) startAgain();
  else if (move === UNDO) undo();
  else if (move === NEXT) next();
  else if (session.secret) return;
  else if (move === HINT) hint();
  else if (/^[A-Z]$/.test(move)) guess(move);
  else show("Type a letter from A to Z, or tap one.");
  answered = move;
  if ([AGAIN, DROP, UNDO].includes(move)) raiseMessage();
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
  session.startAgain();
  show(withUndoOffer("Back to word 1."));
}

function undo() {
  if (!session.setAside.length) return show("Undo is for Start again. Nothing is set aside.");
  // The game in play goes last in line, if it is worth keeping.
  const place = session.isBegun ? session.setAside.length - 1 : 0;
  session.undo();
  show(withUndoOffer(ending() ?? `Back to word ${session.wordNumber}.`, place));
}

function switchHost() {
  session.evil = !session.evil;
  show(ending() ?? (session.evil ? "The evil host takes over." : "The host plays fair again."));
}

guardPresses();
// A double tap on a link, or on Back, ends on the page that it opens.
ignoreTapsBriefly();

layKeys(play);
layQuestion(() => play(DROP));
element("controls").hidden = false;
element("seeded").hidden = seed === undefined;
for (const [id, move] of Object.entries({ hint: HINT, next: NEXT, again: AGAIN, undo: UNDO })) {
  element(id).addEventListener("click", () => play(move));
}
element("evil").addEventListener("change", () => {
  play(HOST);
  // The browser has flipped the switch, even if the press was no move.
  drawHost(session);
});
document.addEventListener("click", ({ target, detail: clicks }) => {
  // Only for Enter and Space: the keys must stay in place under a finger.
  if (target instanceof HTMLButtonElement && clicks === 0) revealAnswer();
});
document.addEventListener("keydown", (event) => {
  // A held Enter would press its button again and again.
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isAsking()) return;
  // Space, and keys that have names such as Tab and F5, are left to the browser.
  if (event.key !== NEXT && /^( |\w{2,})$/.test(event.key)) return;
  play(/^[a-z]$/.test(event.key) ? event.key.toUpperCase() : event.key);
  event.preventDefault();
  // So that an Enter or a Space after a letter does not press the button that was used last.
  focusKeys();
  revealAnswer();
});
window.addEventListener("storage", catchUp);
// For a page that the Back button brings out of the browser's cache.
window.addEventListener("pageshow", () => {
  ignoreTapsBriefly();
  catchUp();
});

show(greeting());
