// The local rules: a form built from Python's catalogue, and the list of those in force.

import { segmented } from "../../kit/controls.js";
import { closeDialogs, confirm, Dialog } from "../../kit/dialog.js";
import { button, el, fill, setAria, setText } from "../../kit/dom.js";
import { hasText, joined, t } from "../../kit/i18n.js";
import { buttonRow, note } from "../../kit/parts.js";
import { ruleName, scoringText } from "../../kit/phrases.js";
import { sender } from "../../kit/text.js";
import { ask, catalogue } from "../../shell/session.js";
import { frame, send } from "../../table/flow.js";
import { Editor } from "./editor.js";
import { ruleList } from "./list.js";
import { offerToSave, pickRuleSet, rulesPanel } from "./sets.js";

/**
 * @param {Editor} editor
 * @param {number} [seats] Their number, where it is not the form's to change.
 */
function makeForm(editor, seats) {
  /** @type {() => HTMLElement | null} */
  const mistyped = () => list.root.querySelector('[aria-invalid="true"]');
  /** Other rules take the form's place, but unsaved edits go only with consent. */
  const replace = async (/** @type {Py.Args<"draft">} */ edit) => {
    await editor.settled;
    const isAgreed = (editor.draft.is_kept && !mistyped()) || (await confirm("replace_rules"));
    await editor.edit(isAgreed ? edit : {});
  };
  /** @type {(rules?: Py.RuleValues, picked?: string) => Promise<void>} */
  const copy = (rules, picked) => replace({ rules, seats, memory: { is_replaced: true, picked } });
  const size = () => (seats ? note(t("rules.seats_follow")) : seatsField(editor));
  const list = ruleList(editor, { seats: size(), presets: presetField(editor, replace) });

  /** The rules are used only as they stand on screen, so a number that is wrong comes first. */
  const using = (/** @type {(rules: Py.RuleValues) => unknown} */ use) => async () => {
    await editor.settled;
    const field = mistyped();
    if (!field) return use(editor.draft.values);
    list.endSearch();
    field.focus();
    field.scrollIntoView({ block: "center" });
  };
  const openMine = using(async (rules) => {
    const picked = await pickRuleSet(rules);
    await editor.edit();
    if (picked) await copy(picked.rules.values, picked.name);
  });
  const fields = [
    [!seats && el("div#seats", size()), el("div#presets", presetField(editor, replace))],
    buttonRow(oneRoundButton(editor), button("#my-rules.pill", openMine, t("my_rules.title"))),
    [oneRoundNote(editor), list.root],
  ];
  const opened = JSON.stringify(editor.draft.values);
  const hasChanges = () =>
    Boolean(editor.waiting || JSON.stringify(editor.draft.values) !== opened || mistyped());
  return { fields, hasChanges, copy, using };
}

/** The form edits the person's usual rules. The day's match or a link may have brought others. */
export async function openRules() {
  const playing = frame?.table.rules.values;
  const usual = await ask("draft");
  const editor = new Editor(usual);
  const { fields, hasChanges, copy, using } = makeForm(editor);
  const restart = using(async (rules) => {
    const isAgreed = !editor.draft.erases_usual || (await mayEraseUsual(usual));
    if (!isAgreed) return editor.edit();
    await send("start", { rules, are_usual: true });
    closeDialogs();
  });
  const share = using(async (rules) => {
    const { fragment } = await ask("link_to_rules", { rules });
    const sending = sender("rules", () => ({ text: t("share.rules.text"), fragment }));
    new Dialog("share", t("rules.share"), [el("p", t("share.rules.about")), sending]);
  });
  const apply = button("#apply.button.primary", restart, t("rules.apply"));
  editor.watch(({ is_usual, is_playing }) =>
    apply.toggleAttribute("disabled", is_usual && is_playing),
  );
  const borrow = button("#copy-rules.pill", () => copy(playing), t("rules.copy_playing"));
  const borrowed = !usual.is_playing && el("p#borrowed.panel", t("rules.borrowed"), borrow);
  const sharing = button("#share-rules.button", share, t("rules.share"));
  const dialog = new Dialog("rules", t("rules.title"), [borrowed, fields], [sharing, apply]);
  dialog.hasChanges = hasChanges;
}

/**
 * The form for a table whose seats are settled. It starts nothing, and leaves the usual rules.
 * @type {(rules: Py.RuleValues, seats?: number) => Promise<Py.Rules | undefined>}
 */
export async function pickRules(rules, seats) {
  const editor = new Editor(await ask("draft", { rules, seats }));
  const { fields, hasChanges, using } = makeForm(editor, editor.draft.titles.length);
  const take = using(() => dialog.close(editor.draft));
  const apply = button("#apply.button.primary", take, t("rules.take"));
  /** @type {Dialog<Py.Rules>} */
  const dialog = new Dialog("rules", t("rules.title"), fields, apply);
  dialog.hasChanges = hasChanges;
  return dialog.closed;
}

/** @param {Py.Rules} usual */
function mayEraseUsual(usual) {
  const text = el("p", { role: "status" }, t("confirm.erase_usual.text"));
  return confirm("erase_usual", [text, rulesPanel(usual), offerToSave("save-usual", usual, text)]);
}

/** @param {Editor} editor */
function seatsField(editor) {
  const nameOf = (/** @type {number} */ n) => t("rules.seats_choice", { n });
  const control = segmented(t("rules.seats"), catalogue.seats, nameOf, (seats) =>
    editor.edit({ seats }),
  );
  editor.watch(({ titles }) => control.set(titles.length));
  return el("div.seats", t("rules.seats"), control.root);
}

/** @type {(editor: Editor, replace: (edit: {preset: string}) => unknown) => HTMLElement} */
function presetField(editor, replace) {
  const nameOf = (/** @type {string} */ name) => t(`preset.${name}.name`);
  const names = Object.keys(catalogue.presets);
  const control = segmented(t("rules.presets"), names, nameOf, (preset) => replace({ preset }));
  control.root.className = "options";
  for (const [at, row] of [...control.root.children].entries()) {
    row.className = "option";
    fill(row, el("span", el("b", nameOf(names[at])), el("small", t(`preset.${names[at]}.about`))));
  }
  const about = note();
  editor.watch(({ preset, set_names }) => {
    control.set(preset);
    const names = joined(
      "dot",
      set_names.map((name) => t("my_rules.quoted", { name })),
    );
    const key = preset ? `preset.${preset}.caveat` : "rules.custom";
    const otherwise = hasText(key) ? t(key) : "";
    setText(about, names ? t("my_rules.chosen", { names }) : otherwise);
  });
  return el("div.presets", control.root, about);
}

/**
 * A second tap brings back the length that the match had.
 * @param {Editor} editor
 */
function oneRoundButton(editor) {
  let longer = catalogue.presets.standard;
  const isOne = (/** @type {Py.RuleValues} */ rules) => rules.rounds_per_set * rules.sets === 1;
  const flip = (/** @type {Py.RuleValues} */ rules) => {
    if (isOne(rules)) return { rounds_per_set: longer.rounds_per_set, sets: longer.sets };
    longer = rules;
    return { rounds_per_set: 1, sets: 1 };
  };
  const root = button("#one-round.pill", () => editor.change(flip), t("rules.one_round"));
  editor.watch(({ values }) => setAria(root, "pressed", isOne(values)));
  return root;
}

/** @param {Editor} editor */
function oneRoundNote(editor) {
  const root = el("p#one-round-note.limit", { role: "status" });
  editor.watch(({ idle, unmet }) => {
    const names = idle.filter((name) => unmet[name].includes("later_rounds")).map(ruleName);
    setText(
      root,
      names.length ? t("rules.one_round_idles", { rules: joined("comma", names) }) : "",
    );
  });
  return root;
}

/** @param {Py.Rules} rules */
export function openRulesInForce({ in_force, waived, scoring, unusual_seats, values }) {
  const deck = t("rules.jokers_count", { n: values.jokers });
  const entries = [
    ...in_force.map((rule) => [ruleName(rule), t(`rule.${rule}.about`)]),
    ...waived.map((rule) => [t(`rule.${rule}.waived`), t("rules.waived")]),
    [t("rules.format"), joined("dot", [scoringText(scoring, unusual_seats), deck])],
  ];
  const definitions = entries.map(([term, text]) => [el("dt", term), el("dd", text)]);
  new Dialog("in-force", t("rules.in_force"), el("dl.definitions", definitions));
}
