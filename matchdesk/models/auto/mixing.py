"""Weighing several members' opinions against each other, on labels that none of them learnt from.

An opinion is an array (examples, answers) that is higher for the likelier answer, on any scale.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import special

from matchdesk.evaluation.calibration import Doubles
from matchdesk.models.training.blend import fit_weights

Opinions = Mapping[str, Doubles]

_LEAST_WEIGHT = 0.05
_DOUBT_IN_EQUAL_SHARES = 0.25
_CLEAR_GAIN = 1.0  # of log likelihood; a member that adds nothing seldom reaches it


@dataclass(frozen=True)
class Mix:
    """logits = Σ weight × opinion + offset"""

    weights: Mapping[str, float]
    offset: Sequence[float]

    @classmethod
    def fit(cls, opinions: Opinions, answers: Sequence[int], *, with_offset: bool) -> Self:
        """Each member is calibrated alone. They then share equally, unless the labels object."""
        means = {name: one.mean(axis=0) * with_offset for name, one in opinions.items()}
        centred = np.stack([one - means[name] for name, one in opinions.items()], axis=-1)
        scales = 1 / np.maximum(_spreads(centred), 1e-3)
        for at in range(len(opinions)):
            alone = centred[..., at : at + 1] * scales[at]
            scales[at] *= fit_weights(alone, answers, [1], 1.5, [_LEAST_WEIGHT], with_offset)[0][0]
        equal, least = ([value] * len(opinions) for value in (1 / len(opinions), _LEAST_WEIGHT))
        shares, offset = fit_weights(
            centred * scales, answers, equal, _DOUBT_IN_EQUAL_SHARES, least, with_offset
        )
        weights = dict(zip(opinions, (shares * scales).tolist(), strict=True))
        offset -= sum(weights[name] * mean for name, mean in means.items())
        return cls(weights, offset.tolist())

    def logits(self, opinions: Opinions) -> Doubles:
        weighed = [weight * opinions[name] for name, weight in self.weights.items()]
        logits: Doubles = np.sum(weighed, axis=0) + self.offset
        return logits

    def chances(self, opinions: Opinions) -> Doubles:
        chances: Doubles = special.softmax(self.logits(opinions), axis=1)
        return chances

    def loss(self, opinions: Opinions, answers: Sequence[int]) -> float:
        """Summed over the examples."""
        beliefs = special.log_softmax(self.logits(opinions), axis=1)
        return float(-beliefs[np.arange(len(answers)), answers].sum())

    def shares(self, opinions: Opinions) -> dict[str, float]:
        """How much each member moves the result."""
        moves = [
            w * (opinions[name] - opinions[name].mean(axis=0)) for name, w in self.weights.items()
        ]
        spreads = _spreads(np.stack(moves, axis=-1)) + 1e-9
        return dict(zip(self.weights, (spreads / spreads.sum()).round(2).tolist(), strict=True))


def choose_members(
    opinions: Opinions, answers: Sequence[int], slow: Collection[str], *, with_offset: bool
) -> list[str]:
    """The first always. Then each that helps, in turn, but a `slow` one only if it clearly does."""

    def loss(names: Sequence[str]) -> float:
        some = {name: opinions[name] for name in names}
        return Mix.fit(some, answers, with_offset=with_offset).loss(some, answers)

    base, *others = opinions
    chosen = [base]
    for name in others:
        if loss(chosen) - loss([*chosen, name]) > (_CLEAR_GAIN if name in slow else 0):
            chosen.append(name)
    return chosen


def for_same(values: Doubles) -> Doubles:
    """A score of pairs as an opinion on "different" and "same"."""
    return np.column_stack([np.zeros(len(values)), values])


def _spreads(opinions: Doubles) -> Doubles:
    """(examples, answers, members): how far apart each member sets the answers."""
    spreads: Doubles = np.sqrt(opinions.var(axis=1).mean(axis=0))
    return spreads
