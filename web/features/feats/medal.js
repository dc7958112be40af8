// A feat's medal, on its ribbon.

import { el } from "../../kit/dom.js";
import { portrait } from "../../kit/portrait.js";

/** @param {Py.Medal} medal */
export const drawMedal = ({ metal, emblem, is_portrait }) =>
  el(
    "span.feat-medal",
    { "data-metal": metal, "aria-hidden": true },
    el("span.feat-disc", is_portrait ? portrait(emblem) : emblem),
  );
