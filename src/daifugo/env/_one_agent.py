"""One agent against opponents, behind Gymnasium's interface."""

from __future__ import annotations

import warnings
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .._game.match import Match
from .._game.view import View
from .._rules import Rules
from .._values.errors import IllegalMove
from .._values.moves import PASS
from ..arena._opponents import Opponents
from ._actions import action_space, to_move
from ._environment import RENDER_MODES, Environment
from ._observation import mask_of, observation_space
from ._rows import Numbers

_Info = dict[str, Any]
_FORFEIT_WARNING = (
    "an illegal action forfeited the match, so its reward says nothing of the agent's play. "
    'Choose among info["action_mask"] or action_masks(), in evaluation too, '
    "or pass strict=True to get an error instead"
)


class OneAgent(gymnasium.Env[Numbers, SupportsIndex]):
    """`Daifugo-v0`. Its episodes, rewards and numbers are those of PettingZoo's environment."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | None = None,
        opponents: Opponents = "normal",
        render_mode: str | None = None,
        strict: bool = False,
    ) -> None:
        self._game = game = Environment(rules, opponents, render_mode)
        if (free := len(game.possible_agents)) != 1:
            raise ValueError(f"the opponents must leave one seat for the agent, not {free}")
        self._agent, self._strict, self._is_playing = game.possible_agents[0], strict, False
        self._has_warned = False
        self.rules, self.render_mode = game.rules, render_mode
        self.observation_space = observation_space(game.rules)["observation"]
        self.action_space, self.state_space = action_space(), game.state_space

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[Numbers, _Info]:
        super().reset(seed=seed)
        self._game.reset(seed)
        self._is_playing = True
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Numbers, float, bool, bool, _Info]:
        """An illegal action forfeits the match, since Gymnasium's tools step with any action."""
        if not self._is_playing:
            raise ResetNeeded("no match is in play: call reset")
        game, agent = self._game, self._agent
        may_forfeit = not self._strict and to_move(action) not in self.match.round.legal_moves()
        try:
            game.step(action)
        except IllegalMove as error:
            if not may_forfeit:
                raise
            return self._forfeit(error)
        self._is_playing = not game.terminations[agent]
        seen, info = self._observe()
        return seen, float(game.rewards[agent]), not self._is_playing, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, under the name that sb3-contrib looks for."""
        return self._mask().view(np.bool_)

    def state(self) -> Numbers:
        """Every hand, from seat 0 on, for a critic."""
        return self._started().state()

    def view(self) -> View:
        """All that the observation tells."""
        return self._started().view(self._agent)

    @property
    def match(self) -> Match:
        """The episode so far, hidden cards and all."""
        return self._started().match

    def render(self) -> Any:
        return self._started().render()

    def _started(self) -> Environment:
        if not hasattr(self._game, "match"):
            raise ResetNeeded("no match is in play: call reset")
        return self._game

    def _observe(self) -> tuple[Numbers, _Info]:
        seen = self._game.observe(self._agent)
        mask = seen["action_mask"] if self._is_playing else self._mask()
        return seen["observation"], {"action_mask": mask, **self._game.infos[self._agent]}

    def _mask(self) -> Numbers:
        """After the end it offers a pass: a vector environment asks for an action, and drops it."""
        game = self.match.round
        return mask_of(game.legal_moves() if self._is_playing else [PASS])

    def _forfeit(self, error: IllegalMove) -> tuple[Numbers, float, bool, bool, _Info]:
        """It scores a last place in each round that is left, so that it never pays."""
        self._is_playing = False
        if not self._has_warned:
            self._has_warned = True
            warnings.warn(_FORFEIT_WARNING, stacklevel=3)
        left = self.rules.total_rounds - len(self.match.round_scores)
        seen, info = self._observe()
        info = {"action_mask": info["action_mask"], "illegal": str(error)}
        return seen, float(left * self.rules.points[-1]), True, False, info
