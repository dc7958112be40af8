// A finger or a mouse on a card. If it hardly moves, it taps. Otherwise it drags, and only where it
// began and where it is now count.

const SLOP_PX = 16;
const RAISED_PX = 50;

/**
 * @typedef {object} Drag
 * @property {(x: number, y: number, isRaised: boolean) => void} move From where it began.
 * @property {(isRaised: boolean) => void} end
 */

/**
 * @param {HTMLElement} root
 * @param {(button: HTMLButtonElement) => Drag} begin A pointer has come down on a card.
 */
export function watchDrags(root, begin) {
  /** @type {{down: PointerEvent, button: HTMLElement, drag: Drag, hasMoved: boolean} | null} */
  let touch = null;
  let isClickSpent = false;

  root.addEventListener("pointerdown", (down) => {
    const button = down.target instanceof Element && down.target.closest("button");
    isClickSpent = Boolean(button);
    if (!button || down.button !== 0 || touch?.hasMoved) return;
    touch = { down, button, drag: begin(button), hasMoved: false };
  });

  /** @param {PointerEvent} event */
  const follow = ({ pointerId, type, clientX, clientY }) => {
    if (touch?.down.pointerId !== pointerId) return;
    const { down, button, drag } = touch;
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    const isCancelled = type === "pointercancel";
    touch.hasMoved ||= !isCancelled && Math.hypot(x, y) >= SLOP_PX;
    const [{ hasMoved }, isRaised] = [touch, !isCancelled && -y >= RAISED_PX];
    if (hasMoved && !isCancelled) drag.move(x, y, isRaised);
    if (type === "pointermove") return;
    touch = null;
    if (hasMoved) drag.end(isRaised);
    else if (!isCancelled && down.isTrusted) button.click();
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", follow);

  // Or Chrome takes a quick drag for a fling, and swallows the next tap as the one that stops it.
  root.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  // A browser sends no click for a slow or unsteady tap, so `follow` clicks in its place.
  /** @param {MouseEvent} event A key's has no detail, and a script's is not trusted. */
  const dropOwnClick = (event) => {
    if (!event.detail || !event.isTrusted) return;
    if (isClickSpent) event.stopPropagation();
    isClickSpent = false;
  };
  root.addEventListener("click", dropOwnClick, true);
}
