"""The simulator's legal moves. They go into an array that has its length in cell 0."""

from __future__ import annotations

from daifugo._values.cards import (
    ALL_SUITS,
    CLUBS,
    JOKER,
    JOKER_RANK,
    JOKER_SHIFT,
    NATURALS,
    THREE,
    TWO,
    contains,
    count,
)
from daifugo._values.ranks import run_starts
from daifugo.cpu._master.masks import beating
from daifugo.cpu._master.scene import rule_bit

from .compiler import Record, compiled
from .opening import opening_card
from .rulebook import PASS, RUN_FLAG, cards_of, is_run, low_of, move_of
from .simulator import is_choosing, is_counter, steps_above, suits_of, trick_of

MOST_MOVES = 4096
_RUNS, _STRICT_RUNS = rule_bit("runs"), rule_bit("strict_runs")
_BIG_SETS, _TOP_CLEARS = rule_bit("big_sets"), rule_bit("top_clears")


@compiled
def list_moves(game: Record, book: Record, moves: Record) -> None:
    """The pass comes last."""
    moves[0] = 0
    hand, trick = game.hands[game.turn] - game.offered[game.turn], trick_of(game)
    if is_choosing(game):
        _add_choices(game, moves, hand)
        return
    if not game.clearing:
        if not trick.is_run:
            _add_sets(moves, hand & beating(trick), trick.size, 6 if book.rules & _BIG_SETS else 4)
        if book.rules & _RUNS and (trick.is_run or not trick.size):
            overhang = (-1 if trick.reversed else 1) if book.rules & _TOP_CLEARS else 0
            _add_runs(moves, hand, trick.size, overhang)
    listed, moves[0] = moves[0], 0
    for cell in range(1, listed + 1):
        if _is_allowed(game, book, moves[cell]):
            moves.append(moves[cell])
    for cell in range(1, book.counters[game.counters, 0] + 1):
        if contains(hand, cards_of(book.counters[game.counters, cell])):
            moves.append(book.counters[game.counters, cell])
    if game.table:
        moves.append(PASS)


@compiled
def _is_allowed(game: Record, book: Record, meld: int) -> bool:
    """For a meld of the right shape. Counters are listed apart."""
    if not game.table:
        return not game.must_open or meld & opening_card(game.hands[game.turn]) != 0
    if low_of(meld) == JOKER_RANK:
        return True
    cards, steps = cards_of(meld), steps_above(game, meld)
    least = count(cards) if is_run(meld) and book.rules & _STRICT_RUNS else 1
    if steps < least or (game.number_lock and steps != 1) or is_counter(game, book, meld):
        return False
    stand_ins = 0 if is_run(meld) else cards >> JOKER_SHIFT
    return not game.lock or (game.lock & ~suits_of(meld)).bit_count() <= stand_ins


@compiled
def _add_choices(game: Record, moves: Record, hand: int) -> None:
    if not game.gives | game.discards:
        for rank in range(JOKER_RANK):
            moves.append(move_of(0, rank))
        return
    left = hand & NATURALS | (JOKER if hand >> JOKER_SHIFT else 0)
    while left:
        card = left & -left
        left -= card
        moves.append(move_of(card, (card.bit_length() - 1) >> 2))
    if not game.exchanging:
        moves.append(PASS)


@compiled
def _add_sets(moves: Record, usable: int, size: int, largest: int) -> None:
    jokers, left = usable >> JOKER_SHIFT, usable & NATURALS
    while left:
        rank = ((left & -left).bit_length() - 1) >> 2
        group = cards = left & ALL_SUITS << 4 * rank
        left -= group
        while cards:
            for used in range(jokers + 1):
                total = cards.bit_count() + used
                if total == size or (not size and total <= largest):
                    moves.append(move_of(cards + used * JOKER, rank))
            cards = cards - 1 & group
    for used in range(1, jokers + 1):
        if used == size or not size:
            moves.append(move_of(used * JOKER, JOKER_RANK))


@compiled
def _add_runs(moves: Record, hand: int, size: int, overhang: int) -> None:
    """With an `overhang` of +1 or -1, a joker may stand above the 2 or below the 3."""
    jokers = hand >> JOKER_SHIFT
    if not jokers and not run_starts(hand):
        return
    last = TWO + (overhang > 0)
    for low in range(THREE - (overhang < 0), last - 1):
        for suit in range(4):
            held, cards, gaps = hand & CLUBS << suit, 0, 0
            for rank in range(low, last + 1):
                card = held & ALL_SUITS << 4 * rank if rank >= THREE else 0
                cards |= card
                gaps += not card
                if gaps > jokers:
                    break
                length = rank - low + 1
                if length == size or (not size and length >= 3):
                    run = RUN_FLAG | move_of(cards + gaps * JOKER, low)
                    _add_readings(moves, run, jokers - gaps)


@compiled
def _add_readings(moves: Record, run: int, spare_jokers: int) -> None:
    """The run, and each way for spare jokers to stand in for cards that the player keeps."""
    moves.append(run)
    firsts = run & NATURALS if spare_jokers else 0
    while firsts:
        first = firsts & -firsts
        firsts -= first
        moves.append(run - first + JOKER)
        seconds = firsts if spare_jokers > 1 else 0
        while seconds:
            second = seconds & -seconds
            seconds -= second
            moves.append(run - first - second + 2 * JOKER)
