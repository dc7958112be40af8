// localStorage, which may be blocked or full, and which other projects on this origin share.

import { dismissNotice, notify } from "../kit/notices.js";

const DOCUMENT = /^daifugo:(\w+):v1$/;
/** These hold nothing of the player's past. */
export const FLEETING = ["table", "selection", "firsts"];
/** These stand by themselves. The rest go together, so that no match is stored without its stars. */
const LOOSE = ["settings", ...FLEETING];
const ASIDE = "daifugo:aside:";
/** Python names a document so when it holds the damaged entries of another. */
const DAMAGED_ENTRIES = "aside:";
/** The characters that the longest match and its replay can still take. */
const ROOM_TO_PLAY = 50_000;

/** @type {Map<string, string>} Written here, but not yet taken by the browser. */
const unsaved = new Map();
/** @type {Set<string>} Unreadable documents that have no safe copy yet. */
const untouchable = new Set();
let isOwner = false;
let hasWarned = false;

const keyOf = (/** @type {string} */ name) => `daifugo:${name}:v1`;
/** Any tab may change the settings, but only the one that owns the match stores the rest. */
const mayWrite = (/** @type {string} */ name) => isOwner || name === "settings";

export const isSaved = (/** @type {string} */ name) => !unsaved.has(name);

/** What a tab could not store is stale once another has had the match, so drop it. */
export function setOwner(/** @type {boolean} */ owns) {
  isOwner = owns;
  for (const name of unsaved.keys()) if (name !== "settings") unsaved.delete(name);
}

/** @type {(name: string, listener: () => void) => void} For when another tab writes it. */
export function onChangeElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => key === keyOf(name) && listener());
}

/** @param {string} name */
export function read(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** @type {(name: string) => any} Null if it is missing or damaged. */
export function readJson(name) {
  try {
    return JSON.parse(read(name) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Record<string, string | null>} Every document, by its name. */
export function readAll() {
  const names = [...unsaved.keys(), ...keys().flatMap((key) => DOCUMENT.exec(key)?.[1] ?? [])];
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/**
 * What fails is kept in memory, and tried again with the next write.
 * @param {Record<string, string>} documents
 */
export function write(documents) {
  for (const [name, text] of Object.entries(documents)) {
    if (!mayWrite(name)) continue;
    if (name.startsWith(DAMAGED_ENTRIES)) notify("entries", { lasting: true });
    unsaved.set(name, text);
  }
  if (!unsaved.size) return;
  putAll([...unsaved].filter(([name]) => !LOOSE.includes(name)));
  for (const entry of unsaved) if (LOOSE.includes(entry[0])) putAll([entry]);
  warn(unsaved.size > 0);
}

/**
 * Store all of the documents and leave room to play on, or else change nothing.
 * @param {Record<string, string>} documents
 */
export function writeAll(documents) {
  const changes = Object.entries(documents).filter(([name, text]) => text !== read(name));
  if (!changes.length || !isOwner) return !changes.length;
  return putAll(changes, changes.some(([name]) => name !== "settings") ? ROOM_TO_PLAY : 0);
}

/** @type {(entries: [name: string, text: string][], room?: number) => boolean} All, or none. */
function putAll(entries, room = 0) {
  /** @type {[key: string, before: string | null][]} */
  const undo = [];
  const isStored = succeeds(() => {
    const changes = entries.map(([name, text]) => {
      const before = untouchable.has(name) ? null : localStorage.getItem(keyOf(name));
      return { name, text, before, growth: text.length - (before?.length ?? 0) };
    });
    // One that shrinks may make room for the rest.
    for (const { name, text, before } of changes.sort((a, b) => a.growth - b.growth)) {
      put(name, text);
      undo.unshift([keyOf(name), before]);
    }
    if (room) put("room", " ".repeat(room));
    if (room) localStorage.removeItem(keyOf("room"));
  });
  for (const [name] of isStored ? entries : []) unsaved.delete(name);
  for (const [key, before] of isStored ? [] : undo) {
    if (before === null) localStorage.removeItem(key);
    else localStorage.setItem(key, before);
  }
  return isStored;
}

/**
 * Move a document that this release cannot read out of the way, so that it is never overwritten.
 * @param {string} name
 */
export function keepAside(name) {
  if (!mayWrite(name)) return;
  untouchable.add(name);
  notify("aside", { lasting: true });
  if (!succeeds(() => moveAside(name))) warn(true);
}

/** @returns {Record<string, string | null>} Everything that was kept aside, by its key. */
export function keptAside() {
  const aside = [...untouchable].map(keyOf);
  const found = keys().filter((key) => key.startsWith(ASIDE) || aside.includes(key));
  return Object.fromEntries(found.map((key) => [key, localStorage.getItem(key)]));
}

function keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** True the first time that it is asked about `name`, and never again. Losing that repeats a tip. */
export function isFirst(/** @type {string} */ name) {
  const had = [readJson("firsts") ?? []].flat();
  if (had.includes(name)) return false;
  write({ firsts: JSON.stringify([...had, name]) });
  return true;
}

/** Ask the browser not to evict the records. Firefox would put a question to the person. */
export function askForPersistence() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

/** False if storage is full or blocked. */
function succeeds(/** @type {() => void} */ change) {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}

/** Every move is then a failed write, and one warning is enough. */
function warn(/** @type {boolean} */ isUnsaved) {
  if (isUnsaved && !hasWarned) notify("unsaved", { lasting: true });
  if (!isUnsaved && hasWarned) dismissNotice("unsaved");
  hasWarned = isUnsaved;
}

/** @type {(name: string, text: string) => void} */
function put(name, text) {
  if (name.startsWith(DAMAGED_ENTRIES)) return putAside(name.slice(DAMAGED_ENTRIES.length), text);
  if (untouchable.has(name)) moveAside(name);
  localStorage.setItem(keyOf(name), text);
}

/** @param {string} name */
function moveAside(name) {
  const text = localStorage.getItem(keyOf(name));
  if (text !== null) putAside(name, text);
  localStorage.removeItem(keyOf(name));
  untouchable.delete(name);
}

/** @type {(name: string, text: string) => void} */
function putAside(name, text) {
  let copy = 1;
  while (![null, text].includes(localStorage.getItem(`${ASIDE}${name}:${copy}`))) copy++;
  localStorage.setItem(`${ASIDE}${name}:${copy}`, text);
}
