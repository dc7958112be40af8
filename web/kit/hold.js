// No tap lands on a control that was not there when the finger started. This module watches the
// document, and holds a control, which disables it until a double tap is over:
// - a button that has just appeared, or that a dialog or a sheet has uncovered;
// - whatever has come under a finger that is still tapping one spot.
// Other code sets `disabled` as usual. The hand is one control, and is shut to pointers alone.
//
// data-expected: it comes and goes with every turn, so its appearing is no surprise.
// data-harmless: tapping it again and again can do nothing that was not meant.
// data-meant: a tap on it is always meant, so it is never held.
// data-patient: what is inside stays held for as long as the tapping goes on.

import { after } from "./motion.js";

const HOLD_MS = 500;
/** Tapping on prolongs a hold only so far: someone may really mean it. */
const LONGEST_HOLD_MS = 2000;
const SAME_SPOT_PX = 32;
const CONTROLS = "#hand, button:not(#hand *)";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {Element | null} hit The control that it landed on.
 * @property {string | null} meant What that said, unless the tap found it shut.
 * @property {number | null} ignoredSince When taps on this spot began to be held off.
 * @property {boolean} isRepeat
 * @property {Animation} timer
 */

const isEnabled = (/** @type {Element} */ it) => held.get(it) ?? !it.matches(":disabled");
const labelOf = (/** @type {Element} */ it) =>
  it.getAttribute("aria-label") ?? it.textContent ?? "";
const nameOf = (/** @type {Element} */ it) => it.id || labelOf(it);
const meaningOf = (/** @type {Element} */ it) => `${it.id} ${labelOf(it)}`;

/** @type {Map<Animation, Set<string>>} By name, so that a button that is drawn again stays held. */
const holds = new Map();
/** @type {Map<Element, boolean>} Whether each held control is enabled afterwards. */
const held = new Map();
/** @type {Element} The top dialog, or else the page. */
let layer = document.body;
let namesInReach = new Set(inReach().map(nameOf));
/** @type {Tap | null} The last one, while another may follow it. */
let tap = null;
/** @type {HTMLElement | null} A button that lost the focus by being held. */
let unfocused = null;
let isUsingKeys = false;

const observer = new MutationObserver(look);
observer.observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-meant", "disabled", "hidden", "inert", "open"],
});
addEventListener("pointerdown", noteTap, true);
addEventListener("pointerup", noteLift, true);
addEventListener("keydown", useKeys, true);

/**
 * For buttons whose meaning changes while they look the same.
 * @param {Element[]} areas Buttons, or whatever contains them.
 */
export function hold(...areas) {
  const controls = areas.flatMap((area) => [area, ...area.querySelectorAll(CONTROLS)]);
  startHold(controls.filter((each) => each.matches(CONTROLS)).map(nameOf));
  look();
}

/** @param {Element} control */
export function isHeld(control) {
  return held.has(control);
}

/** @param {Element} control Whether it came under a finger that is still tapping. */
export function isHeldUnderFinger(control) {
  return Boolean(tap && held.get(control) && holds.get(tap.timer)?.has(nameOf(control)));
}

/** Whether the last tap was the tail of a double tap. For what takes taps, but is no button. */
export function isRepeatTap() {
  return Boolean(tap?.isRepeat);
}

/** @param {PointerEvent} event */
function noteTap({ clientX: x, clientY: y, target }) {
  isUsingKeys = false;
  const hit = target instanceof Element ? target.closest(CONTROLS) : null;
  const isSameButton = hit instanceof HTMLButtonElement && hit === tap?.hit;
  const last =
    tap && (isSameButton || Math.hypot(tap.x - x, tap.y - y) < SAME_SPOT_PX) ? tap : null;
  const now = Number(document.timeline.currentTime);
  const ignoredSince = last && hit && held.get(hit) ? (last.ignoredSince ?? now) : null;
  const isIgnored =
    ignoredSince !== null &&
    (now - ignoredSince < LONGEST_HOLD_MS || hit?.closest("[data-patient]"));
  const meant = hit && isEnabled(hit) && !isIgnored ? meaningOf(hit) : null;
  tap = { x, y, hit, meant, ignoredSince, isRepeat: Boolean(last), timer: startHold([]) };
  if (isIgnored) look();
}

/** The wait for a second tap counts from the end of the first. */
function noteLift() {
  if (tap) tap.timer.currentTime = 0;
}

/** @param {KeyboardEvent} event */
function useKeys(event) {
  // Keys act on the focus and not on a place, so for them only a key kept down is a danger.
  const presses =
    event.key === " " ? event.target instanceof HTMLButtonElement : event.key === "Enter";
  if (event.repeat && presses) event.preventDefault();
  isUsingKeys = true;
  tap = null;
  holds.clear();
  if (held.size) look();
}

/** @param {string[]} names */
function startHold(names) {
  const timer = after(HOLD_MS, () => {
    holds.delete(timer);
    if (tap?.timer === timer) tap = null;
    if (held.size) look();
  });
  if (!isUsingKeys) holds.set(timer, new Set(names));
  return timer;
}

/** @param {MutationRecord[]} [changes] */
function look(changes = observer.takeRecords()) {
  for (const { target, attributeName } of changes) {
    if (attributeName === "disabled" && target instanceof HTMLButtonElement && held.has(target)) {
      held.set(target, !target.disabled);
    }
  }
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (top !== layer) {
    layer = top;
    namesInReach.clear();
    if (tap) tap.meant = null;
  }
  const controls = inReach();
  const fresh = controls.filter(
    (each) => !namesInReach.has(nameOf(each)) && !each.matches("[data-expected]"),
  );
  namesInReach = new Set(controls.map(nameOf));
  if (fresh.length) startHold(fresh.map(nameOf));
  if (tap) for (const each of underFinger(tap, controls)) holds.get(tap.timer)?.add(nameOf(each));
  const names = new Set([...holds.values()].flatMap((each) => [...each]));
  holdOnly(controls.filter((each) => names.has(nameOf(each)) && !each.matches("[data-meant]")));
}

/**
 * The controls that another tap would press, though the last was not meant for them.
 * @param {Tap} tap
 * @param {Element[]} controls
 */
function underFinger({ x, y, hit, meant }, controls) {
  if (controls.some((each) => meaningOf(each) === meant)) return [];
  return controls.filter((each) => {
    if (!isEnabled(each) || (each === hit && each.matches("[data-harmless]"))) return false;
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
}

/** @param {Element[]} controls */
function holdOnly(controls) {
  const released = [...held.keys()].filter((each) => !controls.includes(each));
  for (const each of released) {
    if (each instanceof HTMLButtonElement) each.disabled = !held.get(each);
    each.classList.remove("held");
    held.delete(each);
  }
  for (const each of controls) {
    held.set(each, isEnabled(each));
    each.classList.toggle("held", held.get(each));
    if (!(each instanceof HTMLButtonElement)) continue;
    if (each === document.activeElement) unfocused = each;
    each.disabled = true;
  }
  observer.takeRecords(); // These changes are this module's own.
  if (unfocused && !held.has(unfocused)) {
    if (document.activeElement === document.body) unfocused.focus({ preventScroll: true });
    unfocused = null;
  }
  if (released.length || held.size) dispatchEvent(new Event("holdchange"));
}

function inReach() {
  return [...layer.querySelectorAll(CONTROLS)].filter((each) => !each.closest("[hidden], [inert]"));
}
