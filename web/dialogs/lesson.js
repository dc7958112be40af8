// はじめての大富豪: the offer, the way in and the ways out. Python has the script.

/** @import { Frame } from "../engine/protocol.js" */
/** @import { App } from "../main.js" */
/** @import { Screen } from "../ui/screen.js" */

import { closeOnBack } from "../ui/back.js";
import { button, byId } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { LessonView } from "../ui/lesson.js";

/** @param {App} app */
export function startLesson({ ask, flow }) {
  return flow.frame && flow.follow(ask("start_lesson"), "dealt");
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
 * @param {App} app
 * @param {Screen} screen
 */
export function teach({ ask, flow }, screen) {
  const view = new LessonView(byId("lesson"), { leave, finish });
  let forgetBack = () => {};
  onFrame(({ practice }) => {
    if (Boolean(practice) !== view.isOpen) {
      forgetBack();
      if (practice) forgetBack = closeOnBack(leave);
    }
    view.show(practice);
  });

  function finish() {
    if (flow.frame?.phase === "round-over") return flow.follow(ask("finish_lesson"), "dealt");
  }

  function leave() {
    const lesson = flow.frame?.practice;
    if (!lesson) return;
    // The match then comes back as it does after a reload, and not under the lesson's last news.
    screen.freeze();
    return flow.follow(ask("leave_practice"), lesson.is_match_new ? "dealt" : "still");
  }
}

/** @param {(frame: Frame) => void} listener */
function onFrame(listener) {
  addEventListener("frame", (event) => listener(/** @type {CustomEvent} */ (event).detail.frame));
}
