// The match: its level, the ways to a new one, and what it adds to the table.

import { choose } from "../../kit/dialog.js";
import { button, byId, el, redraw, setText } from "../../kit/dom.js";
import { actions } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { note, option } from "../../kit/parts.js";
import { levelName, sentence } from "../../kit/phrases.js";
import { catalogue } from "../../shell/session.js";
import { frame, onFrame, send } from "../../table/flow.js";
import { stakeText } from "../../table/news.js";
import { explainNewRules } from "../../table/tips.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { drawExit, showResults } from "./results.js";

/** The tab on the felt's edge that says what the match is played for. */
const tab = byId("table").appendChild(el("p#occasion", { hidden: true }));
const offers = el("div#offers");
byId("exchange").after(offers);
/** @type {string | null} */
let level = null;

/** @type {ActivityView<Py.MatchFacts>} */
const match = {
  show(facts, frame, isLive) {
    level = facts.level;
    setText(byId("level-name"), level ? levelName(level) : "");
    showOccasion(facts.occasion, frame, isLive ? facts.tab : null);
    showResults(facts.sheet && { ...facts.sheet, frame, isLive });
    showOffers(isLive ? facts.offers : []);
  },
  hide() {
    showOccasion([]);
    showResults(null);
    showOffers([]);
  },
};

const showOffers = (/** @type {Py.Exit[]} */ all) =>
  redraw(offers, all, () => all.map((each) => drawExit(each, ".pill")));

/** @type {(parts: Py.Phrase[], frame?: Py.Frame, way?: Py.Exit | null) => void} */
function showOccasion(parts, frame, way) {
  const stake = frame?.story?.stake;
  tab.hidden = !parts.length && !stake && !way;
  redraw(tab, [parts, stake, way], () => [
    way && button(`#${way.id}`, () => actions[way.action](), { "aria-label": sentence(way.label) }),
    (way && !parts.length ? [way.label] : parts).map((part) => el("span", sentence(part))),
    stake && el("span#stake", stakeText(stake)),
  ]);
}

async function chooseLevel() {
  /** @type {(each: string, pick: () => void) => HTMLElement} */
  const draw = (each, pick) =>
    option(each, pick, [levelName(each), t(`level.${each}.about`)], {
      "aria-current": each === level,
    });
  const below = note(t("level.note"));
  const chosen = await choose("level", t("level.title"), catalogue.levels, draw, below);
  if (chosen) await send("change_level", { level: chosen });
}

async function chooseMatch() {
  /** @type {(kind: string, pick: () => void) => HTMLElement} */
  const draw = (kind, pick) =>
    option(kind, pick, [t(`menu.${kind}.name`), t(`menu.${kind}.about`)]);
  const chosen = await choose("new-match", t("menu.new_match.name"), ["plain", "rivals"], draw);
  if (chosen) await actions[chosen]();
}

/** @type {Feature} */
export default {
  words: [{ ja, en }],
  activities: { match },
  actions: {
    level: chooseLevel,
    next: () => frame?.phase === "round-over" && send("next_round"),
    again: () => send("start"),
    new_match: chooseMatch,
    plain: () => send("start"),
    preset: (/** @type {string} */ name) =>
      send("start", { rules: catalogue.presets[name], are_usual: true }),
    resume: (/** @type {string} */ match_id) => send("take_up", { match_id }),
  },
  start: () =>
    onFrame(
      (frame, arrival) => frame?.activity.kind === "match" && explainNewRules(frame, arrival),
    ),
};
