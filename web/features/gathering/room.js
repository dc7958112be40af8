// The sheet of who is at the table. The host's also has the door.

/** @import { Door } from "./door.js" */

import { Dialog } from "../../kit/dialog.js";
import { button, el, redraw, setText } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, folded, status } from "../../kit/parts.js";
import { nameField } from "../friends/index.js";
import { drawAbsences, drawTally, makeTable } from "./company.js";
import { intend, leave, onUpdate, room } from "./relay.js";

/**
 * @param {"leave" | "close"} parting The host cannot leave without closing the table.
 * @param {(tally: HTMLElement) => Content} layOut What lies under the table.
 * @param {Content} buttons
 * @param {(room: Py.Room, trouble: Py.Trouble | null) => void} show At every update.
 */
function openRoom(parting, layOut, buttons, show) {
  const [table, tally] = [makeTable(), el("div")];
  const way = el("div.way-out", action("stand_up", t(`gather.${parting}`), leave));
  table.root.hidden = way.hidden = true;
  const content = [table.root, layOut(tally), way];
  const dialog = new Dialog("gather", t("menu.gather.name"), content, buttons);
  // Without a seat there is nothing behind the sheet, so to close it is to leave the table.
  dialog.dismiss = async () => {
    if (hasSeat()) return dialog.close();
    if (!dialog.root.open) dialog.root.showModal();
    await leave();
  };
  // Phones are held out and passed about here, so a touch beside the sheet means nothing.
  const ignoreOutside = (/** @type {Event} */ event) =>
    event.target === dialog.root && !hasSeat() && event.stopImmediatePropagation();
  dialog.root.addEventListener("click", ignoreOutside, { capture: true });

  /** @param {Py.Trouble | null} trouble */
  function refresh(trouble) {
    if (!room) return;
    const { people } = room;
    table.root.hidden = false;
    way.hidden = !hasSeat();
    table.show(room);
    redraw(tally, people, () => drawTally(people));
    show(room, trouble);
  }
  const forget = onUpdate(({ wake, trouble }) =>
    wake === null ? dialog.close() : refresh(trouble),
  );
  dialog.closed.then(forget);
  queueMicrotask(() => refresh(null));
  return dialog;
}

/** @param {Door} door */
export function openAsHost(door) {
  const go = () => (room?.is_playing ? dialog.close() : intend({ kind: "ready" }));
  const begin = button("#begin.button", go, { disabled: true });
  const [name, absences] = [folded(t("gather.naming"), nameField()), el("div")];
  // Between matches the host has come for the tally, and otherwise for the door.
  const isInterval = room?.is_playing === false;
  const layOut = (/** @type {HTMLElement} */ tally) => [
    isInterval && tally,
    [absences, door.root, door.texts, name],
    !isInterval && tally,
  ];
  let before = room;
  const dialog = openRoom("close", layOut, [door.turn, begin], (now, trouble) => {
    const was = before ?? now;
    const known = was.people.filter(isHere).map(({ id }) => id);
    const come = now.people.find((each) => isHere(each) && !known.includes(each.id));
    const isAlone = !now.people.slice(1).some(isHere);
    if (come) door.say(t("gather.came", { name: come.name }), false);
    if (trouble) door.say(t(`gather.trouble.host.${trouble}`));
    redraw(absences, [now.people, now.is_playing], () => drawAbsences(now));
    const isComplete = now.is_playing && !absences.hasChildNodes();
    if (now.countdown !== null && was.countdown === null) dialog.close();
    if (now.is_playing && !was.is_playing) dialog.close();
    if (isComplete && come) dialog.close();
    before = now;
    name.hidden = hasSeat();
    setText(begin, t(now.is_playing ? "gather.back" : "gather.begin"));
    if (!begin.matches(".held")) begin.disabled = isAlone && !now.is_playing;
    begin.classList.toggle("primary", !isAlone);
    door.turn.classList.toggle("primary", isAlone);
  });
}

/** @param {Content} [reply] What to show until the host is heard. */
export function openAsGuest(reply) {
  const [first, state] = [el("div", reply), status({ class: "note welcome" })];
  const name = el("div");
  const layOut = (/** @type {HTMLElement} */ tally) => [first, state, name, tally];
  const dialog = openRoom("leave", layOut, null, (now) => {
    if (reply && hasSeat()) dialog.close();
    first.remove();
    redraw(name, hasSeat(), () => !hasSeat() && nameField());
    setText(state, hasSeat() ? "" : t(`gather.seated.${now.is_playing ? "late" : "early"}`));
  });
}

const hasSeat = () => room?.people[room.own].seat != null;
const isHere = (/** @type {Py.Attendee} */ person) => person.state === "here";
