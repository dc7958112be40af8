// The long part of the rules form: the switches in their groups, the numbers, and the search.

/** @import { Editor } from "./editor.js" */

import { cardRow } from "../../kit/card.js";
import { stepper, toggle } from "../../kit/controls.js";
import { el, fill, picture, setText } from "../../kit/dom.js";
import { hasText, joined, t } from "../../kit/i18n.js";
import { note, status } from "../../kit/parts.js";
import { ruleName, titleName } from "../../kit/phrases.js";
import { catalogue } from "../../shell/session.js";
import { findRules } from "./search.js";

/**
 * @param {Editor} editor
 * @param {{seats: HTMLElement, presets: HTMLElement}} shortcuts Shown only as results of the search.
 */
export function ruleList(editor, { seats, presets }) {
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  /** @type {(name: string, row: HTMLElement) => HTMLElement} */
  const listed = (name, row) => {
    rows.set(name, row);
    return row;
  };
  const switchesIn = (/** @type {string} */ group) =>
    catalogue.switches.filter((row) => row.group === group);
  const rowsIn = (/** @type {string} */ group) =>
    switchesIn(group).map((row) => listed(row.name, switchRow(row, editor)));
  /** @type {(title: string, ...content: Content[]) => HTMLElement} */
  const section = (title, ...content) => el("section", el("h3", title), content);

  const [base, ...groups] = new Set(catalogue.switches.map((row) => row.group));
  const folds = groups.map((group) =>
    el(
      "details.fold",
      { "data-group": group },
      foldHead(group, switchesIn(group), editor),
      rowsIn(group),
    ),
  );
  const sections = [
    el("section.presets", listed("presets", presets)),
    section(t("rules.group.base"), rowsIn(base)),
    section(t("rules.more"), folds),
    section(
      t("rules.format"),
      listed("seats", seats),
      catalogue.format_fields.map((name) =>
        listed(name, name === "points" ? pointRows(editor) : numberRow(name, editor)),
      ),
      note(t("rules.format_note", { n: catalogue.max_rounds })),
    ),
  ];

  /** @type {HTMLDetailsElement[] | null} The folds that were open before the search. */
  let opened = null;
  const search = () => {
    const query = input.value.trim();
    const found = findRules(query, [...rows.keys()]);
    for (const [name, row] of rows) row.hidden = !found.includes(name);
    for (const part of [...folds, ...sections]) {
      part.hidden = ![...rows.values()].some((row) => !row.hidden && part.contains(row));
    }
    opened ??= folds.filter((fold) => fold.open);
    for (const fold of folds) fold.open = Boolean(query) || opened.includes(fold);
    if (!query) opened = null;
    const news = found.length
      ? t("rules.found", { n: found.length })
      : t("rules.not_found", { query });
    setText(outcome, query && news);
    root.classList.toggle("searching", Boolean(query));
    if (query) input.scrollIntoView({ block: "start" });
  };
  const input = el("input#rule-search.field", {
    type: "search",
    maxlength: 100,
    autocomplete: "off",
    placeholder: t("rules.search_hint"),
    "aria-label": t("rules.search"),
    oninput: search,
  });
  const outcome = status({ id: "search-outcome" });
  const root = el("div#rule-list", input, outcome, sections);
  const endSearch = () => {
    input.value = "";
    search();
  };
  return { root, endSearch };
}

/**
 * @param {string} group
 * @param {Py.Switch[]} switches
 * @param {Editor} editor
 */
function foldHead(group, switches, editor) {
  const count = el("span");
  const idleCount = el("span");
  const among = (/** @type {string[]} */ names) =>
    switches.filter(({ name }) => names.includes(name)).length;
  editor.watch(({ on, idle }) => {
    const [n, idling] = [among(on), among(idle)];
    count.textContent = n ? t("rules.on_count", { n }) : t("rules.all_off");
    count.classList.toggle("tag", n > 0);
    count.hidden = !n && idling > 0;
    idleCount.textContent = t("rules.idle_count", { n: idling });
    idleCount.hidden = !idling;
  });
  const title = el("b", t(`rules.group.${group}`));
  return el("summary", title, count, idleCount, picture("icon-next", ".then"));
}

/**
 * @param {Py.Switch} row
 * @param {Editor} editor
 */
function switchRow({ name, example, needs }, editor) {
  const plays = example ? example.split(" > ").map((play) => cardRow(play.split(" "), "tiny")) : [];
  const needed = needs.length > 0 && el("span.needs");
  const description = [
    t(`rule.${name}.about`),
    el(
      "span.example",
      plays.map((play, index) => (index ? [picture("icon-next", ".then"), play] : [play])),
      el("span", t(`rule.${name}.example`)),
    ),
    needed,
  ];
  const control = toggle(name, ruleName(name), description, false, (isOn) =>
    editor.change(() => ({ [name]: isOn })),
  );
  editor.watch(({ values, unmet }) => {
    control.set(values[name] === true);
    if (!needed) return;
    const conditions = joined("comma", unmet[name].map(conditionText));
    setText(needed, conditions && t("rules.idle", { conditions }));
  });
  return control.root;
}

/** @param {string} need A switch, or a fact about the match, that is missing. */
function conditionText(need) {
  const key = `rules.need.${need}`;
  return hasText(key) ? t(key) : t("rules.need.switch", { rule: ruleName(need) });
}

/**
 * @param {string} name
 * @param {Editor} editor
 */
function numberRow(name, editor) {
  const isLength = name === "rounds_per_set" || name === "sets";
  const { root, set } = stepper(
    name,
    t(`rules.${name}`),
    (value) => editor.change(() => ({ [name]: value })),
    isLength ? t("rules.why_rounds", { n: catalogue.max_rounds }) : "",
  );
  editor.watch(({ values, ranges }, isReplaced) =>
    set(Number(values[name]), ranges[name], isReplaced),
  );
  return root;
}

/**
 * A row for each place, so they are made anew when the number of seats changes.
 * @param {Editor} editor
 */
function pointRows(editor) {
  const root = el("div");
  /** @type {ReturnType<typeof stepper>[]} */
  let steppers = [];
  editor.watch(({ titles, values, point_ranges }, isReplaced) => {
    if (steppers.length !== titles.length) {
      steppers = titles.map((title, place) => {
        const isShared = titles.indexOf(title) !== titles.lastIndexOf(title);
        const params = { title: titleName(title), n: place + 1 };
        const onChange = (/** @type {number} */ value) =>
          editor.change(({ points }) => ({
            points: points.map((old, index) => (index === place ? value : old)),
          }));
        const label = t(isShared ? "rules.points_for_place" : "rules.points_for", params);
        return stepper(
          `points-${place}`,
          label,
          onChange,
          t("rules.why_points", { n: catalogue.max_points }),
        );
      });
      fill(
        root,
        steppers.map((each) => each.root),
      );
    }
    for (const [place, { set }] of steppers.entries()) {
      set(values.points[place], point_ranges[place], isReplaced);
    }
  });
  return root;
}
