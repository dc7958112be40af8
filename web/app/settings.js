// The player's settings. Python checks the level, the rules and the rule sets; the rest are checked here.

/** @import { RuleValues, StoredRuleSet } from "../engine/protocol.js" */
/** @import { Storage } from "./storage.js" */

import { Refusal } from "../engine/refusal.js";
import { LANGUAGES } from "../ui/i18n.js";
import { FACES } from "../ui/portrait.js";
import { MOVE_MS } from "./pacing.js";

/**
 * @typedef {object} Values
 * @property {keyof typeof MOVE_MS} speed
 * @property {string | null} language Null follows the browser.
 * @property {boolean} auto_pass
 * @property {boolean} sound
 * @property {"four_colours" | "classic"} deck
 * @property {boolean} sort_by_strength Whether the hand turns round in a revolution.
 * @property {boolean} strip Whether the order of strength is shown.
 * @property {string} face
 * @property {string} name What the person's links call them.
 * @property {string} level
 * @property {object} rules Those that differ from the standard ones.
 */

const HEADER = { format: "daifugo-settings", version: 1 };

/** @type {Values} */
const DEFAULTS = {
  speed: "normal",
  language: null,
  auto_pass: false,
  sound: false,
  deck: "four_colours",
  sort_by_strength: false,
  strip: true,
  face: FACES[0],
  name: "",
  level: "normal",
  rules: {},
};

/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  speed: Object.keys(MOVE_MS),
  language: [null, ...LANGUAGES],
  auto_pass: [true, false],
  sound: [true, false],
  deck: ["four_colours", "classic"],
  sort_by_strength: [true, false],
  strip: [true, false],
  face: FACES,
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
  if (typeof values.name !== "string") throw new Refusal("malformed", { field: "name" });
  if (typeof values.level === "object" || !isFlat(values.rules)) {
    throw new Refusal("malformed", { field: "rules" });
  }
  return /** @type {Values} */ (values);
}

/** What goes to Python is flat, lest it be nested past anyone's stack. */
function isFlat(/** @type {object} */ rules) {
  return Object.values(rules)
    .flat()
    .every((value) => typeof value !== "object");
}

/**
 * The entries that have the shape of a rule set.
 * @param {any[]} entries
 * @returns {StoredRuleSet[]}
 */
function wellShaped(entries) {
  return entries
    .filter((entry) => typeof entry?.name === "string" && entry.rules && isFlat(entry.rules))
    .map(({ name, rules }) => ({ name, rules }));
}

/**
 * Whether two flat objects with the same keys hold the same values.
 * @param {Record<string, unknown>} one
 * @param {Record<string, unknown>} other
 */
export function isSame(one, other) {
  return Object.keys(one).every((name) => String(one[name]) === String(other[name]));
}

export class Settings {
  values = DEFAULTS;
  /** @type {StoredRuleSet[]} Apart from the values, since an import adds to them. */
  ruleSets = [];
  /** The rules that the stored ones are laid over, once Python has named them. */
  standardRules = /** @type {RuleValues} */ ({});
  #storage;
  #onChange;

  /**
   * @param {Storage} storage
   * @param {() => void} onChange
   */
  constructor(storage, onChange) {
    this.#storage = storage;
    this.#onChange = onChange;
    storage.onChangeElsewhere("settings", () => this.load());
  }

  /** @returns {RuleValues} The person's own rules, which a match may depart from. */
  get rules() {
    return { ...this.standardRules, ...this.values.rules };
  }

  get hasOwnRules() {
    return !isSame(this.rules, this.standardRules);
  }

  /** Whether the person has changed anything. */
  get areChosen() {
    return this.differFrom(DEFAULTS);
  }

  /** @param {Values} other */
  differFrom(other) {
    const rules = { ...this.standardRules, ...other.rules };
    return !isSame(this.rules, rules) || !isSame({ ...this.values, rules }, { ...other, rules });
  }

  get document() {
    const sets = this.ruleSets.length > 0 && { rule_sets: this.ruleSets };
    return { ...HEADER, ...this.values, ...sets };
  }

  load() {
    const text = this.#storage.read("settings");
    let entries = [];
    try {
      const data = text === null ? HEADER : JSON.parse(text);
      this.values = readSettings(data);
      entries = [data.rule_sets ?? []].flat();
    } catch {
      this.#storage.keepAside("settings");
      this.values = DEFAULTS;
    }
    this.ruleSets = wellShaped(entries);
    if (this.ruleSets.length < entries.length) this.keepOnly(this.ruleSets);
    else this.#onChange();
  }

  /** @param {Partial<Values>} changes */
  change(changes) {
    this.values = { ...this.values, ...changes };
    this.values.rules = this.#departures(this.values.rules);
    this.#storage.write({ settings: JSON.stringify(this.document) });
    this.#onChange();
  }

  /** @param {StoredRuleSet[]} sets */
  changeRuleSets(sets) {
    this.ruleSets = sets.map(({ name, rules }) => ({ name, rules: this.#departures(rules) }));
    this.change({});
  }

  /**
   * For when some rule sets cannot be read. The document that has them is kept aside.
   * @param {StoredRuleSet[]} sound
   */
  keepOnly(sound) {
    this.#storage.keepAside("settings");
    this.changeRuleSets(sound);
  }

  /** An earlier release refuses a rule that it does not know, even one that is off. */
  #departures(/** @type {object} */ rules) {
    const differs = (/** @type {[string, unknown]} */ [name, value]) =>
      JSON.stringify(value) !== JSON.stringify(this.standardRules[name]);
    return Object.fromEntries(Object.entries(rules).filter(differs));
  }

  /** For when Python cannot read the stored level or rules. */
  forgetTable() {
    this.change({ level: DEFAULTS.level, rules: DEFAULTS.rules });
  }
}
