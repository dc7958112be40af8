"""The moves in order of merit: the network's order, corrected by searches."""

from __future__ import annotations

from contextlib import suppress

from ..._game.view import View
from ..._tactics.budget import OutOfNodes
from ..._tactics.endings import Endgame, is_duel, is_open_duel
from ..._tactics.outlook import holds_only_fouls
from ..._tactics.pool import strength
from ..._tactics.ways_out import WaysOut
from ..._values.moves import Move
from .appraisal import DECISIVE, FOUL, Appraisal, appraise
from .chances import best_place, certainly, in_duel
from .network import Network


def rank_moves(view: View, network: Network, seed: int, *, thorough: bool) -> list[Appraisal]:
    """Every legal move, the best first.

    Unless `thorough`, the search stops as soon as it knows which that is.
    """
    return rank_with(WaysOut(view), view, network, seed, thorough=thorough)


def rank_with(
    ways: WaysOut, view: View, network: Network, seed: int, *, thorough: bool
) -> list[Appraisal]:
    """`rank_moves`, for a caller that has more to ask of the ways out."""
    appraisals = _with_weakest_last(view, appraise(view, network))
    sure = dict.fromkeys(ways.unbroken)
    if thorough or not sure:
        sure |= {each.move: None for each in appraisals if ways.verdicts.get(each.move)}
    won = certainly(view.state, best_place(view.state))
    appraisals = [
        *(Appraisal(move, DECISIVE, won, is_exact=True) for move in sure),
        *(each for each in appraisals if each.move not in sure),
    ]
    if sure and not thorough:
        return appraisals
    if is_open_duel(view) and view.hand_bits:
        return _in_duel(view, appraisals, {m: int(won) for m, won in ways.verdicts.items()}, 1)
    if is_duel(view):
        return _with_endgame(view, appraisals, seed, thorough)
    return appraisals


def _with_weakest_last(view: View, appraisals: list[Appraisal]) -> list[Appraisal]:
    """Against last cards every single must stand but the last, so that should be the weakest."""
    state, (first, *others) = view.state, appraisals
    lead, rivals = first.move, state.after(view.seat, state.active)
    if state.table or state.choices or any(view.counts[seat] > 1 for seat in rivals):
        return appraisals
    if lead.size > 1 or state.effects[lead].fired or holds_only_fouls(state, lead.bits):
        return appraisals
    singles = [each for each in others if each.move.size == 1]
    if any(strength(state, each.move) <= strength(state, lead) for each in singles):
        return appraisals
    # Wherever the weakest would stand, so does another, unless it turns the order round.
    better = next((each for each in singles if not state.effects[each.move].flips), None)
    if better is None:
        return appraisals
    return [first._replace(move=better.move), *(each for each in appraisals if each is not better)]


def _with_endgame(
    view: View, appraisals: list[Appraisal], seed: int, thorough: bool
) -> list[Appraisal]:
    endgame = Endgame(view, seed)
    games, wins = len(endgame.worlds), {}
    with suppress(OutOfNodes):
        for each in appraisals:
            wins[each.move] = games if each.score == DECISIVE else endgame.wins(each.move)
            if wins[each.move] == games and not thorough:
                break
    return _in_duel(view, appraisals, wins, games)


def _in_duel(
    view: View, appraisals: list[Appraisal], wins: dict[Move, int], games: int
) -> list[Appraisal]:
    """`wins` has the moves that are solved, with how many of the games each wins."""
    solved = [
        each._replace(
            chances=in_duel(view.state, wins[each.move], games),
            is_exact=each.is_exact or games == 1,
        )
        for each in appraisals
        if each.move in wins
    ]
    # The sort is stable, so the network picks among equals: it knows where rivals go wrong.
    solved.sort(key=lambda each: -sum(each.chances))
    lost = in_duel(view.state, 0, games)
    hopeful = [each for each in solved if each.chances != lost]
    hopeless = [each for each in solved if each.chances == lost]
    unsolved = [each for each in appraisals if each.move not in wins]
    return sorted([*hopeful, *unsolved, *hopeless], key=_is_foul)


def _is_foul(appraisal: Appraisal) -> bool:
    return appraisal.score == FOUL
