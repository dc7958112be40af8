// Everything around play: loading, another tab, a failure, and the way back from each.

import { EngineStopped } from "../engine/client.js";
import { Refusal } from "../engine/refusal.js";
import { closeDialogs, tell } from "../kit/dialog.js";
import { byId, el, setText } from "../kit/dom.js";
import { firstText, t } from "../kit/i18n.js";
import { notify } from "../kit/notices.js";
import { refusalText } from "../kit/phrases.js";
import { claimMatch } from "./ownership.js";
import { connect } from "./session.js";
import { loadSettings, onSettings } from "./settings.js";
import * as storage from "./storage.js";

/**
 * @typedef {object} Game
 * @property {() => Promise<boolean>} open Resolves to whether the match is on screen.
 * @property {() => void} stop
 * @property {(listener: (frame: Py.Frame | null, arrival: Arrival) => void) => unknown} onFrame
 * @property {Py.Frame | null} frame The one on screen, while it accepts moves.
 */

/** A second crash within this time is shown as an error, not hidden by another restart. */
const CRASH_LOOP_MS = 60_000;
/** The bar moves in steps, since every repaint takes time from Python's start. */
const PROGRESS_STEP = 0.02;

const bar = /** @type {HTMLProgressElement} */ (byId("loading").querySelector("progress"));
const download = byId("loading").appendChild(el("p#download", { hidden: true }));

/** Fires "open" whenever the match is on screen and accepts moves again. */
export const lifecycle = new EventTarget();

/** @type {Game} */
let game;
/** @type {boolean | undefined} */
let isOwner;
/** @type {{code: string, detail: string} | null} */
let failure = null;
let isStarting = true;
let lastCrash = Number.NEGATIVE_INFINITY;
let takeOver = () => {};

/** @type {import("../engine/client.js").Listener} */
const listener = {
  onProgress(fraction) {
    if (Math.abs(fraction - bar.value) >= PROGRESS_STEP) bar.value = fraction;
    if (failure?.code === "stalled") failure = null;
    refresh();
  },
  // The download goes on behind the message, and clears it if it recovers.
  onStall() {
    failure ??= { code: "stalled", detail: "" };
    refresh();
  },
  onFailure: fail,
};

/** @param {Game} toPlay */
export function begin(toPlay) {
  // fallback.js, which runs first, may have told an old browser to update.
  if (!byId("outdated").hidden) return;
  game = toPlay;
  connect(listener);
  addEventListener("unhandledrejection", handleRejection);
  addEventListener("error", (event) => event.error && fail("page", event.message));
  byId("retry").onclick = () => (failure ? retry() : takeOver());
  onSettings(refresh);
  game.onFrame((_, arrival) => arrival === "saved" && refresh());
  loadSettings();
  takeOver = claimMatch((owns) => {
    isOwner = owns;
    storage.setOwner(owns);
    halt();
    loadSettings();
    if (owns) open();
  });
}

/** @type {(code: string, detail: string) => void} */
function fail(code, detail) {
  halt();
  failure = { code, detail };
  if (code === "crashed" && Date.now() - lastCrash > CRASH_LOOP_MS) {
    lastCrash = Date.now();
    notify("recovered");
    restart();
  }
  refresh();
}

/** Draw whatever stands between the player and the match. */
function refresh() {
  const hasTable = byId("game").classList.contains("has-table");
  const awaited = storage.read("match") ? "app.resuming" : "app.rivals_coming";
  setText(byId("loading-text"), t(hasTable ? awaited : "app.dealing"));
  // Once the service worker has the files, nothing is fetched.
  download.hidden = hasTable || Boolean(navigator.serviceWorker?.controller);
  setText(download, t("turn.first_download"));

  const isBlocked = Boolean(failure) || isOwner === false;
  byId("blocker").hidden = !isBlocked;
  byId("game").classList.toggle("is-blocked", isBlocked);
  const state = isBlocked ? "waiting" : (game.frame?.phase ?? "loading");
  document.body.dataset.state = failure ? "error" : state;
  if (!isBlocked) return;
  // A tab that a link has opened may have words for that kind of link.
  const link = location.hash.slice(1).split("=")[0];
  const tabs = (/** @type {string} */ part) => firstText(`tabs.${link}.${part}`, `tabs.${part}`);
  const title = failure && firstText(`failure.titles.${failure.code}`, "failure.title");
  setText(byId("blocker-title"), title ?? tabs("title"));
  setText(byId("blocker-text"), failure ? t(`failure.${failure.code}`) : tabs("text"));
  setText(byId("retry"), failure ? t("failure.retry") : tabs("take_over"));
  setText(byId("blocker-detail"), failure?.detail ?? "");
  byId("blocker-detail").hidden = !failure?.detail;
}

function halt() {
  closeDialogs();
  game.stop();
}

/** After a deploy this page's files are gone, and only a reload finds the new ones. */
function retry() {
  if (isStarting && ["match", "table"].every(storage.isSaved)) location.reload();
  else restart();
}

function restart() {
  [isStarting, failure, bar.value] = [true, null, 0];
  connect(listener, true);
  if (isOwner) open();
  refresh();
}

async function open() {
  const opening = game.open();
  refresh();
  if (!(await opening)) return;
  [isStarting, failure] = [false, null];
  refresh();
  lifecycle.dispatchEvent(new Event("open"));
}

/**
 * Every command ends up here if it fails, so that no caller needs a handler of its own.
 * @param {PromiseRejectionEvent} event
 */
function handleRejection(event) {
  const { reason } = event;
  if (reason instanceof Refusal) explain(reason);
  else if (!(reason instanceof EngineStopped)) return fail("page", String(reason));
  event.preventDefault();
}

/** @type {(refusal: Refusal, title?: string) => Promise<void>} The person's own no needs none. */
export async function explain(refusal, title = t("refusal.title")) {
  if (refusal.code !== "declined") await tell(title, refusalText(refusal));
}
