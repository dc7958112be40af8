"""The tables and the deals on which the benchmarks study the master CPU."""

from __future__ import annotations

from daifugo import Round, Rules, cpu
from daifugo._engine.dealing import Deal, deal, generator, shuffled
from daifugo._rules import PRESETS, SWITCHES
from daifugo.cpu._master.scene import BASE_RULES

MASTER = cpu.create("master", 0)

FIRST_HOUSE_RULES = (
    *("foul_finish", "lasting_pass", "chosen_exchange", "seven_pass", "ten_discard"),
    *("queen_bomber", "run_revolution", "number_lock", "strict_runs", "plain_eight_runs"),
    *("big_sets", "top_clears", "sandstorm", "ambulance", "long_neck", "blind_cards"),
)
"""Those that the first release had, besides the base rules."""
_FIXED = {**PRESETS, **{f"seats{seats}": Rules(seats=seats) for seats in (3, 5, 6)}}
_RANDOM = {
    "random-first": FIRST_HOUSE_RULES,
    "random-all": tuple(name for name in SWITCHES if name not in BASE_RULES),
}
TABLES = (*_FIXED, *_RANDOM)


def rules_at(table: str, number: int) -> Rules:
    """A random table tosses a coin for each of its switches, for every deal."""
    if table in _FIXED:
        return _FIXED[table]
    rng = generator("benchmark rules", table, number)
    return Rules().replace(**{name: rng.random() < 0.5 for name in _RANDOM[table]})


def deal_of(rules: Rules, number: int) -> tuple[Deal, list[int]]:
    """The hands, and random standings for the round before, as often as a match has one."""
    ranking = shuffled(range(rules.seats), generator("benchmark standings", number))
    return deal(rules, number), ranking if number % rules.rounds_per_set else []


def dealt(rules: Rules, number: int) -> Round:
    return Round.from_deal(rules, *deal_of(rules, number))


def play_out(game: Round) -> Round:
    while not game.is_over:
        game.play(MASTER.choose(game.view(game.turn)))
    return game


def seats_below(game: Round, seat: int) -> int:
    return game.rules.seats - 1 - game.standings.index(seat)
