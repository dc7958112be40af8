// みんなの成績: those who have played the same deals, and the person's name among them.

/** @import { Person } from "../engine/rivalry.js" */
/** @import { App } from "../main.js" */

import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { friendName, levelName, points } from "../ui/phrases.js";

/** @param {HTMLElement[]} content */
export function showFriends(...content) {
  const dialog = new Dialog("friends", t("friends.title"));
  dialog.body.append(...content);
  return dialog.show();
}

/**
 * @param {Person[]} people
 * @param {string} level Anyone who met other CPUs than these is marked.
 */
export function peopleTable(people, level) {
  const attributes = { class: "people", tabindex: 0, "aria-label": t("friends.title") };
  const list = el("ol", attributes, ...people.map((person) => row(person, level)));
  requestAnimationFrame(() => {
    const own = /** @type {HTMLElement | null} */ (list.querySelector(".own"));
    if (own) list.scrollTop = own.offsetTop - list.clientHeight / 2;
  });
  return [list, el("p", { class: "note" }, t("friends.on_trust"))];
}

/**
 * @param {Person} person
 * @param {string} level
 */
function row(person, level) {
  const { name, place, total, rounds, is_own, hinted, counted } = person;
  const tags = [
    is_own && name && t("seat.0"),
    person.level !== level && `CPU ${levelName(person.level)}`,
    hinted && t("history.hinted"),
    !counted && t("history.uncounted"),
  ];
  const marks = rounds.map(({ place, title }) =>
    el("span", { class: "placed", "data-title": title }, String(place + 1)),
  );
  return el(
    "li",
    { class: is_own ? "own" : null },
    el("span", { class: "place" }, place === null ? "–" : t("friends.place", { n: place + 1 })),
    el("bdi", {}, is_own ? name || t("seat.0") : friendName(name)),
    el("b", {}, points(total)),
    el(
      "p",
      {},
      marks.length > 0 && el("span", { class: "spoken" }, t("friends.by_round")),
      ...marks,
      ...tags.map((tag) => tag && el("span", { class: "tag" }, tag)),
    ),
  );
}

/**
 * The name that the person's links carry.
 * @param {App} app
 * @param {() => unknown} [onChange]
 */
export function nameField({ settings, flow }, onChange) {
  const most = flow.catalogue?.friends.name_length;
  if (!most) return null;
  // `maxlength` would count an emoji twice. A kana conversion may run past the limit until it ends.
  const keep = (/** @type {boolean} */ isComposing) => {
    const name = [...input.value].slice(0, most).join("");
    if (!isComposing && name !== input.value) input.value = name;
    settings.change({ name });
    onChange?.();
  };
  /** @type {HTMLInputElement} */
  const input = el("input", {
    id: "player-name",
    class: "field",
    value: settings.values.name,
    placeholder: t("friends.name_limit", { n: most }),
    autocomplete: "nickname",
    enterkeyhint: "done",
    oninput: (/** @type {InputEvent} */ event) => keep(event.isComposing),
    oncompositionend: () => keep(false),
  });
  return el(
    "div",
    { class: "link named" },
    el("label", { for: input.id }, t("friends.name")),
    input,
  );
}
