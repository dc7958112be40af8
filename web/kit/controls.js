// Form controls for the dialogs.

import { button, el, iconButton, setAria, setText } from "./dom.js";
import { joined, t } from "./i18n.js";

/**
 * A row that is one large switch. Its state shows in a word and a position, not only a colour.
 * @param {string} name
 * @param {string} label
 * @param {Content} description
 * @param {boolean} isOnAtFirst
 * @param {(isOn: boolean) => void} [onChange]
 */
export function toggle(name, label, description, isOnAtFirst, onChange) {
  const state = el("span.track", { "aria-hidden": true });
  const isOn = () => root.getAttribute("aria-checked") === "true";
  const set = (/** @type {boolean} */ on) => {
    setAria(root, "checked", on);
    state.textContent = on ? "ON" : "OFF";
  };
  const flip = () => {
    set(!isOn());
    onChange?.(isOn());
  };
  const [named, about] = [`switch-${name}`, `about-${name}`];
  const root = button(
    ".switch",
    flip,
    { role: "switch", "data-switch": name, "aria-labelledby": named, "aria-describedby": about },
    [el(`b#${named}`, label), state, el(`span#${about}.about`, description)],
  );
  set(isOnAtFirst);
  return { root, set, isOn };
}

/**
 * Buttons of which at most one is pressed.
 * @template {string | number} T
 * @param {string} label
 * @param {readonly T[]} values
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => void} onChange
 * @param {T} [chosen]
 */
export function segmented(label, values, nameOf, onChange, chosen) {
  const set = (/** @type {T | null | undefined} */ pressed) => {
    for (const [at, each] of buttons.entries()) setAria(each, "pressed", values[at] === pressed);
  };
  const pick = (/** @type {T} */ value) => () => {
    set(value);
    onChange(value);
  };
  const buttons = values.map((value) =>
    button("", pick(value), { "data-value": value }, nameOf(value)),
  );
  set(chosen);
  return { root: el("div.segmented", { role: "group", "aria-label": label }, buttons), set };
}

/**
 * A whole number as a Japanese keyboard may type it, or NaN.
 * @param {string} text
 */
export function readNumber(text) {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[\p{Pd}−ー]/u, "-");
  return /^[-+]?\d+$/.test(plain) ? Number(plain) + 0 : Number.NaN;
}

/**
 * A number to type, between two buttons. Text that is out of range stays as it was typed, marked
 * `aria-invalid`, above the reason, and undoes the digits that led to it. At a limit a button only
 * looks disabled, and gives the reason.
 * @param {string} name
 * @param {string} label
 * @param {(value: number) => void} onChange
 * @param {string} [reason] Why the limits are what they are.
 */
export function stepper(name, label, onChange, reason = "") {
  let range = { value: Number.NaN, least: 0, most: 0 };
  /** The value before the present typing. */
  let before = Number.NaN;
  const allows = (/** @type {number} */ value) => range.least <= value && value <= range.most;
  const explain = (/** @type {boolean} */ isShown) => {
    const { least, most } = range;
    const limits =
      least === most ? t("number.only", { least }) : t("number.between", { least, most });
    setText(note, isShown ? joined("gap", [limits, reason]) : "");
    if (isShown && note.parentElement?.matches(":focus-within")) {
      note.scrollIntoView({ block: "nearest" });
    }
  };
  const read = () => {
    const typed = readNumber(input.value);
    setAria(input, "invalid", !allows(typed));
    const isBegun =
      document.activeElement === input && !Number.isNaN(readNumber(`${input.value}0`));
    explain(!allows(typed) && !(Number.isNaN(typed) && isBegun));
    const value = [typed, before].find(allows) ?? range.value;
    if (value === range.value) return;
    range.value = value;
    onChange(value);
  };
  const finish = () => {
    read();
    before = range.value;
  };
  const step = (/** @type {number} */ by) => {
    if (!allows(range.value + by)) return explain(true);
    input.value = String(range.value + by);
    finish();
  };
  const note = el(`p#limit-${name}.limit`, { role: "status" });
  /** @type {HTMLInputElement} */
  const input = el("input.field", {
    id: `number-${name}`,
    autocomplete: "off",
    enterkeyhint: "done",
    "aria-describedby": note.id,
    onfocus: () => input.select(),
    oninput: read,
    onchange: finish,
    onblur: finish,
  });
  const less = iconButton("minus", t("dialog.less", { label }), () => step(-1));
  const more = iconButton("plus", t("dialog.more", { label }), () => step(1));
  /** @type {(value: number, limits: [number, number], dropsTyping?: boolean) => void} */
  const set = (value, [least, most], dropsTyping) => {
    if (dropsTyping || value !== range.value) {
      input.value = String(value);
      before = value;
    }
    range = { value, least, most };
    // A phone's number pad has no minus sign.
    input.inputMode = least < 0 ? "text" : "numeric";
    setAria(less, "disabled", value <= least);
    setAria(more, "disabled", value >= most);
    read();
  };
  const parts = [el("label", { for: input.id }, label), less, input, more, note];
  return { root: el("div.stepper", { "data-stepper": name }, parts), set };
}
