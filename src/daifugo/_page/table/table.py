"""The table as the page draws it, from one seat's view alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..._engine.resolution import is_trick_over
from ..._game.match import Match
from ..._game.round import Round
from ..._game.view import View
from ..._values.cards import RANKS, Card
from ..._values.events import Event
from . import protocol
from .moves import causes_of, describe_move, texts, title_at
from .rules import describe_rules, titles_of
from .seats import Seats
from .tension import is_close, is_threatened

PLAIN_ROOM = "parlour"
_MELDS_ON_THE_PILE = 3
_MOVES = ("play", "pass", "give", "discard", "name", "decline")


class Scoreboard(NamedTuple):
    """How the match stands. The default is for a round on its own."""

    round: int = 1
    rounds: int = 1
    round_scores: Sequence[Sequence[int]] = ()
    """The points by seat of each finished round."""
    final_standings: Sequence[int] = ()
    """The seats from 大富豪 down, once the match is over."""

    @classmethod
    def of(cls, match: Match) -> Scoreboard:
        final = match.standings if match.is_over else ()
        return cls(len(match.rounds), match.rules.total_rounds, match.round_scores, final)

    def total(self, seat: int) -> int:
        return sum(points[seat] for points in self.round_scores)


class Viewpoint(NamedTuple):
    """Who looks at a round, and all that they see around it."""

    viewer: int
    seats: Seats
    scoreboard: Scoreboard = Scoreboard()
    auto_passes: bool = False
    """Whether a turn with nothing to play goes by without a tap."""
    room: str = PLAIN_ROOM


def describe_table(round_: Round, viewpoint: Viewpoint) -> protocol.Table:
    viewer, seats, scoreboard, _, room = viewpoint
    view = round_.view(viewer)
    rows = round_.state.effects.rules.values()
    ranking, titles = view.ranking, titles_of(round_.rules.seats)
    held = [titles[ranking.index(seat)] if ranking else None for seat in round_.state.seats]
    earned = [title_at(round_.state, seat) for seat in round_.state.seats]
    taken = set(earned) - {"commoner"}
    fates: dict[int, protocol.Fate] = {
        event.seat: event.kind
        for event in view.history
        if event.kind == "foul" or event.kind == "downfall"
    }
    return {
        "viewer": viewer,
        "room": room,
        "round": scoreboard.round,
        "rounds": scoreboard.rounds,
        "rules": describe_rules(round_.rules, has_ranking=bool(ranking)),
        "turn": None if round_.is_over or is_trick_over(round_.state) else view.turn,
        "direction": view.direction,
        "revolution": view.revolution,
        "jack_back": view.jack_back,
        "flipped_by": causes_of(round_, "jack_back")[0] if view.jack_back else None,
        "reversed": view.reversed,
        "locked_suits": view.locked_suits,
        "number_lock": view.number_lock,
        "marks": _marks(round_, view),
        "seats": [
            {
                "who": {"kind": kind, "name": name, "character": character, "level": level},
                "count": view.counts[seat],
                "title": held[seat],
                "keeps_title": earned[seat] is None and (held[seat] or "commoner") not in taken,
                "points": scoreboard.total(seat),
                "passed": seat in view.passed,
                "place": view.places[seat],
                "earned": earned[seat],
                "fate": fates.get(seat),
                "is_close": is_close(view, seat),
                "is_threatened": is_threatened(view, seat),
            }
            for seat, (kind, name, character, level, _) in enumerate(seats)
        ],
        "hand": texts(view.hand),
        "received": _received(view),
        "order": RANKS[::-1] if view.reversed else RANKS,
        "can_reverse": any(row.does and row.does[0] == "reverse" for row in rows),
        "pile": _pile(view.history),
        "exchange": _exchange(view),
    }


def _marks(round_: Round, view: View) -> list[protocol.Mark]:
    """What stands in force for now, each named by a rule or by another of the page's terms."""
    # An オーメン binds the rest of the round, whether it began a revolution or ended one.
    names = ["omen"] if view.omen else ["revolution"] * view.revolution
    if view.jack_back:
        names += causes_of(round_, "jack_back")
    if view.revolution or view.jack_back:
        names.append("three_high" if view.reversed else "two_high")
    if view.state.clearing and view.state.waiting:
        names += set(view.state.counters.values())
    marks: list[protocol.Mark] = [{"name": name, "suits": ""} for name in names]
    if suits := view.locked_suits:
        name = "partial_lock" if is_partly_locked(view) else "suit_lock"
        marks.append({"name": "both_locks" if view.number_lock else name, "suits": suits})
    elif view.number_lock:
        marks.append({"name": "number_lock", "suits": ""})
    return marks


def is_partly_locked(view: View) -> bool:
    table = view.table
    return bool(table and table.kind == "set" and 0 < len(view.locked_suits) < table.size)


def _pile(history: Sequence[Event]) -> list[protocol.Laid]:
    trick = takewhile(lambda event: event.kind != "clear", reversed(history))
    plays: list[protocol.Laid] = [
        {**describe_move(event.move), "seat": event.seat}
        for event in trick
        if event.kind == "play" and event.move
    ]
    return plays[:_MELDS_ON_THE_PILE][::-1]


def _received(view: View) -> list[str]:
    """The cards that are new to the hand. A swap makes it another hand, with none to point out."""
    got = Counter[Card]()
    for event in view.history:
        if event.to == view.seat and event.cards:
            got = Counter() if event.rule == "upheaval" else got + Counter(event.cards)
    return texts((got & Counter(view.hand)).elements())


def _exchange(view: View) -> protocol.Exchange | None:
    """The viewer's last trade, until their first move. A swap of hands overtakes the exchange."""
    if any(event.seat == view.seat and event.kind in _MOVES for event in view.history):
        return None
    passed = [event for event in view.history if event.kind == "exchange" and event.cards][-2:]
    if len(passed) < 2:
        return None
    gave, got = sorted(passed, key=lambda event: event.seat != view.seat)
    is_rich = view.ranking.index(view.seat) < view.ranking.index(got.seat)
    return {
        "kind": "upheaval" if got.rule else "exchange",
        "to": got.seat,
        "is_rich": is_rich,
        "gave": texts(gave.cards),
        "got": texts(got.cards),
    }
