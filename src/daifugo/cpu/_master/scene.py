"""The terms in which the network sees a round, alike in play and in the training's simulator.

A `Scene` is what all the moves of a decision share, and a `Position` is what one of them leaves.
The player has slot 0, and the others still in the round follow it in the order of play.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._rules import MAX_SEATS
from .masks import Trick
from .tells import Tells

NOBODY = MAX_SEATS
"""In place of a slot."""
NO_TITLE = 4
"""Titles run from 0 for 大富豪 to 3 for 大貧民. This is for a seat that exchanges nothing."""

BASE_RULES = (
    *("eight_cut", "revolution", "suit_lock", "runs", "jack_back", "five_skip", "nine_reverse"),
    *("spade_three", "downfall"),
)
KNOWN_RULES = (
    *BASE_RULES,
    *("lasting_pass", "number_lock", "partial_lock", "king_skip", "queen_reverse", "two_back"),
    *("diamond_start", "blind_cards", "uprising", "upheaval", "no_exchange", "chosen_exchange"),
    *("tribute_first", "seven_pass", "ten_discard", "queen_bomber", "strict_runs"),
    *("plain_eight_runs", "plain_runs", "big_sets", "run_revolution", "coup", "triple_seven"),
    *("omen", "natural_revolution", "four_stop", "top_clears", "sandstorm", "ambulance"),
    *("long_neck", "foul_finish"),
)
"""The switches that the weights have a row for. They know any other by its `Powers` alone."""


def rule_bit(name: str) -> int:
    return 1 << KNOWN_RULES.index(name)


class Powers(NamedTuple):
    """The cards that do each thing when played alone, whichever switch makes them."""

    clears: int
    flips: int
    skips: int
    reverses: int
    gives: int
    discards: int
    names: int
    fouls: int
    fouls_in_revolution: int
    pair_clears: int
    """From here on, only as a set."""
    triple_clears: int
    triple_revolts: int


class Rival(NamedTuple):
    cards: int
    title: int
    given: int
    """The cards that the player has handed to it."""
    tells: Tells


class Scene(NamedTuple):
    rules: int
    """One bit for each of KNOWN_RULES."""
    powers: Powers
    seats: int
    jokers: int
    unseen: int
    crowd: int
    """How many rivals are still in the round. Any more in `rivals` are padding."""
    rivals: tuple[Rival, ...]
    title: int
    champion: int
    """The slot that 都落ち threatens."""
    underdog: int
    """The slot that could set off 下剋上."""
    fallen: int
    offenders: int
    revolution: bool
    leading: bool
    exchanging: bool


class Owed(NamedTuple):
    """How many choices of each kind the player has yet to make."""

    gives: int
    discards: int
    names: int


class Position(NamedTuple):
    """The table is as it would be if no more were chosen, and nobody stopped a clear."""

    hand: int
    unseen: int
    trick: Trick
    partly_locked: bool
    revolution: bool
    sealed: bool
    turned: bool
    """Whether the move has reversed the direction of play."""
    turn: int
    owner: int
    waiting: int
    """One bit for each slot that may still answer."""
    barred: int
    """One bit for each slot whose pass lasts."""
    stops: int
    """How many unseen melds could stop the clear."""
    owed: Owed
    gift: int
    """The card that the move gave away."""
    named: int
    """The cards of the rank that the move named."""
