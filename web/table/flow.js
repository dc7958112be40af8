// The flow of play: sends intentions, and shows each frame when Python's schedule says.

import { Refusal } from "../engine/refusal.js";
import { dialogsClosed } from "../kit/dialog.js";
import * as session from "../shell/session.js";
import { onSettings, settings } from "../shell/settings.js";
import { withMoveMade } from "./early.js";
import { isWatching, pause, watch } from "./pacing.js";

/** @type {Py.Frame | null} The frame on screen, while Python accepts moves. */
export let frame = null;
/** @type {session.KeptTable | null} The stored table, and a move made on it. */
export let saved = null;
/** Counts the runs, so that one overtaken by a restart can tell, and stop. */
let run = 0;
let stops = 0;
/** @type {Promise<unknown>} Play waits for a command that may replace it, or be declined. */
let pending = Promise.resolve();

/** @type {((frame: Py.Frame | null, arrival: Arrival) => void)[]} Null says that play has stopped. */
const listeners = [];
export const onFrame = (/** @type {(typeof listeners)[0]} */ listener) => listeners.push(listener);

/** @type {(typeof listeners)[0]} */
function show(shown, arrival) {
  if (arrival !== "saved") frame = shown;
  for (const listener of listeners) listener(shown, arrival);
}

/** Resume the stored match, or deal a first one. Its stored or prepared turn is played meanwhile. */
export async function open() {
  const [mine, kept] = [++run, session.keptTable()];
  const opening = kept ? kept.opening : session.pickOpening();
  showEarly(kept);
  if (!kept && opening !== undefined) {
    session.fetchOpening(opening).then((fetched) => {
      if (!fetched || mine !== run) return;
      session.keepTable(fetched);
      showEarly(fetched);
    });
  }
  const opened = await session.open(opening);
  if (mine !== run) return false;
  const isOnScreen = saved?.frame.moment === opened.frame.moment;
  const moves = isOnScreen && saved?.moves;
  const played = moves && (await session.ask("play", { moves }).catch(unlessRefused));
  // Cards that are already in the hand are not dealt again.
  if (mine === run) present(played || (isOnScreen ? { ...opened, arrival: "still" } : opened));
  return mine + 1 === run;
}

/** @param {session.KeptTable | null} kept */
function showEarly(kept) {
  saved = kept && { opening: kept.opening, frame: { ...kept.frame, events: [] } };
  if (saved) show(saved.frame, "saved");
  if (Array.isArray(kept?.moves)) play(kept.moves.map(String));
}

export function stop() {
  run++;
  stops++;
  // The cards of a move that was never sent come back.
  const unsent = saved?.moves && saved.frame;
  saved = null;
  if (unsent) show(unsent, "saved");
  show(null, "still");
}

/**
 * Show the frame that a command answers with, and play on from it.
 * @template {Py.Showing} Name
 * @param {Name} command
 * @param {Py.Args<Name>} [args]
 * @param {Record<string, boolean>} [answers]
 */
export async function send(command, args, answers) {
  const before = stops;
  const idle = frame?.phase !== "waiting" && frame && { ...frame, events: [], news: null };
  // Until the reply comes, a second tap must find nothing to act on.
  if (idle) show({ ...idle, phase: "waiting", options: null }, "still");
  const shown = session.ask(command, args, answers).then(
    (reply) => before === stops && void present(reply),
    (error) => {
      // A refusal changes nothing, so play goes on.
      if (idle && before === stops && error instanceof Refusal) showStill(idle);
      throw error;
    },
  );
  pending = Promise.allSettled([shown]);
  await shown;
}

/** @type {(shown: Py.Frame, arrival: Arrival) => void} Where a host keeps the time for all. */
export function showAtOnce(shown, arrival) {
  [run, stops, saved] = [run + 1, stops + 1, null];
  show(shown, arrival);
}

/** @param {string[]} moves */
export async function play(moves) {
  if (saved?.frame.options && !saved.moves) {
    saved.moves = moves;
    session.keepTable(saved);
    show(withMoveMade(saved.frame, moves), "saved");
  }
  if (frame?.phase === "your-turn") await send("play", { moves });
}

/** @param {Py.Frame} still It takes the place of the one on screen, which awaits the person. */
export const showStill = (still) =>
  present({ frame: still, arrival: "still", wait: 0, goes_on: false });

// The automatic pass may have been switched on for the very turn that is on screen.
onSettings(async () => {
  await dialogsClosed();
  if (settings.auto_pass && frame?.options?.may_auto_pass) await send("show");
});

/**
 * Show a frame, and those that follow, until the person is needed.
 * @param {Py.Shown} shown
 */
export async function present(shown) {
  const mine = ++run;
  saved = null;
  watch(false);
  while (mine === run) {
    show(shown.frame, shown.arrival);
    const since = performance.now();
    await pending;
    if (!shown.goes_on || mine !== run) return;
    shown = await session.ask("advance", { is_watching: isWatching });
    if (mine === run) await pause(shown.wait, since);
    await undisturbed();
  }
}

/** Nobody plays while the person is looking at something else. */
async function undisturbed() {
  await dialogsClosed();
  await pending;
}

/** @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}
