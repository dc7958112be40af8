"""The network's input: the numbers of the rows that describe a decision and each of its moves.

A `Scene` is what all the moves share, and a `Position` is what one of them leaves. The other
seats have slots 1 to 3 in the order of play, among those still in the round. Slot 0 is the player.
"""

from __future__ import annotations

from typing import NamedTuple

from ..._values.cards import (
    ALL_SUITS,
    CLUBS,
    JOKER_RANK,
    JOKER_SHIFT,
    NATURALS,
    count,
    stronger_than,
)
from .masks import (
    Trick,
    answers_in,
    beating,
    ranks_with,
    run_from,
    run_starts,
    strength_of,
    strongest_rank,
    weaker_than,
    weakest_rank,
)
from .tells import Tells

BASE_RULES = (
    "eight_cut",
    "revolution",
    "suit_lock",
    "runs",
    "jack_back",
    "five_skip",
    "nine_reverse",
    "spade_three",
    "downfall",
)
(
    EIGHT_CUT,
    REVOLUTION,
    SUIT_LOCK,
    RUNS,
    JACK_BACK,
    FIVE_SKIP,
    NINE_REVERSE,
    SPADE_THREE,
    DOWNFALL,
) = (1 << bit for bit in range(len(BASE_RULES)))
FIVE, EIGHT, NINE, JACK = 2, 5, 6, 8
THREE_OF_SPADES = 0b1000
SLOTS = 4
NOBODY = SLOTS
"""In place of a slot or of last round's place."""


class Rival(NamedTuple):
    cards: int
    """How many it holds. 0 for an empty slot."""
    title: int
    """Its place in the last round."""
    given: int
    """The cards that the player has handed to it."""
    tells: Tells


class Scene(NamedTuple):
    rules: int
    unseen: int
    rivals: tuple[Rival, Rival, Rival]
    title: int
    champion: int
    """The slot that 都落ち threatens."""
    finished: int
    revolution: bool
    leading: bool


class Position(NamedTuple):
    hand: int
    trick: Trick
    revolution: bool
    turned: bool
    """Whether the move has reversed the direction of play."""
    turn: int
    owner: int
    waiting: int
    """One bit for each slot that may still answer."""


_sizes: list[int] = []


def _block(rows: int) -> int:
    """Reserve rows for one feature, and return the first."""
    _sizes.append(rows)
    return sum(_sizes) - rows


GRADES = 11

_RULE = _block(len(BASE_RULES))
_STAKES = _block(3 * 3 * 2)
_CHAMPION = _block(5)
_TITLE = _block(5)
_UNSEEN = _block(14 * 4)
_RIVAL_CARDS = _block(6 * 14)
_RIVAL_TITLE = _block(3 * 4 * 3)
_RIVAL_HONESTY = _block(3 * 3 * 3)
_RIVAL_CEILING = _block(3 * 2 * GRADES)
_RIVAL_FLOOR = _block(3 * 2 * GRADES)
_RIVAL_PAIRS = _block(3 * 13)

_HELD = _block(2 * 13 * 4)
_CARDS = _block(14)
_JOKERS = _block(3 * 3)
_SPECIAL = _block(5 * 3)
_SUIT = _block(3 * 4)
_TOP_CARD = _block(4 * GRADES)
_RUN = _block(11 * 2 * 2)
_LOOSE_RUN = _block(1)
_JOKER_RUNS = _block(2 * 4)
_GROUP = _block(4 * GRADES)
_WEAK_GROUP = _block(3 * 3 * GRADES)
_SET_THREATS = _block(3 * 6 * 3)
_MELDS = _block(3 * 3 * 11)
_BALANCE = _block(3 * 8 * 5)
_DANGER = _block(5 * 6 * 2)
_ABOVE_RIVAL = _block(3 * 4 * 5)

_ORDER = _block(4 * 2)
_TURNED = _block(1)
_LEADER = _block(4)
_SEATS = _block(5 * 4)
_OWNER_CARDS = _block(8)
_TABLE = _block(2 * 5 * 14)
_ANSWERS = _block(2 * 3 * GRADES)
_REPLY = _block(2 * 3 * 2 * 5)
_RIVAL_ANSWERS = _block(2 * 3 * 5 * 6)
_RIVAL_GOES_OUT = _block(3 * 2)

FEATURES = sum(_sizes)


def grade(cards: int) -> int:
    """A count of cards as one of GRADES steps, exact where one card matters."""
    return cards if cards < 5 else min(5 + (cards - 5) // 3, GRADES - 1)


def describe_scene(rows: list[int], scene: Scene) -> None:
    for bit in range(len(BASE_RULES)):
        if scene.rules >> bit & 1:
            rows.append(_RULE + bit)
    rivals = 1 + (scene.rivals[1].cards > 0) + (scene.rivals[2].cards > 0)
    rows.append(_STAKES + ((rivals - 1) * 3 + scene.finished) * 2 + scene.leading)
    rows.append(_CHAMPION + scene.champion)
    rows.append(_TITLE + scene.title)
    for rank in range(JOKER_RANK + 1):
        cards = count(scene.unseen & ALL_SUITS << 4 * rank)
        if cards:
            rows.append(_UNSEEN + strength_of(rank, scene.revolution) * 4 + cards - 1)
    for index in range(rivals):
        seating = rivals * (rivals - 1) // 2 + index
        rows.append(_RIVAL_CARDS + seating * 14 + min(scene.rivals[index].cards, 14) - 1)
        _describe_rival(rows, scene, index)


def _describe_rival(rows: list[int], scene: Scene, index: int) -> None:
    rival, unseen = scene.rivals[index], scene.unseen
    tells = rival.tells
    if rival.title != NOBODY:
        known = min(count(rival.given & unseen), 2)
        rows.append(_RIVAL_TITLE + (index * 4 + rival.title) * 3 + known)
    rows.append(_RIVAL_HONESTY + (index * 3 + min(tells.held_back, 2)) * 3 + min(tells.strayed, 2))
    refused, skipped = count(unseen & tells.refused), count(unseen & tells.skipped)
    rows.append(_RIVAL_CEILING + (index * 2 + (tells.held_back > 0)) * GRADES + grade(refused))
    rows.append(_RIVAL_FLOOR + (index * 2 + (tells.strayed > 0)) * GRADES + grade(skipped))
    rows.append(_RIVAL_PAIRS + index * 13 + min(ranks_with(unseen & ~tells.refused_pairs, 2), 12))


def describe_position(rows: list[int], scene: Scene, position: Position) -> None:
    """The position must leave the player at least one card."""
    _describe_cards(rows, scene, position.hand, position.revolution)
    _describe_trumps(rows, scene, position.hand, position.revolution)
    _describe_plan(rows, scene, position)
    order = position.revolution * 2 + position.trick.reversed
    rows.append(_ORDER + order * 2 + (position.revolution != scene.revolution))
    if position.turned:
        rows.append(_TURNED)
    if position.trick.size:
        _describe_table(rows, scene, position)
        _describe_answers(rows, scene, position)
    else:
        rows.append(_LEADER + position.turn)


def _describe_cards(rows: list[int], scene: Scene, hand: int, reverse: bool) -> None:
    rows.append(_CARDS + min(count(hand), 14) - 1)
    rows.append(_JOKERS + (hand >> JOKER_SHIFT) * 3 + (scene.unseen >> JOKER_SHIFT))
    left = hand & NATURALS
    while left:
        rank = (left.bit_length() - 1) >> 2
        rows.append(_HELD + (reverse * 13 + rank) * 4 + (left >> 4 * rank).bit_count() - 1)
        left &= (1 << 4 * rank) - 1
    specials = ((EIGHT_CUT, EIGHT), (JACK_BACK, JACK), (FIVE_SKIP, FIVE), (NINE_REVERSE, NINE))
    for index, (rule, rank) in enumerate(specials):
        if scene.rules & rule and hand >> 4 * rank & ALL_SUITS:
            cards = (hand >> 4 * rank & ALL_SUITS).bit_count()
            rows.append(_SPECIAL + index * 3 + min(cards, 3) - 1)
    if scene.rules & SPADE_THREE and hand & THREE_OF_SPADES:
        rows.append(_SPECIAL + 4 * 3 + (scene.unseen >> JOKER_SHIFT))


def _describe_trumps(rows: list[int], scene: Scene, hand: int, reverse: bool) -> None:
    """How the hand's best cards stand: overall, against each rival, and within each suit."""
    left = hand & NATURALS
    for place in range(min(left.bit_count(), 4)):
        rank = strongest_rank(left, reverse)
        threats = count(scene.unseen & stronger_than(rank, reverse))
        rows.append(_TOP_CARD + place * GRADES + grade(threats))
        cards = left & ALL_SUITS << 4 * rank
        left -= cards & -cards
    for index in range(3):
        rival = scene.rivals[index]
        if rival.cards:
            likely = scene.unseen & ~rival.tells.refused
            beaten = weaker_than(strongest_rank(likely, reverse), reverse) if likely else 0
            safe = min(count(hand & ~beaten), 4)
            rows.append(_ABOVE_RIVAL + (index * 4 + min(rival.cards, 4) - 1) * 5 + safe)
    if scene.rules & SUIT_LOCK:
        for suit in range(4):
            cards = hand & CLUBS << suit
            if cards:
                above = stronger_than(strongest_rank(cards, reverse), reverse) & CLUBS << suit
                threats = min((scene.unseen & above).bit_count(), 3)
                rows.append(_SUIT + (min(cards.bit_count(), 3) - 1) * 4 + threats)


def _describe_plan(rows: list[int], scene: Scene, position: Position) -> None:
    """The hand split into melds, and how many of them can expect to keep the lead."""
    reverse, unseen = position.revolution, scene.unseen
    left, runs = position.hand & NATURALS, 0
    if scene.rules & RUNS:
        left, runs = _describe_runs(rows, scene, position.hand, reverse)
    jokers, unseen_jokers = position.hand >> JOKER_SHIFT, unseen >> JOKER_SHIFT
    groups = losers = loose = 0
    while left:
        rank = weakest_rank(left, reverse)
        cards = (left >> 4 * rank & ALL_SUITS).bit_count()
        left &= ~(ALL_SUITS << 4 * rank)
        above = unseen & stronger_than(rank, reverse)
        threats = count(above)
        rows.append(_GROUP + (cards - 1) * GRADES + grade(threats))
        if groups < 3:
            rows.append(_WEAK_GROUP + (groups * 3 + min(cards, 3) - 1) * GRADES + grade(threats))
        if cards > 1:
            threats = ranks_with(above, cards)
            helped = min(ranks_with(above, cards - unseen_jokers) - threats, 2)
            rows.append(_SET_THREATS + ((cards - 2) * 6 + min(threats, 5)) * 3 + helped)
        elif threats:
            threats = (above & NATURALS).bit_count()
        groups += 1
        if threats and not (rank == EIGHT and scene.rules & EIGHT_CUT):
            losers += 1
            loose += cards == 1

    # 0 with the lead, 1 with the meld on the table, and 2 with neither.
    grip = 1 + (position.owner != 0) if position.trick.size else 2 * (position.turn != 0)
    rows.append(_MELDS + (grip * 3 + jokers) * 11 + min(groups + runs, 10))
    rows.append(_BALANCE + (grip * 8 + min(losers, 7)) * 5 + min(groups - losers + jokers, 4))
    fewest = 5
    for index in range(3):
        fewest = min(fewest, scene.rivals[index].cards or 5)
    rows.append(_DANGER + ((fewest - 1) * 6 + min(loose, 5)) * 2 + (losers > loose))


def _describe_runs(rows: list[int], scene: Scene, hand: int, reverse: bool) -> tuple[int, int]:
    """Take out the runs that shorten the hand. Returns the natural cards left, and how many."""
    left, runs = hand & NATURALS, 0
    starts = run_starts(left)
    while starts:
        run = run_from(left, starts & -starts)
        starts &= ~run
        if ranks_with(left - run, 1) + 1 < ranks_with(left, 1):
            left -= run
            runs += 1
            strength = strength_of(weakest_rank(run, reverse), reverse)
            above = stronger_than(weakest_rank(run, False), reverse)
            beatable = run_starts(scene.unseen) & above != 0
            rows.append(_RUN + (strength * 2 + (run.bit_count() > 3)) * 2 + beatable)
        else:
            rows.append(_LOOSE_RUN)
    if hand >> JOKER_SHIFT:
        singles = 0
        for rank in range(JOKER_RANK):
            cards = left & ALL_SUITS << 4 * rank
            singles |= 0 if cards & cards - 1 else cards
        close = (singles & (singles >> 4 | singles >> 8)).bit_count()
        rows.append(_JOKER_RUNS + ((hand >> JOKER_SHIFT) - 1) * 4 + min(close, 3))
    return left, runs


def _describe_table(rows: list[int], scene: Scene, position: Position) -> None:
    trick, mine = position.trick, position.owner == 0
    shape = 4 if trick.is_run else min(trick.size, 4) - 1
    rows.append(_TABLE + (mine * 5 + shape) * 14 + strength_of(trick.low, trick.reversed))
    rows.append(_SEATS + position.owner * 4 + position.turn)
    if 0 < position.owner < NOBODY:
        rows.append(_OWNER_CARDS + min(scene.rivals[position.owner - 1].cards, 8) - 1)

    # Whether the player could take the trick back if it comes round again.
    kind = mine * 3 + min(shape, 2)
    reply = 4
    if answers_in(position.hand, trick):
        usable = position.hand & beating(trick)
        best = strongest_rank(usable & NATURALS, trick.reversed)
        rivalry = Trick(trick.size, best, False, trick.lock, trick.reversed)
        reply = min(answers_in(scene.unseen, rivalry), 3)
    rows.append(_REPLY + (kind * 2 + (trick.lock != 0)) * 5 + reply)


def _describe_answers(rows: list[int], scene: Scene, position: Position) -> None:
    trick, mine = position.trick, position.owner == 0
    returns = 0
    if trick.size == 1 and trick.low == JOKER_RANK and scene.rules & SPADE_THREE:
        returns = int(scene.unseen & THREE_OF_SPADES != 0)
    answers = answers_in(scene.unseen, trick) + returns
    rows.append(_ANSWERS + (mine * 3 + min(trick.size, 3) - 1) * GRADES + grade(answers))
    if not answers:
        return
    for index in range(3):
        rival = scene.rivals[index]
        if position.waiting >> index + 1 & 1 and rival.cards >= trick.size:
            doubted = rival.tells.refused | (rival.tells.refused_pairs if trick.size > 1 else 0)
            likely = answers_in(scene.unseen & ~doubted, trick) + returns
            level = likely if likely < 3 else min(2 + likely // 3, 5)
            spare = min(rival.cards - trick.size, 4)
            rows.append(_RIVAL_ANSWERS + ((mine * 3 + index) * 5 + spare) * 6 + level)
            if not spare:
                rows.append(_RIVAL_GOES_OUT + index * 2 + (trick.size > 1))
