// Keeps the keyboard's focus in the game, whose controls come and go, and the table in sight.

import { byId, focusOn } from "../kit/dom.js";
import { hand } from "./turn/turn.js";

/** @type {Element | null} What last had the focus, outside a dialog. */
let last = null;

export function wireFocus() {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && !target.closest("dialog")) last = target;
  });
  addEventListener("holdchange", () => keepFocus());
  addEventListener("keydown", stayAtTheTable);
}

/** When the focused control goes away, or the turn comes, move to the one that is needed next. */
export function keepFocus(hasTurnCome = false) {
  const focused = document.activeElement;
  if (!last || last.closest("#guide, footer") || focused?.closest("dialog")) return;
  const isUsable = focused?.matches(":enabled") && isShown(focused);
  if (hasTurnCome || !(isUsable || last.closest("#masthead"))) focusOn(needed());
}

/** @param {KeyboardEvent} event */
function stayAtTheTable(event) {
  const { key, shiftKey, target } = event;
  const isAdrift = target === document.body && scrollY === 0;
  // On anything but a button, Space scrolls.
  if (key === " " && (isAdrift || target === byId("prompt"))) event.preventDefault();
  // While others play, 出す and パス are disabled, and the next stop would be the guide.
  if (key !== "Tab" || shiftKey || document.body.dataset.state !== "waiting") return;
  const stops = [...byId("game").querySelectorAll('button:enabled:not([tabindex="-1"])')];
  if (!isAdrift && target !== stops.filter(isShown).at(-1)) return;
  event.preventDefault();
  focusOn(needed());
}

const needed = () =>
  document.querySelector(
    "#results:not([hidden]) .primary:enabled, #pace:not([hidden]), #ranks [aria-pressed=true]",
  ) ?? hand.tabStop;

const isShown = (/** @type {Element} */ node) =>
  node.getClientRects().length > 0 && !node.closest("[inert]");
