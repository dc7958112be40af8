// What a table of several phones adds to the first screen: its status, the stamps, and a way out.

import { closeOnBack } from "../../kit/back.js";
import { choose } from "../../kit/dialog.js";
import { button, byId, el, redraw, setText } from "../../kit/dom.js";
import { actions, activities } from "../../kit/features.js";
import { keysLike, t } from "../../kit/i18n.js";
import { option } from "../../kit/parts.js";
import { sentence } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";
import { intend, leave, room } from "./relay.js";

const STAMP_MS = 3000;
const BUZZ_MS = 40;

const popup = { "aria-haspopup": "dialog" };
const stampButton = button("#stamp.pill", chooseStamp, popup);
const peopleButton = button("#company.pill", () => actions.gather(), popup);
const state = el("p#table-status", { role: "status" });
const stamps = el("div#stamps", { role: "log" });
const call = el("span.tag.turn-call", { role: "status" });

/** @type {(() => unknown) | null} */
let forgetBack = null;
let calledAt = "";

/** @type {ActivityView<Py.Gathered>} */
export const view = {
  show({ id, sheet }, frame, isLive) {
    activities.match.show(
      { id, level: room?.setup.level ?? "normal", occasion: [], sheet },
      frame,
      isLive,
    );
    setText(stampButton, t("gather.stamps"));
    setText(peopleButton, t("gather.people"));
    callToPlay(frame);
    if (forgetBack) return;
    forgetBack = closeOnBack(leave);
    byId("menu").before(stampButton, peopleButton);
    byId("game").append(state, stamps);
    byId("game").classList.toggle("is-guest", room?.own !== 0);
  },
  hide() {
    activities.match.hide();
    forgetBack?.();
    forgetBack = null;
    byId("game").classList.remove("is-guest");
    for (const node of [stampButton, peopleButton, state, stamps, call]) node.remove();
    markAbsent([]);
  },
};

/** @param {Py.Phrase | null} status */
export function showStatus(status) {
  redraw(state, status, () => status && el("span", sentence(status)));
  markAbsent(room?.people ?? []);
}

/** @param {Py.Stamped} stamped */
export function showStamp({ person, stamp }) {
  const { name, face } = room?.people[person] ?? {};
  if (!face) return;
  const words = el("b", t(`gather.stamp.${stamp}`));
  const node = stamps.appendChild(el("p", portrait(face), el("bdi", name), " ", words));
  setTimeout(() => node.remove(), STAMP_MS);
}

/** @param {Py.Attendee[]} people */
function markAbsent(people) {
  for (const node of byId("table").querySelectorAll(".seat")) {
    const person = people.find(({ seat }) => String(seat) === node.getAttribute("data-seat"));
    node.classList.toggle("is-absent", Boolean(person && person.state !== "here"));
  }
}

/**
 * The others wait, so the turn is also felt, and shown on any sheet that hides the table.
 * @param {Py.Frame} frame
 */
function callToPlay({ phase, moment }) {
  if (phase !== "your-turn") return call.remove();
  if (moment === calledAt) return;
  calledAt = moment;
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  [...document.querySelectorAll("dialog h2")].at(-1)?.after(call);
  setText(call, t("gather.your_turn"));
}

async function chooseStamp() {
  const keys = keysLike(/^gather\.stamp\./);
  const key = await choose("stamps", t("gather.stamps"), keys, (each, pick) =>
    option(each.split(".")[2], pick, [t(each)]),
  );
  if (key) intend({ kind: "stamp", stamp: /** @type {Py.Stamp} */ (key.split(".")[2]) });
}
