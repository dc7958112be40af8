// The people of a gathering: their faces round a table, what the host can do for them, and the tally.

import { confirm } from "../../kit/dialog.js";
import { button, el, picture, redraw, setVariables, spoken } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { action, buttonRow } from "../../kit/parts.js";
import { portrait } from "../../kit/portrait.js";
import { intend } from "./relay.js";
import { setupButton } from "./setup.js";

const LEADERS = 3;

/** The table, with a chair for each seat. A face drops into its chair as its person comes. */
export function makeTable() {
  const chairs = el("ul#people", { "aria-live": "polite" });
  const cloth = el("div.cloth");
  /** @param {Py.Room} room */
  function show(room) {
    const { people, setup, rules, own, is_playing } = room;
    const size = Math.max(setup.seats, people.length);
    while (chairs.children.length > size) chairs.lastElementChild?.remove();
    while (chairs.children.length < size) chairs.append(el("li"));
    chairs.querySelectorAll("li").forEach((chair, at) => {
      const person = people[at];
      // From -1 at one end of the table to 1 at the other.
      setVariables(chair, { side: (2 * at + 1) / size - 1 });
      chair.dataset.state = person?.state ?? "empty";
      redraw(chair, [person, own, is_playing], () =>
        person ? drawPerson(person, at, room) : drawEmptyChair(),
      );
    });
    redraw(cloth, [rules, is_playing], () => setupButton(rules, own === 0 && !is_playing));
  }
  return { root: el("div.company.lacquer", cloth, chairs), show };
}

const drawEmptyChair = () => [el("span.chair", "CPU"), el("small", t("gather.empty"))];

/** @type {(person: Py.Attendee, at: number, room: Py.Room) => Content} */
function drawPerson(person, at, { own, is_playing }) {
  const { name, state, seat } = person;
  const mayRemove = own === 0 && at > 0 && !(state === "cpu" && is_playing);
  const about = { "data-action": "remove", "aria-label": t("gather.remove", { name }) };
  const chair = mayRemove
    ? button(".chair", () => remove(person, is_playing), about, [
        faceOf(person),
        picture("icon-close", ".cross"),
      ])
    : el("span.chair", faceOf(person));
  const roles = [
    state !== "here" && `gather.state.${state}`,
    at === own && "seat.you",
    at === 0 && "gather.host",
    seat === null && is_playing && "gather.state.waiting",
  ];
  const role = roles.find(Boolean);
  return [chair, el("bdi", name), role && el("small", t(role))];
}

/** The evening's leader wears the crown. */
const faceOf = (/** @type {Py.Attendee} */ { face, state, tally }) =>
  portrait(
    face,
    tally?.wins && !tally.place ? "tycoon" : null,
    state === "here" ? "happy" : "calm",
  );

/** @type {(person: Py.Attendee, isPlaying: boolean) => Promise<void>} */
async function remove({ id, name, seat }, isPlaying) {
  const text = t(`confirm.remove.${isPlaying && seat !== null ? "playing" : "text"}`, { name });
  if (await confirm("remove", el("p", text))) intend({ kind: "remove", person: id });
}

/** @type {(absent: Py.Attendee, taker: Py.Attendee) => Promise<void>} */
async function giveSeat(absent, taker) {
  const text = t("confirm.give_seat.text", { name: absent.name, to: taker.name });
  if (!(await confirm("give_seat", el("p", text)))) return;
  intend({ kind: "give_seat", person: absent.id, to: taker.id });
}

/** @param {Py.Room} room For the host in mid-match: who may play each absent guest's cards. */
export function drawAbsences({ people, is_playing }) {
  const waiting = people.filter(({ seat, state }) => seat === null && state === "here");
  const absent = people.filter(
    ({ seat, state }) => is_playing && seat !== null && state !== "here",
  );
  return absent.map((person) => {
    const { id, name, state } = person;
    const standIn = () => intend({ kind: "stand_in", person: id });
    const ways = waiting.map((taker) =>
      action("give_seat", t("gather.give_seat", { to: taker.name }), () => giveSeat(person, taker)),
    );
    if (state === "away") ways.push(action("stand_in", t("gather.stand_in"), standIn));
    const heading = el("b", t("gather.seat_of", { name }));
    return ways.length > 0 && el("div.panel.absence", heading, buttonRow(ways));
  });
}

/** @param {Py.Attendee[]} people Those who have a tally, the best first. */
const ranked = (people) =>
  people
    .flatMap((person) => (person.tally ? [{ ...person, ...person.tally }] : []))
    .sort((one, other) => one.place - other.place);

/** @param {Py.Attendee[]} people */
export function drawTally(people) {
  const columns = /** @type {const} */ (["matches", "wins", "points"]);
  const rows = ranked(people).map((each) =>
    el(
      "tr",
      el("th", { scope: "row" }, el("b", `${each.place + 1}`), faceOf(each), el("bdi", each.name)),
      columns.map((column) => el("td", `${each[column]}`)),
    ),
  );
  const heads = ["title", ...columns].map((each) =>
    el("th", { scope: "col" }, t(`gather.tally.${each}`)),
  );
  return rows.length > 0 && el("table#tally", el("thead", el("tr", heads)), el("tbody", rows));
}

/** @param {Py.Attendee[]} people The leaders in one line, for a match's last sheet. */
export function drawBriefTally(people) {
  const leaders = ranked(people).slice(0, LEADERS);
  const wins = (/** @type {number} */ n) => t("gather.tally.brief", { n });
  return [
    el("small", t("gather.tally.title")),
    leaders.map((each) => el("span", faceOf(each), spoken(each.name), wins(each.wins))),
  ];
}
