// The guide under the game: the way down to it, and the ways back.

import { closeOnBack } from "./back.js";
import { button, byId, el } from "./dom.js";
import { t } from "./i18n.js";

let forgetBack = () => {};

export function wireGuide() {
  const back = button({ "data-t": "guide.back", onclick: leaveGuide }, t("guide.back"));
  byId("guide").prepend(el("div", { id: "guide-bar" }, back));
  // However it was reached, it is open while it comes into the upper half of the screen.
  const upperHalf = { rootMargin: "0px 0px -50% 0px" };
  new IntersectionObserver((changes) => {
    forgetBack();
    if (changes.at(-1)?.isIntersecting) forgetBack = closeOnBack(leaveGuide);
  }, upperHalf).observe(byId("guide"));
}

export function showGuide() {
  byId("guide").focus({ preventScroll: true });
  byId("guide").scrollIntoView();
}

function leaveGuide() {
  forgetBack();
  byId("menu").focus({ preventScroll: true });
  scrollTo(0, 0);
}
