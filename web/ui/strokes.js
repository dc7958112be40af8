// A finger or a mouse that moves over the hand: along a row it sweeps, and upward it flicks.
// One stroke may do both. One that hardly moves is left to be a click.

const SLOP_PX = 10;
const FLICK_PX = 30;
/** A thumb flicks on a slant, so anything steeper than about 35° is upward. */
const STEEP = 0.7;

/**
 * @typedef {object} Stroke What one stroke reports to.
 * @property {(x: number) => void} sweep It has moved along the row.
 * @property {(height: number, isFlick: boolean) => void} raise It is this far up.
 * @property {(how: "flick" | "drop" | "cancel") => void} end
 */

/**
 * @param {HTMLElement} root
 * @param {(button: HTMLButtonElement) => Stroke} begin A pointer has come down on a card.
 */
export function watchStrokes(root, begin) {
  /** @type {{id: number, stroke: Stroke, x: number, y: number, height: number} | null} */
  let current = null;
  let hasMoved = false;

  root.addEventListener("pointerdown", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !event.isPrimary || event.button !== 0) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    current = { id, stroke: begin(button), x, y, height: 0 };
    hasMoved = false;
  });

  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (current?.id !== pointerId) return;
    // Measured from where the stroke last went sideways, so that a sweep may drift upward.
    const [across, up] = [Math.abs(x - current.x), current.y - y];
    if (!current.height && Math.hypot(across, up) < SLOP_PX) return;
    hasMoved = true;
    if (current.height || up > STEEP * across) {
      current.height = Math.max(0, up);
      current.stroke.raise(current.height, current.height >= FLICK_PX);
    } else {
      Object.assign(current, { x, y });
      current.stroke.sweep(x);
    }
  });

  /** @param {PointerEvent} event */
  const end = ({ pointerId, type, clientX }) => {
    if (current?.id !== pointerId) return;
    const { stroke, height } = current;
    current = null;
    if (!hasMoved) return;
    if (type === "pointercancel") return stroke.end("cancel");
    if (height >= FLICK_PX) return stroke.end("flick");
    if (!height) stroke.sweep(clientX);
    stroke.end("drop");
  };
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);

  // The click that ends a stroke is no tap. A key's or a script's has no detail.
  root.addEventListener(
    "click",
    (event) => hasMoved && event.detail && event.stopPropagation(),
    true,
  );
}
