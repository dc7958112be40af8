"""Why a move is good. Each reason is a fact about the position, checked before it is given."""

from __future__ import annotations

from collections.abc import Callable

from .._engine.legality import is_foul, spendable
from .._game.view import View
from .._tactics.finishing import finishing_moves
from .._tactics.outlook import after_playing, can_be_beaten, leaves_only_fouls, spends_trump
from .._tactics.ways_out import forced_ways_out
from .._values.cards import NATURALS, THREE, TWO, count, of_rank
from .._values.moves import PASS, Move
from ..cpu._master.masks import strength_of, weakest_rank

_SHORT_HAND = 2


def reason_for(view: View, move: Move) -> str | None:
    """The first of REASONS that is true of this legal move, if any."""
    return next((code for code, holds in _TESTS.items() if holds(view, move)), None)


def _only_move(view: View, move: Move) -> bool:
    return view.legal_moves() == [move]


def _sure_way_out(view: View, move: Move) -> bool:
    return move in forced_ways_out(view)


def _avoids_foul(view: View, move: Move) -> bool:
    def courts_foul(move: Move) -> bool:
        return is_foul(view.state, move) or leaves_only_fouls(view.state, move)

    return (
        view.rules.foul_finish
        and not courts_foul(move)
        and any(map(courts_foul, _others(view, move)))
    )


def _revolution_helps(view: View, move: Move) -> bool:
    """The cards left are weak on average, so the revolution makes them strong."""
    if not _is_meld(move) or not view.state.revolts(move):
        return False
    left = view.hand_bits - move.bits
    gain = sum(
        count(of_rank(left, rank)) * (TWO - 2 * strength_of(rank, view.revolution))
        for rank in range(THREE, TWO + 1)
    )
    return gain > 0


def _takes_lead(view: View, move: Move) -> bool:
    return _is_meld(move) and move.bits != view.hand_bits and not can_be_beaten(view, move)


def _blocks_seat(view: View, move: Move) -> bool:
    """A seat could go out on another meld, and this one is too large for it or stronger."""
    if not _is_meld(move):
        return False
    after = after_playing(view, move)
    sizes = {view.counts[seat] for seat in after.waiting if view.counts[seat] <= _SHORT_HAND}
    return any(
        other.size in sizes
        and (other.size < move.size or (other.size == move.size and _beats(view, move, other)))
        and can_be_beaten(view, other)
        for other in _others(view, move)
        if _is_meld(other)
    )


def _sheds_weakest(view: View, move: Move) -> bool:
    hand = spendable(view.state)
    weakest = of_rank(hand, weakest_rank(hand, view.revolution)) & NATURALS
    return bool(move.bits & weakest) and not _spends_trump(view, move)


def _keeps_sets(view: View, move: Move) -> bool:
    cheap = [other for other in _others(view, move) if not _spends_trump(view, other)]
    breaking = [other for other in cheap if _breaks_set(view, other)]
    # It is no reason to pass while some card could go at no cost.
    is_needed = move is not PASS or breaking == cheap
    return bool(breaking) and is_needed and not _breaks_set(view, move)


def _saves_trumps(view: View, move: Move) -> bool:
    spent = [_spends_trump(view, other) for other in _others(view, move)]
    is_needed = move is not PASS or all(spent)
    return any(spent) and is_needed and not _spends_trump(view, move)


def _others(view: View, move: Move) -> list[Move]:
    """The other legal moves that part with cards."""
    return [other for other in view.legal_moves() if other is not move and other.cards]


def _is_meld(move: Move) -> bool:
    return move.kind in ("set", "run")


def _beats(view: View, meld: Move, other: Move) -> bool:
    return strength_of(meld.low, view.reversed) > strength_of(other.low, view.reversed)


def _spends_trump(view: View, move: Move) -> bool:
    # 11バック ends with the trick, so it changes nothing about which cards are worth keeping.
    return spends_trump(move, view.revolution)


def _breaks_set(view: View, move: Move) -> bool:
    left = spendable(view.state) - move.bits
    return any(of_rank(move.bits, rank) and of_rank(left, rank) for rank in range(THREE, TWO + 1))


_TESTS: dict[str, Callable[[View, Move], bool]] = {
    "only_move": _only_move,
    "goes_out": lambda view, move: move in finishing_moves(view),
    "sure_way_out": _sure_way_out,
    "avoids_foul": _avoids_foul,
    "revolution_helps": _revolution_helps,
    "takes_lead": _takes_lead,
    "blocks_seat": _blocks_seat,
    "sheds_weakest": _sheds_weakest,
    "keeps_sets": _keeps_sets,
    "saves_trumps": _saves_trumps,
}
REASONS = tuple(_TESTS)
"""The codes that `Advice.reason` may hold, the most telling first."""
