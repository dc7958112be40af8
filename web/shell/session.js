// Commands to Python, the questions that they put, and the storing of whatever they change.

/** @import { Listener } from "../engine/client.js" */

import { Engine } from "../engine/client.js";
import { firstEngine, release } from "../engine/ignition.js";
import { Refusal } from "../engine/refusal.js";
import { toggle } from "../kit/controls.js";
import { confirm } from "../kit/dialog.js";
import { t } from "../kit/i18n.js";
import { notify } from "../kit/notices.js";
import { paragraphs } from "../kit/phrases.js";
import { changeSettings, loadSettings } from "./settings.js";
import * as storage from "./storage.js";

let engine = firstEngine;
/** Python does its chores a step at a time, so that any other command gets in between. */
let isWorking = false;

/** @type {Py.Catalogue} Known from the first `open` on. */
export let catalogue;

/** @type {(listener: Listener, isRestart?: boolean) => void} */
export function connect(listener, isRestart = false) {
  if (isRestart) engine.stop();
  if (isRestart) [engine, isWorking] = [new Engine(release), false];
  engine.listen(listener);
}

/** @param {number} [opening] Have Python read what is stored, or else begin with this. */
export async function open(opening) {
  const resumed = ask("resume", { stored: storage.readAll(), opening });
  [catalogue] = await Promise.all([catalogue ?? ask("catalogue"), resumed]);
  return resumed;
}

/**
 * @template {Py.Command} Name
 * @param {Name} command
 * @param {Py.Args<Name>} [args]
 * @param {Record<string, boolean>} [answers] To questions that the person has answered already.
 * @returns {Promise<Py.Answer<Name>>}
 */
export async function ask(command, args, answers = {}) {
  const context = { now: Date.now(), entropy: entropy(), settings: storage.read("settings") };
  const request = JSON.stringify({ command, args: args ?? {}, answers, ...context });
  const reply = JSON.parse(await engine.call(request));
  const { question, refusal, result, store, notice } = reply;
  if (refusal) throw new Refusal(refusal.code, refusal.details);
  if (question) return ask(command, args, { ...answers, [question.name]: await put(question) });
  Object.keys(reply.unreadable).forEach(storage.keepAside);
  const frame = result?.frame;
  if (frame?.is_saved) store.table = tableText({ frame });
  if (!reply.is_atomic) storage.write(store);
  else if (!storage.writeAll(store)) {
    await open();
    throw new Refusal("no_room");
  }
  if (store.settings) loadSettings();
  if (notice) notify(notice);
  if (command === "work") isWorking = false;
  if (reply.has_chores && !isWorking) {
    isWorking = true;
    ask("work");
  }
  return result;
}

/** @param {Py.Question} question */
async function put({ name, lines, setting }) {
  const never = setting ? toggle("never", t("confirm.never"), null, false) : null;
  const isYes = await confirm(name, [paragraphs(lines), never?.root]);
  if (isYes && setting && never?.isOn()) changeSettings({ [setting]: false });
  return isYes;
}

/**
 * @typedef {object} KeptTable What is shown and played on until Python is ready.
 * @property {Py.Frame} frame
 * @property {number} [opening] Which of the build's first rounds it is, while no match is stored.
 * @property {string[]} [moves] Made on it, and not yet sent.
 */

const tableText = (/** @type {KeptTable} */ kept) =>
  JSON.stringify({ ...kept, build: release.build });

export const keepTable = (/** @type {KeptTable} */ kept) =>
  storage.write({ table: tableText(kept) });

/** @returns {KeptTable | null} Only this build's is trusted. */
export function keptTable() {
  const kept = storage.readJson("table");
  const isSound = kept?.opening === undefined || release.openings.includes(kept.opening);
  return kept?.build === release.build && isSound ? kept : null;
}

/** One of the build's first rounds, for a newcomer who has come without a link. */
export function pickOpening() {
  const isNew = Object.keys(storage.readAll()).every((name) => storage.FLEETING.includes(name));
  if (!isNew || location.hash) return undefined;
  return release.openings[Number.parseInt(entropy().slice(0, 8), 16) % release.openings.length];
}

/** @type {(opening: number) => Promise<KeptTable | null>} Without it, Python's own comes later. */
export const fetchOpening = (opening) =>
  fetch(`${release.build}/openings/${opening}.json`)
    .then(async (response) => ({ frame: await response.json(), opening }))
    .catch(() => null);

/** 128 random bits, from which Python makes a match's deals. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
