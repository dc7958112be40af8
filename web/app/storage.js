// localStorage, which may be blocked or full, and which other projects on this origin share.

const ASIDE = "daifugo:aside:";
/** Python names a document so when it holds the damaged entries of another. */
const DAMAGED_ENTRIES = "aside:";

/** The characters that the longest match and its replay can still take. */
const ROOM_TO_PLAY = 50_000;

/** @typedef {"unsaved" | "saved" | "aside" | "entries"} Trouble */

/** @param {string} name */
const keyOf = (name) => `daifugo:${name}:v1`;

export class Storage {
  #onTrouble;
  #isOwner = false;
  /** @type {Map<string, string>} Written here, but not yet taken by the browser. Oldest first. */
  #unsaved = new Map();
  /** @type {Set<string>} Unreadable documents that have no safe copy yet. */
  #untouchable = new Set();

  /** @param {(trouble: Trouble) => void} onTrouble */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** What a tab could not store is stale once another has had the match, so drop it. */
  set isOwner(/** @type {boolean} */ isOwner) {
    this.#isOwner = isOwner;
    for (const name of this.#unsaved.keys()) if (name !== "settings") this.#unsaved.delete(name);
  }

  /**
   * @param {string} name
   * @param {() => void} listener Called when another tab writes that document.
   */
  onChangeElsewhere(name, listener) {
    addEventListener("storage", ({ key }) => key === keyOf(name) && listener());
  }

  /** @param {string} name */
  isSaved(name) {
    return !this.#unsaved.has(name);
  }

  /** @param {string} name */
  read(name) {
    try {
      return this.#unsaved.get(name) ?? localStorage.getItem(keyOf(name));
    } catch {
      return null;
    }
  }

  /**
   * A document that only saves time, so that a damaged one counts as none.
   * @param {string} name
   * @returns {unknown}
   */
  readScratch(name) {
    try {
      return JSON.parse(this.read(name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Store documents in order. What fails is kept in memory, and tried again with the next write.
   * @param {Record<string, string>} documents
   */
  write(documents) {
    for (const [name, text] of Object.entries(documents)) {
      if (!this.#mayWrite(name)) continue;
      if (name.startsWith(DAMAGED_ENTRIES)) this.#onTrouble("entries");
      this.#unsaved.delete(name);
      this.#unsaved.set(name, text);
    }
    if (!this.#unsaved.size) return;
    for (const [name, text] of this.#unsaved) {
      // The stored match must never get ahead of the records.
      if (name === "match" && !this.isSaved("records")) continue;
      try {
        this.#put(name, text);
        this.#unsaved.delete(name);
      } catch {
        // Full or blocked. A later document may still fit, or make room.
      }
    }
    this.#onTrouble(this.#unsaved.size ? "unsaved" : "saved");
  }

  /**
   * Store all of the documents and leave room to play on, or else change nothing.
   * @param {Record<string, string>} documents
   */
  writeAll(documents) {
    const changes = Object.entries(documents).filter(([name, text]) => text !== this.read(name));
    if (!changes.length || !this.#isOwner) return !changes.length;
    const needsRoom = changes.some(([name]) => name !== "settings");
    /** @type {[string, string | null][]} */
    const undo = [];
    try {
      for (const [name, text] of [
        ...changes,
        ["room", needsRoom ? " ".repeat(ROOM_TO_PLAY) : ""],
      ]) {
        const before = this.#untouchable.has(name) ? null : localStorage.getItem(keyOf(name));
        this.#put(name, text);
        undo.unshift([keyOf(name), before]);
      }
    } catch {
      for (const [key, text] of undo) {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
      }
      return false;
    }
    localStorage.removeItem(keyOf("room"));
    for (const [name] of changes) this.#unsaved.delete(name);
    return true;
  }

  /**
   * Move a document that this release cannot read out of the way, so that it is never overwritten.
   * @param {string} name
   */
  keepAside(name) {
    if (!this.#mayWrite(name)) return;
    this.#untouchable.add(name);
    this.#onTrouble("aside");
    try {
      this.#moveAside(name);
    } catch {
      this.#onTrouble("unsaved");
    }
  }

  /** @returns {Record<string, string | null>} Everything that was kept aside, by its key. */
  keptAside() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(ASIDE));
      keys.push(...[...this.#untouchable].map(keyOf));
      return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
    } catch {
      return {};
    }
  }

  /** Any tab may change the settings, but only the one that owns the match stores the rest. */
  #mayWrite(/** @type {string} */ name) {
    return this.#isOwner || name === "settings";
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #put(name, text) {
    if (name.startsWith(DAMAGED_ENTRIES)) return putAside(name.slice(DAMAGED_ENTRIES.length), text);
    if (this.#untouchable.has(name)) this.#moveAside(name);
    localStorage.setItem(keyOf(name), text);
  }

  /** @param {string} name */
  #moveAside(name) {
    const text = localStorage.getItem(keyOf(name));
    if (text !== null) {
      putAside(name, text);
      localStorage.removeItem(keyOf(name));
    }
    this.#untouchable.delete(name);
  }
}

/** Ask the browser not to evict the records. Firefox would put a question to the person. */
export function askForPersistence() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

/**
 * @param {string} name
 * @param {string} text
 */
function putAside(name, text) {
  let copy = 1;
  while (![null, text].includes(localStorage.getItem(`${ASIDE}${name}:${copy}`))) copy++;
  localStorage.setItem(`${ASIDE}${name}:${copy}`, text);
}
