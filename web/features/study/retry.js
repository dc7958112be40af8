// ここから打ち直す: a finished round, played on again from one of its decisions.

import { t } from "../../kit/i18n.js";
import { titleName } from "../../kit/phrases.js";
import { enter, leave } from "../../table/panel.js";

/** @type {(retry: Py.Retry) => import("../../table/panel.js").Caption} */
export function caption({ round, index, number, before, now }) {
  const common = { name: t("retry.title"), exit: t("retry.leave") };
  const was = { before: titleName(before.title), before_place: before.place + 1 };
  if (!now) {
    const [heading, words] = [t("retry.from", { n: number }), t("retry.playing", was)];
    return { ...common, heading, words, tone: "task", isBrief: true };
  }
  const outcome = ["better", "same", "worse"][Math.sign(now.place - before.place) + 1];
  const again = () => enter("start_retry", { round, index, number });
  return {
    ...common,
    heading: t(`retry.${outcome}.heading`),
    words: t(`retry.${outcome}.words`, { ...was, now: titleName(now.title), place: now.place + 1 }),
    tone: "rest",
    buttons: [
      { id: "retry-again", label: t("retry.again"), act: again },
      { id: "practice-next", label: t("retry.back"), act: leave },
    ],
  };
}
