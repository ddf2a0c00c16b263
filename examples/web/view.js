// Draws a session, for the eye and for a screen reader.

/** @import { Session } from "./pkg/hangman_web.js" */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {(letter: string) => void} press */
export function layKeys(press) {
  for (const letters of ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]) {
    const row = element("keys").appendChild(document.createElement("div"));
    for (const letter of letters) {
      const key = row.appendChild(document.createElement("button"));
      key.textContent = key.value = letter;
      key.addEventListener("click", () => press(letter));
    }
  }
}

/** Moves the focus to the letters as a group, where Enter and Space press nothing. */
export function focusKeys() {
  element("keys").focus({ preventScroll: true });
}

/** Scrolls as little as shows the word and the message, which large text can push off the screen. */
export function revealAnswer() {
  for (const id of ["word", "message"]) element(id).scrollIntoView({ block: "nearest" });
}

/** Shows the message beside Start again and Undo, until the next is drawn. */
export function raiseMessage() {
  element("stage").classList.add("raised");
}

/**
 * Ends the message with a remark, which is set smaller where room is short.
 * @param {string} text
 */
export function addRemark(text) {
  const remark = document.createElement("span");
  remark.className = "remark";
  remark.textContent = text;
  element("news").append(" ", remark);
}

/** @param {Session} session */
export function drawHost({ evil }) {
  /** @type {HTMLInputElement} */ (element("evil")).checked = evil;
  document.body.classList.toggle("evil", evil);
}

/**
 * @param {Session} session
 * @param {string} news
 * @param {string} [letter] The letter just guessed.
 */
export function draw(session, news, letter) {
  const { secret, lives, pattern } = session;
  const livesLeft = `${lives} ${lives === 1 ? "life" : "lives"} left`;
  const spelt = `${pattern.length} letters: ${[...(secret ?? pattern)].join(", ").replaceAll("_", "blank")}`;

  drawFigure(session);
  drawWord(session, letter);
  drawKeys(session);
  drawHost(session);
  element("word").ariaLabel = spelt;
  element("lives").textContent = livesLeft;
  element("tally").textContent = `Won ${session.won} · Lost ${session.lost}`;
  element("seed").textContent = String(session.seed);
  element("number").textContent = String(session.wordNumber);
  element("stage").classList.remove("raised");
  element("news").textContent = news;
  element("spoken").textContent = secret ? "" : `${spelt}. ${livesLeft}.`;

  // No button takes another's place, where the second of two quick taps would land on it.
  element("hint").ariaDisabled = String(Boolean(secret || session.hint));
  element("next").ariaDisabled = String(!secret);
  element("undo").ariaDisabled = String(!session.setAside.length);
}

/** @param {Session} session */
function drawFigure({ secret, lives }) {
  const parts = document.querySelectorAll(".part");
  const lost = parts.length - lives;
  let mood = lives <= 3 ? "worried" : "calm";
  if (lost === 0) mood = "absent";
  if (secret) mood = lives ? "won" : "lost";

  document.body.dataset.mood = mood;
  parts.forEach((part, index) => part.classList.toggle("drawn", index < lost || mood === "won"));
  element("gallows").ariaLabel =
    mood === "won" ? "The figure, free and cheering" : `The gallows, with ${lost} of ${parts.length} parts drawn`;
}

/**
 * @param {Session} session
 * @param {string} [letter]
 */
function drawWord({ pattern, secret }, letter) {
  const tiles = [...pattern].map((cell, place) => {
    const tile = document.createElement("span");
    tile.textContent = cell === "_" ? (secret?.[place] ?? "") : cell;
    tile.classList.toggle("unguessed", cell === "_");
    tile.classList.toggle("new", cell === letter);
    return tile;
  });
  element("word").style.setProperty("--length", String(tiles.length));
  element("word").replaceChildren(...tiles);
}

/** @param {Session} session */
function drawKeys({ pattern, misses, hint, secret }) {
  for (const key of element("keys").querySelectorAll("button")) {
    const letter = key.value;
    let [state, label] = ["", letter];
    if (pattern.includes(letter)) [state, label] = ["hit", `${letter}, in the word`];
    if (misses.includes(letter)) [state, label] = ["miss", `${letter}, not in the word`];
    key.className = state;
    key.classList.toggle("hinted", letter === hint);
    key.ariaLabel = letter === hint ? `${label}, the hint` : label;
    // Not `disabled`, which would take the focus away from the key just pressed.
    key.ariaDisabled = String(Boolean(secret) || state !== "");
  }
}
