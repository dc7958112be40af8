// みんなの成績: those who have played the same deals, and the person's name among them.

/** @import { Person } from "../engine/rivalry.js" */
/** @import { App } from "../main.js" */

import { el } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { friendName, levelName, points } from "../ui/phrases.js";

/**
 * @param {Person[]} people
 * @param {string} level Anyone who met other CPUs than these is marked.
 */
export function peopleTable(people, level) {
  return [
    el("ol", { class: "people" }, ...people.map((person) => row(person, level))),
    el("p", { class: "note" }, t("friends.on_trust")),
  ];
}

/**
 * @param {Person} person
 * @param {string} level
 */
function row(person, level) {
  const { name, place, total, rounds, is_own, hinted, counted } = person;
  const tags = [
    person.level !== level && `CPU ${levelName(person.level)}`,
    hinted && t("history.hinted"),
    !counted && t("friends.seen"),
  ];
  const marks = rounds.map(({ place, title }) =>
    el("span", { class: "placed", "data-title": title }, String(place + 1)),
  );
  return el(
    "li",
    { class: is_own ? "own" : null },
    el("span", { class: "place" }, t("friends.place", { n: place + 1 })),
    el("bdi", {}, is_own ? t("seat.0") : name || friendName(name)),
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
  /** @type {HTMLInputElement} */
  const input = el("input", {
    id: "player-name",
    class: "field",
    value: settings.values.name,
    maxlength: most,
    placeholder: t("friends.name_limit", { n: most }),
    autocomplete: "nickname",
    enterkeyhint: "done",
    oninput: () => {
      // A kana conversion may run past `maxlength` until it ends.
      settings.change({ name: [...input.value].slice(0, most).join("") });
      onChange?.();
    },
  });
  return el(
    "div",
    { class: "link named" },
    el("label", { for: input.id }, t("friends.name")),
    input,
  );
}
