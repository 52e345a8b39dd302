"""Stacking: weighing members against each other, on labels that none of them learnt from.

A member's margins are an array (examples, answers), higher for the likelier answer, on any scale.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import special

from matchdesk.evaluation.calibration import Doubles
from matchdesk.evaluation.metrics import auc, best_threshold, measure_categories, measure_pairs
from matchdesk.models.auto.selection import SEARCH_ENCODER
from matchdesk.models.gaussian_process import zero_label_margin
from matchdesk.models.training.blend import fit_weights
from matchdesk.models.training.prerequisites import FEWEST_OF_EACH

_LOGITS_PER_MARGIN = 1.7
MemberOutputs = Mapping[str, Doubles]

_LEAST_WEIGHT = 0.05
_DOUBT_IN_EQUAL_SHARES = 0.25
_FOLDS = 5
_CLEAR_GAIN = 1.0  # of log likelihood; a member that adds nothing seldom reaches it


@dataclass(frozen=True)
class Mix:
    """logits = Σ weight × margins + offset"""

    weights: Mapping[str, float]
    offset: Sequence[float]

    @classmethod
    def fit(cls, outputs: MemberOutputs, answers: Sequence[int], *, with_offset: bool) -> Self:
        """Each member is calibrated alone. They then share equally, unless the labels object."""
        means = {name: one.mean(axis=0) * with_offset for name, one in outputs.items()}
        centred = np.stack([one - means[name] for name, one in outputs.items()], axis=-1)
        scales = 1 / np.maximum(_spreads(centred), 1e-3)
        for at in range(len(outputs)):
            alone = centred[..., at : at + 1] * scales[at]
            scales[at] *= fit_weights(alone, answers, [1], 1.5, [_LEAST_WEIGHT], with_offset)[0][0]
        equal, least = ([value] * len(outputs) for value in (1 / len(outputs), _LEAST_WEIGHT))
        shares, offset = fit_weights(
            centred * scales, answers, equal, _DOUBT_IN_EQUAL_SHARES, least, with_offset
        )
        weights = dict(zip(outputs, (shares * scales).tolist(), strict=True))
        offset -= sum(weights[name] * mean for name, mean in means.items())
        return cls(weights, offset.tolist())

    def logits(self, outputs: MemberOutputs) -> Doubles:
        weighed = [weight * outputs[name] for name, weight in self.weights.items()]
        logits: Doubles = np.sum(weighed, axis=0) + self.offset
        return logits

    def chances(self, outputs: MemberOutputs) -> Doubles:
        chances: Doubles = special.softmax(self.logits(outputs), axis=1)
        return chances

    def loss(self, outputs: MemberOutputs, answers: Sequence[int]) -> float:
        """Summed over the examples."""
        log_chances = special.log_softmax(self.logits(outputs), axis=1)
        return float(-log_chances[np.arange(len(answers)), answers].sum())

    def shares(self, outputs: MemberOutputs) -> dict[str, float]:
        """How much each member moves the result."""
        moves = [
            w * (outputs[name] - outputs[name].mean(axis=0)) for name, w in self.weights.items()
        ]
        spreads = _spreads(np.stack(moves, axis=-1)) + 1e-9
        return dict(zip(self.weights, (spreads / spreads.sum()).round(2).tolist(), strict=True))


def choose_members(
    outputs: MemberOutputs,
    answers: Sequence[int],
    slow: Collection[str],
    sure: Collection[str] = (),
    *,
    with_offset: bool,
) -> list[str]:
    """The first and the `sure` always. Then each that helps, a `slow` one only if clearly."""

    def loss(names: Sequence[str]) -> float:
        some = {name: outputs[name] for name in names}
        return Mix.fit(some, answers, with_offset=with_offset).loss(some, answers)

    base, *others = outputs
    chosen = [base]
    for name in others:
        if name in sure or loss(chosen) - loss([*chosen, name]) > (
            _CLEAR_GAIN if name in slow else 0
        ):
            chosen.append(name)
    return chosen


def for_same(values: Doubles) -> Doubles:
    """A score of pairs as margins for "different" and "same"."""
    return np.column_stack([np.zeros(len(values)), values])


def _spreads(outputs: Doubles) -> Doubles:
    """(examples, answers, members): how far apart each member sets the answers."""
    spreads: Doubles = np.sqrt(outputs.var(axis=1).mean(axis=0))
    return spreads


@dataclass(frozen=True)
class Ensemble:
    mixes: dict[str, Mix]  # "full", and for a matcher also "quick": the same without slow members
    shares: dict[str, float]
    threshold: float | None
    results: dict[str, float]
    loss: float | None = None  # for each label


def judge_pairs(
    outputs: MemberOutputs, answers: Sequence[int], usual_threshold: float, sure: Sequence[str] = ()
) -> Ensemble:
    """The base comes first. With too few labels it keeps the zero-label `usual_threshold`."""
    base, *networks = outputs
    if min(answers.count(0), answers.count(1)) < FEWEST_OF_EACH and not sure:
        turn = _LOGITS_PER_MARGIN * float(zero_label_margin(usual_threshold))
        guess = Mix({base: _LOGITS_PER_MARGIN}, [0, -turn])
        return Ensemble({"quick": guess, "full": guess}, {base: 1.0}, 0.5, {})
    slow = [name for name in networks if name != SEARCH_ENCODER]

    def stack(some: MemberOutputs, own: Sequence[int]) -> Mix:
        chosen = choose_members(some, own, slow, sure, with_offset=True)
        return Mix.fit({name: some[name] for name in chosen}, own, with_offset=True)

    full, unseen = stack(outputs, answers), _out_of_fold(stack, outputs, answers)
    quick = {name: outputs[name] for name in full.weights if name not in slow}
    mixes = {"quick": Mix.fit(quick, answers, with_offset=True), "full": full}
    threshold = _threshold(full.chances(outputs)[:, 1])
    figures = measure_pairs(answers, unseen[:, 1], threshold)
    results = {
        name: getattr(figures, name).value for name in ("accuracy", "precision", "recall", "f1")
    }
    results["auc"] = auc(answers, unseen[:, 1])
    results |= {f"{name}_auc": auc(answers, one[:, 1]) for name, one in outputs.items()}
    return Ensemble(mixes, full.shares(outputs), threshold, results, _mean_loss(unseen, answers))


def judge_types(outputs: MemberOutputs, answers: Sequence[int]) -> Ensemble:
    def stack(some: MemberOutputs, own: Sequence[int]) -> Mix:
        chosen = choose_members(some, own, (), with_offset=False)
        return Mix.fit({name: some[name] for name in chosen}, own, with_offset=False)

    def accuracy(margins: Doubles) -> float:
        return float(np.mean(margins.argmax(axis=1) == answers))

    mix, unseen = stack(outputs, answers), _out_of_fold(stack, outputs, answers)
    figures = measure_categories(list(map(str, answers)), list(map(str, unseen.argmax(axis=1))))
    results = {"accuracy": accuracy(unseen), "macro_f1": figures.macro_f1}
    results |= {f"{name}_accuracy": accuracy(one) for name, one in outputs.items()}
    return Ensemble({"full": mix}, mix.shares(outputs), None, results, _mean_loss(unseen, answers))


def _out_of_fold(
    stack: Callable[[MemberOutputs, Sequence[int]], Mix],
    outputs: MemberOutputs,
    answers: Sequence[int],
) -> Doubles:
    """Each example's chances, by members that were chosen and weighed without it."""
    folds = np.argsort(np.argsort(answers, kind="stable")) % _FOLDS  # each answer is dealt evenly
    chances = np.zeros_like(next(iter(outputs.values())))
    for fold in np.unique(folds):
        kept, left = (
            {name: one[side] for name, one in outputs.items()}
            for side in (folds != fold, folds == fold)
        )
        own = np.array(answers)[folds != fold].tolist()
        chances[folds == fold] = (stack(kept, own) if own else stack(outputs, answers)).chances(
            left
        )
    return chances


def _mean_loss(chances: Doubles, answers: Sequence[int]) -> float:
    return float(-np.log(chances[np.arange(len(answers)), answers] + 1e-9).mean())


def _threshold(chances: Doubles) -> float:
    """Even odds, unless that misses most true pairs. Then the best F1 that the chances promise,
    which is much steadier than the best on a few labels."""
    finds_most = chances[chances >= 0.5].sum() > chances.sum() / 2
    return 0.5 if finds_most else best_threshold(chances, chances)
