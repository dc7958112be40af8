// For an activity beside the match: the panel that takes the header's place, and the way out.

import { closeOnBack } from "../kit/back.js";
import { closeDialogs } from "../kit/dialog.js";
import { button, byId, el, focusOn, iconButton, redraw } from "../kit/dom.js";
import { portrait } from "../kit/portrait.js";
import { frame, send } from "./flow.js";
import { hand } from "./turn/turn.js";

/**
 * @typedef {object} Caption What an activity says at one moment.
 * @property {string} name Of the activity, for screen readers.
 * @property {string} exit The label of the way out.
 * @property {string} heading
 * @property {string} words
 * @property {{data: unknown, draw: () => Content}} [detail] Cards under the words, and all that they
 *   depend on.
 * @property {"task" | "done" | "rest" | "slip"} tone
 * @property {boolean} [isBrief] Whether one line of the header is room enough.
 * @property {{label: string, value: number}} [progress] From 0 to 1.
 * @property {{id: string, label: string, act: () => unknown}[]} [buttons] They stand in for 出す and
 *   パス. The last is the main one.
 */

const root = byId("practice");
const text = el("p#practice-text", { role: "status" });
const bar = el("progress", { max: 1 });
const row = el("div#practice-buttons.buttons");
const cross = Object.assign(iconButton("close", "", leave), { id: "practice-exit" });
root.append(el("div.practice-panel", portrait("tanuki"), text, cross), row);

/** @type {(() => Caption) | null} */
let ask = null;
/** @type {Caption["buttons"]} */
let offered;
/** @type {(() => unknown) | undefined} */
let afterwards;
let forgetBack = () => {};

const selection = { subtree: true, attributeFilter: ["aria-pressed"] };
new MutationObserver(refreshPanel).observe(byId("hand"), selection);

/**
 * An activity that speaks through the panel.
 * @template Facts
 * @param {(facts: Facts, frame: Py.Frame) => Caption} caption Also asked when the selection changes.
 * @param {() => void} [onHide]
 * @returns {ActivityView<Facts>}
 */
export function captioned(caption, onHide) {
  return {
    show(facts, frame) {
      if (!ask) setOpen(true);
      ask = () => caption(facts, frame);
      refreshPanel();
    },
    hide() {
      ask = null;
      setOpen(false);
      onHide?.();
    },
  };
}

/**
 * @template {Py.Showing} Name
 * @param {Name} command The one that begins the activity.
 * @param {Py.Args<Name>} [args]
 * @param {() => unknown} [goBack] Opens again what the person came from, once they leave.
 */
export function enter(command, args, goBack = ask ? afterwards : undefined) {
  afterwards = goBack;
  closeDialogs();
  return send(command, args);
}

export async function leave() {
  const goBack = afterwards;
  if (!ask || !frame) return;
  afterwards = undefined;
  await send("leave");
  await goBack?.();
}

export function refreshPanel() {
  if (!ask) return;
  const { name, exit, heading, words, detail, tone, isBrief, progress, buttons } = ask();
  root.setAttribute("aria-label", name);
  byId("game").classList.toggle("has-brief-panel", Boolean(isBrief));
  cross.setAttribute("aria-label", exit);
  text.dataset.tone = tone;
  redraw(text, [heading, words, detail?.data], () => [
    [el("b", heading), " ", words],
    detail && el("span.practice-detail", detail.draw()),
  ]);
  showButtons(buttons);
  if (!progress) return bar.remove();
  if (!bar.isConnected) cross.after(bar);
  bar.setAttribute("aria-label", progress.label);
  bar.value = progress.value;
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  forgetBack();
  if (isOpen) forgetBack = closeOnBack(leave);
  root.hidden = !isOpen;
  byId("game").classList.toggle("has-panel", isOpen);
  showButtons();
  focusOn(hand.tabStop);
}

/** @param {Caption["buttons"]} [buttons] */
function showButtons(buttons = []) {
  const before = row.lastElementChild;
  offered = buttons;
  row.hidden = !buttons.length;
  byId("game").classList.toggle("practice-rests", !row.hidden);
  redraw(row, buttons, () =>
    buttons.map(({ id, label }, at) => {
      const style = at === buttons.length - 1 ? ".button.primary" : ".button";
      return button(`#${id}${style}`, () => offered?.[at].act(), label);
    }),
  );
  if (row.lastElementChild !== before) focusOn(row.lastElementChild);
}
