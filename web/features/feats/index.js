// 手柄: the board of medals, and word of a new one.

import { el, fill, spoken, unspoken } from "../../kit/dom.js";
import { joined, t } from "../../kit/i18n.js";
import { post } from "../../kit/notices.js";
import { ask } from "../../shell/session.js";
import { onFrame } from "../../table/flow.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { drawMedal } from "./medal.js";

const SHOWN_MS = 4500;
const NAMED_AT_ONCE = 2;

/** @param {HTMLElement} page It is filled with every feat, earned or not. */
export async function showFeats(page) {
  const { earned, total, shelves } = await ask("feats");
  const tally = el(
    "p.feat-tally",
    unspoken([el("b", { "data-figure": "feats" }, String(earned)), ` / ${total}`]),
    spoken(t("feats.count", { n: earned, total })),
    el("progress", { max: total, value: earned, "aria-hidden": true }),
  );
  fill(page, el("div.feat-board.lacquer", tally, shelves.map(drawShelf)));
}

/** @param {Py.MedalShelf} shelf */
const drawShelf = ({ name, medals }) => [
  el("h3", t(`feats.shelf.${name}`)),
  el("ul", medals.map(drawFeat)),
];

/** @param {Py.ShelvedMedal} medal */
const drawFeat = (medal) =>
  el(
    medal.is_earned ? "li.is-earned" : "li",
    { "data-feat": medal.name },
    drawMedal(medal),
    el("b", t(`feat.${medal.name}.name`)),
    el("small", t(`feat.${medal.name}.how`)),
    spoken(t(medal.is_earned ? "feats.done" : "feats.open")),
  );

/** @param {Py.Medal[]} medals The line has room for only a few, so the rest follow. */
function announce(medals) {
  const [now, later] = [medals.slice(0, NAMED_AT_ONCE), medals.slice(NAMED_AT_ONCE)];
  const names = now.map(({ name }) => t(`feat.${name}.name`));
  const notice = el(
    "p.feat-notice",
    now.map(drawMedal),
    el("b", `${t("feats.earned")} ${joined("dot", names)}`),
    now.length === 1 && el("span", t(`feat.${now[0].name}.how`)),
  );
  post(`feat-${now[0].name}`, notice, SHOWN_MS);
  if (later.length) setTimeout(() => announce(later), SHOWN_MS);
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  start: () =>
    onFrame((frame, arrival) => {
      if (frame?.medals.length && arrival === "played") announce(frame.medals);
    }),
};
