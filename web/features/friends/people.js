// みんなの成績: those who have played the same deals, and the person's name among them.

import { Dialog } from "../../kit/dialog.js";
import { el, spoken } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { note, placed, tag } from "../../kit/parts.js";
import { friendName, points, sentence } from "../../kit/phrases.js";
import { catalogue } from "../../shell/session.js";
import { changeSettings, settings } from "../../shell/settings.js";

export const showFriends = (/** @type {Content} */ content) =>
  new Dialog("friends", t("friends.title"), content);

/** @param {Py.Person[]} people */
export function peopleTable(people) {
  const list = el("ol.people", { tabindex: 0, "aria-label": t("friends.title") }, people.map(row));
  requestAnimationFrame(() => {
    const own = /** @type {HTMLElement | null} */ (list.querySelector(".own"));
    if (own) list.scrollTop = own.offsetTop - list.clientHeight / 2;
  });
  return [list, note(t("friends.on_trust"))];
}

/** @param {Py.Person} person */
function row({ name, place, total, rounds, is_own, tags }) {
  const marks = rounds.map(({ place, title }) => placed(title, String(place + 1)));
  const byRound = marks.length > 0 && [spoken(t("friends.by_round")), marks];
  return el(
    is_own ? "li.own" : "li",
    el("span.place", place === null ? "–" : t("friends.place", { n: place + 1 })),
    el("bdi", is_own ? name || t("seat.you") : friendName(name)),
    el("b", points(total)),
    el(
      "p",
      byRound,
      tags.map((each) => tag(sentence(each))),
    ),
  );
}

/**
 * The name that the person's links carry.
 * @param {() => unknown} [onChange]
 */
export function nameField(onChange) {
  const most = catalogue.friends.name_length;
  // `maxlength` would count an emoji twice. A kana conversion may run past the limit until it ends.
  const keep = (/** @type {InputEvent} */ { isComposing }) => {
    const name = [...input.value].slice(0, most).join("");
    if (!isComposing && name !== input.value) input.value = name;
    changeSettings({ name });
    onChange?.();
  };
  /** @type {HTMLInputElement} */
  const input = el("input#player-name.field", {
    value: settings.name,
    placeholder: t("friends.name_limit", { n: most }),
    autocomplete: "nickname",
    enterkeyhint: "done",
    oninput: keep,
    oncompositionend: keep,
  });
  return el("div.link.named", el("label", { for: input.id }, t("friends.name")), input);
}
