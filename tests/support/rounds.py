"""The tables and the deals on which the CPUs and the coach are studied."""

from __future__ import annotations

from daifugo import Round, Rules, cpu
from daifugo._engine.dealing import deal, generator, shuffled
from daifugo._rules import PRESETS, SWITCHES
from daifugo.cpu._master.scene import BASE_RULES

MASTER = cpu.create("master", 0)

_FIXED = {**PRESETS, **{f"seats{seats}": Rules(seats=seats) for seats in (3, 5, 6)}}
_HOUSE_RULES = tuple(name for name in SWITCHES if name not in BASE_RULES)
TABLES = (*_FIXED, "random-all")


def rules_at(table: str, number: int) -> Rules:
    """The random table tosses a coin for each house rule, for every deal."""
    if table in _FIXED:
        return _FIXED[table]
    rng = generator("benchmark rules", table, number)
    return Rules().replace(**{name: rng.random() < 0.5 for name in _HOUSE_RULES})


def dealt(rules: Rules, number: int) -> Round:
    """With random standings for the round before, as often as a match has one."""
    ranking = shuffled(range(rules.seats), generator("benchmark standings", number))
    is_first = number % rules.rounds_per_set == 0
    return Round.from_deal(rules, deal(rules, number), [] if is_first else ranking)


def play_out(game: Round) -> Round:
    while not game.is_over:
        game.play(MASTER.choose(game.view(game.turn)))
    return game


def seats_below(game: Round, seat: int) -> int:
    return game.rules.seats - 1 - game.standings.index(seat)
