"""A match behind PettingZoo's turn-by-turn interface."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .._engine.dealing import generator, seed_or_random
from .._engine.seating import ANY_SEAT
from .._game.match import Match
from .._game.round import Round, rules_or_default
from .._game.view import View
from .._rules import Rules
from .._values.cards import count
from .._values.errors import IllegalMove, excerpt
from ..arena._opponents import Opponents, by_seat, chooser
from ._actions import action_space, to_move
from ._observation import Ledger, Observation, box, encode, mask_of, observation_space
from ._rows import COPIES, Numbers, as_array, card_row
from ._text import describe

RENDER_MODES = ["ansi", "human"]
_AGENTS = [f"player_{seat}" for seat in ANY_SEAT]


class RenderModeError(ValueError, TypeError):
    """Stable-Baselines3 asks for "rgb_array", and tries again without it only after a TypeError."""


def env(
    rules: Rules | None = None,
    *,
    opponents: Opponents | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """An environment whose episode is a match, and whose rewards are each round's points.

    `opponents` move by themselves, in the seats that it maps or else in all but seat 0. Every
    other seat is an agent, called `player_0` and so on.
    """
    return _OrderEnforcing(Environment(rules, opponents, render_mode))


class _OrderEnforcing(OrderEnforcingWrapper[str, Observation, int | None]):
    """PettingZoo's checks, without the `__getattr__` that costs it more than a whole step.

    Before a reset these attributes are missing, and Python then asks `__getattr__` for its error.
    """

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))
    rewards = property(attrgetter("env.rewards"))
    _cumulative_rewards = property(attrgetter("env._cumulative_rewards"))
    terminations = property(attrgetter("env.terminations"))
    truncations = property(attrgetter("env.truncations"))
    infos = property(attrgetter("env.infos"))

    def __str__(self) -> str:
        return str(self.env)


class Environment(AECEnv[str, Observation, int | None]):
    match: Match
    """The episode so far, hidden cards and all."""

    def __init__(
        self, rules: Rules | None, opponents: Opponents | None, render_mode: str | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise RenderModeError(
                f"render_mode must be 'ansi', 'human' or None, not {excerpt(render_mode)}"
            )
        self.metadata = {
            "name": "daifugo_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.rules = rules = rules_or_default(rules)
        self.render_mode, self._opponents = render_mode, by_seat(opponents, rules.seats)
        self._seats = {_AGENTS[s]: s for s in range(rules.seats) if s not in self._opponents}
        self._next_seed = seed_or_random(None)
        self._entered: tuple[Round | None, int] = None, 0
        """The round of the ledger, and how many of its events are in it."""
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: observation_space(rules) for agent in self._seats}
        self.action_spaces = {agent: action_space() for agent in self._seats}
        self.state_space = box(COPIES * rules.seats)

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
        self.agents = self.possible_agents.copy()
        self.agent_selection = _AGENTS[self.match.round.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._show()

    def step(self, action: Any) -> None:
        """Make the selected agent's move, or raise IllegalMove and change nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            self.match.round.play(to_move(action))
        except IllegalMove as error:
            raise _blamed(f"action {action} is illegal for {agent}", error) from None
        self._play_until_an_agents_turn()
        self._cumulative_rewards[agent], self.infos[agent] = 0, {}
        self.rewards = dict.fromkeys(self._seats, 0)
        if self._unpaid:
            self._pay()
        state = self.match.round.state
        if state.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = _AGENTS[state.turn]
        self._show()

    def view(self, agent: str) -> View:
        """All that the agent's observation tells."""
        return self.match.round.view(self._seat_of(agent))

    def observe(self, agent: str) -> Observation:
        """The same as `observe(self.view(agent))`, without reading the whole history anew."""
        seat, game = self._seat_of(agent), self.match.round
        state, counts = game.state, bytes(map(count, game.state.hands))
        return {
            "observation": encode(state, seat, counts, self._ledger_of(game)),
            "action_mask": mask_of(game.legal_moves() if seat == state.turn else ()),
        }

    def state(self) -> Numbers:
        """Every hand, from seat 0 on, for a critic."""
        return as_array(map(card_row, self.match.round.state.hands))

    def render(self) -> str | None:
        """The table with every hand. It is printed in the human mode, and else returned."""
        if self.render_mode != "human":
            return describe(self.match)
        print(describe(self.match), end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo expects this beside `render`."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"{excerpt(agent)} is no agent; there are {', '.join(self._seats)}")
        return self._seats[agent]

    def _ledger_of(self, game: Round) -> Ledger:
        last, entered = self._entered
        if game is not last:
            self._ledger, entered = Ledger(self.rules.seats), 0
        events = game.events
        self._ledger.enter(events[entered:])
        self._entered = game, len(events)
        return self._ledger

    def _deal(self) -> None:
        seed = self._next_seed
        self._next_seed = int(generator("env", seed).random() * 2**53)
        self.match = Match(self.rules, seed)
        self._unpaid: list[int] = []
        """The numbers of the rounds that have ended since the last rewards."""
        self._choosers = {
            seat: chooser(opponent, self._next_seed + seat)
            for seat, opponent in self._opponents.items()
        }
        self._play_until_an_agents_turn()

    def _play_until_an_agents_turn(self) -> None:
        game = self.match.round
        while True:
            state = game.state
            if state.is_over:
                self._unpaid.append(len(self.match.rounds) - 1)
                if self.match.is_over:
                    return
                game = self.match.next_round()
            elif state.turn in self._choosers:
                self._play_opponent(game, state.turn)
            else:
                return

    def _play_opponent(self, game: Round, seat: int) -> None:
        move = self._choosers[seat](game.view(seat))
        try:
            game.play(move)
        except IllegalMove as error:
            raise _blamed(f"the opponent in seat {seat} moved illegally", error) from None

    def _pay(self) -> None:
        points, last = self.match.round_scores, self._unpaid[-1]
        places = self.match.rounds[last].view(0).places
        for agent, seat in self._seats.items():
            self.rewards[agent] = sum(points[number][seat] for number in self._unpaid)
            self.infos[agent] = {"round": last, "places": places}
        self._unpaid = []
        self._accumulate_rewards()

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


def _blamed(blame: str, error: IllegalMove) -> IllegalMove:
    return IllegalMove(error.reason, f"{blame}: {error}", **error.details)
