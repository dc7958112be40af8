// The lesson's words over the table, and its pointers at what to tap.

/** @import { Lesson } from "../engine/protocol.js" */

import { button, byId, el, iconButton, redraw, setText } from "./dom.js";
import { hold } from "./hold.js";
import { hasText, t } from "./i18n.js";
import { portrait } from "./portrait.js";

export class LessonView {
  #root;
  #words = el("p", { id: "lesson-text", role: "status" });
  #progress = el("progress", { max: 1 });
  #next = button({ id: "lesson-next", class: "button primary" });
  #exit;
  /** @type {Lesson | undefined} */
  #lesson;
  /** Whether the last step has been read, and only the farewell is left. */
  #isOver = false;

  /**
   * @param {HTMLElement} root
   * @param {{leave: () => unknown, finish: () => unknown}} actions
   */
  constructor(root, { leave, finish }) {
    this.#root = root;
    this.#exit = iconButton("close", "", leave);
    this.#exit.id = "lesson-exit";
    const panel = el("div", { class: "lesson-panel" }, portrait(1), this.#words, this.#exit);
    root.append(panel, this.#next);
    this.#next.addEventListener("click", () => {
      if (this.#isOver) return leave();
      if (this.#lesson?.step !== "exchange") return finish();
      this.#isOver = true;
      this.#draw();
    });
    const selection = { subtree: true, attributeFilter: ["aria-pressed"] };
    new MutationObserver(() => this.#draw()).observe(byId("hand"), selection);
  }

  get isOpen() {
    return Boolean(this.#lesson);
  }

  /** @param {Lesson | undefined} lesson */
  show(lesson) {
    const before = this.#lesson;
    if (!lesson && !before) return;
    this.#lesson = lesson;
    this.#root.hidden = !lesson;
    if (lesson?.step !== "exchange") this.#isOver = false;
    // Cards that were tried in vain go back, so that the next try, or the match, starts clean.
    if (!lesson || lesson.slip) for (const card of strays(lesson?.cards)) card.click();
    this.#draw();
    if (lesson && before) return;
    // The way out and the menu take each other's place.
    hold(lesson ? this.#exit : byId("masthead"));
    focusHand();
  }

  #draw() {
    const lesson = this.#lesson;
    point(lesson);
    if (!lesson) return;
    const step = this.#isOver ? "farewell" : lesson.step;
    const isTask = lesson.stage === "task";
    const isStraying = isTask && strays(lesson.cards).length > 0;
    const slip = isStraying ? "cards" : isTask && lesson.slip;
    const key =
      slip === "pass" ? "lesson.no_pass" : `lesson.${step}.${slip ? "slip" : lesson.stage}`;
    this.#words.dataset.tone = slip ? "slip" : lesson.stage;
    const remedy = `lesson.${step}.put_back`;
    redraw(this.#words, [step, key, isStraying], () => [
      el("b", {}, t(`lesson.${step}.name`)),
      " ",
      t(key),
      isStraying && hasText(remedy) && t(remedy),
    ]);
    this.#root.setAttribute("aria-label", t("menu.lesson.name"));
    this.#exit.setAttribute("aria-label", t("lesson.leave"));
    this.#progress.setAttribute("aria-label", t("lesson.progress"));
    this.#progress.value = lesson.progress;
    this.#exit.after(this.#progress);

    const onward = lesson.is_match_new ? "lesson.begin" : "lesson.resume";
    const label = lesson.stage === "rest" ? t(this.#isOver ? onward : `lesson.${step}.next`) : "";
    if (label === this.#next.textContent && this.#next.hidden === !label) return;
    setText(this.#next, label);
    this.#next.hidden = !label;
    if (!label) return;
    this.#next.focus({ preventScroll: true });
    hold(this.#next);
  }
}

function cardButtons() {
  return [...byId("hand").querySelectorAll("button")];
}

/** @param {HTMLElement} card */
function isPicked(card) {
  return card.getAttribute("aria-pressed") === "true";
}

/**
 * The picked cards that are not asked for.
 * @param {string[]} [cards]
 */
function strays(cards = []) {
  return cardButtons().filter((card) => isPicked(card) && !cards.includes(card.dataset.card ?? ""));
}

/**
 * Point at the cards that are asked for, and at the button once that is the thing to press.
 * @param {Lesson | undefined} lesson
 */
function point(lesson) {
  const task = lesson?.stage === "task" ? lesson : undefined;
  const wanted = cardButtons().filter((card) => task?.cards.includes(card.dataset.card ?? ""));
  /** @type {HTMLElement[]} */
  const pointed = wanted.filter((card) => !isPicked(card));
  if (task && !wanted.length) pointed.push(byId("pass"));
  else if (task && !pointed.length && !strays(task.cards).length) pointed.push(byId("play"));
  for (const each of [...cardButtons(), byId("play"), byId("pass")]) {
    each.toggleAttribute("data-pointed", pointed.includes(each));
  }
}

function focusHand() {
  cardButtons()
    .find((card) => card.tabIndex === 0)
    ?.focus({ preventScroll: true });
}
