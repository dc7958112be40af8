// はじめての大富豪: the offer, and the words for each step. Python has the script.

/** @import { Lesson } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */
/** @import { Caption } from "../ui/practice.js" */
/** @import { Controls } from "./practice.js" */

import { button, byId } from "../ui/dom.js";
import { onFrame } from "../ui/frames.js";
import { hasText, t } from "../ui/i18n.js";
import { point, strays } from "../ui/pointers.js";
import { startPractice } from "./practice.js";

/** @type {Lesson | undefined} The step that is on screen. */
let current;
/** Whether the last step has been read, and only the farewell is left. */
let isOver = false;

onFrame(({ practice }) => {
  const before = current;
  current = practice?.kind === "lesson" ? practice : undefined;
  if (!current && !before) return;
  if (current?.step !== "exchange") isOver = false;
  if (!current) point();
  // Cards that were tried in vain go back, so that the next try, or the match, starts clean.
  if (!current || current.slip) for (const card of strays(current?.cards ?? [])) card.click();
});

/** @param {App} app */
export function startLesson(app) {
  return app.flow.frame && startPractice(app, app.ask("start_lesson"));
}

/**
 * Offer it through a newcomer's first round, reloads included. Call this before the first deal is
 * stored.
 * @param {App} app
 */
export function offerLesson(app) {
  const { storage, firsts } = app;
  const isFirstVisit = !storage.read("match") && !storage.read("records");
  if (firsts.has("lesson") || !(isFirstVisit || firsts.has("lesson_offered"))) return;
  const name = "menu.lesson.name";
  const onclick = () => startLesson(app);
  const offer = button({ id: "lesson-offer", class: "pill", "data-t": name, onclick });
  onFrame(({ practice, results }) => {
    firsts.take("lesson_offered");
    if (practice || results) firsts.take("lesson");
    if (firsts.has("lesson")) return offer.remove();
    if (offer.isConnected) return;
    offer.textContent = t(name);
    byId("exchange").after(offer);
  });
}

/**
 * It also points at what to tap.
 * @param {Lesson} lesson
 * @param {Controls} controls
 * @returns {Caption}
 */
export function lessonCaption(lesson, { app: { ask, flow }, leave, refresh }) {
  const step = isOver ? "farewell" : lesson.step;
  const isTask = lesson.stage === "task";
  const isStraying = isTask && strays(lesson.cards).length > 0;
  const slip = isStraying ? "cards" : isTask && lesson.slip;
  const key = slip === "pass" ? "lesson.no_pass" : `lesson.${step}.${slip ? "slip" : lesson.stage}`;
  const remedy = `lesson.${step}.put_back`;
  const onward = flow.frame?.practice?.is_match_new ? "lesson.begin" : "lesson.resume";
  const act = () => {
    if (isOver) return leave();
    if (step !== "exchange") {
      return flow.frame?.phase === "round-over" && flow.follow(ask("finish_lesson"), "dealt");
    }
    isOver = true;
    refresh();
  };
  point(isTask ? lesson.cards : undefined);
  return {
    name: t("menu.lesson.name"),
    exit: t("lesson.leave"),
    heading: t(`lesson.${step}.name`),
    words: t(key) + (isStraying && hasText(remedy) ? t(remedy) : ""),
    tone: slip ? "slip" : lesson.stage,
    progress: { label: t("lesson.progress"), value: lesson.progress },
    buttons:
      lesson.stage === "rest"
        ? [{ id: "practice-next", label: t(isOver ? onward : `lesson.${step}.next`), act }]
        : [],
  };
}
