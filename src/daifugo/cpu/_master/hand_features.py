"""The rows that describe the hand that a move leaves."""

from __future__ import annotations

from ..._values.cards import (
    ALL_SUITS,
    CLUBS,
    JOKER_RANK,
    JOKER_SHIFT,
    NATURALS,
    count,
    stronger_than,
)
from ..._values.ranks import (
    run_from,
    run_starts,
    strength_of,
    strongest_rank,
    weaker_than,
    weakest_rank,
)
from . import layout as at
from .layout import grade, put
from .masks import ranks_with
from .scene import NOBODY, Position, Scene, rule_bit

THREE_OF_SPADES = 0b1000
_SUIT_LOCK, _RUNS, _SPADE_THREE = map(rule_bit, ("suit_lock", "runs", "spade_three"))


def role_of(slot: int, crowd: int) -> int:
    """The slot as at a table of four. In a larger crowd, all between the neighbours share 2."""
    if crowd <= 3 or slot <= 1 or slot == NOBODY:
        return slot
    return 3 if slot == crowd else 2


def other_table(scene: Scene) -> int:
    return max(scene.seats - 4, 0)


def fewest_cards(scene: Scene) -> int:
    fewest = scene.rivals[0].cards
    for index in range(1, scene.crowd):
        fewest = min(fewest, scene.rivals[index].cards)
    return fewest


def describe_hand(rows: list[int], scene: Scene, position: Position) -> None:
    _describe_cards(rows, scene, position.hand, position.unseen, position.revolution)
    _describe_trumps(rows, scene, position.hand, position.unseen, position.revolution)
    _describe_plan(rows, scene, position)


def _describe_cards(rows: list[int], scene: Scene, hand: int, unseen: int, reverse: bool) -> None:
    put(rows, at.CARDS, count(hand) - 1)
    if scene.seats != 4:
        put(rows, at.TABLE_CARDS, other_table(scene), count(hand) - 1)
    put(rows, at.JOKERS, hand >> JOKER_SHIFT, unseen >> JOKER_SHIFT)
    left, powers = hand & NATURALS, scene.powers
    while left:
        rank = (left.bit_length() - 1) >> 2
        put(rows, at.HELD, int(reverse), rank, (left >> 4 * rank).bit_count() - 1)
        left &= (1 << 4 * rank) - 1
    for power, cards in enumerate((powers.clears, powers.flips, powers.skips, powers.reverses)):
        if hand & cards:
            put(rows, at.TURNING_CARDS, power, count(hand & cards) - 1)
    for power, cards in enumerate(
        (powers.pair_clears, powers.triple_clears, powers.triple_revolts)
    ):
        size = 3 if power else 2
        if hand & cards and ranks_with(hand & cards, size):
            put(rows, at.SET_POWER, power, count(hand & cards) - size)
    if scene.rules & _SPADE_THREE and hand & THREE_OF_SPADES:
        put(rows, at.SPADE_THREE, unseen >> JOKER_SHIFT)


def _describe_trumps(rows: list[int], scene: Scene, hand: int, unseen: int, reverse: bool) -> None:
    """How the hand's best cards stand: overall, against each rival, and within each suit."""
    left = hand & NATURALS
    for place in range(min(left.bit_count(), 4)):
        rank = strongest_rank(left, reverse)
        put(rows, at.TOP_CARD, place, grade(count(unseen & stronger_than(rank, reverse))))
        cards = left & ALL_SUITS << 4 * rank
        left -= cards & -cards
    for index in range(scene.crowd):
        rival = scene.rivals[index]
        likely = unseen & ~rival.tells.refused
        beaten = weaker_than(strongest_rank(likely, reverse), reverse) if likely else 0
        role = role_of(index + 1, scene.crowd) - 1
        put(rows, at.ABOVE_RIVAL, role, rival.cards - 1, count(hand & ~beaten))
    if scene.rules & _SUIT_LOCK:
        for suit in range(4):
            cards = hand & CLUBS << suit
            if cards:
                above = stronger_than(strongest_rank(cards, reverse), reverse) & CLUBS << suit
                put(rows, at.SUIT, cards.bit_count() - 1, (unseen & above).bit_count())


def _describe_plan(rows: list[int], scene: Scene, position: Position) -> None:
    """The hand split into melds, and how many of them can expect to keep the lead."""
    hand, powers = position.hand, scene.powers
    left, runs, jokers = hand & NATURALS, 0, hand >> JOKER_SHIFT
    if scene.rules & _RUNS:
        left, runs = _describe_runs(rows, hand, position.unseen, position.revolution)
    fouls = powers.fouls_in_revolution if position.revolution else powers.fouls
    groups, losers, loose, clean, clean_losers = _describe_groups(
        rows, scene, position, left, fouls
    )

    # 0 with the lead, 1 with the meld on the table, and 2 with neither.
    grip = 1 + (position.owner != 0) if position.trick.size else 2 * (position.turn != 0)
    fewest = fewest_cards(scene)
    put(rows, at.MELDS, grip, jokers, groups + runs)
    put(rows, at.BALANCE, grip, losers, groups - losers + jokers)
    put(rows, at.DANGER, fewest - 1, loose, losers - loose)
    if scene.champion == 0:
        put(rows, at.FALLING, fewest - 1, losers)
    if hand & fouls:
        held = count(hand & fouls)
        put(rows, at.FOUL_CARDS, held - 1, count(hand) - held)
        put(rows, at.FOUL_PLAN, grip, held - 1, clean_losers, clean - clean_losers + runs)
    for power, mask in enumerate((powers.gives, powers.discards, powers.names)):
        if hand & mask:
            put(rows, at.SHEDDING_CARDS, power, count(hand & mask) - 1, loose)
    owed = position.owed.gives + position.owed.discards + position.owed.names
    if owed and not scene.exchanging:
        put(rows, at.OWED_LEFT, grip, max(count(hand) - owed, 0))
        for kind, choices in enumerate(position.owed):
            if choices:
                put(rows, at.OWED, kind, choices - 1, loose)


def _describe_groups(
    rows: list[int], scene: Scene, position: Position, left: int, fouls: int
) -> tuple[int, int, int, int, int]:
    """The cards `left`, rank by rank.

    Counts the groups, those that can be beaten, the single cards among those, the groups that
    may end the hand, and those among them that can be beaten.
    """
    unseen, reverse, powers = position.unseen, position.revolution, scene.powers
    unseen_jokers = unseen >> JOKER_SHIFT
    owed = position.owed.gives + position.owed.discards + position.owed.names
    groups = losers = loose = clean = clean_losers = 0
    while left:
        rank = weakest_rank(left, reverse)
        group = left & ALL_SUITS << 4 * rank
        left -= group
        cards, above = group.bit_count(), unseen & stronger_than(rank, reverse)
        threats = count(above)
        graded = grade(threats)
        put(rows, at.GROUP, cards - 1, graded)
        if scene.seats != 4:
            put(rows, at.TABLE_GROUP, other_table(scene), cards - 1, graded)
        if groups < 3:
            put(rows, at.WEAK_GROUP, groups, cards - 1, graded)
        if groups < owed:
            put(rows, at.OWED_WEAKEST, position.owed.names, cards - 1, graded)
        if cards > 1:
            threats = ranks_with(above, cards)
            helped = ranks_with(above, cards - unseen_jokers) - threats
            put(rows, at.SET_THREATS, cards - 2, threats, helped)
        elif threats:
            threats = (above & NATURALS).bit_count()
        clears = group & powers.clears or (cards == 2 and group & powers.pair_clears)
        loses, is_clean = int(threats > 0 and not clears), int(group & ~fouls != 0)
        groups += 1
        losers += loses
        loose += loses & (cards == 1)
        clean += is_clean
        clean_losers += is_clean & loses
    return groups, losers, loose, clean, clean_losers


def _describe_runs(rows: list[int], hand: int, unseen: int, reverse: bool) -> tuple[int, int]:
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
            put(rows, at.RUN, strength, run.bit_count() - 3, run_starts(unseen) & above)
        else:
            put(rows, at.LOOSE_RUN, 0)
    if hand >> JOKER_SHIFT:
        singles = 0
        for rank in range(JOKER_RANK):
            cards = left & ALL_SUITS << 4 * rank
            singles |= 0 if cards & cards - 1 else cards
        close = (singles & (singles >> 4 | singles >> 8)).bit_count()
        put(rows, at.JOKER_RUNS, (hand >> JOKER_SHIFT) - 1, close)
    return left, runs
