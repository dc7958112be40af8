"""Positions for the CPUs to decide in."""

from random import Random

from daifugo import Match, cpu
from tests.engine.helpers import EVERYTHING, random_rules, seen, start

FILLER = ("C3 D4 H5 S6 C9 D10 HJ CK", "D3 H4 S5 C6 D9 H10 SJ CA", "H3 S4 C5 D6 H9 S10 CQ DA")


def facing(hand, table=None, others=FILLER, **switches):
    """A round in which seat 0, with `hand`, is to lead, or to answer seat 3's `table`.

    The other seats lose any card of theirs that is in `hand` or on the table.
    """
    taken = {*hand.split(), *(table or "").split()} - {"JK"}
    rest = [[card for card in other.split() if card not in taken] for other in others]
    rest[2] += (table or "").split()
    game = start(hand, *rest, leader=3 if table else 0, **switches)
    if table:
        game.play(table)
    return game


def choice_of(level, game):
    return str(cpu.create(level, seed=0).choose(seen(game)))


def varied_matches(count, seed):
    rng = Random(seed)
    yield Match(EVERYTHING.replace(rounds_per_set=2), seed)
    for number in range(1, count):
        yield Match(random_rules(rng, 3 + number % 4).replace(rounds_per_set=2, sets=1), number)
