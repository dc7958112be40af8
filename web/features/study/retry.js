// ここから打ち直す: a finished round, played on again from a decision, which may be put as a question.

/** @import { Caption } from "../../table/panel.js" */

import { t } from "../../kit/i18n.js";
import { titleName } from "../../kit/phrases.js";
import { send } from "../../table/flow.js";
import { enter, leave } from "../../table/panel.js";
import { optionName, reasonText } from "../../table/turn/reasons.js";

/** @type {(retry: Py.Retry, frame: Py.Frame) => Caption} */
export function caption({ start, quiz, before, now }, { table }) {
  const common = { name: t("retry.title"), exit: t("retry.leave") };
  /** @type {(name: string, act: () => unknown) => Required<Caption>["buttons"][0]} */
  const action = (name, act) => ({ id: `retry-${name}`, label: t(`retry.do.${name}`), act });
  const from = (/** @type {Py.RetryMode} */ mode) => () => enter("start_retry", { start, mode });
  if (quiz) {
    const [{ stage, reason }, move] = [quiz, optionName(quiz.moves, quiz.is_choice)];
    const say = (/** @type {string} */ part) => t(`question.${stage}.${part}`, { move });
    const why = reason && reasonText(reason, table);
    const told = { ...common, heading: say("heading"), words: why ?? say("words") };
    if (stage === "open") return { ...told, tone: "task", isBrief: true };
    const buttons = why
      ? [action("back", leave), action("play", () => send("play_on"))]
      : [action("answer", from("answer")), action("again", from("ask"))];
    return { ...told, tone: why ? "done" : "slip", buttons };
  }
  const was = { before: titleName(before.title), before_place: before.place + 1 };
  if (!now) {
    const [heading, words] = [t("retry.heading"), t("retry.playing", was)];
    return { ...common, heading, words, tone: "task", isBrief: true };
  }
  const outcome = ["better", "same", "worse"][Math.sign(now.place - before.place) + 1];
  return {
    ...common,
    heading: t(`retry.${outcome}.heading`),
    words: t(`retry.${outcome}.words`, { ...was, now: titleName(now.title), place: now.place + 1 }),
    tone: "rest",
    buttons: [action("again", from("play")), action("back", leave)],
  };
}
