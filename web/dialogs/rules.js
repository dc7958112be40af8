// The local rules: a form built from Python's catalogue, and the list of those in force.

/** @import { Catalogue, Rules, RuleValues } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { isSame } from "../app/settings.js";
import { segmented } from "../ui/controls.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { button, el, setText } from "../ui/dom.js";
import { setEnabled } from "../ui/hold.js";
import { t } from "../ui/i18n.js";
import { ruleName, rulesText, scoringText } from "../ui/phrases.js";
import { pickRuleSet, saveRuleSet } from "./my-rules.js";
import { startNewMatch } from "./restart.js";
import { Editor } from "./rules-editor.js";
import { ruleList } from "./rules-list.js";
import { openRulesLink } from "./share.js";

/** @param {App} app */
export async function openRules(app) {
  const { catalogue, frame } = app.flow;
  if (!catalogue || !frame) return;
  // The form edits the person's own rules. The day's match or a link may have brought others.
  const usual = app.settings.values.rules;
  const playing = frame.table.rules.values;
  const draft = (/** @type {object} */ edit) =>
    app.ask("draft", { ...edit, usual, playing, stored: app.settings.ruleSets });
  const opened = await draft({ rules: usual });
  const editor = new Editor(draft, opened);
  const own = editor.values;
  const hasChanges = () => editor.isBusy || !isSame(editor.values, own) || Boolean(mistyped());
  const dialog = new Dialog("rules", t("rules.title"), hasChanges);
  /** @type {() => HTMLElement | null} */
  const mistyped = () => dialog.body.querySelector('[aria-invalid="true"]');
  /** Whether other rules may take the form's place: unsaved edits go only with consent. */
  const mayReplace = async () => {
    await editor.settled;
    return (editor.draft.is_kept && !mistyped()) || confirm("replace_rules");
  };
  const shortcuts = () => ({
    seats: seatsField(catalogue, editor),
    presets: presetField(catalogue, editor, mayReplace),
  });
  const list = ruleList(catalogue, editor, shortcuts());

  /** The rules are used only as they stand on screen, so a number that is wrong comes first. */
  const using = (/** @type {(rules: RuleValues) => unknown} */ use) => async () => {
    await editor.settled;
    const field = mistyped();
    if (!field) return use(editor.values);
    list.endSearch();
    field.focus();
    field.scrollIntoView({ block: "center" });
  };
  const copyPlaying = async () => (await mayReplace()) && editor.replace(playing);
  const openMine = using(async (rules) => {
    const picked = await pickRuleSet(app, rules);
    await editor.refresh();
    if (picked && (await mayReplace())) await editor.replace(picked.rules.values, picked.name);
  });
  const restart = using(async (rules) => {
    if (editor.draft.erases_usual) {
      const isAgreed = await mayEraseUsual(app, opened);
      await editor.refresh();
      if (!isAgreed) return;
    }
    await startNewMatch(app, { rules });
  });
  const apply = button(
    { id: "apply", class: "button primary", onclick: restart },
    t("rules.apply"),
  );
  editor.watch(({ values }) => setEnabled(apply, !isSame(values, own) || !isSame(values, playing)));

  const { seats, presets } = shortcuts();
  dialog.body.append(
    ...(isSame(own, playing) ? [] : [borrowedNote(copyPlaying)]),
    el("div", { id: "seats" }, seats),
    el("div", { id: "presets" }, presets),
    el(
      "div",
      { class: "buttons" },
      oneRoundButton(catalogue, editor),
      button({ id: "my-rules", class: "pill", onclick: openMine }, t("my_rules.title")),
    ),
    oneRoundNote(editor),
    list.root,
  );
  const share = { id: "share-rules", onclick: using((rules) => openRulesLink(app, rules)) };
  dialog.footer.append(button(share, t("rules.share")), apply);
  dialog.show();
}

/**
 * @param {App} app
 * @param {Rules} usual
 */
function mayEraseUsual(app, usual) {
  const text = el("p", { role: "status" }, t("confirm.erase_usual.text"));
  const onclick = async () => {
    const name = await saveRuleSet(app, usual.values);
    if (name) text.textContent = t("my_rules.saved", { name });
  };
  const save = button({ id: "save-usual", class: "pill", onclick }, t("my_rules.save_link"));
  const summary = el(
    "p",
    { class: "panel" },
    rulesText(usual),
    el("br"),
    scoringText(usual.scoring),
  );
  return confirm("erase_usual", text, summary, el("div", { class: "buttons" }, save));
}

/** @param {() => void} copy */
function borrowedNote(copy) {
  const action = button(
    { id: "copy-rules", class: "pill", onclick: copy },
    t("rules.copy_playing"),
  );
  return el("p", { class: "panel", id: "borrowed" }, t("rules.borrowed"), action);
}

/**
 * @param {Catalogue} catalogue
 * @param {Editor} editor
 */
function seatsField({ seats }, editor) {
  const nameOf = (/** @type {number} */ n) => t("rules.seats_choice", { n });
  const control = segmented(t("rules.seats"), seats, nameOf, (n) => editor.resize(n));
  editor.watch(({ titles }) => control.set(titles.length));
  return el("div", { class: "seats" }, t("rules.seats"), control.root);
}

/**
 * @param {Catalogue} catalogue
 * @param {Editor} editor
 * @param {() => Promise<boolean>} mayReplace
 */
function presetField({ presets }, editor, mayReplace) {
  const nameOf = (/** @type {string} */ name) => t(`preset.${name}.name`);
  const control = segmented(t("rules.presets"), Object.keys(presets), nameOf, async (name) => {
    if (await mayReplace()) await editor.choosePreset(name);
    else control.set(editor.draft.preset ?? undefined);
  });
  const about = el("p", { class: "note" });
  editor.watch(({ preset, set_names }) => {
    control.set(preset ?? undefined);
    const names = set_names.map((name) => t("my_rules.quoted", { name })).join(t("list.dot"));
    if (names) about.textContent = t("my_rules.chosen", { names });
    else about.textContent = preset ? t(`preset.${preset}.about`) : t("rules.custom");
  });
  return el("div", { class: "presets" }, control.root, about);
}

/**
 * A second tap brings back the length that the match had.
 * @param {Catalogue} catalogue
 * @param {Editor} editor
 */
function oneRoundButton({ presets }, editor) {
  let longer = presets.standard;
  const isOne = (/** @type {RuleValues} */ rules) => rules.rounds_per_set * rules.sets === 1;
  const onclick = () =>
    editor.change((rules) => {
      if (isOne(rules)) return { rounds_per_set: longer.rounds_per_set, sets: longer.sets };
      longer = rules;
      return { rounds_per_set: 1, sets: 1 };
    });
  const root = button({ id: "one-round", class: "pill", onclick }, t("rules.one_round"));
  editor.watch(({ values }) => root.setAttribute("aria-pressed", String(isOne(values))));
  return root;
}

/** @param {Editor} editor */
function oneRoundNote(editor) {
  const root = el("p", { id: "one-round-note", class: "limit", role: "status" });
  editor.watch(({ idle, unmet }) => {
    const names = idle.filter((name) => unmet[name].includes("later_rounds")).map(ruleName);
    const rules = names.join(t("list.comma"));
    setText(root, rules && t("rules.one_round_idles", { rules }));
  });
  return root;
}

/** @param {Rules} rules */
export function openRulesInForce(rules) {
  const dialog = new Dialog("in-force", t("rules.in_force"));
  const entry = (/** @type {string} */ term, /** @type {string} */ text) => [
    el("dt", {}, term),
    el("dd", {}, text),
  ];
  const format = scoringText(rules.scoring, rules.unusual_seats);
  const deck = t("rules.jokers_count", { n: rules.values.jokers });
  dialog.body.append(
    el(
      "dl",
      { class: "definitions" },
      ...rules.in_force.flatMap((rule) => entry(ruleName(rule), t(`rule.${rule}.about`))),
      ...rules.waived.flatMap((rule) => entry(t(`rule.${rule}.waived`), t("rules.waived"))),
      ...entry(t("rules.format"), format + t("list.dot") + deck),
    ),
  );
  dialog.show();
}
