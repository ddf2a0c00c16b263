// Keeps a tap or a mouse press from working a control that the player did not mean.

/** Two presses less than this many milliseconds apart are a double press. */
export const DOUBLE_PRESS = 500;

/** When other controls last came under the player's finger. */
let changeTime = -Infinity;

/** For when the controls have just changed, so that a tap now was aimed at those before. */
export function ignoreTapsBriefly() {
  changeTime = performance.now();
}

/** @param {MouseEvent} event */
function ignoreIfEarly(event) {
  const isByKeyboard = event.detail === 0;
  // Not the event's `timeStamp`: in some Safaris its clock falls behind this one, and every tap would seem early.
  if (isByKeyboard || performance.now() - changeTime >= DOUBLE_PRESS) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A mouse press gives a control the focus but no ring. If it slides off, Enter must not finish the press.
 * @param {MouseEvent} event
 */
function dropUnseenFocus({ target }) {
  if (target instanceof HTMLElement && target.matches(":focus:not(:focus-visible)")) target.blur();
}

export function guardPresses() {
  // A click works a control. The press before it would give that control the focus, for Space to work later.
  window.addEventListener("click", ignoreIfEarly, { capture: true });
  window.addEventListener("mousedown", ignoreIfEarly, { capture: true });
  document.addEventListener("mouseleave", dropUnseenFocus, { capture: true });
}
