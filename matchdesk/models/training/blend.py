"""The base score of a `default` model, and how far to trust the network beside it.

The network is trained on its own. A small logistic model then weighs it against the base on the
validation labels. Priors hold the weights near a sensible blend while the labels are few, so
that a network which has learnt little cannot spoil the base.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import optimize, special
from torch import Tensor

from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.lexical import Rarity, count_ngrams
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.runner import Scores

Array = NDArray[np.float64]

_INSTANCES_AT_ONCE = 2_000
_MOST_NGRAMS = 100_000
_MOST_TEXTS_TO_FIT = 20_000
_LEAST_NETWORK = 0.1  # so that the heatmap always shows something that counted


@dataclass(frozen=True)
class Blend:
    """logits = trust[0] × base + trust[1] × network + offset"""

    rarity: Rarity
    ngrams: NDArray[np.int64]  # a classifier's base is linear in these; a matcher has none
    weights: Array  # (answers, features): for a matcher, of its two cosines
    bias: Array  # (answers,)
    trust: Array  # (2,)
    offset: Array  # (answers,)

    @classmethod
    def unfitted(cls, corpus: Sequence[str], answers: int) -> Self:
        return cls(
            Rarity.of(count_ngrams(corpus)),
            np.zeros(0, np.int64),
            np.zeros((answers, 2)),
            np.zeros(answers),
            np.array([1.0, 0.0]),
            np.zeros(answers),
        )

    def with_pair_base(
        self, instances: Sequence[Instance], scores: Scores, pretrained: bool, job: Job
    ) -> Self:
        """Weigh the lexical cosine against the network's. A `pretrained` one is favoured."""
        cosines = self._cosines(instances, scores, job)
        mean, spread = cosines.mean(axis=0), cosines.std(axis=0).clip(min=0.05)
        prior = [0.6, 1.2] if pretrained else [1.5, 0.3]
        weights, bias = fit_weights(
            _for_same((cosines - mean) / spread), _answers(instances), prior, 0.5, [0, 0]
        )
        slopes = weights / spread
        return replace(
            self, weights=np.array([[0, 0], slopes]), bias=bias - np.array([0, slopes @ mean])
        )

    def with_type_base(self, instances: Sequence[Instance]) -> Self:
        """A linear SVM on TF-IDF."""
        from sklearn.svm import LinearSVC

        firsts = {instance.answer: instance for instance in instances}.values()
        instances = (
            instances
            if len(instances) <= _MOST_TEXTS_TO_FIT
            else [*instances[:_MOST_TEXTS_TO_FIT], *firsts]
        )
        vectors = self.rarity.vectors(count_ngrams([instance.texts[0] for instance in instances]))
        used, counts = np.unique(np.append(vectors.indices, 0), return_counts=True)
        ngrams = np.sort(used[np.argsort(-counts, kind="stable")[:_MOST_NGRAMS]])
        svm = LinearSVC(class_weight="balanced", random_state=0)
        svm.fit(vectors[:, ngrams], [instance.answer for instance in instances])
        weights, bias = svm.coef_, svm.intercept_
        if len(self.bias) == 2:
            weights, bias = np.vstack([-weights, weights]), np.hstack([-bias, bias])
        return replace(self, ngrams=ngrams.astype(np.int64), weights=weights, bias=bias)

    def with_trust(self, instances: Sequence[Instance], scores: Scores, job: Job) -> Self:
        base, network = self.base(instances, scores, job), scores.logits.double().numpy()
        if len(self.ngrams):
            both = np.stack([base, network], axis=-1)
            trust, _ = fit_weights(
                both, _answers(instances), [1.5, 0.6], 0.5, [0, _LEAST_NETWORK], with_bias=False
            )
            return replace(self, trust=trust)
        margin = network[:, 1] - network[:, 0]
        mean, spread = margin.mean(), max(margin.std(), 1.0)
        both = np.stack([base[:, 1], (margin - mean) / spread], axis=-1)
        trust, offset = fit_weights(
            _for_same(both), _answers(instances), [0.8, 0.4], 0.5, [0.1, _LEAST_NETWORK]
        )
        offset[1] -= trust[1] * mean / spread
        return replace(self, trust=trust / [1, spread], offset=offset)

    def base(self, instances: Sequence[Instance], scores: Scores, job: Job) -> Array:
        if not len(self.ngrams):
            return self._cosines(instances, scores, job) @ self.weights.T + self.bias
        logits = np.zeros((len(instances), len(self.bias)))
        for block in job.blocks(tr("Comparing wording"), len(instances), _INSTANCES_AT_ONCE):
            vectors = self.rarity.vectors(
                count_ngrams([instance.texts[0] for instance in instances[block]])
            )
            logits[block] = vectors[:, self.ngrams] @ self.weights.T + self.bias
        return logits

    def logits(self, base: Array, network: Array) -> Array:
        return np.asarray(self.trust[0] * base + self.trust[1] * network + self.offset)

    def tensors(self) -> dict[str, Tensor]:
        arrays = vars(self) | self.rarity.arrays()
        return {
            name: torch.from_numpy(np.array(value, order="C")) for name, value in arrays.items()
        }

    @classmethod
    def from_tensors(cls, tensors: Mapping[str, Tensor]) -> Self:
        arrays = {name: tensor.numpy().copy() for name, tensor in tensors.items()}
        rarity = Rarity.from_arrays({name: arrays.pop(name) for name in ("seen", "rarity")})
        return cls(rarity, **arrays)

    def _cosines(self, instances: Sequence[Instance], scores: Scores, job: Job) -> Array:
        cosines = np.zeros((len(instances), 2))
        for block in job.blocks(tr("Comparing wording"), len(instances), _INSTANCES_AT_ONCE):
            sides = zip(*(instance.texts for instance in instances[block]), strict=True)
            left, right = (self.rarity.vectors(count_ngrams(side)) for side in sides)
            cosines[block, 0] = (left * right).sum(axis=1)
        if scores.cosines is not None:
            cosines[:, 1] = scores.cosines.numpy()
        return cosines


def _answers(instances: Sequence[Instance]) -> list[int]:
    return [instance.answer for instance in instances]


def _for_same(features: Array) -> Array:
    """(instances, features) as evidence for the second of two answers: (instances, 2, features)."""
    return np.stack([np.zeros_like(features), features], axis=1)


def fit_weights(
    evidence: Array,
    labels: Sequence[int],
    prior: Sequence[float],
    doubt: float,
    least: Sequence[float],
    with_bias: bool = True,
) -> tuple[Array, Array]:
    """The likeliest weights of `evidence` (instances, answers, features), given normal priors
    with the means `prior` and deviation `doubt`, and each answer's bias."""
    truth = np.eye(evidence.shape[1])[list(labels)]
    count, answers = len(prior), evidence.shape[1]
    means = np.array([*prior, *[0] * answers])
    deviations = np.array([*[doubt] * count, *[3] * answers])

    def cost(values: Array) -> tuple[float, Array]:
        log_chances = special.log_softmax(evidence @ values[:count] + values[count:], axis=1)
        errors, strain = np.exp(log_chances) - truth, (values - means) / deviations
        slope = np.concatenate([np.einsum("ca,caf->f", errors, evidence), errors.sum(axis=0)])
        return -(log_chances * truth).sum() + strain @ strain / 2, slope + strain / deviations

    free = [(None, None) if with_bias else (0, 0)] * (answers - 1)
    bounds = [*((low, None) for low in least), (0, 0), *free]
    values = optimize.minimize(cost, means, jac=True, method="L-BFGS-B", bounds=bounds).x
    return values[:count], values[count:]
