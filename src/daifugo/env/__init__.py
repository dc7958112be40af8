"""PettingZoo and Gymnasium environments for reinforcement learning. See docs/env.md."""

from .._values.extras import require

require("pettingzoo", extra="env", purpose="daifugo.env")

from gymnasium import register

from ._actions import MOVES, to_action, to_move
from ._environment import env
from ._features import action_features, feature_layout
from ._observation import layout, observe

__all__ = [
    "MOVES",
    "action_features",
    "env",
    "feature_layout",
    "layout",
    "observe",
    "to_action",
    "to_move",
]

register("Daifugo-v0", "daifugo.env._one_agent:OneAgent")
