"""The rows of the network's first layer: a block for each feature, with named dimensions."""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from .scene import BASE_RULES, KNOWN_RULES


class Block(NamedTuple):
    """The first row, and the size of each dimension."""

    first: int
    a: int = 1
    b: int = 1
    c: int = 1
    d: int = 1


def put(rows: list[int], block: Block, a: int, b: int = 0, c: int = 0, d: int = 0) -> None:
    """Add the block's row at these indices. A dimension's last index stands for all beyond it."""
    first, size_a, size_b, size_c, size_d = block
    row = (a if a < size_a else size_a - 1) * size_b + (b if b < size_b else size_b - 1)
    row = row * size_c + (c if c < size_c else size_c - 1)
    rows.append(first + row * size_d + (d if d < size_d else size_d - 1))


class Layout:
    def __init__(self, rows: int = 0) -> None:
        self.rows = rows

    def block(self, **dimensions: int) -> Block:
        block = Block(self.rows, *dimensions.values())
        self.rows += prod(dimensions.values())
        return block


GRADES = 11
"""The steps of `grade`."""
_ROLES = 3
"""A rival is the next, the last, or one of those between, who share their rows."""
_GRIPS = 3
"""The player has the lead, the meld on the table, or neither."""
_OTHER_TABLES = 3
"""Three, five or six seats."""


def grade(cards: int) -> int:
    """A count of cards as one of GRADES steps, exact where one card matters."""
    return cards if cards < 5 else min(5 + (cards - 5) // 3, GRADES - 1)


_layout = Layout()
_block = _layout.block

# The base game. Weights are stored in the blocks' order, so a new block goes at the very end.
BASE_RULE = _block(rule=len(BASE_RULES))
STAKES = _block(rivals=3, finished=3, leading=2)
CHAMPION = _block(role=_ROLES + 2)
TITLE = _block(title=5)
UNSEEN = _block(strength=14, cards=4)
RIVAL_CARDS = _block(seating=6, cards=14)
RIVAL_TITLE = _block(role=_ROLES, title=4, known=3)
RIVAL_HONESTY = _block(role=_ROLES, held_back=3, strayed=3)
RIVAL_CEILING = _block(role=_ROLES, held_back=2, refused=GRADES)
RIVAL_FLOOR = _block(role=_ROLES, strayed=2, skipped=GRADES)
RIVAL_PAIRS = _block(role=_ROLES, pairs=13)

HELD = _block(revolution=2, rank=13, cards=4)
CARDS = _block(cards=14)
JOKERS = _block(held=3, unseen=3)
TURNING_CARDS = _block(power=4, cards=3)
SPADE_THREE = _block(unseen_jokers=3)
SUIT = _block(cards=3, threats=4)
TOP_CARD = _block(place=4, threats=GRADES)
RUN = _block(strength=11, long=2, beatable=2)
LOOSE_RUN = _block(present=1)
JOKER_RUNS = _block(jokers=2, near_runs=4)
GROUP = _block(cards=4, threats=GRADES)
WEAK_GROUP = _block(place=3, cards=3, threats=GRADES)
SET_THREATS = _block(cards=3, threats=6, with_jokers=3)
MELDS = _block(grip=_GRIPS, jokers=3, melds=11)
BALANCE = _block(grip=_GRIPS, losers=8, winners=5)
DANGER = _block(fewest=5, loose=6, losing_sets=2)
ABOVE_RIVAL = _block(role=_ROLES, cards=4, safe=5)

ORDER = _block(revolution=2, reversed=2, changed=2)
TURNED = _block(present=1)
LEADER = _block(role=_ROLES + 1)
SEATS = _block(owner=_ROLES + 2, turn=_ROLES + 1)
OWNER_CARDS = _block(cards=8)
TABLE = _block(mine=2, shape=5, strength=14)
ANSWERS = _block(mine=2, size=3, answers=GRADES)
REPLY = _block(mine=2, shape=3, locked=2, threats=5)
RIVAL_ANSWERS = _block(mine=2, role=_ROLES, spare=5, likely=6)
RIVAL_GOES_OUT = _block(role=_ROLES, on_several=2)

# Other seats and other rules. Few of these apply to the base game, so it keeps its strength.
HOUSE_RULE = _block(rule=len(KNOWN_RULES) - len(BASE_RULES))
MISSING_JOKERS = _block(jokers=2)
FIELD = _block(seats=4, rivals=5, sunk=3)
CROWD_CARDS = _block(rivals=2, slot=5, cards=8)
CROWD_TURN = _block(rivals=2, owner=6, on_table=2)
LONG_RIVAL = _block(role=2, cards=4)
UNDERDOG = _block(role=_ROLES + 1, cards=4)
EXCHANGE = _block(title=5, owed=3, paid=2)
UNSEEN_POWER = _block(power=4, cards=4)

TABLE_CARDS = _block(table=_OTHER_TABLES, cards=20)
TABLE_GROUP = _block(table=_OTHER_TABLES, cards=3, threats=GRADES)
TABLE_WAITING = _block(table=_OTHER_TABLES, mine=2, waiting=6)
SHEDDING_CARDS = _block(power=3, cards=3, loose=4)
SET_POWER = _block(power=3, spare=2)
FOUL_CARDS = _block(fouls=4, clean=5)
FOUL_PLAN = _block(grip=_GRIPS, fouls=3, losers=4, winners=3)
FALLING = _block(fewest=5, melds=6)
OWED = _block(kind=3, choices=3, loose=4)
OWED_WEAKEST = _block(naming=2, cards=3, threats=GRADES)
OWED_LEFT = _block(grip=_GRIPS, cards=6)
GIFT = _block(receiver_cards=4, threats=GRADES)
GIFT_POWER = _block(power=3, receiver_cards=3)
NAMED = _block(unseen=4, strength=13)
NAMED_RISK = _block(unseen=4, fewest=4, falling=2)
BARRED = _block(player=3, rivals_left=6)
OTHER_LOCK = _block(number=2, mine=2, can_reply=2)
KNOWN_ANSWER = _block(role=_ROLES, goes_out=2)
STOPS = _block(melds=6)
SEALED = _block(present=1)

FEATURES = _layout.rows
