"""A compiled round under the nine base rules. The tests hold it to the engine, move for move.

A move is one int: its cards as in the engine, its lowest rank above them, then a flag for a run.
"""

from __future__ import annotations

import numpy as np

from daifugo._values.cards import ALL_SUITS, CLUBS, JOKER, JOKER_RANK, JOKER_SHIFT, NATURALS, count
from daifugo.cpu._master import features as rule
from daifugo.cpu._master.features import EIGHT, FIVE, JACK, NINE, NOBODY, THREE_OF_SPADES
from daifugo.cpu._master.masks import EVERY_CARD, Trick, beating, run_starts

from .compiler import Record, compiled

PASS = 0
RANK_SHIFT = 56
RUN_FLAG = 1 << 60
MOST_MOVES = 2048
_DIAMOND_THREE = 0b0010

ROUND = np.dtype(
    [
        ("hands", np.int64, (4,)),
        ("rules", np.int64),
        ("turn", np.int64),
        ("direction", np.int64),
        ("table", np.int64),
        ("owner", np.int64),
        ("waiting", np.int64),  # One bit for each seat, like `active`.
        ("lock", np.int64),
        ("active", np.int64),
        ("finished", np.int64),
        ("champion", np.int64),
        ("places", np.int8, (4,)),
        ("revolution", np.bool_),
        ("jack_back", np.bool_),
    ],
    align=True,
)


@compiled
def cards_of(move: int) -> int:
    return move & EVERY_CARD


@compiled
def low_of(move: int) -> int:
    return move >> RANK_SHIFT & 15


@compiled
def is_run(move: int) -> bool:
    return move & RUN_FLAG != 0


@compiled
def trick_of(game: Record) -> Trick:
    table, reverse = game.table, game.revolution != game.jack_back
    return Trick(count(cards_of(table)), low_of(table), is_run(table), game.lock, reverse)


@compiled
def next_seat(game: Record, seat: int, among: int) -> int:
    direction: int = game.direction
    seat = seat + direction & 3
    while not among >> seat & 1:
        seat = seat + direction & 3
    return seat


@compiled
def deal(game: Record, rules: int) -> None:
    """Start a first round."""
    first = np.random.randint(4)
    for seat in range(4):
        game.hands[seat] = 0
    dealt = 0
    for turn in range(54):
        card = np.random.randint(54)
        while dealt >> card & 1:
            card = np.random.randint(54)
        dealt |= 1 << card
        game.hands[first + turn & 3] += 1 << min(card, JOKER_SHIFT)
    for seat in range(4):
        game.places[seat] = NOBODY
        if game.hands[seat] & _DIAMOND_THREE:
            game.turn = game.owner = seat
    game.rules, game.direction, game.active, game.champion = rules, 1, 0b1111, NOBODY
    game.table = game.waiting = game.lock = game.finished = 0
    game.revolution = game.jack_back = False


@compiled
def exchange(game: Record, rich: int, poor: int, cards: int) -> tuple[int, int]:
    """Swap the weakest cards of `rich` for the strongest of `poor`. Returns what each gave."""
    weakest = strongest = 0
    for _ in range(cards):
        left = game.hands[rich] - weakest
        weakest += left & -left
        left = game.hands[poor] - strongest
        strongest += min(1 << left.bit_length() - 1, JOKER)
    game.hands[rich] += strongest - weakest
    game.hands[poor] += weakest - strongest
    return weakest, strongest


@compiled
def list_moves(game: Record, moves: Record) -> int:
    """Put the legal moves in `moves[1:]`, with the pass last, and return how many there are."""
    moves[0] = 0
    hand, trick = game.hands[game.turn], trick_of(game)
    if not trick.is_run:
        _add_sets(moves, hand & beating(trick), trick.size)
    if game.rules & rule.RUNS and (trick.is_run or not trick.size):
        _add_runs(moves, hand, trick)
    if hand & THREE_OF_SPADES and _returns_joker(game, THREE_OF_SPADES):
        moves.append(THREE_OF_SPADES)
    if trick.size:
        moves.append(PASS)
    return int(moves[0])


@compiled
def _add_sets(moves: Record, usable: int, size: int) -> None:
    jokers, left = usable >> JOKER_SHIFT, usable & NATURALS
    while left:
        rank = ((left & -left).bit_length() - 1) >> 2
        group = cards = left & ALL_SUITS << 4 * rank
        left -= group
        while cards:
            for used in range(jokers + 1):
                total = cards.bit_count() + used
                if total == size or (not size and total <= 4):
                    moves.append(cards + used * JOKER | rank << RANK_SHIFT)
            cards = cards - 1 & group
    for used in range(1, jokers + 1):
        if used == size or not size:
            moves.append(used * JOKER | JOKER_RANK << RANK_SHIFT)


@compiled
def _add_runs(moves: Record, hand: int, trick: Trick) -> None:
    jokers = hand >> JOKER_SHIFT
    starts = NATURALS >> 8 if jokers else run_starts(hand)
    starts &= beating(trick)
    while starts:
        card = starts & -starts
        starts -= card
        label = RUN_FLAG | ((card.bit_length() - 1) >> 2) << RANK_SHIFT
        cards = length = gaps = 0
        while card & NATURALS:
            cards |= hand & card
            gaps += not hand & card
            length += 1
            card <<= 4
            if gaps > jokers:
                break
            if length == trick.size or (not trick.size and length >= 3):
                _add_readings(moves, cards + gaps * JOKER | label, jokers - gaps)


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


@compiled
def step(game: Record, move: int) -> None:
    """Make a legal move. The round is over when no seat is active."""
    seat = game.turn
    if move == PASS:
        game.waiting &= ~(1 << seat)
        _hand_on(game, seat)
        return
    rules, beaten = game.rules, game.table
    clears = _returns_joker(game, move) or (rules & rule.EIGHT_CUT and _times(move, EIGHT) > 0)
    game.hands[seat] -= cards_of(move)
    game.table, game.owner = move, seat
    if rules & rule.SUIT_LOCK and beaten and not game.lock and _repeats_suits(move, beaten):
        game.lock = suits_of(move)
    if rules & rule.REVOLUTION and not is_run(move) and count(cards_of(move)) == 4:
        game.revolution = not game.revolution
    if rules & rule.JACK_BACK and _times(move, JACK):
        game.jack_back = not game.jack_back
    if rules & rule.NINE_REVERSE and _times(move, NINE):
        game.direction = -game.direction
    if not game.hands[seat]:
        _go_out(game, seat)
        if not game.active:
            return
    game.waiting = 0 if clears else game.active & ~(1 << seat)
    for _ in range(_times(move, FIVE) if rules & rule.FIVE_SKIP else 0):
        if game.waiting:
            game.waiting -= 1 << next_seat(game, seat, game.waiting)
    _hand_on(game, seat)


@compiled
def _hand_on(game: Record, seat: int) -> None:
    if game.waiting:
        game.turn = next_seat(game, seat, game.waiting)
        return
    owner = game.owner
    game.turn = owner if game.active >> owner & 1 else next_seat(game, owner, game.active)
    game.table = game.lock = 0
    game.jack_back = False


@compiled
def _go_out(game: Record, seat: int) -> None:
    _place(game, seat, game.finished)
    game.finished += 1
    if game.rules & rule.DOWNFALL and game.active >> game.champion & 1:
        _place(game, game.champion, 3)
    if game.active.bit_count() == 1:
        _place(game, game.active.bit_length() - 1, game.finished)


@compiled
def _place(game: Record, seat: int, place: int) -> None:
    game.places[seat] = place
    game.active -= 1 << seat


@compiled
def _returns_joker(game: Record, move: int) -> bool:
    on_joker = cards_of(game.table) == JOKER
    return on_joker and move == THREE_OF_SPADES and game.rules & rule.SPADE_THREE != 0


@compiled
def _times(meld: int, rank: int) -> int:
    size, low = count(cards_of(meld)), low_of(meld)
    if is_run(meld):
        return 1 if low <= rank < low + size else 0
    return size if low == rank else 0


@compiled
def suits_of(meld: int) -> int:
    suits = 0
    for suit in range(4):
        suits |= (meld & CLUBS << suit != 0) << suit
    return suits


@compiled
def _repeats_suits(meld: int, beaten: int) -> bool:
    plain = not cards_of(meld | beaten) >> JOKER_SHIFT and count(cards_of(meld)) < 4
    return suits_of(meld) == suits_of(beaten) and (is_run(meld) or plain)
