// マイルール: the rule sets that the person has saved under a name.

/** @import { RuleSet, RuleValues, StoredRuleSet } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { isSame } from "../app/settings.js";
import { Dialog, tell } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { hold } from "../ui/hold.js";
import { t } from "../ui/i18n.js";
import { rulesText, scoringText } from "../ui/phrases.js";

/**
 * The sets that Python can read. Any others are kept aside.
 * @param {App} app
 */
async function loadRuleSets({ ask, settings }) {
  const stored = settings.ruleSets;
  const { sets } = await ask("rule_sets", { stored });
  if (sets.length < stored.length && stored === settings.ruleSets) {
    settings.keepOnly(sets.map(({ name, rules }) => ({ name, rules: rules.values })));
  }
  return sets;
}

/**
 * The list, where sets are also saved, renamed and deleted. Resolves to the one that is picked.
 * @param {App} app
 * @param {RuleValues} current
 * @returns {Promise<RuleSet | undefined>}
 */
export async function pickRuleSet(app, current) {
  /** @type {RuleSet | undefined} */
  let picked;
  const dialog = new Dialog("my-rules", t("my_rules.title"));
  /** @param {() => Promise<unknown>} action */
  const redrawing = (action) => async () => {
    const before = app.settings.ruleSets;
    await action();
    if (app.settings.ruleSets === before) return;
    await draw();
    hold(dialog.root);
    dialog.body.focus();
  };
  const row = (/** @type {RuleSet} */ { name, rules }) => {
    const pick = () => {
      picked = { name, rules };
      dialog.close();
    };
    const actions = Object.entries({ rename: renameRuleSet, delete: deleteRuleSet }).map(
      ([verb, act]) => {
        const action = t(`my_rules.${verb}`);
        const label = t("my_rules.action_on", { action, name });
        const onclick = redrawing(() => act(app, name));
        return button({ class: "pill", "data-action": verb, "aria-label": label, onclick }, action);
      },
    );
    const lines = [rulesText(rules), scoringText(rules.scoring)].map((line) =>
      el("small", {}, line),
    );
    const option = {
      class: "option",
      "aria-current": isSame(current, rules.values),
      onclick: pick,
    };
    return el(
      "div",
      { class: "rule-set" },
      button(option, el("span", {}, el("b", {}, name), ...lines)),
      el("div", { class: "actions" }, ...actions),
    );
  };
  const draw = async () => {
    const sets = await loadRuleSets(app);
    fill(
      dialog.body,
      !sets.length && el("p", {}, t("my_rules.empty")),
      el("p", { class: "note" }, t("my_rules.count", { n: sets.length, most: limitsOf(app).most })),
      ...sets.map(row),
    );
  };
  const save = redrawing(() => saveRuleSet(app, current));
  dialog.footer.append(
    button({ id: "save-set", class: "button primary", onclick: save }, t("my_rules.save")),
  );
  await draw();
  await dialog.show().closed;
  return picked;
}

/**
 * Ask for a name, and save the rules under it. Resolves to the name, once they are stored.
 * @param {App} app
 * @param {RuleValues} rules
 */
export async function saveRuleSet(app, rules) {
  const { most } = limitsOf(app);
  await loadRuleSets(app);
  return askForName(app, t("my_rules.save_link"), "", async (name) => {
    if (has(app, name)) {
      if (!(await agrees("replace", name))) return "";
      return store(app, (sets) => sets.map((set) => (set.name === name ? { name, rules } : set)));
    }
    if (app.settings.ruleSets.length >= most) return t("my_rules.fault.full", { most });
    return store(app, (sets) => [...sets, { name, rules }]);
  });
}

/**
 * @param {App} app
 * @param {string} old
 */
function renameRuleSet(app, old) {
  return askForName(app, t("my_rules.rename"), old, async (name) => {
    if (name !== old && has(app, name)) return t("my_rules.fault.taken");
    return store(app, (sets) => sets.map((set) => (set.name === old ? { ...set, name } : set)));
  });
}

/**
 * @param {App} app
 * @param {string} name
 */
async function deleteRuleSet(app, name) {
  if (!(await agrees("delete", name))) return;
  const fault = store(app, (sets) => sets.filter((set) => set.name !== name));
  if (fault) await tell(t("my_rules.title"), fault);
}

/**
 * A change that storage refuses is undone, so that the list shows only what a reload would.
 * @param {App} app
 * @param {(sets: StoredRuleSet[]) => StoredRuleSet[]} change
 * @returns {string | null} Why it was not stored.
 */
function store({ settings, storage }, change) {
  const before = settings.ruleSets;
  settings.changeRuleSets(change(before));
  if (storage.isSaved("settings")) return null;
  settings.changeRuleSets(before);
  return t("my_rules.fault.unsaved");
}

/** @type {(app: App, name: string) => boolean} */
const has = ({ settings }, name) => settings.ruleSets.some((set) => set.name === name);

/** @param {App} app */
const limitsOf = ({ flow }) => flow.catalogue?.rule_sets ?? { most: 0, name_length: 0 };

/**
 * @param {App} app
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<string | null>} use Null if it took the name, or else why not.
 * @returns {Promise<string | undefined>} The name that was taken.
 */
async function askForName(app, title, value, use) {
  /** @type {string | undefined} */
  let taken;
  const most = limitsOf(app).name_length;
  const dialog = new Dialog("name", title);
  const typed = () =>
    input.value
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
  const excess = () => {
    const n = [...typed()].length;
    return n > most ? t("my_rules.fault.long", { n, most }) : "";
  };
  const show = (/** @type {string} */ text) => {
    fault.textContent = text;
    input.setAttribute("aria-invalid", String(Boolean(text)));
  };
  const accept = async () => {
    const name = typed();
    const refusal = name ? excess() || (await use(name)) : t("my_rules.fault.empty");
    if (refusal === null) {
      taken = name;
      return dialog.close();
    }
    show(refusal);
    input.focus();
  };
  const fault = el("p", { id: "name-fault", class: "limit", role: "status" });
  /** @type {HTMLInputElement} */
  const input = el("input", {
    id: "set-name",
    class: "field",
    value,
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-describedby": fault.id,
    oninput: () => show(excess()),
    // Unlike keydown, this does not fire for the Enter that ends a kana conversion.
    onkeypress: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      return accept();
    },
  });
  dialog.body.append(el("label", { for: input.id }, t("my_rules.name", { n: most })), input, fault);
  offer(dialog, t("my_rules.keep"), accept);
  dialog.show(input);
  input.select();
  await dialog.closed;
  return taken;
}

/**
 * A question of its own, since it may open over a link's, which `confirm` would close.
 * @param {"delete" | "replace"} question
 * @param {string} name
 */
async function agrees(question, name) {
  let isAgreed = false;
  const dialog = new Dialog("question", t(`my_rules.ask.${question}.title`));
  dialog.body.append(
    el("p", { id: "question-text" }, t(`my_rules.ask.${question}.text`, { name })),
  );
  dialog.root.setAttribute("aria-describedby", "question-text");
  const cancel = offer(dialog, t(`my_rules.ask.${question}.yes`), () => {
    isAgreed = true;
    dialog.close();
  });
  await dialog.show(cancel).closed;
  return isAgreed;
}

/**
 * Give a dialog its two buttons, and return the one that cancels.
 * @param {Dialog} dialog
 * @param {string} label
 * @param {() => unknown} onclick
 */
function offer(dialog, label, onclick) {
  const cancel = button(
    { "data-action": "cancel", onclick: () => dialog.close() },
    t("my_rules.cancel"),
  );
  dialog.footer.append(cancel, button({ class: "button primary", onclick }, label));
  return cancel;
}
