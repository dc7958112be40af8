// The rivals, and a table of one's own with any of them.

import { segmented } from "../../kit/controls.js";
import { closeDialogs, Dialog } from "../../kit/dialog.js";
import { button, el, fill, setAria, setText } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { note, option } from "../../kit/parts.js";
import { levelName, rulesText } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";
import { ask, catalogue } from "../../shell/session.js";
import { send } from "../../table/flow.js";
import { pickRules } from "../rules/index.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { openRival, recordText } from "./page.js";

async function openRivals() {
  let { rivals, rules } = await ask("rivals");
  const seated = () => rivals.filter((each) => each.level);
  const seats = () => catalogue.seats.find((n) => n === seated().length + 1);
  /** The rival that was last tapped, and the level at which the next one sits down. */
  let [shown] = seated();
  let level = shown.level;

  const pick = (/** @type {Py.Rival} */ rival) => {
    if (rival.is_met) rival.level = rival.level ? null : level;
    shown = rival;
    refresh();
  };
  const byMet = [...rivals].sort((a, b) => Number(b.is_met) - Number(a.is_met));
  const faces = byMet.map((rival) => face(rival, () => pick(rival)));
  const levels = segmented(t("rivals.level"), catalogue.levels, levelName, (chosen) => {
    level = chosen;
    for (const rival of seated()) rival.level = chosen;
    refresh();
  });
  const changeRules = async () => {
    rules = (await pickRules(rules.values, seats())) ?? rules;
    refresh();
  };
  const sit = async () => {
    const levels = Object.fromEntries(seated().map((each) => [each.character, `${each.level}`]));
    await send("start_own_table", { levels, rules: rules.values });
    closeDialogs();
  };

  const summary = el("small");
  const rulesRow = option("own-rules", changeRules, [t("rivals.rules")]);
  rulesRow.firstElementChild?.append(summary);
  const start = button("#sit-own.button.primary", sit);
  const about = button("#about-rival.option", () => openRival(shown, refresh));
  function refresh() {
    for (const each of faces) each.show();
    const [common, another] = new Set(seated().map((each) => each.level));
    levels.set(another ? null : (common ?? level));
    fill(about, introduction(shown));
    about.disabled = !shown.is_met;
    fill(summary, rulesSummary(rules));
    start.disabled = !seats();
    const [least, most] = [Math.min(...catalogue.seats) - 1, Math.max(...catalogue.seats) - 1];
    setText(start, t(`rivals.${start.disabled ? "count" : "sit"}`, { n: seats(), least, most }));
  }
  refresh();
  const cast = el(
    "div.cast",
    faces.map((each) => each.root),
  );
  const opened = JSON.stringify(rules.values);
  const content = [cast, el("div.options", about, levels.root, rulesRow), note(t("rivals.note"))];
  const dialog = new Dialog("rivals", t("menu.rivals.name"), content, start);
  dialog.hasChanges = () => JSON.stringify(rules.values) !== opened;
}

/**
 * A tap seats the rival, or sends it away. One yet to be met is a shadow.
 * @param {Py.Rival} rival
 * @param {() => void} onTap
 */
function face(rival, onTap) {
  const { character, is_met } = rival;
  const level = el("small");
  const root = button(is_met ? "" : ".stranger", onTap, { "data-rival": character }, [
    portrait(character),
    el("b", t(is_met ? `character.${character}` : "rivals.unknown")),
    level,
  ]);
  const show = () => {
    if (is_met) setAria(root, "pressed", Boolean(rival.level));
    setText(level, rival.level ? levelName(rival.level) : "");
  };
  return { root, show };
}

/** @param {Py.Rival} rival */
function introduction(rival) {
  const { character, style, is_met, found_at } = rival;
  if (!is_met) return t("rivals.found_at", { table: t(`journey.table.${found_at}.name`) });
  const facts = joined("dot", [t(`rivals.style.${style}`), recordText(rival)]);
  return [el("b", t(`character.${character}`)), el("small", facts)];
}

/** @param {Py.Rules} rules */
function rulesSummary(rules) {
  const length = t("scoring.rounds", { n: rules.scoring.rounds_per_set * rules.scoring.sets });
  return joined("dot", [length, rulesText({ ...rules, unusual_seats: null })]);
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { rivals: openRivals, same_rivals: () => send("same_rivals") },
};
