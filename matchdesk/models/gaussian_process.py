"""The light learner: a Gaussian process that starts from the zero-label score and corrects it.

With no labels it is the zero-label matcher, and it leaves that only as far as labels show. It
fits in about a second, knows what it is unsure of, and gives leave-one-out predictions for free.
The method is expectation propagation: Rasmussen and Williams, "Gaussian Processes for Machine
Learning", sections 3.6 and 5.5.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import linalg, special
from threadpoolctl import ThreadpoolController

from matchdesk.evaluation.calibration import Doubles
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.pair_features import Features, describe_pairs
from matchdesk.models.protocols import Floats
from matchdesk.models.vectors import Vectorizer

MOST_LABELS = 3_000
"""The cost grows with the cube of the labels, so no more than this are used."""

_PRIOR_SLOPE, _PRIOR_MIDDLE = 8.0, 0.6
_USUAL_WEIGHTS = np.array([1.0, 15.0, 0.5, 0.2, 0.4, 0.3, 0.2, 0.4, 0.4, 0.5])  # as in `_kernels`
_TRUST_IN_USUAL = 2.0
_SLIP_RATE = 0.02  # how often a label is taken to be a slip of the finger
_WEIGHING_LABELS, _WEIGHING_ROUNDS, _SETTLING_ROUNDS = 800, 12, 6
_DAMPING, _LEAST_BEND = 0.7, 0.02
_PAIRS_AT_ONCE = 500
_LIBRARIES = ThreadpoolController()


@contextmanager
def on_one_core() -> Iterator[None]:
    """On a busy PC, BLAS threads that wait for each other take many times as long as one."""
    with _LIBRARIES.limit(limits=1, user_api="blas"):
        yield


@dataclass(frozen=True)
class Learner:
    examples: Features
    weights: Doubles  # how far each kernel is trusted
    pulls: Doubles  # how hard each example pulls the pairs that resemble it

    @on_one_core()
    def margins(self, pairs: Features, job: Job = UNWATCHED) -> Doubles:
        """Above 0 for "same", in standard deviations of the labels' noise."""
        margins = zero_label_margin(pairs.zero_label)
        for block in job.blocks(tr("Applying what the labels taught"), len(pairs), _PAIRS_AT_ONCE):
            margins[block] += self.covariance(pairs[block], self.examples) @ self.pulls
        return margins

    def covariance(self, these: Features, those: Features) -> Floats:
        """How closely the answers for two sets of pairs go together, before any label."""
        total = np.zeros((len(these), len(those)), np.float32)
        if not total.size:  # with no pair, the encoder's width is not known either
            return total
        kernels = _kernels(these, those, _centre(self.examples))
        for weight, kernel in zip(self.weights.tolist(), kernels, strict=True):
            total += weight * kernel
        return total


class Fit(NamedTuple):
    learner: Learner
    left_out: Doubles  # each example's margin, had its own label not been given
    precision: Doubles  # the inverse of the examples' covariance, noise included

    def doubts(self, pairs: Features) -> Doubles:
        """The covariance of these pairs' margins that the labels leave."""
        cross = self.learner.covariance(pairs, self.learner.examples)
        return self.learner.covariance(pairs, pairs) - cross @ self.precision @ cross.T


def fit_labels(labels: Sequence[LabelledPair], vectorizer: Vectorizer, job: Job = UNWATCHED) -> Fit:
    """Fits on the last `MOST_LABELS` of them."""
    labels = labels[-MOST_LABELS:]
    examples = describe_pairs([label[:2] for label in labels], vectorizer, job.part(0, 0.5))
    return fit_learner(examples, [label.same for label in labels], job.part(0.5, 1))


@on_one_core()
def fit_learner(examples: Features, labels: ArrayLike, job: Job = UNWATCHED) -> Fit:
    """Any number of labels will do, even none, or all of one answer."""
    signs = np.where(labels, 1.0, -1.0)
    if not len(examples):
        return Fit(Learner(examples, _USUAL_WEIGHTS, signs), signs, np.zeros((0, 0)))
    learner = Learner(examples, _weigh_kernels(examples, signs, job.part(0, 0.5)), signs)
    covariance, sites = (
        learner.covariance(examples, examples),
        _Sites(signs, zero_label_margin(examples.zero_label)),
    )
    for _ in job.part(0.5, 1).track(tr("Learning from the labels"), range(_SETTLING_ROUNDS)):
        precision, pulls, left_out = sites.settle(covariance)
    return Fit(Learner(examples, learner.weights, pulls), left_out, precision)


@on_one_core()
def cross_check(examples: Features, labels: ArrayLike, job: Job = UNWATCHED) -> Doubles:
    """Each example's margin by regression on all the other labels.

    This is exact, whereas `Fit.left_out` is a little gloomy: the neighbours settled with it.
    """
    signs = np.where(labels, 1.0, -1.0)
    learner = Learner(examples, _weigh_kernels(examples, signs, job), signs)
    sites = _Sites(signs, zero_label_margin(examples.zero_label))
    return sites.settle(learner.covariance(examples, examples))[2]


def zero_label_margin(scores: ArrayLike) -> Doubles:
    return _PRIOR_SLOPE * (np.asarray(scores, np.float64) - _PRIOR_MIDDLE)


def chance_of_same(margins: Doubles) -> Doubles:
    chances: Doubles = special.ndtr(margins)
    return chances


class _Sites:
    """Each label, stood in for by a noisy measurement of its pair's margin."""

    def __init__(self, signs: Doubles, prior: Doubles) -> None:
        self._signs, self._prior = signs, prior
        self._values, self._noise = 2 * signs, np.ones(len(signs))

    def settle(self, covariance: Floats) -> tuple[Doubles, Doubles, Doubles]:
        """One round for all labels at once. Returns the precision, pulls and left-out margins."""
        precision = invert(np.diag(self._noise) + covariance)
        pulls = precision @ (self._values - self._prior)
        left_out = self._values - pulls / precision.diagonal()
        variance = np.maximum(1 / precision.diagonal() - self._noise, 0)
        spread = np.sqrt(1 + variance)
        z = self._signs * left_out
        density = np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)
        surprise = density / (_SLIP_RATE / (1 - 2 * _SLIP_RATE) + special.ndtr(z))
        bend = np.maximum(surprise * (z + surprise), _LEAST_BEND) / spread**2
        values, noise = left_out + self._signs * surprise / spread / bend, 1 / bend - variance
        old, new = (1 - _DAMPING) / self._noise, _DAMPING / noise
        self._values, self._noise = (
            (old * self._values + new * values) / (old + new),
            1 / (old + new),
        )
        return precision, pulls, left_out


def _weigh_kernels(examples: Features, signs: Doubles, job: Job) -> Doubles:
    """The weights under which the labels are likeliest, drawn towards the usual ones."""
    some = np.linspace(0, len(signs) - 1, min(len(signs), _WEIGHING_LABELS)).astype(np.intp)
    sample = examples[some]
    kernels = np.stack(list(_kernels(sample, sample, _centre(examples))))
    sites, weights = _Sites(signs[some], zero_label_margin(sample.zero_label)), _USUAL_WEIGHTS
    for _ in job.track(tr("Learning from the labels"), range(_WEIGHING_ROUNDS)):
        precision, pulls, _left_out = sites.settle(np.tensordot(_single(weights), kernels, 1))
        explained = weights * (kernels @ _single(pulls) @ pulls)
        expected = weights * np.tensordot(kernels, _single(precision), 2)
        drift = np.sqrt(weights / _USUAL_WEIGHTS)
        weights = (
            weights * (explained + _TRUST_IN_USUAL / drift) / (expected + _TRUST_IN_USUAL * drift)
        )
    return weights


def _kernels(these: Features, those: Features, centre: Floats) -> Iterator[Floats]:
    """The ways in which two pairs can resemble each other."""
    ours, theirs = these.likeness - centre, those.likeness - centre
    yield np.ones((len(these), len(those)), np.float32)
    yield ours[:, :2] @ theirs[:, :2].T  # how far to trust the wording, and the encoder
    yield ours[:, 2:] @ theirs[:, 2:].T
    alike = np.exp(2 * ours @ theirs.T - (ours**2).sum(1)[:, None] - (theirs**2).sum(1))
    yield alike
    yield (these.unshared @ those.unshared.T).toarray()
    yield (these.shared_wording @ those.shared_wording.T) ** 2
    yield (these.changed_wording @ those.changed_wording.T) ** 2
    yield (these.change @ those.change.T) ** 2
    topic = np.square((these.topic @ those.topic.T) ** 2)
    yield topic
    yield topic * alike


def _centre(examples: Features) -> Floats:
    if not len(examples):
        return np.full(examples.likeness.shape[1], 0.5, np.float32)
    centre: Floats = examples.likeness.mean(axis=0)
    return centre


def invert(matrix: Doubles) -> Doubles:
    """Of a symmetric, positive definite matrix."""
    lower, _ = linalg.lapack.dpotri(linalg.cholesky(matrix, lower=True), lower=True)
    inverse: Doubles = lower + np.tril(lower, -1).T
    return inverse


def _single(values: Doubles) -> NDArray[np.float32]:
    return values.astype(np.float32)
