"""The 95% interval of a mean."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, stdev

_Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447}


def margin_of(samples: Sequence[float]) -> float:
    """Half the width of Student's 95% interval for the mean of independent `samples`."""
    return _student_t(len(samples) - 1) * stdev(samples) / sqrt(len(samples))


def _student_t(freedom: int) -> float:
    if freedom in _T_FOR_FEW:
        return _T_FOR_FEW[freedom]
    # Fisher's expansion around the normal quantile, within 0.002 from seven degrees on.
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / float(freedom**power) for power, term in enumerate(terms, 1))
