"""From the engine's view to the terms in which the network sees it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from ..._engine.resolution import step
from ..._engine.seating import exchanges, seats_in
from ..._engine.state import State
from ..._game.view import View
from ..._rules import Effects, Rules, effects_under
from ..._tactics.outlook import supposed, unseen_in_play
from ..._values.cards import ALL_SUITS, JOKER_RANK, JOKERS, contains, pack
from ..._values.moves import LONE_JOKER, PASS, Move, make_set
from .masks import Trick
from .scene import KNOWN_RULES, NO_TITLE, NOBODY, Owed, Position, Powers, Rival, Scene
from .tells import Tells, after_meld, after_pass

_NO_TELLS = Tells(0, 0, 0, 0, 0)
_NOTHING_OWED = Owed(0, 0, 0)
_REVERSALS = ("revolution", "counter_revolution", "jack_back")


class Perception:
    """The seat must still be in the round."""

    def __init__(self, view: View) -> None:
        state, seat, rules = view.state, view.seat, view.rules
        rivals = state.after(seat, state.active)
        self._view = view
        self._slots = slots = {other: slot for slot, other in enumerate((seat, *rivals))}

        titles = _titles(state)
        tells, given = _read_history(view)
        champion = state.champion if rules.downfall else None
        can_rise = rules.uprising and state.ranking and not state.finished
        switches, powers = read_rules(rules)
        self.scene = Scene(
            rules=switches,
            powers=powers,
            seats=rules.seats,
            jokers=rules.jokers,
            unseen=unseen_in_play(view),
            crowd=len(rivals),
            rivals=tuple(Rival(view.counts[s], titles[s], given[s], tells[s]) for s in rivals),
            title=titles[seat],
            champion=NOBODY if champion is None else slots.get(champion, NOBODY),
            underdog=slots.get(state.ranking[-1], NOBODY) if can_rise else NOBODY,
            fallen=int(state.has_fallen),
            offenders=len(state.sunk) - state.has_fallen,
            revolution=state.revolution,
            leading=state.table is None,
            exchanging=state.exchanging,
        )

    def position(self, move: Move | None = None) -> Position:
        """What a move leaves, or else the position as it stands. The seat must keep a card."""
        view, slots, state = self._view, self._slots, supposed(self._view)
        gift = move.bits if move and move.kind == "give" else 0
        named = ALL_SUITS << 4 * move.low if move and move.kind == "name" else 0
        if state.exchanging:
            # Nothing moves until all have chosen, and what comes back is hidden.
            state.hands[view.seat] -= state.offered[view.seat] + gift
            owed = Owed(sum(c.seat == view.seat for c in state.choices) - bool(gift), 0, 0)
            state.turn = state.ranking[-1]
        else:
            if move:
                step(state, move)
            owed = _put_off_choices(state)
        unseen, stops = self.scene.unseen + gift & ~named, 0
        if state.clearing:
            stops = sum(contains(unseen, meld.bits) for meld in state.counters)
            while state.clearing:
                step(state, PASS)
        trick = _trick(state.table, state.suit_lock, state.number_lock, state.reversed)
        barred = seats_in(state.passed & state.active) if view.rules.lasting_pass else ()
        return Position(
            state.hands[view.seat],
            unseen,
            trick,
            trick.lock != state.suit_lock,
            state.revolution,
            state.is_sealed,
            state.direction != view.direction,
            slots[state.turn],
            slots.get(state.owner, NOBODY) if state.table else NOBODY,
            sum(1 << slots[seat] for seat in state.waiting),
            sum(1 << slots[seat] for seat in barred),
            stops,
            owed,
            gift,
            named,
        )


@lru_cache(maxsize=32)
def read_rules(rules: Rules) -> tuple[int, Powers]:
    """The bits of the switches in force, and what they make the cards do."""
    effects = effects_under(rules)
    ranks = range(JOKER_RANK)

    def alone(does: Callable[[Effects], object]) -> int:
        singles = (make_set(rank, 1 << suit, 0) for rank in ranks for suit in range(4))
        naturals = sum(single.bits for single in singles if does(effects[single]))
        return naturals | (JOKERS if does(effects[LONE_JOKER]) else 0)

    def in_sets(size: int, does: Callable[[Effects], object]) -> int:
        sets = (make_set(rank, (1 << size) - 1, 0) for rank in ranks)
        return sum(ALL_SUITS << 4 * s.low for s in sets if does(effects[s])) & ~alone(does)

    def asking(kind: str) -> int:
        return alone(lambda meld: any(asked == kind for asked, _ in meld.choices))

    powers = Powers(
        clears=alone(lambda meld: meld.cleared_by),
        flips=alone(lambda meld: meld.flips),
        skips=alone(lambda meld: meld.skips),
        reverses=alone(lambda meld: meld.reverses),
        gives=asking("give"),
        discards=asking("discard"),
        names=asking("name"),
        fouls=alone(lambda meld: rules.foul_finish and meld.fouls[False]),
        fouls_in_revolution=alone(lambda meld: rules.foul_finish and meld.fouls[True]),
        pair_clears=in_sets(2, lambda meld: meld.cleared_by),
        triple_clears=in_sets(3, lambda meld: meld.cleared_by),
        triple_revolts=in_sets(3, lambda meld: meld.revolts),
    )
    return sum(rules.in_force(name) << bit for bit, name in enumerate(KNOWN_RULES)), powers


def _put_off_choices(state: State) -> Owed:
    """Go on to the table that follows the pending choices, and return them."""
    if not state.choices:
        return _NOTHING_OWED
    kinds = [choice.kind for choice in state.choices]
    state.choices = state.choices[:1]
    step(state, PASS)
    return Owed(kinds.count("give"), kinds.count("discard"), kinds.count("name"))


def _trick(table: Move | None, lock: int, stepwise: bool, reverse: bool) -> Trick:
    if table is None:
        return Trick(0, 0, False, 0, False, reverse)
    is_run = table.kind == "run"
    is_whole = is_run or lock.bit_count() == table.size
    return Trick(table.size, table.low, is_run, lock if is_whole else 0, stepwise, reverse)


def _titles(state: State) -> list[int]:
    titles = [NO_TITLE for _ in state.seats]
    if state.ranking and not state.rules.no_exchange:
        for rank, (rich, poor, _) in enumerate(exchanges(len(titles))):
            titles[state.ranking[rich]], titles[state.ranking[poor]] = rank, NO_TITLE - 1 - rank
    return titles


def _read_history(view: View) -> tuple[list[Tells], list[int]]:
    """Each seat's tells, and the cards that it got from this seat."""
    tells, given = [_NO_TELLS] * view.rules.seats, [0] * view.rules.seats
    trick, revolution, effects = _trick(None, 0, False, False), False, view.state.effects
    for kind, seat, meld, cards, receiver, _ in view.history:
        if kind == "pass":
            tells[seat] = after_pass(tells[seat], trick)
        elif kind == "play" and meld:
            tells[seat] = after_meld(tells[seat], trick, meld.bits, meld.low, meld.kind == "run")
            # A pass on a meld that clears says nothing of the stronger cards.
            table = None if effects[meld].cleared_by else meld
            trick = _trick(table, trick.lock, trick.stepwise, trick.reversed)
        elif kind == "clear":
            trick = _trick(None, 0, False, revolution)
        elif kind == "suit_lock" and meld and not cards:
            trick = trick._replace(lock=meld.suit_bits)
        elif kind == "number_lock":
            trick = trick._replace(stepwise=True)
        elif kind in _REVERSALS:
            revolution ^= kind != "jack_back"
            trick = trick._replace(reversed=not trick.reversed)
        elif kind in ("exchange", "give") and seat == view.seat and receiver is not None:
            given[receiver] |= pack(cards)
    return tells, given
