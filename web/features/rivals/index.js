// The rivals, and a table of one's own with any of them.

import { segmented } from "../../kit/controls.js";
import { closeDialogs, Dialog } from "../../kit/dialog.js";
import { button, el, fill, setText } from "../../kit/dom.js";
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

const AWAY = "away";

async function openRivals() {
  let { rivals, rules } = await ask("rivals");
  const levels = () =>
    Object.fromEntries(
      rivals.flatMap((each) => (each.level ? [[each.character, each.level]] : [])),
    );
  const seats = () => catalogue.seats.find((n) => n === Object.keys(levels()).length + 1);
  const sit = async () => {
    await send("start_own_table", { levels: levels(), rules: rules.values });
    closeDialogs();
  };
  const start = button("#sit-own.button.primary", sit);
  const count = () => {
    start.disabled = !seats();
    const [least, most] = [Math.min(...catalogue.seats) - 1, Math.max(...catalogue.seats) - 1];
    setText(start, t(`rivals.${start.disabled ? "count" : "sit"}`, { n: seats(), least, most }));
  };
  const opened = JSON.stringify(rules.values);
  const changeRules = async () => {
    rules = (await pickRules(rules.values, seats())) ?? rules;
    showRules();
  };
  const summary = el("small");
  const showRules = () => {
    const { rounds_per_set, sets } = rules.scoring;
    const length = t("scoring.rounds", { n: rounds_per_set * sets });
    fill(summary, joined("dot", [length, rulesText({ ...rules, unusual_seats: null })]));
  };
  const rulesRow = option("own-rules", changeRules, [t("rivals.rules")]);
  rulesRow.firstElementChild?.append(summary);
  count();
  showRules();
  const byMet = [...rivals].sort((a, b) => Number(b.is_met) - Number(a.is_met));
  const rows = byMet.map((rival) => (rival.is_met ? drawRival(rival, count) : drawStranger(rival)));
  const content = [el("div.options", rulesRow), el("ul.cast", rows), note(t("rivals.note"))];
  const dialog = new Dialog("rivals", t("menu.rivals.name"), content, start);
  dialog.hasChanges = () => JSON.stringify(rules.values) !== opened;
}

/** @type {(rival: Py.Rival, onChange: () => void) => HTMLElement} */
function drawRival(rival, onChange) {
  const { character } = rival;
  const name = t(`character.${character}`);
  const nameOf = (/** @type {string} */ each) =>
    each === AWAY ? t("rivals.away") : levelName(each);
  const seat = (/** @type {string} */ level) => {
    rival.level = level === AWAY ? null : level;
    onChange();
  };
  const words = [el("b", name), el("small", t(`rivals.style.${rival.style}`)), recordText(rival)];
  return el(
    "li",
    { "data-rival": character },
    button(".rival", () => openRival(rival), portrait(character), words),
    segmented(name, [AWAY, ...catalogue.levels], nameOf, seat, rival.level ?? AWAY).root,
  );
}

/** @param {Py.Rival} rival */
function drawStranger({ character, found_at }) {
  const table = t(`journey.table.${found_at}.name`);
  return el("li.stranger", portrait(character), t("rivals.found_at", { table }));
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { rivals: openRivals, same_rivals: () => send("same_rivals") },
};
