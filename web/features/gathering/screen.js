// What a table of several phones adds to the first screen: its status, the stamps, and a way out.

import { closeOnBack } from "../../kit/back.js";
import { choose, closeDialogs } from "../../kit/dialog.js";
import { button, byId, el, setText, spoken } from "../../kit/dom.js";
import { actions, activities, sheetParts } from "../../kit/features.js";
import { keysLike, t } from "../../kit/i18n.js";
import { dismissNotice, post } from "../../kit/notices.js";
import { option } from "../../kit/parts.js";
import { sentence } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";
import { frame, onFrame } from "../../table/flow.js";
import { showBubble } from "../../table/scenes/bubbles.js";
import { drawBriefTally } from "./company.js";
import { intend, leave, room } from "./relay.js";
import { setupButton } from "./setup.js";

const STAMP_MS = 3000;
const BUZZ_MS = 40;

const popup = { "aria-haspopup": "dialog" };
const stampButton = button("#stamp.pill", chooseStamp, popup);
const peopleButton = button("#company.pill", () => actions.gather(), popup);
const state = el("p");
const call = el("span.tag.turn-call", { role: "status" });

/** @type {(() => unknown) | null} */
let forgetBack = null;
let calledAt = "";

sheetParts.interval = (/** @type {Py.Interval} */ { people, new_rules }) => {
  const isHost = room?.own === 0;
  const next = new_rules ?? (isHost && room?.rules);
  return el(
    "div.interval",
    button("#evening", () => actions.gather(), popup, drawBriefTally(people)),
    next && setupButton(next, isHost, "gather.next_rules"),
  );
};

// A new match takes the screen from whatever the person was reading.
onFrame((shown, arrival) => {
  const isDealt = arrival === "dealt" && shown?.activity.kind === "gathering";
  if (isDealt && shown.table.round === 1) closeDialogs();
});

/** @type {ActivityView<Py.MatchFacts>} */
export const view = {
  show(facts, frame, isLive) {
    activities.match.show(facts, frame, isLive);
    setText(stampButton, t("gather.stamps"));
    setText(peopleButton, t("gather.people"));
    buzz(frame);
    showCall();
    if (forgetBack) return;
    dismissNotice("cut_off");
    forgetBack = closeOnBack(leave);
    byId("menu").before(stampButton, peopleButton);
    byId("game").classList.toggle("is-guest", room?.own !== 0);
  },
  hide() {
    activities.match.hide();
    forgetBack?.();
    forgetBack = null;
    byId("game").classList.remove("is-guest");
    for (const node of [stampButton, peopleButton]) node.remove();
    showStatus(null, []);
  },
};

/** @param {Py.Phrase | null} status What the table waits for. Other words pass in front of it. */
export function showStatus(status, people = room?.people ?? []) {
  setText(state, status ? sentence(status) : "");
  showCall();
  // In a retry, others play the people's seats.
  if (frame?.activity.kind === "retry") [status, people] = [null, []];
  if (!status) dismissNotice("table");
  else if (!state.isConnected) post("table", state, null);
  for (const node of byId("table").querySelectorAll(".seat")) {
    const person = people.find(({ seat }) => String(seat) === node.getAttribute("data-seat"));
    node.setAttribute("data-presence", person?.state ?? "here");
  }
}

/** @param {Py.Stamped} stamped A bubble, or a notice where the sender's figure can't be seen. */
export function showStamp({ person, stamp }) {
  const sender = room?.people[person];
  if (!sender) return;
  const { name, face, seat } = sender;
  const words = el("b", t(`gather.stamp.${stamp}`));
  const isInView = frame?.activity.kind === "gathering" && byId("results").hidden;
  if (isInView && seat !== null) showBubble(seat, "stamp", [spoken(`${name} `), words], STAMP_MS);
  else post("stamp", el("p", portrait(face), el("bdi", name), " ", words), STAMP_MS);
}

/** @param {Py.Frame} frame The others wait, so the turn is also felt. */
function buzz({ phase, moment }) {
  if (phase !== "your-turn" || moment === calledAt) return;
  calledAt = moment;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** The turn and the countdown are shown on whatever hides the table: a sheet, or a retry. */
function showCall() {
  const isAtTable = frame?.activity.kind === "gathering";
  const turn = room && isAtTable && frame?.phase === "your-turn" && t("gather.your_turn");
  const words = room?.countdown ? t("gather.status.countdown", { n: room.countdown }) : turn;
  const heading = [...document.querySelectorAll("dialog h2")].at(-1);
  const cover = heading?.parentElement ?? (isAtTable ? null : byId("table"));
  if (!words || !cover) return call.remove();
  if (call.parentElement !== cover) heading ? heading.after(call) : cover.append(call);
  setText(call, words);
}

async function chooseStamp() {
  const all = keysLike(/^gather\.stamp\./).map(
    (key) => /** @type {Py.Stamp} */ (key.split(".")[2]),
  );
  const stamp = await choose("stamps", t("gather.stamps"), all, (each, pick) =>
    option(each, pick, [t(`gather.stamp.${each}`)]),
  );
  if (stamp) intend({ kind: "stamp", stamp });
}
