"""The moves in order of merit: the network's order, corrected by searches."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from ..._game.view import View
from ..._tactics.budget import OutOfNodes
from ..._tactics.endings import Endgame, is_duel
from ..._tactics.ways_out import forced_ways_out
from ..._values.moves import Move
from .appraisal import DECISIVE, FOUL, SCORE_OF_A_PLACE, Appraisal, appraise
from .chances import SURE, best_place, certainly, in_duel
from .network import Network
from .playouts import Playouts, is_short


def rank_moves(view: View, network: Network, seed: int, *, thorough: bool) -> list[Appraisal]:
    """Every legal move, the best first.

    Unless `thorough`, the search stops as soon as it knows which that is.
    """
    ways = islice(forced_ways_out(view), None if thorough else 1)
    return rank_with(ways, view, network, seed, thorough=thorough)


def rank_with(
    ways: Iterable[Move], view: View, network: Network, seed: int, *, thorough: bool
) -> list[Appraisal]:
    """`rank_moves`, for a caller that has found the first moves of the ways out."""
    appraisals = appraise(view, network)
    sure = dict.fromkeys(ways)
    won = certainly(view.state, best_place(view.state))
    appraisals = [
        *(Appraisal(move, DECISIVE, won, is_exact=True) for move in sure),
        *(each for each in appraisals if each.move not in sure),
    ]
    if is_duel(view) and (thorough or not sure):
        appraisals = _with_endgame(view, appraisals, seed, thorough)
    elif not sure and len(appraisals) > 1 and is_short(view):
        with suppress(OutOfNodes):
            appraisals = _with_playouts(view, appraisals, seed)
    return appraisals


def _with_playouts(view: View, appraisals: list[Appraisal], seed: int) -> list[Appraisal]:
    """They are few, and know too much, so they overrule the network only by a whole place."""
    playouts, fouls = Playouts(view, seed), list(filter(_is_foul, appraisals))
    played = []
    for each in appraisals[: len(appraisals) - len(fouls)]:
        chances = playouts.chances(each.move)
        played.append(Appraisal(each.move, sum(chances) * SCORE_OF_A_PLACE // SURE, chances))
    if all(each.score < played[0].score + SCORE_OF_A_PLACE for each in played):
        return appraisals
    return [*sorted(played, key=lambda each: -each.score), *fouls]


def _with_endgame(
    view: View, appraisals: list[Appraisal], seed: int, thorough: bool
) -> list[Appraisal]:
    endgame = Endgame(view, seed)
    games = len(endgame.worlds)
    solved: list[Appraisal] = []
    with suppress(OutOfNodes):
        for each in appraisals:
            wins = games if each.score == DECISIVE else endgame.wins(each.move)
            chances = in_duel(view.state, wins, games)
            solved.append(each._replace(chances=chances, is_exact=each.is_exact or games == 1))
            if wins == games and not thorough:
                break
    # The sort is stable, so the network picks among equals: it knows where rivals go wrong.
    solved.sort(key=lambda each: -sum(each.chances))
    lost = in_duel(view.state, 0, games)
    hopeful = [each for each in solved if each.chances != lost]
    hopeless = [each for each in solved if each.chances == lost]
    return sorted([*hopeful, *appraisals[len(solved) :], *hopeless], key=_is_foul)


def _is_foul(appraisal: Appraisal) -> bool:
    return appraisal.score == FOUL
