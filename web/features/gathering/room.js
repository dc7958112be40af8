// The sheet of who is at the table. The host's also has the door, and sets up the next match.

/** @import { Door } from "./door.js" */

import { segmented, toggle } from "../../kit/controls.js";
import { Dialog } from "../../kit/dialog.js";
import { button, el, redraw, setText } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, note, status, tag } from "../../kit/parts.js";
import { levelName, rulesText, scoringText } from "../../kit/phrases.js";
import { portrait } from "../../kit/portrait.js";
import { catalogue } from "../../shell/session.js";
import { nameField } from "../friends/index.js";
import { intend, leave, onUpdate, room } from "./relay.js";

/**
 * @param {Content} content
 * @param {Content} buttons
 * @param {(room: Py.Room, trouble: Py.Trouble | null) => void} show At every update.
 */
function openRoom(content, buttons, show) {
  const dialog = new Dialog("gather", t("menu.gather.name"), content, buttons);
  // Without a seat there is nothing behind the sheet to stay for.
  dialog.dismiss = async () => (room?.people[room.own].seat == null ? leave() : dialog.close());
  const forget = onUpdate(({ wake, trouble }) =>
    wake === null ? dialog.close() : room && show(room, trouble),
  );
  dialog.closed.then(forget);
  queueMicrotask(() => room && show(room, null));
  return dialog;
}

/** @param {Door} door */
export function openAsHost(door) {
  const [people, form] = [el("ul#people", { "aria-live": "polite" }), setupForm()];
  const go = () => (room?.is_playing ? dialog.close() : intend({ kind: "ready" }));
  const begin = button("#begin.button", go, { disabled: true });
  const name = el("div", nameField());
  const content = [door.root, people, name, door.texts, form.root];
  let before = room;
  const dialog = openRoom(content, [door.turn, begin], (now, trouble) => {
    const was = before ?? now;
    const come = now.people.find((each, at) => at && isHere(each) && !isHere(was.people[at]));
    const isAlone = !now.people.slice(1).some(isHere);
    if (come) door.say(t("gather.came", { name: come.name }), false);
    if (trouble) door.say(t(`gather.trouble.host.${trouble}`));
    const isComplete = now.is_playing && !now.people.some(isAway);
    if (now.countdown !== null && was.countdown === null) dialog.close();
    if (isComplete && (come || !was.is_playing)) dialog.close();
    before = now;
    drawPeople(people, now);
    form.show(now);
    name.hidden = now.people[0].seat !== null;
    setText(begin, t(now.is_playing ? "gather.back" : "gather.begin"));
    if (!begin.matches(".held")) begin.disabled = isAlone && !now.is_playing;
    begin.classList.toggle("primary", !isAlone);
    door.turn.classList.toggle("primary", isAlone);
  });
}

/** @param {Content} [reply] What to show until the host is heard. */
export function openAsGuest(reply) {
  const [people, rules, state] = [el("ul#people"), note(), status()];
  const first = el("div", reply);
  const dialog = openRoom([first, state, people, rules], null, (now) => {
    const hasSeat = now.people[now.own].seat !== null;
    if (reply && hasSeat) dialog.close();
    first.remove();
    setText(state, hasSeat ? "" : t(`gather.seated.${now.is_playing ? "late" : "early"}`));
    drawPeople(people, now);
    setText(rules, rulesLine(now));
  });
}

const isHere = (/** @type {Py.Attendee | undefined} */ person) => person?.state === "here";
const isAway = (/** @type {Py.Attendee} */ person) => person.state === "away";

/** @param {Py.Room} room */
const rulesLine = ({ rules }) =>
  t("gather.rules", { rules: rulesText(rules), scoring: scoringText(rules.scoring) });

/** @type {(list: HTMLElement, room: Py.Room) => void} */
function drawPeople(list, { people, own, is_playing }) {
  /** @type {(each: Py.Attendee, person: number) => HTMLElement} */
  const row = ({ name, face, state, seat }, person) => {
    const kind = state === "here" || seat === null || !is_playing ? "remove" : "stand_in";
    const mayManage = own === 0 && person > 0 && !(state === "cpu" && is_playing);
    return el(
      "li",
      { "data-state": state },
      portrait(face),
      el("bdi", name),
      person === own ? tag(t("seat.you")) : !person && tag(t("gather.host")),
      state !== "here" && tag(t(`gather.state.${state}`)),
      person === own && seat !== null && action("stand_up", t("gather.leave"), leave),
      mayManage && action(kind, t(`gather.${kind}`), () => intend({ kind, person })),
    );
  };
  redraw(list, [people, is_playing], () => people.map(row));
}

function setupForm() {
  const change = (/** @type {keyof Py.Setup} */ name) => (/** @type {unknown} */ value) =>
    room && intend({ ...room.setup, [name]: value });
  const sizeName = (/** @type {number} */ n) => t("rules.seats_count", { n });
  const size = segmented(t("gather.seats"), catalogue.seats, sizeName, change("seats"));
  const level = segmented(t("gather.cpus"), catalogue.levels, levelName, change("level"));
  const about = t("gather.rivals_about");
  const rivals = toggle("rivals", t("gather.rivals"), about, false, change("has_rivals"));
  const cpus = el("div", el("h3", t("gather.cpus")), level.root, rivals.root);
  const rules = note();
  const root = el("div.setup", el("h3", t("gather.seats")), size.root, cpus, rules);
  /** @param {Py.Room} now */
  const show = (now) => {
    root.hidden = now.is_playing;
    cpus.hidden = now.people.length === now.setup.seats;
    size.set(now.setup.seats);
    level.set(now.setup.level);
    rivals.set(now.setup.has_rivals);
    setText(rules, rulesLine(now));
  };
  return { root, show };
}
