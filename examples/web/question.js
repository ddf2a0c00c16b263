// The dialog that asks before Start again drops a game.

import { ignoreTapsBriefly } from "./presses.js";
import { element } from "./view.js";

const dialog = /** @type {HTMLDialogElement} */ (element("question"));

export const isAsking = () => dialog.open;

/** @param {string} game What would be dropped, in words. */
export function ask(game) {
  element("at-risk").textContent = game;
  dialog.showModal();
  ignoreTapsBriefly();
}

export function stopAsking() {
  if (!dialog.open) return;
  dialog.close();
  ignoreTapsBriefly();
}

/** @param {() => void} drop Called if the player agrees. */
export function layQuestion(drop) {
  // The answers go to the far edge of the screen, where more presses on the same spot cannot reach them.
  element("again").addEventListener("click", ({ pageY }) => {
    // This is the part of the page that is on the screen, even after a pinch has zoomed in.
    const { pageTop, height } = /** @type {VisualViewport} */ (visualViewport);
    dialog.classList.toggle("at-top", pageY - pageTop > height / 2);
  });
  element("keep").addEventListener("click", stopAsking);
  element("drop").addEventListener("click", () => {
    stopAsking();
    drop();
  });
}
