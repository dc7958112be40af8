// No tap lands on a button that was not there when the finger started. A button that has just
// appeared, been uncovered or changed its meaning is held: disabled until a double tap is over.

const HOLD_MS = 500;
/** Taps on the result sheet prolong its hold, but only so far: someone may really mean them. */
const LONGEST_HOLD_MS = 2000;

/** @type {Map<HTMLButtonElement, boolean>} Whether each held button is enabled afterwards. */
const held = new Map();
// The document's timeline, unlike a timer, runs on for a script that has stopped the clock.
const timer = new Animation(new KeyframeEffect(null, null, HOLD_MS));
let limit = 0;
let isUsingKeys = false;

timer.onfinish = release;
addEventListener("pointerdown", prolong, true);
addEventListener(
  "keydown",
  (event) => {
    // Keys act on the focus and not on a place, so for them only a key kept down is a danger.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    isUsingKeys = true;
    release();
  },
  true,
);

/** @param {Element[]} areas Buttons, or whatever contains them. */
export function hold(...areas) {
  if (isUsingKeys) return;
  for (const area of areas) {
    for (const each of [area, ...area.querySelectorAll("button")]) {
      if (!(each instanceof HTMLButtonElement) || held.has(each)) continue;
      held.set(each, false);
      setEnabled(each, !each.disabled);
      each.disabled = true;
    }
  }
  limit = Number(document.timeline.currentTime) + LONGEST_HOLD_MS;
  restart();
}

/**
 * Use this in place of `disabled` for any button that may be held.
 * @param {HTMLButtonElement} button
 * @param {boolean} isEnabled
 */
export function setEnabled(button, isEnabled) {
  if (!held.has(button)) {
    button.disabled = !isEnabled;
    return;
  }
  held.set(button, isEnabled);
  button.classList.toggle("held", isEnabled);
}

/** Whether a tap now may be the tail of one that was meant for something else. */
export function isHolding() {
  return held.size > 0;
}

/** @param {PointerEvent} event */
function prolong({ clientX: x, clientY: y }) {
  isUsingKeys = false;
  const isHit = [...held.keys()].some((button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return button.closest("#results") && left <= x && x <= right && top <= y && y <= bottom;
  });
  if (isHit && Number(document.timeline.currentTime) < limit) restart();
}

function restart() {
  timer.currentTime = 0;
  timer.play();
}

function release() {
  if (!held.size) return;
  for (const [button, isEnabled] of held) {
    button.disabled = !isEnabled;
    button.classList.remove("held");
  }
  held.clear();
  dispatchEvent(new Event("released"));
}
