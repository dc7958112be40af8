"""Every feat, in the order of the board. docs/career.md says how to add one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...table.cast import RIVALS
from ...table.protocol import Medal, Metal
from . import deeds
from .protocol import Shelf
from .scene import Scene


class Feat(NamedTuple):
    shelf: Shelf
    metal: Metal
    """The rarer the deed, the finer."""
    emblem: str
    """What the medal is stamped with. On the rivals' shelf, it is whose face."""
    is_done: Callable[[Scene], bool]


FEATS = {
    "revolt": Feat("play", "bronze", "革", deeds.revolt),
    "two_jokers": Feat("play", "bronze", "双", deeds.two_jokers),
    "skip_two": Feat("play", "bronze", "飛", deeds.skip_two),
    "lock_out": Feat("play", "bronze", "縛", deeds.lock_out),
    "beat_a_joker": Feat("play", "silver", "♠3", deeds.beat_a_joker),
    "cut_thrice": Feat("play", "silver", "斬", deeds.cut_thrice),
    "long_run": Feat("play", "silver", "段", deeds.long_run),
    "bomb_four_cards": Feat("play", "silver", "爆", deeds.bomb_four_cards),
    "lock_both_ways": Feat("play", "silver", "錠", deeds.lock_both_ways),
    "revolt_by_a_trick": Feat("play", "silver", "奇", deeds.revolt_by_a_trick),
    "counter_revolt": Feat("play", "gold", "返", deeds.counter_revolt),
    "first_out": Feat("finish", "bronze", "一", deeds.first_out),
    "cut_and_go": Feat("finish", "bronze", "8", deeds.cut_and_go),
    "trump_and_win": Feat("finish", "bronze", "刀", deeds.trump_and_win),
    "out_on_a_three": Feat("finish", "bronze", "3", deeds.out_on_a_three),
    "out_on_a_run": Feat("finish", "bronze", "道", deeds.out_on_a_run),
    "give_away_the_last": Feat("finish", "bronze", "贈", deeds.give_away_the_last),
    "keep_the_crown": Feat("finish", "bronze", "守", deeds.keep_the_crown),
    "win_in_a_rush": Feat("finish", "bronze", "速", deeds.win_in_a_rush),
    "revolt_and_win": Feat("finish", "silver", "新", deeds.revolt_and_win),
    "topple": Feat("finish", "silver", "落", deeds.topple),
    "out_in_one_breath": Feat("finish", "silver", "舞", deeds.out_in_one_breath),
    "rags_to_riches": Feat("finish", "silver", "昇", deeds.rags_to_riches),
    "never_pass": Feat("finish", "gold", "迅", deeds.never_pass),
    "out_on_a_revolt": Feat("finish", "gold", "乱", deeds.out_on_a_revolt),
    "rise_up": Feat("finish", "gold", "覇", deeds.rise_up),
    "win_a_match": Feat("match", "bronze", "勝", deeds.win_a_match),
    "win_among_six": Feat("match", "silver", "六", deeds.win_among_six),
    "win_among_friends": Feat("match", "silver", "宴", deeds.win_among_friends),
    "come_back": Feat("match", "gold", "起", deeds.come_back),
    "five_firsts": Feat("match", "gold", "五", deeds.five_firsts),
    **{
        f"beat_{name}": Feat("rivals", "gold", name, partial(deeds.beat_at_master, name))
        for name in RIVALS
    },
}
"""By a name that is stored, and so never changes."""


def medal_of(name: str) -> Medal:
    shelf, metal, emblem, _ = FEATS[name]
    return {"name": name, "metal": metal, "emblem": emblem, "is_portrait": shelf == "rivals"}
