// Motion that explains where a card went. Nothing waits for it, and reduced motion skips it.

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.25, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<Element, Animation>} Two at once on one node would both fall to the main thread. */
const underWay = new WeakMap();

export function mayMove() {
  return !reducedMotion.matches;
}

/**
 * Bring each node to where it now is, from the matching rectangle.
 * @param {Element[]} nodes
 * @param {(index: number) => DOMRect | undefined} origin
 * @param {{duration?: number, stagger?: number, fade?: boolean}} [how]
 */
export function travel(nodes, origin, { duration = 320, stagger = 0, fade = false } = {}) {
  if (!mayMove()) return;
  for (const node of nodes) underWay.get(node)?.cancel();
  // Measure everything before animating anything, so that layout runs once.
  const trips = nodes.map((node, index) => ({
    from: origin(index),
    to: node.getBoundingClientRect(),
  }));
  for (const [index, { from, to }] of trips.entries()) {
    if (!from || !to.width) continue;
    const x = from.x + from.width / 2 - (to.x + to.width / 2);
    const y = from.y + from.height / 2 - (to.y + to.height / 2);
    if (Math.abs(x) + Math.abs(y) < 1) continue;
    const scale = Math.min(from.width / to.width, 1.2);
    const start = { transform: `translate(${x}px, ${y}px) scale(${scale})`, offset: 0 };
    const trip = nodes[index].animate([fade ? { ...start, opacity: 0 } : start], {
      duration,
      delay: index * stagger,
      easing: EASE_OUT,
      fill: "backwards",
    });
    underWay.set(nodes[index], trip);
  }
}

/**
 * Sweep a node off the table, and then remove it.
 * @param {HTMLElement} node
 */
export function sweepAway(node) {
  if (!mayMove()) return node.remove();
  node.classList.add("leaving");
  node.setAttribute("aria-hidden", "true");
  const end = { transform: "translateX(60vw) rotate(14deg)", opacity: 0 };
  const sweep = node.animate([end], { duration: 380, easing: "ease-in", fill: "forwards" });
  sweep.onfinish = sweep.oncancel = () => node.remove();
}

/**
 * A timer on the document's timeline, which runs on for a script that has stopped the clock.
 * @param {number} ms
 * @param {() => void} then
 */
export function after(ms, then) {
  // All of it is a delay, since an animation that is running would have every frame drawn.
  const timer = new Animation(new KeyframeEffect(null, null, { delay: ms }));
  timer.onfinish = then;
  timer.play();
  return timer;
}
