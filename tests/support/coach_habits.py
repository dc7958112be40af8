"""Bots that are given a habit, and the coach's tally of their matches against `normal`.

A bot plays as `master` does, but for a share of the turns in which it could indulge its habit.
It knows nothing of how the coach tells habits apart.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from daifugo import Match, Move, View, cpu, review
from daifugo._values.moves import PASS
from daifugo.review._habits import Tally, tally

Urge = Callable[[View, list[Move]], list[Move]]
"""Those of the legal melds that a habit would play, the weakest first."""
RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
_ENDING = 6
_CARELESS_SHARE = 0.02


def ranks(meld: Move) -> list[str | None]:
    return [card.rank for card in meld.cards]


def strength(view: View, meld: Move) -> int:
    order = RANKS[::-1] if view.reversed else RANKS
    return max(order.index(rank) if rank else len(order) for rank in ranks(meld))


def held(view: View, meld: Move) -> int:
    return sum(card.rank == meld.cards[0].rank for card in view.hand)


def whole(view: View, melds: list[Move]) -> list[Move]:
    """Whole sets below the strongest rank."""
    sets = (meld for meld in melds if meld.kind == "set" and meld.size == held(view, meld))
    return [meld for meld in sets if strength(view, meld) < len(RANKS) - 1]


URGES: dict[str, Urge] = {
    "passes": lambda view, melds: [PASS] if view.table else [],
    "spends_joker": lambda view, melds: [meld for meld in melds if None in ranks(meld)],
    "spends_top": lambda view, melds: [m for m in melds if strength(view, m) == len(RANKS) - 1],
    "spends_eight": lambda view, melds: [meld for meld in melds if set(ranks(meld)) == {"8"}],
    "breaks_sets": lambda view, melds: [m for m in melds if m.size == 1 and held(view, m) > 1],
    "plays_high": lambda view, melds: whole(view, melds)[::-1],
    "plays_low": lambda view, melds: whole(view, melds) if len(view.hand) > _ENDING else [],
    "misses_way_out": lambda view, melds: whole(view, melds) if len(view.hand) <= _ENDING else [],
}


def tally_of(player: str, seed: int, share: float) -> Tally:
    """One standard match."""
    match, rng, rival = Match(seed=seed), Random(seed), cpu.create("normal")
    own = cpu.create(player if player in cpu.LEVELS else "master", seed)
    while not match.is_over:
        game = match.next_round() if match.round.is_over else match.round
        view = game.view(game.turn)
        melds = sorted(set(view.legal_moves()) - {PASS}, key=lambda m: (strength(view, m), m))
        if game.turn:
            game.play(rival.choose(view))
        elif player in URGES and (urged := URGES[player](view, melds)) and rng.random() < share:
            game.play(urged[0])
        elif player == "careless" and rng.random() < _CARELESS_SHARE:
            game.play(rng.choice(view.legal_moves()))
        else:
            game.play(own.choose(view))
    return tally([review.decisions(game) for game in match.rounds], match.rules)
