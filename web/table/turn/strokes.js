// A finger or a mouse that moves over the hand: along a row it sweeps, and upward it flicks.
// One stroke may do both. One that hardly moves is left to be a click.

/** @import { Point, Shape } from "./stroke-shape.js" */

import { distance, shapeOf } from "./stroke-shape.js";

const SLOP_PX = 10;
/** Closer points say nothing of a stroke's shape, and a resting finger would pile them up. */
const STEP_PX = 3;

/**
 * @typedef {object} Stroke What one stroke reports to.
 * @property {(shape: Shape) => void} move Each shape replaces the one before.
 * @property {(isFlick: boolean) => void} end
 */

/**
 * @param {HTMLElement} root
 * @param {(button: HTMLButtonElement) => Stroke} begin A pointer has come down on a card.
 */
export function watchStrokes(root, begin) {
  /** @type {{id: number, stroke: Stroke, points: Point[]} | null} */
  let current = null;
  let hasMoved = false;

  root.addEventListener("pointerdown", (event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || !event.isPrimary || event.button !== 0) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    current = { id, stroke: begin(button), points: [{ x, y }] };
    hasMoved = false;
  });

  /** @param {PointerEvent} event */
  const follow = ({ pointerId, type, clientX: x, clientY: y }) => {
    if (current?.id !== pointerId) return;
    const { stroke, points } = current;
    if (type !== "pointermove") current = null;
    if (type === "pointercancel") return stroke.end(false);
    const point = { x, y };
    if (distance(point, points[points.length - 1]) >= STEP_PX) points.push(point);
    hasMoved ||= distance(point, points[0]) >= SLOP_PX;
    if (!hasMoved) return;
    const shape = shapeOf([...points, point]);
    stroke.move(shape);
    if (type === "pointerup") stroke.end(shape.isFlick);
  };
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", follow);

  // Or Chrome takes a flick for a fling, and swallows the next tap as the one that stops it.
  root.addEventListener("touchmove", (event) => hasMoved && event.preventDefault(), {
    passive: false,
  });

  // The click that ends a stroke is no tap. A key's or a script's has no detail.
  root.addEventListener(
    "click",
    (event) => hasMoved && event.detail && event.stopPropagation(),
    true,
  );
}
