"""From the engine's view and states to the terms in which the network sees them."""

from __future__ import annotations

from ..._engine.seating import exchanges
from ..._engine.state import State
from ..._game.view import View
from ..._values.cards import pack
from ..._values.moves import Move
from .chances import places_taken
from .features import BASE_RULES, NOBODY, SLOTS, Position, Rival, Scene
from .masks import Trick
from .tells import Tells, after_meld, after_pass

_NO_TELLS = Tells(0, 0, 0, 0, 0)
_EMPTY_SLOT = Rival(0, NOBODY, 0, _NO_TELLS)
_REVERSALS = ("revolution", "counter_revolution", "jack_back")


class Perception:
    """The seat must still be in the round."""

    def __init__(self, view: View) -> None:
        state, seat = view.state, view.seat
        rivals = state.after(seat, state.active)
        self._seat = seat
        self._direction = state.direction
        self._slots = {other: slot for slot, other in enumerate((seat, *rivals))}
        if len(rivals) >= SLOTS:
            # The neighbours keep their slots. The others share one, as the nearest to going out.
            self._slots |= dict.fromkeys(rivals[1:-1], 2) | {rivals[-1]: 3}
            rivals = (rivals[0], min(rivals[1:-1], key=view.counts.__getitem__), rivals[-1])

        titles = _titles(state)
        tells, given = _read_history(view)
        slots = [Rival(view.counts[s], titles[s], given[s], tells[s]) for s in rivals]
        first, second, third = slots + [_EMPTY_SLOT] * (3 - len(slots))
        champion = state.champion if view.rules.downfall else None
        self.scene = Scene(
            rules=sum(getattr(view.rules, name) << bit for bit, name in enumerate(BASE_RULES)),
            unseen=view.unseen_bits,
            rivals=(first, second, third),
            title=titles[seat],
            champion=NOBODY if champion is None else self._slots.get(champion, NOBODY),
            finished=places_taken(state),
            revolution=state.revolution,
            leading=state.table is None,
        )

    def position(self, state: State) -> Position:
        """`state` is the view's own, or follows from it by the seat's moves."""
        slots = self._slots
        return Position(
            state.hands[self._seat],
            _trick(state.table, state.suit_lock, state.reversed),
            state.revolution,
            state.direction != self._direction,
            slots[state.turn],
            slots.get(state.owner, NOBODY) if state.table else NOBODY,
            sum({1 << slots[seat] for seat in state.waiting}),
        )


def _trick(table: Move | None, lock: int, reverse: bool) -> Trick:
    if table is None:
        return Trick(0, 0, False, 0, reverse)
    is_whole = table.kind == "run" or lock.bit_count() == table.size
    return Trick(
        table.size, max(table.low, 0), table.kind == "run", lock if is_whole else 0, reverse
    )


def _titles(state: State) -> list[int]:
    """Each seat's place in the last round, as at a table of four. 平民 has none."""
    titles = [NOBODY for _ in state.seats]
    for rank, (rich, poor, _) in enumerate(exchanges(len(titles)) if state.ranking else ()):
        titles[state.ranking[rich]], titles[state.ranking[poor]] = rank, SLOTS - 1 - rank
    return titles


def _read_history(view: View) -> tuple[list[Tells], list[int]]:
    """Each seat's tells, and the cards that it got from this seat in the exchange."""
    tells, given = [_NO_TELLS] * view.rules.seats, [0] * view.rules.seats
    trick, revolution = _trick(None, 0, False), False
    for kind, seat, meld, cards, receiver, _ in view.history:
        if kind == "pass":
            tells[seat] = after_pass(tells[seat], trick)
        elif kind == "play" and meld:
            played = _trick(meld, trick.lock, trick.reversed)
            tells[seat] = after_meld(tells[seat], trick, meld.bits, played.low, played.is_run)
            trick = played
        elif kind == "clear":
            trick = _trick(None, 0, revolution)
        elif kind == "suit_lock" and meld and not cards:
            trick = trick._replace(lock=meld.suit_bits)
        elif kind in _REVERSALS:
            revolution ^= kind != "jack_back"
            trick = trick._replace(reversed=not trick.reversed)
        elif kind == "exchange" and seat == view.seat and receiver is not None:
            given[receiver] = pack(cards)
    return tells, given
