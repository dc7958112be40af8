// ここから打ち直す: a finished round, played on again from one of its decisions.

/** @import { Retry } from "../engine/protocol.js" */
/** @import { Caption } from "../ui/practice.js" */
/** @import { Controls } from "./practice.js" */

import { t } from "../ui/i18n.js";
import { titleName } from "../ui/phrases.js";
import { startPractice } from "./practice.js";

/**
 * @param {Retry} retry
 * @param {Controls} controls
 * @returns {Caption}
 */
export function retryCaption({ round, index, number, before, now }, { app, leave }) {
  const common = { name: t("retry.title"), exit: t("retry.leave") };
  const was = { before: titleName(before.title), before_place: before.place + 1 };
  if (!now) {
    const words = t("retry.playing", was);
    return {
      ...common,
      heading: t("retry.from", { n: number }),
      words,
      tone: "task",
      isBrief: true,
    };
  }
  const outcome = ["better", "same", "worse"][Math.sign(now.place - before.place) + 1];
  const again = () => startPractice(app, app.ask("start_retry", { round, index, number }));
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
