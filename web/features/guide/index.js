// The guide under the game: the way down to it, and the ways back.

import { closeOnBack } from "../../kit/back.js";
import { button, byId, el, focusOn } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { onFrame } from "../../table/flow.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

let forgetBack = () => {};

function start() {
  const back = button(".button", leaveGuide, { "data-t": "guide.back" }, t("guide.back"));
  const words = { "data-t": "menu.lesson.name" };
  const lesson = button("#guide-lesson.button.primary", takeLesson, words, t("menu.lesson.name"));
  // The guide can be read before Python has started, but the lesson needs it.
  lesson.disabled = true;
  onFrame((frame, arrival) => lesson.toggleAttribute("disabled", !frame || arrival === "saved"));
  byId("guide").prepend(el("div#guide-bar", back, lesson));
  // However it was reached, it is open while it comes into the upper half of the screen.
  const upperHalf = { rootMargin: "0px 0px -50% 0px" };
  new IntersectionObserver((changes) => {
    forgetBack();
    if (changes.at(-1)?.isIntersecting) forgetBack = closeOnBack(leaveGuide);
  }, upperHalf).observe(byId("guide"));
}

function showGuide() {
  focusOn(byId("guide"));
  byId("guide").scrollIntoView();
}

function leaveGuide() {
  forgetBack();
  focusOn(byId("menu"));
  scrollTo(0, 0);
}

function takeLesson() {
  leaveGuide();
  return actions.lesson();
}

/** @type {Feature} */
export default { words: [{ ja, en }], actions: { guide: showGuide }, start };
