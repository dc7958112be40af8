import { openRules, openRulesInForce } from "./form.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

export { pickRules } from "./form.js";
export { offerToSave, rulesPanel } from "./sets.js";

/** @type {Feature} */
export default { words: [{ ja, en }], actions: { rules: openRules, in_force: openRulesInForce } };
