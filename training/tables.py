"""The tables at which the network learns."""

from __future__ import annotations

from random import Random

from daifugo import Rules
from daifugo._engine.dealing import generator, pick
from daifugo._rules import SWITCHES

_OTHER_SEATS = (3, 5, 6)
_RANDOM_SHARE = 33
_FIXED_SHARES = {
    Rules(): 24,
    Rules.preset("party"): 13,
    Rules.preset("federation"): 12,
    **{Rules(seats=seats): 4 for seats in _OTHER_SEATS},
    **{
        Rules.preset(name).replace(seats=seats, points=tuple(range(seats))[::-1]): 1
        for name in ("party", "federation")
        for seats in _OTHER_SEATS
    },
}
"""In per cent of the rounds."""


def random_rules(rng: Random) -> Rules:
    """Anything from a few house rules to most of them, at any number of seats."""
    density, defaults = 0.05 + 0.65 * rng.random(), Rules()
    return defaults.replace(
        **{s: rng.random() < (0.85 if getattr(defaults, s) else density) for s in SWITCHES},
        seats=pick((4, 4, 4, *_OTHER_SEATS), rng),
        jokers=pick((2, 2, 2, 2, 1, 0), rng),
    )


def training_tables(*key: int, size: int) -> tuple[list[Rules], list[int]]:
    """Tables, the defaults first, and a list of their indices from which each round draws one.

    For each unit of `size` there are _RANDOM_SHARE random tables, which differ with the `key`.
    """
    rng = generator("tables", *key)
    shares = [share * size for share in _FIXED_SHARES.values()] + [1] * (_RANDOM_SHARE * size)
    tables = [*_FIXED_SHARES, *(random_rules(rng) for _ in range(_RANDOM_SHARE * size))]
    return tables, [index for index, share in enumerate(shares) for _ in range(share)]
