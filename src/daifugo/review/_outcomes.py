"""What an option spends and what it leaves, in the hand and on the table. All of it is certain."""

from __future__ import annotations

from functools import cached_property, lru_cache, reduce
from operator import or_

from .._engine.legality import answers, cannot_finish, is_foul, spendable
from .._engine.resolution import clear, step
from .._engine.state import State
from .._game.view import View
from .._tactics.finishing import finishes
from .._tactics.outlook import after_playing, holds_only_fouls, supposed, unseen_in_play
from .._tactics.threats import can_answer
from .._values.cards import (
    ALL_SUITS,
    CLUBS,
    JOKER,
    JOKER_SHIFT,
    JOKERS,
    NATURALS,
    THREE,
    TWO,
    count,
    each_card,
    of_rank,
)
from .._values.melds import sets_in
from .._values.moves import PASS, Move, jokers_in
from .._values.ranks import run_from, run_starts, strength_of
from ._options import Option

SHORT_HAND = 2
_SHORTEST_RUN = 3


class Outcome:
    """Each fact is worked out when it is first asked for.

    Strength is by the order that outlasts the trick, since that decides what is worth keeping.
    """

    def __init__(self, view: View, option: Option) -> None:
        self.view, self.option = view, option
        self.move = move = option.moves[0]
        self.meld = move if move.kind in ("set", "run") else None
        self.passes = move is PASS and not view.choices
        self.hand = spendable(view.state)
        ranks = {each.low for each in option.moves if each.kind == "name"}
        self.named = sum(of_rank(NATURALS, rank) for rank in ranks)
        self.spent = sum(each.bits for each in option.moves) + (self.hand & self.named)
        self.left = self.hand - self.spent
        self.revolts = bool(self.meld) and view.state.revolts(move)

    @cached_property
    def look(self) -> object:
        """Alike for options that differ only in suits that change nothing."""
        shapes = sorted((m.kind, m.size, m.low, jokers_in(m)) for m in self.option.moves)
        return *shapes, self.new_lock, self.plays

    # The hand.

    @cached_property
    def goes_out(self) -> bool:
        return (
            bool(self.hand) and self.option.first.is_sure and finishes(self.view.state, self.move)
        )

    @cached_property
    def fouls(self) -> bool:
        return is_foul(self.view.state, self.move)

    @cached_property
    def courts_foul(self) -> bool:
        """Whether it is a foul, or leaves only cards on which going out is one."""
        return self.fouls or holds_only_fouls(self.table, self.left)

    @cached_property
    def plays(self) -> int:
        """The fewest melds that hold the cards left."""
        rules, naturals = self.view.rules, self.left & NATURALS
        fours = naturals & naturals >> 1 & naturals >> 2 & naturals >> 3 & CLUBS
        # A joker joins any meld but a set of four.
        has_room = naturals != fours * ALL_SUITS or (rules.big_sets and bool(naturals))
        jokers = self.left >> JOKER_SHIFT
        return _fewest_melds(naturals, jokers, rules.runs, -1) + (jokers > 0 and not has_room)

    @cached_property
    def broken(self) -> int:
        """A set or a run in the hand of which it spends only a part, or 0."""
        # What is left of a long run may still be one.
        parts = (part for part in self.groups if not _is_all_runs(part & self.left))
        return next((part for part in parts if part & self.spent), 0)

    @cached_property
    def groups(self) -> list[int]:
        """The whole sets and runs in the hand before it, without jokers."""
        sets = [of_rank(self.hand, rank) for rank in range(THREE, TWO + 1)]
        starts = run_starts(self.hand) & ~(self.hand << 4) if self.view.rules.runs else 0
        runs = [run_from(self.hand, start) for start in each_card(starts)]
        return [part for part in sets + runs if count(part) > 1]

    @cached_property
    def loners(self) -> int:
        """The cards that it spends which are in no set or run."""
        return self.spent & NATURALS & ~reduce(or_, self.groups, 0)

    @cached_property
    def trumps(self) -> int:
        """The jokers and cards of the strongest rank that it spends."""
        return self.spent & JOKERS | of_rank(self.spent, strength_of(TWO, self.view.revolution))

    def foul_cards(self, cards: int) -> int:
        """Those of `cards` that may not be the last."""
        return sum(card for card in each_card(cards) if holds_only_fouls(self.table, card))

    @cached_property
    def flip_to_come(self) -> str | None:
        """A rule by which the unseen cards, or those left, could reverse the order."""
        state = self.table
        melds = sets_in(self.unseen, 4) + sets_in(self.left, 4)
        flips = (rule for meld in melds for rule in state.effects[meld].causes_of("jack_back"))
        can_revolt = not self.view.revolution and any(
            m.size == 4 and state.revolts(m) for m in melds
        )
        return next(flips, "revolution" if can_revolt else None)

    def strengths(self, cards: int) -> list[int]:
        """From 0 up, the weakest first."""
        ranks = (card.bit_length() - 1 >> 2 for card in each_card(cards))
        return sorted(strength_of(rank, self.view.revolution) for rank in ranks)

    @cached_property
    def gain_by_revolution(self) -> int:
        """By how many ranks in all a revolution would strengthen the cards left."""
        return sum(TWO - 2 * strength for strength in self.strengths(self.left & NATURALS))

    # The table.

    @cached_property
    def table(self) -> State:
        """The position after it. A choice is taken to change nothing there."""
        if self.meld or self.passes:
            return after_playing(self.view, self.move)
        return supposed(self.view)

    @cached_property
    def unseen(self) -> int:
        return unseen_in_play(self.view)

    @cached_property
    def choices(self) -> list[str]:
        """The kind of each choice that it sets off."""
        return [kind for kind, _ in self.view.state.effects[self.meld].choices] if self.meld else []

    @cached_property
    def new_lock(self) -> int:
        """The suits that are locked after it, if it locks any."""
        lock = self.table.suit_lock
        return lock if self.meld and lock != self.view.state.suit_lock else 0

    def can_be_answered(self, table: State, hand_size: int) -> bool:
        """Whether a hand of this size could beat `table`, with any cards that it is given first."""
        gifts = self.choices.count("give")
        return can_answer(table, self.unseen + self.left * bool(gifts), hand_size + gifts)

    @cached_property
    def stands(self) -> bool:
        """Whether it is a meld that nobody can beat, after which the seat leads."""
        if not (self.meld and self.left):
            return False
        sizes = [self.view.counts[seat] for seat in self.table.waiting]
        return not sizes or not self.can_be_answered(self.table, max(sizes))

    @cached_property
    def winning_answer(self) -> int:
        """The cards of a meld left in hand that beats this one, and that no unseen cards beat."""
        if not (self.meld and self.table.table) or self.stands:
            return 0
        melds = answers(self.table, self.meld, self.left)
        return next((meld.bits for meld in melds if self._is_unbeatable(self.table, meld)), 0)

    def is_sure_lead(self, meld: Move) -> bool:
        """Whether no unseen cards would beat `meld`, led once the table has cleared."""
        table = self.table.copy()
        clear(table)
        return self._is_unbeatable(table, meld)

    def _is_unbeatable(self, table: State, meld: Move) -> bool:
        table = table.copy()
        table.turn, table.choices = self.view.seat, ()
        table.hands[table.turn] = self.hand
        step(table, meld, clears=False)
        if table.clearing and not table.has_counters:
            return True
        return not can_answer(table, self.unseen, count(self.unseen))

    @cached_property
    def threats(self) -> int:
        """How many melds of unseen cards beat it, a second joker counting as one more single."""
        return self._count(self._answers)

    @cached_property
    def exits(self) -> dict[int, int]:
        """The short seats still to answer, with how many unseen melds each could go out on."""
        table, counts = self.table, self.view.counts
        if not (self.meld or self.passes) or not table.table or table.table.size > SHORT_HAND:
            return {}
        size = table.table.size
        seats = [seat for seat in table.waiting if counts[seat] == size]
        melds = self._answers if seats else []
        clean = [meld for meld in melds if meld.size == size and not cannot_finish(table, meld)]
        return dict.fromkeys(seats, self._count(clean)) if clean else {}

    @cached_property
    def _answers(self) -> list[Move]:
        table = self.table
        return answers(table, table.table, self.unseen) if table.table and table.waiting else []

    def _count(self, melds: list[Move]) -> int:
        has_both_jokers = self.unseen >> JOKER_SHIFT > 1
        return len(melds) + (has_both_jokers and any(meld.bits == JOKER for meld in melds))


def _is_all_runs(cards: int) -> bool:
    starts = run_starts(cards)
    return starts | starts << 4 | starts << 8 == cards


@lru_cache(maxsize=4096)
def _fewest_melds(naturals: int, jokers: int, has_runs: bool, open_rank: int) -> int:
    """The lowest card starts a run or joins its rank's set, which `open_rank` has begun."""
    if not naturals:
        return 0
    card = naturals & -naturals
    rank, rest = card.bit_length() - 1 >> 2, naturals - card
    fewest = (rank != open_rank) + _fewest_melds(rest, jokers, has_runs, rank)
    held, open_rank = 1, rank if rank == open_rank else -1
    for length in range(2, TWO - rank + 2) if has_runs else ():
        card <<= 4
        if card & rest:
            held, rest = held + 1, rest - card
            if (filled := max(length, _SHORTEST_RUN) - held) <= jokers:
                fewest = min(fewest, 1 + _fewest_melds(rest, jokers - filled, True, open_rank))
        elif length - held > jokers:
            break
    return fewest
