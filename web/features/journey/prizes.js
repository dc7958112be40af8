// The card backs and table cloths that stars earn.

import { CHOICES } from "../../engine/choices.js";
import { Dialog } from "../../kit/dialog.js";
import { button, el, setAria } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { changeSettings, settings } from "../../shell/settings.js";

const KINDS = /** @type {const} */ (["back", "cloth"]);

/** @param {Py.Journey} journey */
export function openPrizes({ prizes }) {
  const shelves = KINDS.map((setting) => {
    const usual = { setting, value: CHOICES[setting][0], stars: 0, is_earned: true };
    const all = [usual, ...prizes.filter((prize) => prize.setting === setting)];
    const choices = all.map((prize) => {
      const needs = !prize.is_earned && t("journey.prizes.needs", { n: prize.stars });
      return chooser(prize, ".prize", [el("b", nameOf(prize)), needs]);
    });
    return [el("h3", t(`journey.prizes.${setting}`)), el("div.shelf", choices)];
  });
  new Dialog("prizes", t("journey.prizes.title"), [note(t("journey.prizes.about")), shelves]);
}

/** @param {Py.Prize} prize One that has just been earned. A tap puts it to use. */
export function drawPrize(prize) {
  const news = t(`journey.prizes.new_${prize.setting}`, { name: nameOf(prize) });
  const states = ["use", "used"].map((state) => el(`b.${state}`, t(`journey.prizes.${state}`)));
  return chooser(prize, ".won-prize", [el("span", news), states]);
}

const nameOf = (/** @type {Py.Prize} */ { value }) => t(`journey.prizes.names.${value}`);

/** @type {(prize: Py.Prize, style: string, content: Content) => HTMLElement} */
function chooser({ setting, value, is_earned }, style, content) {
  const pick = () => {
    changeSettings({ [setting]: value });
    for (const each of document.querySelectorAll(`[data-prize^="${setting}:"]`))
      setAria(each, "pressed", each.matches(`[data-prize$=":${value}"]`));
  };
  const isInUse = KINDS.some((kind) => settings[kind] === value);
  const state = { "data-prize": `${setting}:${value}`, "aria-pressed": isInUse };
  const swatch = el("span.swatch", { [`data-${setting}`]: value });
  return button(style, pick, state, { disabled: !is_earned }, swatch, content);
}
