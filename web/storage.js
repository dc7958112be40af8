// localStorage, which may be blocked or full, and which other projects on this origin share.

const ASIDE = "daifugo:aside:";

/** @param {string} name */
const keyOf = (name) => `daifugo:${name}:v1`;

export class Storage {
  #onTrouble;
  #isOwner = false;
  /** @type {Map<string, string>} Written here, but not yet taken by the browser. Oldest first. */
  #unsaved = new Map();
  /** @type {Set<string>} Unreadable documents that have no safe copy yet. */
  #untouchable = new Set();

  /** @param {(trouble: "unsaved" | "saved" | "aside") => void} onTrouble */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** Only the tab that owns the match writes. Another's changes would be stale, so drop them. */
  set isOwner(/** @type {boolean} */ isOwner) {
    this.#isOwner = isOwner;
    this.#unsaved.clear();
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
      this.#unsaved.delete(name);
      this.#unsaved.set(name, text);
    }
    if (!this.#isOwner || !this.#unsaved.size) return;
    try {
      // Stopping at the first failure keeps the stored match from getting ahead of the records.
      for (const [name, text] of this.#unsaved) {
        if (this.#untouchable.has(name)) this.#moveAside(name);
        localStorage.setItem(keyOf(name), text);
        this.#unsaved.delete(name);
      }
      this.#onTrouble("saved");
    } catch {
      this.#onTrouble("unsaved");
    }
  }

  /**
   * Move a document that this release cannot read out of the way, so that it is never overwritten.
   * @param {string} name
   */
  keepAside(name) {
    if (!this.#isOwner) return;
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

  /** @param {string} name */
  #moveAside(name) {
    const text = localStorage.getItem(keyOf(name));
    if (text !== null) {
      let copy = 1;
      while (localStorage.getItem(`${ASIDE}${name}:${copy}`) !== null) copy++;
      localStorage.setItem(`${ASIDE}${name}:${copy}`, text);
      localStorage.removeItem(keyOf(name));
    }
    this.#untouchable.delete(name);
  }
}
