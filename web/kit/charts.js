// Figures: tiles, and a line through points.

import { el, svg } from "./dom.js";
import { joined, t } from "./i18n.js";

const WIDTH = 320;
const MARGIN = { top: 12, right: 12, bottom: 12 };

/**
 * @param {string} topic Each value's label is "<topic>.<name>".
 * @param {Record<string, string>} values
 */
export function tiles(topic, values) {
  const tile = (/** @type {[string, string]} */ [name, value]) =>
    el("div", el("dt", t(`${topic}.${name}`)), el("dd", { "data-figure": name }, value));
  return el("dl.tiles", Object.entries(values).map(tile));
}

/**
 * @param {object} chart
 * @param {string[]} chart.names Of the values: what a screen reader hears in its place.
 * @param {number[]} chart.values
 * @param {{value: number, label: string}[]} chart.ticks From the top of the chart to the bottom.
 * @param {(index: number) => string | undefined} [chart.flag] A label that marks a point.
 * @param {number} [chart.height]
 * @param {number} [chart.gutter] The room for the ticks' labels.
 */
export function lineChart({ names, values, ticks, flag, height = 120, gutter = 30 }) {
  const [top, bottom] = [ticks[0].value, ticks[ticks.length - 1].value];
  const across = WIDTH - gutter - MARGIN.right - 8;
  const x = (/** @type {number} */ index) =>
    gutter + 8 + across * (values.length > 1 ? index / (values.length - 1) : 0.5);
  const y = (/** @type {number} */ value) =>
    MARGIN.top + ((height - MARGIN.top - MARGIN.bottom) * (value - top)) / (bottom - top || 1);

  const grid = ticks.flatMap(({ value, label }) => [
    svg("path.grid", { d: `M${gutter} ${y(value)}H${WIDTH}` }),
    svg("text.tick", { x: gutter - 5, y: y(value) }, label),
  ]);
  const line = values.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const dots = values.flatMap((value, index) => {
    const [cx, cy, text] = [x(index), y(value), flag?.(index)];
    if (!text) return [svg("circle.dot", { cx, cy, r: 3 })];
    return [svg("circle.flag", { cx, cy, r: 10 }), svg("text.flag-label", { x: cx, y: cy }, text)];
  });
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": joined("comma", names) },
    grid,
    svg("polyline.line", { points: line }),
    dots,
  );
}
