// マイルール: the rule sets that the person has saved under a name. Python checks and stores them.

import { Refusal } from "../../engine/refusal.js";
import { Dialog, FOCUS } from "../../kit/dialog.js";
import { button, el, fill, focusOn, setAria } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, buttonRow, note, option, status } from "../../kit/parts.js";
import { refusalText, rulesText, scoringText } from "../../kit/phrases.js";
import { ask, catalogue } from "../../shell/session.js";

export const rulesPanel = (/** @type {Py.Rules} */ rules) =>
  el("p.panel", rulesText(rules), el("br"), scoringText(rules.scoring));

/**
 * The list, where sets are also saved, renamed and deleted. Resolves to the one that is picked.
 * @param {Py.RuleValues} current
 */
export async function pickRuleSet(current) {
  /** @param {() => Promise<unknown>} change Resolves to whether it was made. */
  const redrawing = (change) => async () => {
    if (!(await change())) return;
    fill(dialog.body, await draw());
    focusOn(dialog.body);
  };
  const row = (/** @type {Py.RuleSet} */ set) => {
    const { name, rules, is_current } = set;
    const changes = {
      rename: () =>
        askForName(t("my_rules.rename"), name, (to) =>
          ask("rename_rule_set", { old: name, name: to }),
        ),
      delete: () => ask("delete_rule_set", { name }).then(() => true),
    };
    const buttons = Object.entries(changes).map(([verb, change]) => {
      const each = action(verb, t(`my_rules.${verb}`), redrawing(change));
      each.setAttribute("aria-label", t("my_rules.action_on", { action: each.textContent, name }));
      return each;
    });
    const lines = [name, rulesText(rules), scoringText(rules.scoring)];
    const pick = option(null, () => dialog.close(set), lines, { "aria-current": is_current });
    return el("div.rule-set", pick, el("div.actions", buttons));
  };
  const draw = async () => {
    const { sets } = await ask("rule_sets", { current });
    const count = t("my_rules.count", { n: sets.length, most: catalogue.rule_sets.most });
    return [!sets.length && el("p", t("my_rules.empty")), note(count), sets.map(row)];
  };
  const save = button(
    "#save-set.button.primary",
    redrawing(() => saveRuleSet(current)),
    t("my_rules.save"),
  );
  /** @type {Dialog<Py.RuleSet>} */
  const dialog = new Dialog("my-rules", t("my_rules.title"), await draw(), save);
  return dialog.closed;
}

/**
 * A button that saves the rules, and a line that says so once they are stored.
 * @type {(id: string, rules: Py.Rules, outcome?: HTMLElement) => Content}
 */
export function offerToSave(id, rules, outcome) {
  const line = outcome ?? status();
  const save = async () => {
    const name = await saveRuleSet(rules.values);
    if (name) line.textContent = t("my_rules.saved", { name });
  };
  return [buttonRow(button(`#${id}.pill`, save, t("my_rules.save_link"))), !outcome && line];
}

const saveRuleSet = (/** @type {Py.RuleValues} */ rules) =>
  askForName(t("my_rules.save_link"), "", (name) => ask("save_rule_set", { name, rules }));

/**
 * Resolves to the name that was taken.
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<{name: string}>} use Its refusal is shown under the field.
 */
function askForName(title, value, use) {
  const fault = el("p#name-fault.limit", { role: "status" });
  const show = (text = "") => {
    fault.textContent = text;
    setAria(input, "invalid", Boolean(text));
  };
  const accept = async () => {
    try {
      dialog.close((await use(input.value)).name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "declined") show(refusalText(error));
      input.focus();
    }
  };
  /** @type {HTMLInputElement} */
  const input = el("input#set-name.field", FOCUS, {
    value,
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-describedby": fault.id,
    oninput: () => show(),
    // Unlike keydown, this does not fire for the Enter that ends a kana conversion.
    onkeypress: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      return accept();
    },
  });
  const label = el(
    "label",
    { for: input.id },
    t("my_rules.name", { n: catalogue.rule_sets.name_length }),
  );
  /** @type {Dialog<string>} */
  const dialog = new Dialog(
    "name",
    title,
    [label, input, fault],
    [
      button(".button", () => dialog.close(), { "data-action": "cancel" }, t("my_rules.cancel")),
      button(".button.primary", accept, t("my_rules.keep")),
    ],
  );
  input.select();
  return dialog.closed;
}
