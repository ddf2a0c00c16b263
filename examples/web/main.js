// Turns keys and taps into moves, and says what came of each.

import init from "./pkg/hangman_web.js";
import { openSession, store } from "./storage.js";
import { draw, element, layKeys } from "./view.js";

await init();
const { session, warning } = openSession(new URLSearchParams(location.search).get("seed"));

/**
 * @param {string} news
 * @param {string} [letter] The letter just guessed.
 */
function show(news, letter) {
  const unsaved = store(session) ? "" : " (This browser cannot save the game.)";
  draw(session, news + unsaved, letter);
}

/** How the game ended, or nothing while it goes on. */
function ending() {
  if (!session.secret) return undefined;
  return `${session.lives ? "You win!" : "Out of lives."} The word was ${session.secret}.`;
}

/** @param {string} letter */
function guess(letter) {
  if (session.secret) return;
  const count = session.guess(letter);
  let news = `You have tried ${letter} already.`;
  if (count === 0) news = `No ${letter}.`;
  if (count) news = count === 1 ? `Yes, one ${letter}.` : `Yes, ${count} ${letter}’s.`;
  show(ending() ?? news, letter);
  if (session.secret) element("next").focus();
}

function hint() {
  if (session.secret) return;
  if (session.hint) return show(`One hint a game, and yours was ${session.hint}.`);
  session.takeHint();
  show(ending() ?? `Your hint is ${session.hint}.`, session.hint);
}

layKeys(guess);
element("hint").addEventListener("click", hint);
element("next").addEventListener("click", () => {
  session.next();
  show("A new word.");
  element("keys").focus();
});
element("evil").addEventListener("change", () => {
  session.evil = !session.evil;
  show(ending() ?? (session.evil ? "The evil host takes over." : "The host plays fair again."));
});
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "?") hint();
  else if (/^[a-z]$/i.test(event.key)) guess(event.key.toUpperCase());
});

show(warning ?? ending() ?? "Tap or type a letter.");
