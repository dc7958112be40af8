// The player's settings. Python checks the level and the rules; the rest are checked here.

/** @import { Storage } from "./storage.js" */
import { Refusal } from "./engine/session.js";
import { LANGUAGES } from "./i18n.js";
import { MOVE_MS } from "./pacing.js";

/**
 * @typedef {object} Values
 * @property {keyof typeof MOVE_MS} speed
 * @property {string | null} language Null follows the browser.
 * @property {boolean} auto_pass
 * @property {boolean} sound
 * @property {string} level
 * @property {object} rules
 */

const HEADER = { format: "daifugo-settings", version: 1 };

/** @type {Values} */
const DEFAULTS = {
  speed: "normal",
  language: null,
  auto_pass: false,
  sound: false,
  level: "normal",
  rules: {},
};

/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  speed: Object.keys(MOVE_MS),
  language: [null, ...LANGUAGES],
  auto_pass: [true, false],
  sound: [true, false],
};

/**
 * The values in a settings document. Throws a Refusal if it is not a sound one.
 * @param {any} data
 * @returns {Values}
 */
export function readSettings(data) {
  if (data?.format !== HEADER.format) throw new Refusal("wrong_format");
  if (data.version !== HEADER.version) throw new Refusal("newer");
  const values = Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, value]) => [name, data[name] ?? value]),
  );
  const field = Object.keys(ALLOWED).find((name) => !ALLOWED[name].includes(values[name]));
  if (field) throw new Refusal("malformed", { field });
  return /** @type {Values} */ (values);
}

export class Settings {
  values = DEFAULTS;
  #storage;
  #onChange;

  /**
   * @param {Storage} storage
   * @param {() => void} onChange
   */
  constructor(storage, onChange) {
    this.#storage = storage;
    this.#onChange = onChange;
  }

  get document() {
    return { ...HEADER, ...this.values };
  }

  load() {
    const text = this.#storage.read("settings");
    try {
      this.values = text === null ? DEFAULTS : readSettings(JSON.parse(text));
    } catch {
      this.#storage.keepAside("settings");
      this.values = DEFAULTS;
    }
    this.#onChange();
  }

  /** @param {Partial<Values>} changes */
  change(changes) {
    this.values = { ...this.values, ...changes };
    this.#storage.write({ settings: JSON.stringify(this.document) });
    this.#onChange();
  }

  /** For when Python cannot read the stored level or rules. */
  forgetTable() {
    this.change({ level: DEFAULTS.level, rules: DEFAULTS.rules });
  }
}
