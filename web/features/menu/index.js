// The one menu, which keeps everything but the game off the first screen. Python says what is in it.

import { Dialog } from "../../kit/dialog.js";
import { el, fill, focusOn, iconButton } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { option, tag } from "../../kit/parts.js";
import { sentence, sentences } from "../../kit/phrases.js";
import { lifecycle } from "../../shell/lifecycle.js";
import { ask } from "../../shell/session.js";
import { frame, send } from "../../table/flow.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";

/** What needs no Python. */
const BARE = ["guide", "options"].map((action) => ({ option: action, action, about: [] }));

function openMenu() {
  // It opens before Python answers, so that an Escape or a Back right after the tap closes it.
  const dialog = new Dialog("menu", t("menu.title"), null);
  if (!frame) lifecycle.addEventListener("open", () => fillMenu(dialog), { once: true });
  return fillMenu(dialog);
}

/** @param {Dialog} dialog */
async function fillMenu(dialog) {
  if (!dialog.root.open) return;
  const items = frame ? (await ask("menu")).items : BARE;
  /** @param {Partial<Py.MenuItem> & Pick<Py.MenuItem, "option" | "action" | "about">} item */
  const draw = ({ option: name, action, about, badge, match_id }) => {
    const open = () => {
      dialog.close();
      return actions[action](match_id ?? undefined);
    };
    const lines = [t(`menu.${name}.name`), sentences("dot", about)].filter(Boolean);
    const row = option(name, open, lines, badge && tag(sentence(badge)));
    const cross = match_id && iconButton("close", t("confirm.give_up.yes"), () => giveUp(match_id));
    return cross ? el("div.waiting", row, cross) : row;
  };
  fill(dialog.body, el("div.options", items.map(draw)));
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
