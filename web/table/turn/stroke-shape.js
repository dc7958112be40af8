// What a stroke over the hand means, judged by its whole shape. It needs no DOM.

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Shape
 * @property {number | null} sweptTo How far along the row it went, unless it only went up.
 * @property {number} height How far it then went up.
 * @property {boolean} isFlick Whether letting go plays.
 */

const FLICK_PX = 30;
/** A thumb flicks on a slant, so a straight line this steep is upward. Angles are in degrees. */
const SLANTED = 35;
/** It also sweeps in an arc, so a curve has to be this steep. */
const STEEP = 52;
/** How far a straight line may bow, as a share of its length, and as a finger's tremor. */
const BOW = 0.09;
const TREMOR_PX = 4;
/** A sweep turns into a flick at a corner: flat for this long, and then up by SLANTED more. */
const LEG_PX = 20;
const FLAT = 25;

/**
 * @param {Point[]} points From where the finger came down to where it is.
 * @returns {Shape}
 */
export function shapeOf(points) {
  const corner = points.map((_, at) => isCorner(points, at)).lastIndexOf(true);
  const leg = points.slice(Math.max(0, corner));
  const [from, to] = [leg[0], leg[leg.length - 1]];
  if (slope(from, to) < (isStraight(leg) ? SLANTED : STEEP)) {
    return { sweptTo: to.x, height: 0, isFlick: false };
  }
  const height = from.y - to.y;
  const isFlick = height >= FLICK_PX;
  return { sweptTo: corner < 0 ? null : (isFlick ? from : to).x, height, isFlick };
}

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @param {Point[]} points
 * @param {number} at
 */
function isCorner(points, at) {
  const isFar = (/** @type {Point} */ point) => distance(point, points[at]) >= LEG_PX;
  const [before, after] = [points.slice(0, at).reverse().find(isFar), points.slice(at).find(isFar)];
  if (!before || !after) return false;
  const incoming = Math.max(0, slope(before, points[at]));
  return incoming < FLAT && slope(points[at], after) >= incoming + SLANTED;
}

/** @param {Point[]} points */
function isStraight(points) {
  const [from, to] = [points[0], points[points.length - 1]];
  const length = distance(from, to);
  const offLine = (/** @type {Point} */ { x, y }) =>
    Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x)) / length;
  return points.every((point) => offLine(point) <= Math.max(TREMOR_PX, BOW * length));
}

/** @type {(from: Point, to: Point) => number} Above the level, to either side. */
const slope = (from, to) => (Math.atan2(from.y - to.y, Math.abs(to.x - from.x)) * 180) / Math.PI;
