// The local rules: a form built from Python's catalogue, and the list of those in force.

/** @import { Catalogue, Draft, Rules, RuleValues, Switch } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */

import { isSame } from "../app/settings.js";
import { cardRow } from "../ui/card.js";
import { segmented, stepper, toggle } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, picture } from "../ui/dom.js";
import { setEnabled } from "../ui/hold.js";
import { t } from "../ui/i18n.js";
import { ruleName, scoringText, termName, titleName } from "../ui/phrases.js";
import { startNewMatch } from "./restart.js";
import { openRulesLink } from "./share.js";

/**
 * A piece of the form, and how to bring it up to date with the draft.
 * @typedef {{root: HTMLElement, update: (draft: Draft) => void}} Field
 * @typedef {(changes: Partial<RuleValues>) => Promise<void>} Change
 */

/** @param {App} app */
export async function openRules(app) {
  const { catalogue, frame } = app.flow;
  if (!catalogue || !frame) return;
  // The form edits the person's own rules. The day's match or a link may have brought others.
  const own = app.settings.rules;
  const playing = frame.table.rules.values;
  let values = own;

  /** @type {Change} */
  const change = async (changes) => {
    const asked = /** @type {RuleValues} */ ({ ...values, ...changes });
    values = asked;
    setEnabled(apply, !isSame(values, own) || !isSame(values, playing));
    const draft = await app.ask("draft", { rules: values });
    if (asked === values) for (const field of fields) field.update(draft);
  };
  /** @type {Field[]} */
  const fields = [];
  const add = (/** @type {Field} */ field) => {
    fields.push(field);
    return field.root;
  };
  const rowsOf = (/** @type {string} */ group) =>
    catalogue.switches
      .filter((row) => row.group === group)
      .map((row) => add(switchField(row, change)));
  const [base, ...groups] = new Set(catalogue.switches.map((row) => row.group));

  const dialog = new Dialog("rules", t("rules.title"), () => !isSame(values, own));
  const restart = () => startNewMatch(app, { rules: values });
  const apply = button(
    { id: "apply", class: "button primary", onclick: restart },
    t("rules.apply"),
  );
  dialog.body.append(
    ...(isSame(own, playing) ? [] : [borrowedNote(() => change(playing))]),
    add(presetField(catalogue, change)),
    el("h3", {}, t("rules.group.base")),
    ...rowsOf(base),
    el("h3", {}, t("rules.more")),
    ...groups.flatMap((group) => [el("h4", {}, t(`rules.group.${group}`)), ...rowsOf(group)]),
    el("h4", {}, t("rules.format")),
    ...formatFields(catalogue, () => values, change).map(add),
  );
  const share = { id: "share-rules", onclick: () => openRulesLink(app, values) };
  dialog.footer.append(button(share, t("rules.share")), apply);
  await change({});
  dialog.show();
}

/** @param {() => void} copy */
function borrowedNote(copy) {
  const action = button(
    { id: "copy-rules", class: "pill", onclick: copy },
    t("rules.copy_playing"),
  );
  return el("p", { class: "panel", id: "borrowed" }, t("rules.borrowed"), action);
}

/** @param {Rules} rules */
export function openRulesInForce(rules) {
  const dialog = new Dialog("in-force", t("rules.in_force"));
  const entry = (/** @type {string} */ term, /** @type {string} */ text) => [
    el("dt", {}, term),
    el("dd", {}, text),
  ];
  const deck = t("rules.jokers_count", { n: rules.values.jokers });
  dialog.body.append(
    el(
      "dl",
      { class: "definitions" },
      ...rules.in_force.flatMap((rule) => entry(ruleName(rule), t(`rule.${rule}.about`))),
      ...entry(t("rules.format"), scoringText(rules.scoring) + t("list.dot") + deck),
    ),
  );
  dialog.show();
}

/**
 * @param {Catalogue} catalogue
 * @param {Change} change
 * @returns {Field}
 */
function presetField({ presets }, change) {
  const names = Object.keys(presets);
  const nameOf = (/** @type {string} */ name) => t(`preset.${name}.name`);
  const control = segmented(t("rules.presets"), names, nameOf, (name) => change(presets[name]));
  const about = el("p", { class: "note" });
  const update = (/** @type {Draft} */ { preset }) => {
    control.set(preset ?? undefined);
    about.textContent = preset ? t(`preset.${preset}.about`) : t("rules.custom");
  };
  return { root: el("div", { id: "presets" }, control.root, about), update };
}

/**
 * @param {Switch} row
 * @param {Change} change
 * @returns {Field}
 */
function switchField({ name, example, needs }, change) {
  const plays = example ? example.split(" > ").map((play) => cardRow(play.split(" "), "tiny")) : [];
  const needed = needs.length > 0 && el("span", { class: "needs" });
  const description = [
    t(`rule.${name}.about`),
    el(
      "span",
      { class: "example" },
      ...plays.flatMap((play, index) => (index ? [picture("icon-next", "then"), play] : [play])),
      el("span", {}, t(`rule.${name}.example`)),
    ),
    needed,
  ];
  const control = toggle(name, ruleName(name), description, (isOn) => change({ [name]: isOn }));
  const update = (/** @type {Draft} */ { values, unmet }) => {
    control.set(values[name] === true);
    if (!needed) return;
    const missing = unmet[name];
    const rules = (missing.length ? missing : needs).map(termName).join(t("list.and"));
    needed.textContent = t(missing.length ? "rules.idle" : "rules.needs", { rules });
    needed.classList.toggle("unmet", missing.length > 0);
  };
  return { root: control.root, update };
}

/**
 * @param {Catalogue} catalogue
 * @param {() => RuleValues} latest
 * @param {Change} change
 * @returns {Field[]}
 */
function formatFields({ format_fields, max_rounds }, latest, change) {
  /** @type {(name: string) => Field} */
  const count = (name) => {
    const { root, set } = stepper(name, t(`rules.${name}`), (value) => change({ [name]: value }));
    return { root, update: ({ values, ranges }) => set(Number(values[name]), ...ranges[name]) };
  };
  /** @type {(place: number) => Field} */
  const score = (place) => {
    const label = t("rules.points_for", { title: titleName("commoner") });
    const { root, set } = stepper(`points-${place}`, label, (value) =>
      change({ points: latest().points.map((old, index) => (index === place ? value : old)) }),
    );
    return {
      root,
      update: (draft) => set(draft.values.points[place], ...draft.point_ranges[place]),
    };
  };
  return [
    ...format_fields.flatMap((name) => {
      const value = latest()[name];
      return Array.isArray(value) ? value.map((_, place) => score(place)) : count(name);
    }),
    { root: el("p", { class: "note" }, t("rules.format_note", { n: max_rounds })), update() {} },
  ];
}
