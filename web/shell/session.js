// Commands to Python, the questions that they put, and the storing of whatever they change.

/** @import { Listener } from "../engine/client.js" */

import { Engine } from "../engine/client.js";
import { firstEngine, release } from "../engine/ignition.js";
import { Refusal } from "../engine/refusal.js";
import { confirm } from "../kit/dialog.js";
import { notify } from "../kit/notices.js";
import { paragraphs } from "../kit/phrases.js";
import { loadSettings } from "./settings.js";
import * as storage from "./storage.js";

const DOCUMENTS = ["match", "records", "seen", "puzzles", "friends", "journey"];
/** These notices are shown only the first time. */
const TOLD_ONCE = ["hint"];

let engine = firstEngine;

/** @type {Py.Catalogue} Known from the first `open` on. */
export let catalogue;

/** @type {(listener: Listener, isRestart?: boolean) => void} */
export function connect(listener, isRestart = false) {
  if (isRestart) engine.stop();
  if (isRestart) engine = new Engine(release);
  engine.listen(listener);
}

/** @type {Record<string, (args: any) => any> | null} Commands that go to a host, not to the match. */
export let diverted = null;

export function divert(/** @type {typeof diverted} */ commands) {
  diverted = commands;
}

/** Have Python read what is stored. */
export async function open() {
  const stored = Object.fromEntries(DOCUMENTS.map((name) => [name, storage.read(name)]));
  const opened = await ask("open", { stored });
  catalogue = opened.catalogue;
  return opened;
}

/**
 * @template {Py.Command} Name
 * @param {Name} command
 * @param {Py.Args<Name>} [args]
 * @param {Record<string, boolean>} [answers] To questions that the person has answered already.
 * @returns {Promise<Py.Answer<Name>>}
 */
export async function ask(command, args, answers = {}) {
  if (diverted?.[command]) return diverted[command](args);
  const context = { now: Date.now(), entropy: entropy(), settings: storage.read("settings") };
  const request = JSON.stringify({ command, args: args ?? {}, answers, ...context });
  const reply = JSON.parse(await engine.call(request));
  const { question, refusal, result, store, notice } = reply;
  if (refusal) throw new Refusal(refusal.code, refusal.details);
  if (question) {
    const answer = await confirm(question.name, paragraphs(question.lines));
    return ask(command, args, { ...answers, [question.name]: answer });
  }
  Object.keys(result?.unreadable ?? {}).forEach(storage.keepAside);
  const frame = result?.frames?.at(-1);
  if (frame?.is_saved) store.table = JSON.stringify({ build: release.build, frame });
  if (!reply.all_or_nothing) storage.write(store);
  else if (!storage.writeAll(store)) {
    await open();
    throw new Refusal("no_room");
  }
  if (store.settings) loadSettings();
  if (notice && (!TOLD_ONCE.includes(notice) || storage.isFirst(notice))) notify(notice);
  return result;
}

/**
 * The table as it was last stored, to show until Python is ready. Only this build's is trusted.
 * @returns {Py.Frame | null}
 */
export function lastFrame() {
  const cached = storage.readJson("table");
  return cached?.build === release.build ? cached.frame : null;
}

/** 128 random bits, from which Python makes a match's deals. */
function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
