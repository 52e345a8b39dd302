"""Between scores and log odds."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

FEWEST_OF_EACH = 10
"""Figures need this many "same" labels, and as many "different" ones."""

_NEAREST_END = 0.005

Doubles = NDArray[np.float64]


def sigmoid(values: ArrayLike) -> Doubles:
    chances: Doubles = (1 + np.tanh(np.asarray(values, np.float64) / 2)) / 2
    return chances


def logit(scores: ArrayLike) -> Doubles:
    """Finite at 0 and 1, and still strictly rising."""
    inside = _NEAREST_END + (1 - 2 * _NEAREST_END) * np.asarray(scores, np.float64).clip(0, 1)
    odds: Doubles = np.log(inside / (1 - inside))
    return odds
