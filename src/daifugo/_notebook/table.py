"""Cards, moves, positions and score sheets."""

from __future__ import annotations

from collections.abc import Iterable

from .._engine.seating import TITLES
from .._game.match import Match
from .._game.round import Round
from .._game.view import View
from .._values.cards import SUIT_MARKS, Card, write_cards
from .._values.moves import Move
from .markup import Html, draw, table_html

_CARD = (
    "display:inline-block;box-sizing:border-box;width:2.1em;height:2.9em;margin:1px;"
    "padding-top:.3em;border:1px solid #8a8a8a;border-radius:.3em;vertical-align:middle;"
    "text-align:center;font:600 1em/1.15 system-ui,sans-serif;"
)
_BACK = "width:.7em;margin:1px 0 1px 1px;background:#27496d;"
_INK = {"C": "#14623a", "D": "#b4530a", "H": "#c01c28", "S": "#16161d", None: "#6a2c91"}


@draw.register
def _view(view: View) -> Html:
    hands = [_backs(size) for size in view.counts]
    hands[view.seat] = cards_html(view.hand)
    note = f"<p>{suits_note(view)}</p>" if view.chosen_suits else ""
    return Html(f"{_position(view, hands)}{note}")


def suits_note(view: View) -> str:
    chosen = write_cards(view.chosen_suits)
    return f"Suits were chosen for {chosen}. Name your own where they make a run or a lock."


@draw.register
def _round(round_: Round) -> Html:
    return _position(round_.view(0), [cards_html(round_.hand(s)) for s in round_.state.seats])


def cards_html(cards: Iterable[Card]) -> Html:
    return Html("".join(map(_card, cards)))


@draw.register(Card)
def _card(card: Card, stands_for: Card | None = None) -> Html:
    if card.suit:
        face = f"{card.rank}<br>{_mark(card.suit)}"
    elif stands_for and stands_for.suit:
        face = f"JK<br><small>{_mark(stands_for.suit)}{stands_for.rank}</small>"
    else:
        face = "JK<br>★"
    label = f"{card}={stands_for}" if stands_for else card
    style = f"{_CARD}background:#fffdf8;color:{_INK[card.suit]}"
    return Html(f'<span role="img" aria-label="{label}" style="{style}">{face}</span>')


def _mark(suit: str) -> str:
    return SUIT_MARKS[suit] + "\ufe0e"  # Asks for the text glyph, not the emoji.


def _backs(size: int) -> Html:
    backs = f'<span style="{_CARD}{_BACK}"></span>' * size
    return Html(f"{backs} {size}" if size else "")


@draw.register
def _move(move: Move) -> Html:
    if not move.cards:
        return Html(f"<em>{move}</em>")
    if move.kind in ("give", "discard"):
        return Html(f"<em>{move.kind}</em> {cards_html(move.cards)}")
    terms = (term.partition("=") for term in str(move).split())
    return Html("".join(_card(Card(card), Card(to) if to else None) for card, _, to in terms))


def _position(view: View, hands: list[Html]) -> Html:
    rows = [(seat, hand, status_of(view, seat)) for seat, hand in enumerate(hands)]
    if view.state.is_over:
        heading = "The round is over"
    elif view.table:
        heading = f"Seat {view.table_seat} played {_move(view.table)}"
    else:
        heading = "The table is clear"
    marks = "".join(f" · <b>{mark}</b>" for mark in marks_of(view))
    return Html(f"<div><p>{heading}{marks}</p>{table_html(('seat', 'hand', ''), rows)}</div>")


def status_of(view: View, seat: int) -> str:
    if (place := view.places[seat]) is not None:
        return TITLES[view.rules.seats][place]
    if seat == view.turn:
        return f"◀ to {view.choices[0].kind if view.choices else 'play'}"
    return "passed" if seat in view.passed else ""


def marks_of(view: View) -> list[str]:
    marks = {
        "revolution": view.revolution,
        "no more revolutions": view.omen,
        "jack back": view.jack_back,
        f"locked to {''.join(map(_mark, view.locked_suits))}": bool(view.locked_suits),
        "number lock": view.number_lock,
        "counterclockwise": view.direction < 0,
    }
    return [mark for mark, holds in marks.items() if holds]


@draw.register
def _match(match: Match) -> Html:
    sheet = table_html(*score_sheet(match))
    if match.is_over:
        return sheet
    stage = f"<p><b>Round {len(match.rounds)} of {match.rules.total_rounds}</b></p>"
    return Html(f"<div>{sheet}{stage}{draw(match.round)}</div>")


def score_sheet(match: Match) -> tuple[list[str], list[list[object]]]:
    """The headers, and a row for each seat."""
    rounds, totals = match.round_scores, match.scores
    headers = ["seat", *(f"round {number}" for number in range(1, len(rounds) + 1)), "total", ""]
    titles = (
        dict(zip(match.standings, TITLES[match.rules.seats], strict=True)) if match.is_over else {}
    )
    return headers, [
        [seat, *(points[seat] for points in rounds), totals[seat], titles.get(seat, "")]
        for seat in range(match.rules.seats)
    ]
