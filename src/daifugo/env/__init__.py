"""A PettingZoo environment for reinforcement learning. See docs/env.md."""

from .._values.extras import require

require("pettingzoo", extra="env", purpose="daifugo.env")

from ._actions import MOVES, to_action, to_move
from ._environment import env
from ._observation import layout, observe

__all__ = ["MOVES", "env", "layout", "observe", "to_action", "to_move"]
