// Hosting a table or joining one, and handing the first screen over to it and back.

import { Dialog, dismissDialogs, FOCUS, tell } from "../../kit/dialog.js";
import { button, el } from "../../kit/dom.js";
import { install } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { waysOut } from "../../kit/text.js";
import { ask, divert } from "../../shell/session.js";
import * as storage from "../../shell/storage.js";
import * as flow from "../../table/flow.js";
import { explainNewRules } from "../../table/tips.js";
import { nameField } from "../friends/index.js";
import { Door } from "./door.js";
import { Link } from "./link.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { qrCode } from "./qr.js";
import * as relay from "./relay.js";
import { openAsGuest, openAsHost } from "./room.js";
import { showStamp, showStatus, view } from "./screen.js";

const { intend, RELEASE } = relay;

/** @type {Map<number, (result: unknown) => void>} The questions that the host has yet to answer. */
const asked = new Map();
let tickets = 0;
let isSeated = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let wakeLock;

/** What the table's code would ask of this phone's own match. */
const RELAYED = {
  play: (/** @type {Py.Args<"play">} */ { moves }) =>
    intend({ kind: "play", moment: flow.frame?.moment ?? "", moves }),
  explain: (/** @type {Py.Args<"explain">} */ { cards }) =>
    askHost({ kind: "explain", ticket: ++tickets, cards }),
  log: () => askHost({ kind: "log", ticket: ++tickets }),
  next_round: () => intend({ kind: "ready" }),
  start: () => intend({ kind: "ready" }),
};

install([
  { words: [{ ja, en }], activities: { gathering: view }, actions: { stand_up: relay.leave } },
]);
relay.onUpdate(follow);
document.addEventListener("visibilitychange", keepAwake);
// Python has stopped, or another tab has taken over.
flow.onFrame((frame) => {
  if (frame) return;
  relay.stop();
  standUp();
});

/** The sheet of the table that this phone is at. If it is at none, it becomes a host. */
export async function gather() {
  if (relay.room?.own) return openAsGuest();
  if (!relay.isGathered) await ask("open_table", { stored: storage.read("gathering") });
  openAsHost(new Door((text) => relay.leave().then(() => offerSeat(text))));
  relay.start();
  keepAwake();
}

/** @param {string} text It holds an invitation. */
export async function offerSeat(text) {
  const invitation = await ask("scan", { text, ...RELEASE });
  await dismissDialogs();
  const accept = async () => {
    join.disabled = true;
    await takeSeat(text, invitation).finally(() => dialog.close());
  };
  const join = button("#join.button.primary", accept, FOCUS, t("gather.join"));
  const content = [el("p", t("gather.network")), nameField(), note(t("gather.trust"))];
  const dialog = new Dialog("join", t("gather.invited"), content, join);
}

/** @type {(text: string, invitation: Py.Scanned) => Promise<void>} */
async function takeSeat(text, invitation) {
  await relay.leave();
  const link = new Link();
  await link.hear(invitation);
  const [sdp, stored] = [await link.describe(), storage.read("gathering")];
  const { reply } = await ask("join_table", { text, sdp, stored, ...RELEASE });
  const field = el("input#reply", { value: reply, "aria-label": t("gather.reply.name") });
  relay.attach(invitation.link, link);
  openAsGuest([
    el("h3.step", t("gather.reply.step")),
    el("div.code-window", qrCode(reply, t("gather.reply.name"))),
    el("h3", t("gather.by_text")),
    waysOut(field, { text: reply }),
  ]);
  relay.start();
  keepAwake();
}

/** @param {Py.Update} update */
function follow({ happened, status, trouble, wake, room }) {
  try {
    happened.forEach(show);
    showStatus(status);
  } catch (error) {
    // A frame of the right shape may still name a card or a rule that there is not.
    if (!room?.own) throw error;
    intend({ kind: "bye" });
    explain("garbled");
  }
  if (wake !== null) return;
  if (standUp()) ask("leave").then(flow.present);
  if (trouble) explain(trouble);
}

/** @param {Py.Update["happened"][0]} message */
function show(message) {
  if (message.kind === "stamp") return showStamp(message);
  if (message.kind === "answer") {
    asked.get(message.ticket)?.(message.result);
    return asked.delete(message.ticket);
  }
  isSeated = true;
  divert(RELAYED);
  flow.showAtOnce(message.frame, message.arrival);
  explainNewRules(message.frame, message.arrival);
}

/** Returns whether the table was on the screen. */
function standUp() {
  const wasSeated = isSeated;
  isSeated = false;
  divert(null);
  asked.clear();
  keepAwake();
  return wasSeated;
}

const explain = (/** @type {Py.Trouble} */ trouble) =>
  tell(t("menu.gather.name"), t(`gather.trouble.${trouble}`));

/** @param {Py.Explaining | Py.Logging} question */
function askHost(question) {
  intend(question);
  return new Promise((resolve) => asked.set(question.ticket, resolve));
}

/** A phone that sleeps drops out. The browser lets go of the lock whenever the page is hidden. */
function keepAwake() {
  wakeLock?.then((lock) => lock?.release());
  const isWanted = relay.isGathered && !document.hidden;
  wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
}
