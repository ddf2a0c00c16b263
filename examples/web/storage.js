// Keeps a session in the browser, where reloads and other tabs find it.

import { Session } from "./pkg/hangman_web.js";

/** Where the plain address keeps its session. Every release must read what an earlier one put here. */
const KEY = "hangman-1";

/** The stored session of one address. Each seed has its own, so that opening one erases no other. */
export class Save {
  #seed;
  #key;
  /** @type {string | null} What this page last read or wrote. */
  #known = null;
  /** @type {string | undefined} Stored text that is no session, and has yet to be copied to a key of its own. */
  #damaged;

  /** @param {bigint} [seed] The seed in the address. */
  constructor(seed) {
    this.#seed = seed;
    this.#key = seed === undefined ? KEY : `${KEY}-seed-${seed}`;
  }

  get isDamaged() {
    return this.#damaged !== undefined;
  }

  /** The session to begin with: the stored one if it can be read, or else a new one. */
  open() {
    const stored = this.readIfChanged();
    if (stored) return stored;
    if (this.#seed === undefined) return new Session(crypto.getRandomValues(new BigUint64Array(1))[0]);
    // The first release kept a seed's session under the plain key.
    const older = decode(read(KEY));
    return older?.seed === this.#seed ? older : new Session(this.#seed);
  }

  /** The stored session, unless this page has it already. */
  readIfChanged() {
    const text = read(this.#key);
    if (text === null || text === this.#known) return undefined;
    const session = decode(text);
    this.#known = text;
    this.#damaged = session ? undefined : text;
    return session;
  }

  /**
   * @param {Session} session
   * @returns {"full" | "blocked" | undefined} What is wrong with the storage, if it refused.
   */
  write(session) {
    const text = btoa(Array.from(session.save(), (byte) => String.fromCharCode(byte)).join(""));
    try {
      if (this.#damaged) localStorage.setItem(`${this.#key}-damaged-${Date.now()}`, this.#damaged);
      this.#damaged = undefined;
      localStorage.setItem(this.#key, text);
      this.#known = text;
      return undefined;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
}

/**
 * Blocked storage reads as empty. It is reported on writing.
 * @param {string} key
 */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Nothing if the text is missing or damaged.
 * @param {string | null} text
 */
function decode(text) {
  try {
    return Session.load(Uint8Array.from(atob(text ?? ""), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
