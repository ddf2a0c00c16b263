// Keeps the session in the browser, so that it survives a reload.

import { Session } from "./pkg/hangman_web.js";

/** It names the form that is stored. Another form needs another key, and to read this one still. */
const KEY = "hangman-1";

/**
 * The stored session, unless the address asks for another seed.
 * @param {string | null} asked The seed in the address.
 * @returns {{ session: Session, warning?: string }}
 */
export function openSession(asked) {
  const seed = asked && /^\d{1,20}$/.test(asked) && BigInt(asked) < 2n ** 64n ? BigInt(asked) : undefined;
  let warning;
  if (asked !== null && seed === undefined) warning = "The seed was ignored: it must be a whole number below 2⁶⁴.";

  let stored;
  try {
    stored = load();
  } catch {
    warning = "The saved game could not be read, so this is a new one.";
  }
  if (stored && (seed === undefined || seed === stored.seed)) return { session: stored, warning };
  return { session: new Session(seed ?? crypto.getRandomValues(new BigUint64Array(1))[0]), warning };
}

/**
 * @param {Session} session
 * @returns {boolean} Whether the browser took it.
 */
export function store(session) {
  const bytes = session.save();
  if (!bytes) return false;
  try {
    localStorage.setItem(KEY, btoa(String.fromCharCode(...bytes)));
    return true;
  } catch {
    return false;
  }
}

/** Nothing if nothing is stored. It throws if storage is blocked or the session is damaged. */
function load() {
  const text = localStorage.getItem(KEY);
  if (text === null) return undefined;
  const session = Session.load(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  if (!session) throw new Error("the stored session is damaged");
  return session;
}
