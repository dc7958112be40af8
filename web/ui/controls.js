// Form controls for the dialogs.

/** @import { Child } from "./dom.js" */

import { button, el, iconButton } from "./dom.js";
import { t } from "./i18n.js";

/**
 * A row that is one large switch. Its state shows in a word and a position, not only a colour.
 * @param {string} name
 * @param {string} label
 * @param {Child[]} description
 * @param {(isOn: boolean) => void} onChange
 */
export function toggle(name, label, description, onChange) {
  const state = el("span", { class: "track", "aria-hidden": "true" });
  const root = button(
    {
      class: "switch",
      role: "switch",
      "data-switch": name,
      "aria-labelledby": `switch-${name}`,
      "aria-describedby": `about-${name}`,
      onclick: () => {
        const isOn = root.getAttribute("aria-checked") !== "true";
        set(isOn);
        onChange(isOn);
      },
    },
    el("b", { id: `switch-${name}` }, label),
    state,
    el("span", { id: `about-${name}`, class: "about" }, ...description),
  );
  const set = (/** @type {boolean} */ isOn) => {
    root.setAttribute("aria-checked", String(isOn));
    state.textContent = isOn ? "ON" : "OFF";
  };
  return { root, set };
}

/**
 * Buttons of which at most one is pressed.
 * @template {string | number} T
 * @param {string} label
 * @param {T[]} values
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => void} onChange
 */
export function segmented(label, values, nameOf, onChange) {
  const buttons = values.map((value) => {
    const onclick = () => {
      set(value);
      onChange(value);
    };
    return button({ class: null, "data-value": value, onclick }, nameOf(value));
  });
  const set = (/** @type {T | undefined} */ chosen) => {
    for (const [index, each] of buttons.entries()) {
      each.setAttribute("aria-pressed", String(values[index] === chosen));
    }
  };
  const root = el("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons);
  return { root, set };
}

/**
 * A number between two buttons. At a limit a button only looks disabled, so that it keeps focus.
 * @param {string} name
 * @param {string} label
 * @param {(value: number) => void} onChange
 */
export function stepper(name, label, onChange) {
  let range = { value: 0, least: 0, most: 0 };
  const step = (/** @type {number} */ by) => {
    const next = range.value + by;
    if (next < range.least || next > range.most) return;
    range.value = next;
    onChange(next);
  };
  const less = iconButton("minus", t("dialog.less", { label }), () => step(-1));
  const more = iconButton("plus", t("dialog.more", { label }), () => step(1));
  const output = el("output", { "aria-label": label });
  const parts = [el("span", {}, label), less, output, more];
  /** @type {(value: number, least: number, most: number) => void} */
  const set = (value, least, most) => {
    range = { value, least, most };
    if (output.value !== String(value)) output.value = String(value);
    less.setAttribute("aria-disabled", String(value <= least));
    more.setAttribute("aria-disabled", String(value >= most));
  };
  return { root: el("div", { class: "stepper", "data-stepper": name }, ...parts), set };
}
