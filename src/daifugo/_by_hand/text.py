"""The game in plain words. Cards are written as they are typed."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import fill

from .._engine.seating import TITLES
from .._game.match import Match
from .._game.view import View
from .._notebook.coaching import candidate_table, listed, reason_text
from .._notebook.table import marks_of, status_of, suits_note
from .._rules import SWITCHES, Rules
from .._values.cards import write_cards
from .._values.events import Event, EventKind
from .._values.moves import PASS
from ..review import Advice

EVENTS: dict[EventKind, str] = {
    "exchange": "{seat} gave {cards} to {to}",
    "upheaval": "upheaval: {seat} and {to} swap hands",
    "play": "{seat} played {event.move}",
    "pass": "{seat} passed",
    "suit_lock": "the suits are locked",
    "number_lock": "the numbers are locked: the next meld must be one rank on",
    "revolution": "revolution: the ranks are reversed",
    "counter_revolution": "the revolution is undone",
    "jack_back": "the ranks flip until the table clears",
    "reverse": "play changes direction",
    "give": "{seat} gave {cards} to {to}",
    "discard": "{seat} discarded {cards}",
    "name": "{seat} named {event.move.rank}",
    "decline": "{seat} declined",
    "out": "{seat} went out",
    "foul": "{seat} went out on a foul, and sank",
    "downfall": "downfall: {seat} lost the title, and sank",
    "uprising": "uprising: {seat} turned the last standings over",
    "skip": "{seat} lost a turn",
    "clear": "the table clears",
    "round_over": "{seat} won the round",
}
_MOST_MOVES_LISTED = 60


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [[str(cell) for cell in row] for row in (headers, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def rules(rules: Rules) -> str:
    in_force = [name.replace("_", " ") for name in SWITCHES if rules.in_force(name)]
    return fill(f"Rules: {', '.join([*in_force, counted(rules.jokers, 'joker')])}.", width=80)


def event(event: Event, viewer: int) -> str:
    seat, to = ("you" if seat == viewer else f"seat {seat}" for seat in (event.seat, event.to))
    cards = write_cards(event.cards) or ("a card" if event.kind == "give" else "cards")
    told = EVENTS[event.kind].format(event=event, seat=seat, to=to, cards=cards)
    return f"{told[0].upper()}{told[1:]}{_because_of(event.rule)}."


def position(view: View) -> str:
    rows = [
        (f"{seat} (you)" if seat == view.seat else seat, size, status_of(view, seat))
        for seat, size in enumerate(view.counts)
    ]
    lines = [table(("seat", "cards", ""), rows), f"Table: {trick(view)}", f"Hand:  {hand(view)}"]
    if view.chosen_suits:
        lines.append(fill(suits_note(view), width=80))
    return "\n".join(lines)


def trick(view: View) -> str:
    meld = f"{view.table} from seat {view.table_seat}" if view.table else "clear"
    return ", ".join([meld, *marks_of(view)])


def hand(view: View) -> str:
    return write_cards(view.hand)


def question(view: View) -> str:
    if not view.choices:
        return f"Beat {view.table}, or pass" if view.table else "Lead"
    choice = view.choices[0]
    asked = {
        "give": f"Give a card to seat {choice.to}",
        "discard": "Discard a card",
        "name": "Name a rank",
    }[choice.kind]
    left = view.choices.count(choice)
    asked += _because_of(choice.rule) + (f", {left} to go" if left > 1 else "")
    return f"{asked}, or pass" if PASS in view.legal_moves() else asked


def legal_moves(view: View) -> str:
    moves = view.legal_moves()
    more = len(moves) - _MOST_MOVES_LISTED
    return listed(moves[:_MOST_MOVES_LISTED]) + (f", and {more} more" if more > 0 else "")


def advice(advice: Advice) -> str:
    """The move and its reason, any sure way out, and the candidates."""
    moves = advice.candidates[0].moves
    lines = [f"Advice: {listed(moves)}, which {reason_text(advice.reason, advice.details)}."]
    if len(advice.line) > len(moves):
        lines.append(f"The way out: {listed(advice.line)}.")
    return "\n".join([*lines, table(*candidate_table(advice))])


def outcome(match: Match, seat: int, name: str) -> str:
    points = counted(match.scores[seat], "point")
    if not match.is_over:
        return f"{name} had {points} when the match stopped, in round {len(match.rounds)}."
    title = TITLES[match.rules.seats][match.standings.index(seat)]
    return f"{name} finished the match as {title}, with {points}."


def _because_of(rule: str | None) -> str:
    return f" ({rule.replace('_', ' ')})" if rule else ""
