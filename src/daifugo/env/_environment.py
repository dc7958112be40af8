"""A match behind PettingZoo's turn-by-turn interface."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .. import cpu
from .._engine.dealing import generator, seed_or_random
from .._game.match import Match
from .._game.round import rules_or_default
from .._game.view import View
from .._rules import Rules
from .._values.errors import IllegalMove, excerpt
from ._actions import action_space, to_move
from ._observation import Observation, observation_space, observe
from ._text import describe

Opponent = str | cpu.Player
"""A CPU level, or any player."""

_RENDER_MODES = ["ansi", "human"]


def env(
    rules: Rules | None = None,
    *,
    opponents: Opponent | Mapping[int, Opponent] | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """An environment whose episode is a match, and whose rewards are each round's points.

    `opponents` move by themselves, in the seats that it maps or else in all but seat 0. Every
    other seat is an agent, called `player_0` and so on.
    """
    if render_mode not in (None, *_RENDER_MODES):
        raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {excerpt(render_mode)}")
    rules = rules_or_default(rules)
    return OrderEnforcingWrapper(Environment(rules, _by_seat(opponents, rules), render_mode))


class Environment(AECEnv[str, Observation, int | None]):
    match: Match
    """The episode so far, hidden cards and all."""

    def __init__(
        self, rules: Rules, opponents: dict[int, Opponent], render_mode: str | None
    ) -> None:
        self.metadata = {
            "name": "daifugo_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.rules, self.render_mode, self._opponents = rules, render_mode, opponents
        self._seats = {_agent(seat): seat for seat in range(rules.seats) if seat not in opponents}
        self._next_seed = seed_or_random(None)
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: observation_space(rules) for agent in self._seats}
        self.action_spaces = {agent: action_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal `Match(rules, seed)`. Without a seed, the next one follows from the last."""
        if seed is not None:
            self._next_seed = seed_or_random(seed)
        self._deal()
        while self.match.is_over:  # The opponents left the agents no move at all.
            self._deal()
        self._paid = [0] * self.rules.seats
        self.agents = self.possible_agents.copy()
        self.agent_selection = _agent(self.match.round.turn)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._show()

    def step(self, action: int | None) -> None:
        """Make the selected agent's move, or raise IllegalMove and change nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            self.match.play(to_move(action))
        except IllegalMove as error:
            message = f"action {action} is illegal for {agent}: {error}"
            raise IllegalMove(error.reason, message, **error.details) from None
        self._play_until_an_agents_turn()
        self._cumulative_rewards[agent] = 0
        self._pay()
        if self.match.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = _agent(self.match.round.turn)
        self._show()

    def view(self, agent: str) -> View:
        """What the agent's observation is made from."""
        if agent not in self._seats:
            raise ValueError(f"{excerpt(agent)} is no agent; there are {', '.join(self._seats)}")
        return self.match.round.view(self._seats[agent])

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent))

    def render(self) -> str | None:
        """The table with every hand. It is printed in the human mode, and else returned."""
        if self.render_mode != "human":
            return describe(self.match)
        print(describe(self.match), end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo expects this beside `render`."""

    def _deal(self) -> None:
        seed = self._next_seed
        self._next_seed = int(generator("env", seed).random() * 2**53)
        self.match = Match(self.rules, seed)
        self._players = {
            seat: _player(opponent, self._next_seed + seat)
            for seat, opponent in self._opponents.items()
        }
        self._play_until_an_agents_turn()

    def _play_until_an_agents_turn(self) -> None:
        match = self.match
        while not match.is_over:
            game = match.next_round() if match.round.is_over else match.round
            if game.turn not in self._players:
                return
            game.play(self._players[game.turn].choose(game.view(game.turn)))

    def _pay(self) -> None:
        scores, paid = self.match.scores, self._paid
        self.rewards = {agent: scores[seat] - paid[seat] for agent, seat in self._seats.items()}
        self._paid = scores
        self._accumulate_rewards()

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


def _agent(seat: int) -> str:
    return f"player_{seat}"


def _player(opponent: Opponent, seed: int) -> cpu.Player:
    if isinstance(opponent, str):
        return cpu.create(opponent, seed)
    if isinstance(opponent, type) or not isinstance(opponent, cpu.Player):
        raise ValueError(
            f"an opponent is a CPU level or an object with choose(view), not {excerpt(opponent)}"
        )
    return opponent


def _by_seat(
    opponents: Opponent | Mapping[int, Opponent] | None, rules: Rules
) -> dict[int, Opponent]:
    seats = range(rules.seats)
    if opponents is None:
        return {}
    if not isinstance(opponents, Mapping):
        opponents = dict.fromkeys(seats[1:], opponents)
    for seat, opponent in opponents.items():
        if seat not in seats:
            raise ValueError(f"opponents sit in seats 0 to {seats[-1]}, not {excerpt(seat)}")
        _player(opponent, seed=0)  # For its error.
    if len(opponents) == len(seats):
        raise ValueError("the opponents must leave a seat for an agent")
    return {seats.index(seat): opponent for seat, opponent in opponents.items()}
