// The line under the hand: what the turn asks for, and what the selection would do.

import { cardNames } from "../../kit/card.js";
import { byId, el, redraw } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { tag } from "../../kit/parts.js";
import { moveName, refusalText, ruleName, seatName, termName } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";

/** Counts the lines, so that a late answer from Python is not shown for a newer selection. */
let revision = 0;

/** @type {(text: string, tone?: string, tags?: string[]) => void} */
export function say(text, tone = "", tags = []) {
  revision++;
  byId("prompt").dataset.tone = tone;
  redraw(byId("prompt"), [text, tags], () =>
    el(
      "span",
      text,
      tags.map((each) => [" ", tag(each)]),
    ),
  );
}

/**
 * @param {Py.Options} options
 * @param {Py.Table} table
 * @param {{picked: string[], meant: Py.LegalMove[], isUntouched?: boolean, isLive: boolean}} selection
 */
export function prompt({ moves, choice, task }, table, { picked, meant, isUntouched, isLive }) {
  const [move] = meant;
  /** @type {typeof say} A selection made in advance must not hide that the turn has come. */
  const describe = (text, ...rest) =>
    say(isUntouched ? t("turn.picked_early", { text }) : text, ...rest);
  if (choice && choice.kind !== "name" && picked.length > choice.most) {
    say(t("choice.too_many", { n: choice.most }), "refusal");
  } else if (choice) say(choiceText(choice, table));
  else if (!moves.length && (!picked.length || isUntouched)) say(t("turn.stuck"));
  else if (!picked.length) say(t(`turn.${task.code}`, { cards: cardNames(task.cards) }));
  else if (!move) explainRefusal(picked, isLive, describe);
  else if (move.foul) describe(t("turn.foul", { move: moveName(move) }), "warning");
  else if (meant.length > 1) describe(t("turn.readings", { n: meant.length }), "meld");
  else describe(moveName(move), "meld", move.effects.map(termName));
}

/** @type {(cards: string[], isLive: boolean, tell?: typeof say) => Promise<void>} */
export async function explainRefusal(cards, isLive, tell = say) {
  if (!isLive) return tell(t("turn.not_playable"), "refusal");
  const mine = ++revision;
  const { objection } = await ask("explain", { cards });
  if (objection && mine === revision) tell(refusalText(objection), "refusal");
}

/** @type {(choice: Py.Choice, table: Py.Table) => string} */
export function choiceText({ kind, rule, to, is_exchange, most, left }, table) {
  const params = {
    rule: ruleName(rule),
    to: to === null ? "" : seatName(table, to),
    n: most,
    left,
  };
  return t(`choice.${kind}.${is_exchange ? "exactly" : "prompt"}`, params);
}
