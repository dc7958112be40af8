// The viewer's turn: the selection, what it would do, and the buttons that send it.

/** @import { Advice } from "./hint.js" */
/** @import { Meaning } from "./selection.js" */

import { cardRow } from "../../kit/card.js";
import { choose, confirm } from "../../kit/dialog.js";
import { buttonById, byId, setText } from "../../kit/dom.js";
import { hold, isHeld, isHeldUnderFinger } from "../../kit/hold.js";
import { joined, t } from "../../kit/i18n.js";
import { option } from "../../kit/parts.js";
import { inMidSentence, moveName, termName } from "../../kit/phrases.js";
import { ask } from "../../shell/session.js";
import * as storage from "../../shell/storage.js";
import * as flow from "../flow.js";
import { showAutoPass } from "./auto-pass.js";
import { HandView } from "./hand.js";
import { adviceText, showHint } from "./hint.js";
import { choiceText, explainRefusal, prompt, say } from "./prompt.js";
import { showRanks } from "./ranks.js";
import { hasJoker, meaningOf, runMates, without } from "./selection.js";

/**
 * A "saved" table is shown before Python is ready. It takes one move, but answers no question.
 * @typedef {"live" | "saved" | "frozen"} Mode
 */

export const hand = new HandView(byId("hand"), {
  onChange: selectionChanged,
  onGrab: () => {
    grabbedAt = options && !isHeld(playButton) ? frame.moment : null;
  },
  completion,
  onCarry: draw,
  onDrop: drop,
});
const [playButton, passButton, hintButton] = ["play", "pass", "hint"].map(buttonById);

/** @type {Py.Frame} */
let frame;
let isLive = false;
/** @type {Py.Options | null} */
let options = null;
/** @type {string | null} The rank picked for 12ボンバー. */
let rank = null;
/** @type {Advice | null} */
let advice = null;
/** @type {Py.Move[]} What is left of the hinted option, since ranks are named one at a time. */
let plan = [];
/** Whether the selection is still what it was when the turn came. */
let isUntouched = true;
/** @type {string | null} The turn in which the finger came down, if it could have played then. */
let grabbedAt = null;
/** @type {{moment: string, cards: string[]} | null} The last move sent, until it shows. */
let sent = null;
let isPassHeld = false;

playButton.onclick = submit;
passButton.onclick = pass;
hintButton.onclick = askForHint;
addEventListener("holdchange", () => {
  if (isPassHeld === isHeldUnderFinger(passButton)) return;
  isPassHeld = !isPassHeld;
  if (frame) draw();
});

/** @type {(shown: Py.Frame, mode: Mode) => void} */
export function showTurn(shown, mode) {
  const offered = mode === "frozen" ? null : shown.options;
  // When Python confirms a saved turn, the person is already in the middle of it.
  const isConfirmed = !isLive && JSON.stringify(offered) === JSON.stringify(options);
  const isNewTurn = offered !== options && !isConfirmed;
  [frame, options, isLive] = [shown, offered, mode === "live"];
  // A move spends its selection, even if the cards come straight back, as in 天変地異.
  if (sent && sent.moment !== frame.moment) {
    [hand.selected, sent] = [without(hand.selected, sent.cards), null];
  }
  if (isNewTurn) [advice, isUntouched, hand.isSuggested] = [null, true, false];
  if (isNewTurn && options?.choice) {
    preselect(options.choice);
    hold(byId("actions")); // One choice may follow another under the same label.
  }
  const legal = frame.options?.choice?.kind === "name" ? undefined : frame.options?.moves;
  hand.mark(legal ? new Set(legal.flatMap((move) => move.cards)) : null, frame.table.received);
  showAutoPass(frame, isLive);
  draw();
}

/** @param {Py.Choice} choice */
function preselect(choice) {
  if (choice.kind === "name" && plan[0]?.kind === "name") return select(plan.slice(0, 1));
  const stored = storage.readJson("selection");
  if (stored?.moment !== frame.moment || !Array.isArray(stored.cards)) {
    return select(choice.suggested);
  }
  [hand.selected, rank] = [stored.cards, stored.rank];
}

/** @param {Py.Move[]} moves */
function select(moves) {
  hand.selected = moves.flatMap((move) => move.cards);
  rank = moves[0]?.kind === "name" ? moves[0].rank : null;
  hand.isSuggested = Boolean(options?.choice);
}

/** @param {string[]} cards A drag spends no joker that was not picked. */
function completion(cards) {
  const { added } = meaning(cards);
  return hasJoker(added) ? [] : added;
}

/** Why letting go would not play the carried cards, if it would not. */
function obstacle() {
  if (!options) return "waiting";
  if (grabbedAt !== frame.moment) return "early";
  const { readings, added } = meaning();
  if (!readings.length || options.choice?.kind === "name") return "illegal";
  return added.length ? "joker" : null;
}

async function drop() {
  const [code, cards] = [obstacle(), hand.selected];
  if (!code) return submit();
  hand.putDown();
  if (code !== "illegal") say(t(`turn.drag.${code}`), "refusal");
  else if (options?.choice) say(choiceText(options.choice, frame.table), "refusal");
  else explainRefusal(cards, isLive);
}

function selectionChanged() {
  [advice, plan, isUntouched] = [null, [], false];
  draw();
  if (!options?.choice || !frame.is_saved) return;
  storage.write({
    selection: JSON.stringify({ moment: frame.moment, cards: hand.selected, rank }),
  });
}

/**
 * The legal moves that the selection stands for: the readings of a meld, or a choice's parts.
 * @returns {Meaning}
 */
function meaning(cards = hand.selected) {
  const { moves = [], choice } = options ?? {};
  const just = (/** @type {Py.LegalMove[]} */ readings) => ({ readings, added: [] });
  if (choice?.kind === "name") return just(moves.filter((move) => move.rank === rank));
  if (choice) {
    if (cards.length < choice.least || cards.length > choice.most) return just([]);
    return just(cards.flatMap((card) => moves.find((move) => move.cards[0] === card) ?? []));
  }
  const meant = meaningOf(moves, cards);
  const advised = meant.readings.filter((move) => move.text === advice?.moves[0]?.text);
  return advised.length ? { ...meant, readings: advised } : meant;
}

/** @param {Meaning} meaning */
function playLabel({ readings, added }) {
  if (options?.choice) return t(`choice.${options.choice.kind}.do`);
  if (readings.length !== 1) return t(readings.length ? "turn.play_as" : "turn.play");
  const meld = inMidSentence(moveName(readings[0]));
  return t(hasJoker(added) ? "turn.play_with_joker" : "turn.play_meld", { meld });
}

function draw() {
  const [choice, picked] = [options?.choice, hand.selected];
  const { readings: meant, added } = meaning();
  const isStuck = options?.moves.length === 0;
  hand.accompany(added, options && !advice && !added.length ? runMates(options.moves, picked) : []);
  byId("hand").classList.toggle("playable", hand.isCarrying && !obstacle());
  playButton.disabled = !meant.length;
  playButton.hidden = isStuck;
  // A choice's cards may be the page's own suggestion, so its button is held like any other.
  playButton.toggleAttribute("data-meant", !choice);
  playButton.classList.toggle("names-meld", !choice && meant.length > 0);
  setText(playButton, playLabel({ readings: meant, added }));
  // Tab skips a disabled 出す. It then stops at the reason, so that Enter does not pass.
  if (options && !meant.length && picked.length) byId("prompt").tabIndex = 0;
  else byId("prompt").removeAttribute("tabindex");
  passButton.disabled = !options?.can_pass;
  passButton.toggleAttribute("data-harmless", isStuck);
  passButton.classList.toggle("primary", isStuck || advice?.moves.length === 0);
  setText(
    passButton,
    t(choice && options?.can_pass ? `choice.${choice.kind}.decline` : "move.pass"),
  );
  hintButton.hidden = !isLive || !options?.moves.length;
  showRanks(choice?.kind === "name" && options ? options.moves : [], rank, (named) => {
    rank = named;
    selectionChanged();
  });
  showHint(advice, Boolean(choice), follow);
  const hitch = hand.isCarrying && obstacle();
  if (!options) say(flow.saved?.moves ? t("turn.sent_early") : "");
  else if (hitch === "joker" || hitch === "early") say(t(`turn.drag.${hitch}`), "refusal");
  else if (hand.isCarrying) prompt(options, frame.table, { picked, meant, isLive });
  else if (isPassHeld && !isStuck && !choice) say(t("turn.pass_held"), "warning");
  else if (advice) say(adviceText(advice, Boolean(choice), frame.table), "advice");
  else prompt(options, frame.table, { picked, meant, isUntouched, isLive });
}

async function askForHint() {
  const [turn, picked] = [options, hand.selected.join()];
  const { hint, activity } = await ask("hint");
  if (turn !== options) return;
  flow.showStill({ ...frame, activity, events: [], news: null });
  if (picked === hand.selected.join()) follow(hint, 0);
}

/** @type {(hint: Py.Hint, picked: number) => void} Select one of its candidates. */
function follow(hint, picked) {
  const { picks = hint.moves, moves = [] } = hint.candidates[picked] ?? {};
  select(picks);
  [advice, plan] = [{ ...hint, moves: picks, picked }, moves];
  draw();
}

async function submit() {
  const [{ moment }, meant] = [frame, meaning().readings];
  if (options?.choice) return send(meant);
  const move = meant.length > 1 ? await askForReading(meant) : meant[0];
  if (!move || (move.foul && !(await confirm("foul")))) return;
  if (moment === frame.moment) await send([move]);
}

function pass() {
  return send([{ text: "pass", cards: [] }]);
}

/** @param {{text: string, cards: string[]}[]} moves */
function send(moves) {
  const cards = moves.flatMap((move) => move.cards);
  [hand.selected, sent] = [cards, { moment: frame.moment, cards }];
  plan = plan.slice(moves.length);
  return flow.play(moves.map((move) => move.text));
}

/** @param {Py.LegalMove[]} readings The strongest first. */
function askForReading(readings) {
  return choose("readings", t("turn.which_reading"), readings, (move, pick) => {
    const row = option(null, pick, [moveName(move), joined("dot", move.effects.map(termName))]);
    row.prepend(cardRow(move.faces, "small"));
    return row;
  });
}
