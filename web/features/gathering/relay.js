// Carries texts between the links and Python, which runs the table, and wakes it when it asks.

/** @import { Link } from "./link.js" */

import { release } from "../../engine/ignition.js";
import { ask } from "../../shell/session.js";

/** While Python is busy, a link may bring this many characters. Python has the finer limits. */
const MOST_WAITING = 2_000_000;
const COST_OF_A_TEXT = 1000;

/** Both phones must have the same. */
export const RELEASE = { release: release.build };

/** @type {Map<number, Link>} */
export const links = new Map();
/** @type {Py.Room | null} */
export let room = null;
export let isGathered = false;

/** @type {Py.Args<"relay">} */
let waiting = { arrivals: [], intentions: [] };
let isBusy = false;
let timer = 0;
/** @type {Set<(update: Py.Update) => void>} */
const listeners = new Set();
/** @type {WakeLockSentinel | null | undefined} */
let wakeLock;
document.addEventListener("visibilitychange", keepAwake);
// WebKit grants the first lock only in a tap, and a host's reload comes without one.
document.addEventListener("click", keepAwake, { capture: true });

/** @param {(update: Py.Update) => void} listener Returns what removes it. */
export function onUpdate(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @type {(id: number, link: Link) => void} */
export function attach(id, link) {
  let [batch, load] = [waiting, 0];
  links.set(id, link);
  link.onText = (text) => {
    if (batch !== waiting) [batch, load] = [waiting, 0];
    load += (text?.length ?? 0) + COST_OF_A_TEXT;
    if (load > MOST_WAITING) detach(id);
    waiting.arrivals.push([id, links.has(id) ? text : null]);
    relay();
  };
}

/** @param {Py.Intention} intention */
export function intend(intention) {
  waiting.intentions.push(intention);
  relay();
}

/** Once Python has made this phone a host or a guest. */
export function start() {
  isGathered = true;
  keepAwake();
  relay();
}

export function stop() {
  [isGathered, room, waiting] = [false, null, { arrivals: [], intentions: [] }];
  for (const id of links.keys()) detach(id);
  keepAwake();
}

/** The person may be asked first. */
export async function leave() {
  if (isGathered) carryOut(await ask("leave_table"));
}

/** @param {number} id */
function detach(id) {
  links.get(id)?.close();
  links.delete(id);
}

export async function relay() {
  if (isBusy || !isGathered) return;
  const taken = waiting;
  [isBusy, waiting] = [true, { arrivals: [], intentions: [] }];
  clearTimeout(timer);
  const update = await ask("relay", taken).finally(() => {
    isBusy = false;
  });
  if (isGathered) carryOut(update);
  if (!update.wake || waiting.arrivals.length || waiting.intentions.length) relay();
  else timer = setTimeout(relay, update.wake);
}

/** @param {Py.Update} update */
function carryOut(update) {
  for (const [id, text] of update.sent) links.get(id)?.send(text);
  update.closed.forEach(detach);
  room = update.room;
  if (update.wake === null) stop();
  try {
    for (const listener of [...listeners]) listener(update);
  } catch (error) {
    // A message of the right shape may still name a card or a rule that there is not.
    if (!room?.own) throw error;
    intend({ kind: "garbled" });
  }
}

/** A phone that sleeps drops out. The browser lets go of the lock whenever the page is hidden. */
async function keepAwake() {
  const isHeld = () => wakeLock && !wakeLock.released;
  if (!isGathered) return wakeLock?.release();
  if (document.hidden || isHeld()) return;
  const lock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (isGathered && !isHeld()) wakeLock = lock;
  else lock?.release();
}
