"""A turn in any round, with or without a match around it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ... import cpu
from ..._engine.legality import spendable
from ..._game.round import Round
from ..._game.validation import validate
from ..._game.view import View
from ..._values.cards import unpack, write_cards
from ..._values.errors import IllegalMove
from ..._values.moves import PASS, Move
from . import protocol
from .hints import describe_advice
from .turn import moves_at_once


def persons_moves(round_: Round, seat: int, texts: list[str]) -> list[Move]:
    """The moves that one tap stands for, all checked before any is made."""
    if round_.turn != seat:
        raise _not_your_turn()
    moves = [validate(round_.state, text) for text in texts]
    most = moves_at_once(round_.view(seat))
    if len(moves) > most or PASS in moves[:-1]:
        raise _not_your_turn()
    cards = Counter(card for move in moves for card in move.cards)
    if missing := write_cards((cards - Counter(unpack(spendable(round_.state)))).elements()):
        raise IllegalMove("not_in_hand", f"{missing} is not in hand", move=missing, seat=seat)
    # Giving or discarding fewer cards than allowed ends with a pass.
    is_short = 0 < len(moves) < most and PASS not in moves and PASS in round_.legal_moves()
    return [*moves, PASS] if is_short else moves


def cpus_moves(round_: Round, level: str, seed: int, style: str | None = None) -> Iterator[Move]:
    """One move, or all the cards of one choice. Make each before asking for the next."""
    seat = round_.turn
    player = cpu.create(level, seed=seed + seat, style=style)
    while True:
        view = round_.view(seat)
        yield player.choose(view)
        first = view.choices[:1]
        if not first or first[0].kind == "name" or round_.state.choices[:1] != first:
            return


def hint_for(view: View) -> protocol.Hint:
    from ...review import advise  # The weights load only when they are wanted.

    return describe_advice(advise(view), view)


def check_turn(round_: Round, seat: int) -> None:
    if not round_.view(seat).legal_moves():
        raise _not_your_turn()


def _not_your_turn() -> IllegalMove:
    return IllegalMove("not_your_turn", "it is another seat's turn")
