// The one menu, which keeps everything but the game off the first screen. Python says what is in it.

import { Dialog } from "../../kit/dialog.js";
import { byId, el, fill, focusOn, iconButton } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { note, option, tag } from "../../kit/parts.js";
import { sentence, sentences } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import { frame, send } from "../../table/flow.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

/** What needs no Python. */
const BARE = Object.entries({ learn: "guide", options: "options" }).map(([name, action]) => ({
  name,
  items: [{ option: action, action, about: [], badge: null, match_id: null }],
}));

async function openMenu() {
  // It opens before Python answers, so that an Escape or a Back right after the tap closes it.
  const dialog = new Dialog("menu", t("menu.title"), null);
  const groups = frame ? (await ask("menu")).groups : BARE;
  /** @param {Py.MenuItem} item */
  const draw = ({ option: name, action, about, badge, match_id }) => {
    const open = () => {
      dialog.close();
      return actions[action](match_id ?? undefined);
    };
    const lines = [t(`menu.${name}.name`), sentences("dot", about) || t(`menu.${name}.about`)];
    const row = option(name, open, lines, badge && tag(sentence(badge)));
    if (!match_id) return row;
    return el(
      "div.waiting",
      row,
      iconButton("close", t("confirm.give_up.yes"), () => giveUp(match_id)),
    );
  };
  const sections = groups.map(({ name, items }) =>
    el("section", el("h3", t(`menu.groups.${name}`)), el("div.options", items.map(draw))),
  );
  fill(dialog.body, sections, note(byId("offline-status").textContent));
  focusOn(dialog.body.querySelector("button"));
}

/** @param {string} match_id One that waits. */
async function giveUp(match_id) {
  await ask("give_up", { match_id });
  await send("show");
  await openMenu();
}

/** @type {Feature} */
export default { words: [{ ja, en }], actions: { menu: openMenu } };
