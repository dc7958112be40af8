// Hosting a table or joining one, and handing the first screen over to it and back.

import { Refusal } from "../../engine/refusal.js";
import { confirm, Dialog, dismissDialogs, FOCUS, tell } from "../../kit/dialog.js";
import { button, el } from "../../kit/dom.js";
import { install } from "../../kit/features.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../kit/parts.js";
import { waysOut } from "../../kit/text.js";
import { ask } from "../../shell/session.js";
import * as flow from "../../table/flow.js";
import { explainNewRules } from "../../table/tips.js";
import { nameField } from "../friends/index.js";
import { Door } from "./door.js";
import { newLink } from "./link.js";
import doorEn from "./locales/door.en.js";
import doorJa from "./locales/door.ja.js";
import en from "./locales/en.js";
import ja from "./locales/ja.js";
import { qrCode, withCamera } from "./qr.js";
import * as relay from "./relay.js";
import { openAsGuest, openAsHost } from "./room.js";
import { showStamp, showStatus, view } from "./screen.js";

const { intend, RELEASE } = relay;
const STYLES = [
  new URL("./door.css", import.meta.url),
  new URL("./gathering.css", import.meta.url),
];

install([
  {
    words: [
      { ja, en },
      { ja: doorJa, en: doorEn },
    ],
    activities: { gathering: view },
    actions: { stand_up: relay.leave, ready: () => intend({ kind: "ready" }) },
  },
]);
relay.onUpdate(follow);
for (const { href } of STYLES) document.head.append(el("link", { rel: "stylesheet", href }));
// A frame may follow a move, which Python then has to send. Without one, play has stopped.
flow.onFrame((frame) => (frame ? relay.relay() : relay.stop()));

/** The sheet of the table that this phone is at. If it is at none, it becomes a host. */
export async function gather() {
  if (relay.room?.own) return openAsGuest();
  if (!relay.isGathered) await ask("open_table");
  openAsHost(new Door((text) => relay.leave().then(() => offerSeat(text))));
  relay.start();
}

/** @param {string} text It holds an invitation. */
export async function offerSeat(text) {
  const invitation = await ask("scan", { text, ...RELEASE });
  await dismissDialogs();
  const accept = async () => {
    join.disabled = true;
    await findingNetwork(() => takeSeat(text, invitation)).finally(() => dialog.close());
  };
  const join = button("#join.button.primary", accept, FOCUS, t("gather.join"));
  const content = [el("p", t("gather.network")), nameField(), note(t("gather.trust"))];
  const dialog = new Dialog("join", t("gather.invited"), content, join);
}

/**
 * On Wi-Fi with no way to the internet, a browser shows its addresses only once it has the camera.
 * @param {() => Promise<void>} connect
 */
async function findingNetwork(connect) {
  try {
    await connect();
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_network")) throw error;
    if ((await confirm("find_network")) && (await withCamera(connect))) throw error;
  }
}

/** @type {(text: string, invitation: Py.Scanned) => Promise<void>} */
async function takeSeat(text, invitation) {
  await relay.leave();
  const link = await newLink();
  await link.hear(invitation);
  const sdp = await link.describe();
  const { reply } = await ask("join_table", { text, sdp, ...RELEASE }).catch((error) => {
    link.close();
    throw error;
  });
  const field = el("input#reply", { value: reply, "aria-label": t("gather.reply.name") });
  relay.attach(invitation.link, link);
  openAsGuest([
    el("h3.step", t("gather.reply.step")),
    el("div.code-window", qrCode(reply, t("gather.reply.name"))),
    note(t("gather.reply.wait")),
    el("h3", t("gather.by_text")),
    waysOut(field, { text: reply }),
  ]);
  relay.start();
}

/** @param {Py.Update} update */
function follow({ happened, status, trouble, wake }) {
  if (wake !== null) {
    happened.forEach(show);
    return showStatus(status);
  }
  if (flow.frame?.activity.kind === "gathering") ask("leave").then(flow.present);
  if (trouble) tell(t("menu.gather.name"), t(`gather.trouble.${trouble}`));
}

/** @param {Py.Update["happened"][0]} message */
function show(message) {
  if (message.kind === "stamp") return showStamp(message);
  flow.showAtOnce(message.frame, message.arrival);
  explainNewRules(message.frame, message.arrival);
}
