"""Each style's signature, and trials of a style beside its plain level.

Each deal is played once by four plain CPUs. Then the style takes each seat in turn, and the round
is played again only from its first different move until that seat has its place.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple, cast

from daifugo import Event, Move, Round, View, cpu
from daifugo.cpu._styles import Level, Styled
from tests.support.rounds import dealt, rules_at


class Play(NamedTuple):
    """A meld as anybody at the table sees it. Signatures take nothing from the styles' code."""

    view: View
    events: list[Event]

    @property
    def size(self) -> int:
        return len(self._ranks)

    @property
    def _ranks(self) -> list[str | None]:
        meld = self.events[0].move
        assert meld is not None
        return [card.rank for card in meld.cards]

    def has(self, *ranks: str) -> bool:
        """Whether it has one of these ranks, or a joker."""
        return any(rank is None or rank in ranks for rank in self._ranks)

    def sets_off(self, *kinds: str) -> bool:
        return any(event.kind in kinds for event in self.events)

    @property
    def is_early(self) -> bool:
        return len(self.view.hand) >= 9

    @property
    def is_strong(self) -> bool:
        return self.has("3", "4") if self.view.reversed else self.has("A", "2")

    @property
    def opens_a_hoard(self) -> bool:
        """Whether it is the seat's first strong meld of the round, and comes late."""
        view = self.view
        own = (event for event in view.history if event.kind == "play" and event.seat == view.seat)
        is_first = not any(Play(view, [event]).is_strong for event in own)
        return self.is_strong and is_first and len(view.hand) <= 6

    @property
    def cuts(self) -> bool:
        return bool(self.view.table) and any(e.kind == "clear" and e.rule for e in self.events)

    @property
    def revolts(self) -> bool:
        return self.sets_off("revolution", "counter_revolution")

    @property
    def is_on_the_leader(self) -> bool:
        view = self.view
        rivals = {
            seat: cards
            for seat, cards in enumerate(view.counts)
            if seat != view.seat and view.places[seat] is None
        }
        return view.table_seat in rivals and rivals[view.table_seat] == min(rivals.values())


SIGNATURES: dict[str, Callable[[Play], bool]] = {
    "revolutionary": lambda play: play.is_early and play.revolts,
    "hoarder": lambda play: play.opens_a_hoard,
    "striker": lambda play: play.is_early and play.is_strong,
    "locksmith": lambda play: play.sets_off("suit_lock", "number_lock") or play.cuts,
    "hunter": lambda play: play.is_on_the_leader and (play.is_strong or play.cuts),
    "builder": lambda play: play.is_early and play.size >= 3,
}
AT_ANY_TIME: dict[str, Callable[[Play], bool]] = {
    "revolutionary": lambda play: play.revolts,
    "builder": lambda play: play.size >= 3,
}
"""The deal bounds these, and a plain level gets to most of them in the end."""


class Trial(NamedTuple):
    """One deal's means over the seats."""

    plain: float
    styled: float
    plain_in_all: float
    styled_in_all: float
    cost: float


class Remembering:
    """A level that weighs each position once, however many styles come to it."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._costs: dict[object, dict[Move, float]] = {}

    def choose(self, view: View) -> Move:
        return next(iter(self.costs(view)))

    def costs(self, view: View) -> dict[Move, float]:
        key = view, view.history
        if key not in self._costs:
            self._costs[key] = self._level.costs(view)
        return self._costs[key]


def trials(level: str, styles: list[str], table: str, number: int) -> Iterator[Trial]:
    """One for each style."""
    plain, game = (
        Remembering(cast("Level", cpu.create(level, 0))),
        dealt(rules_at(table, number), number),
    )
    seats, turns = range(game.rules.seats), []
    while not game.is_over:
        turns.append(game.copy())
        game.play(plain.choose(game.view(game.turn)))
    plain_plays = list(_plays(game, seats))
    for style in styles:
        styled = replace(cast("Styled", cpu.create(level, 0, style=style)), level=plain)
        again = [_with_style(game, turns, seat, styled, plain) for seat in seats]
        cost = fmean(_points(game, seat) - _points(again[seat], seat) for seat in seats)
        plays = [plain_plays, [play for seat in seats for play in _plays(again[seat], [seat])]]
        counted = SIGNATURES[style], AT_ANY_TIME.get(style, SIGNATURES[style])
        rates = [sum(map(test, some)) / len(seats) for test in counted for some in plays]
        yield Trial._make([*rates, cost])


def _with_style(
    played: Round, turns: list[Round], seat: int, styled: cpu.Player, plain: cpu.Player
) -> Round:
    for before, move in zip(turns, played.moves, strict=True):
        if before.turn == seat and (own := styled.choose(before.view(seat))) != move:
            game = before.copy()
            game.play(own)
            while game.state.place_of(seat) is None:
                game.play((styled if game.turn == seat else plain).choose(game.view(game.turn)))
            return game
    return played


def _plays(played: Round, seats: Container[int]) -> Iterator[Play]:
    game = played.rewound()
    for move in played.moves:
        if game.turn in seats and move.kind in ("set", "run"):
            yield Play(game.view(game.turn), game.play(move))
        else:
            game.play(move)


def _points(game: Round, seat: int) -> int:
    place = game.state.place_of(seat)
    assert place is not None
    return game.rules.points[place]
