// はじめての大富豪: the words for each step. Python has the script.

/** @import { Caption } from "../../table/panel.js" */

import { byId } from "../../kit/dom.js";
import { hasText, t } from "../../kit/i18n.js";
import { frame, onFrame, send } from "../../table/flow.js";
import { captioned, enter, leave, refreshPanel } from "../../table/panel.js";
import { hand } from "../../table/turn/turn.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

/** Whether the last step has been read, and only the farewell is left. */
let isOver = false;

const startLesson = () => frame && enter("start_lesson");

/** @type {(lesson: Py.Lesson) => Caption} */
function caption(lesson) {
  isOver &&= lesson.step === "exchange";
  const step = isOver ? "farewell" : lesson.step;
  const isTask = lesson.stage === "task";
  const isStraying = isTask && hand.selected.some((card) => !lesson.cards.includes(card));
  const slip = isStraying ? "cards" : isTask && lesson.slip;
  const key = slip === "pass" ? "lesson.no_pass" : `lesson.${step}.${slip ? "slip" : lesson.stage}`;
  const remedy = `lesson.${step}.put_back`;
  const onward = lesson.is_match_new ? "lesson.begin" : "lesson.resume";
  const act = () => {
    if (isOver) return leave();
    if (step !== "exchange") return frame?.phase === "round-over" && send("finish_lesson");
    isOver = true;
    refreshPanel();
  };
  point(isTask ? lesson.cards : undefined, isStraying);
  const next = () => ({
    id: "practice-next",
    label: t(isOver ? onward : `lesson.${step}.next`),
    act,
  });
  return {
    name: t("menu.lesson.name"),
    exit: t("lesson.leave"),
    heading: t(`lesson.${step}.name`),
    words: t(key) + (isStraying && hasText(remedy) ? t(remedy) : ""),
    tone: slip ? "slip" : lesson.stage,
    progress: { label: t("lesson.progress"), value: lesson.progress },
    buttons: lesson.stage === "rest" ? [next()] : [],
  };
}

/**
 * Point at the cards that are asked for, and at the button once that is the thing to press.
 * @param {string[]} [cards] None for a pass. Without the list, nothing is pointed at.
 */
function point(cards, isStraying = false) {
  const missing = (cards ?? []).filter((card) => !hand.selected.includes(card));
  for (const each of byId("hand").querySelectorAll("button")) {
    each.toggleAttribute("data-pointed", missing.includes(each.dataset.card ?? ""));
  }
  const isReady = Boolean(cards?.length) && !missing.length && !isStraying;
  byId("play").toggleAttribute("data-pointed", isReady);
  byId("pass").toggleAttribute("data-pointed", cards?.length === 0);
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  actions: { lesson: startLesson },
  activities: {
    lesson: captioned(caption, () => {
      point();
      hand.keepOnly([]);
    }),
  },
  start() {
    // Cards that were tried in vain go back, so that the next try starts clean.
    onFrame((frame) => {
      const lesson = /** @type {Py.Lesson | undefined} */ (frame?.activity);
      if (lesson?.kind === "lesson" && lesson.slip) hand.keepOnly(lesson.cards);
    });
  },
};
