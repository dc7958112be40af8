// A table's card: who sits there, what is new in its rules, and its three stars.

import { closeDialogs, Dialog, FOCUS } from "../../kit/dialog.js";
import { button, el } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { note, tag } from "../../kit/parts.js";
import { levelName, ruleName, titleName } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";
import { send } from "../../table/flow.js";
import { saying, scene, starList, tableName } from "./parts.js";

/** @type {(stop: Py.Stop, number: number) => void} */
export function openCard({ id, state, host, rivals, rules, brings, opens_as, stars }, number) {
  const start = (/** @type {boolean} */ is_anew) => async () => {
    await send("start_table", { table: id, is_anew });
    closeDialogs();
  };
  const terms = [
    t("scoring.rounds", { n: rules.scoring.rounds_per_set }),
    opens_as && t("journey.opens_as", { title: titleName(opens_as) }),
  ];
  const news = brings.map((rule) => el("p", el("b", ruleName(rule)), t(`rule.${rule}.about`)));
  const kept = joined("dot", rules.in_force.filter((rule) => !brings.includes(rule)).map(ruleName));
  const content = [
    el("div.vista.lacquer", scene(number), saying(host, t(`speech.${host}.greeting`))),
    el("p.story", t(`journey.table.${id}.story`)),
    el("div.panel.brings", news, note(t(`journey.${kept ? "kept" : "only"}`, { rules: kept }))),
    el(
      "h3",
      t("journey.goals"),
      terms.map((term) => term && tag(term)),
    ),
    starList(stars),
    el("ul.opponents", rivals.map(drawOpponent)),
  ];
  const isBegun = state === "begun";
  new Dialog("stop", t("journey.heading", { n: number + 1, table: tableName(id) }), content, [
    isBegun && button("#redeal.button", start(true), t("confirm.redeal.yes")),
    button("#sit.button.primary", start(false), FOCUS, t(`journey.${isBegun ? "resume" : "sit"}`)),
  ]);
}

/** @param {Py.Opponent} opponent */
const drawOpponent = ({ character, level }) =>
  el("li", portrait(character), el("b", t(`character.${character}`)), levelName(level));
