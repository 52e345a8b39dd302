"""The first member of every `auto` model, which is ready in seconds and needs no network."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import product
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from matchdesk.evaluation.calibration import Doubles
from matchdesk.evaluation.metrics import Z95, auc_gain
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.auto.ensemble import for_same
from matchdesk.models.auto.selection import LIGHT, ZERO_LABEL
from matchdesk.models.gaussian_process import (
    Learner,
    fit_learner,
    invert,
    on_one_core,
    zero_label_margin,
)
from matchdesk.models.lexical import FEATURES
from matchdesk.models.pair_features import Features, describe_pairs, remembering
from matchdesk.models.protocols import Floats, Indices, Pair
from matchdesk.models.training.prerequisites import FEWEST_OF_EACH
from matchdesk.models.vectors import Vectorizer

_LABELS_FOR_HALF_TRUST = 200
_LEAST_ERROR = 0.003  # of AUC: new pairs differ from the labelled ones by more than chance
_PAIRS_AT_ONCE = 2_000
_SPARSE_PARTS = ("data", "indices", "indptr")
_ENCODER_WEIGHTS, _PENALTIES = (0.1, 0.4, 1.5), (0.2, 0.8)
_TEXTS_AT_ONCE = 4_000


@dataclass(frozen=True)
class PairBase:
    """The zero-label score, corrected as far as the labels prove."""

    vectorizer: Vectorizer
    learner: Learner

    @classmethod
    def fit(
        cls, labels: Sequence[LabelledPair], vectorizer: Vectorizer, job: Job
    ) -> tuple[Self, Doubles]:
        """The base, and its margins on each of `labels` had it not learnt from that one."""
        examples = describe_pairs([label[:2] for label in labels], vectorizer, job.part(0, 0.3))
        same = np.array([label.same for label in labels], bool)
        fit, before = (
            fit_learner(examples, same, job.part(0.3, 1)),
            zero_label_margin(examples.zero_label),
        )
        trust = _trust(same, fit.left_out, before)
        kept = slice(None if trust else 0)
        learner = Learner(examples[kept], fit.learner.weights, trust * fit.learner.pulls[kept])
        return cls(vectorizer, learner), for_same(before + trust * (fit.left_out - before))

    @property
    def name(self) -> str:
        return LIGHT if len(self.learner.examples) else ZERO_LABEL

    def margins(self, pairs: Sequence[Pair], job: Job) -> Doubles:
        vectorizer, margins = remembering(self.vectorizer), np.zeros(len(pairs))
        for block in job.blocks(tr("Scoring"), len(pairs), _PAIRS_AT_ONCE):
            part = job.part(block.start / len(pairs), block.stop / len(pairs))
            features = describe_pairs(pairs[block], vectorizer, part.part(0, 0.7))
            margins[block] = self.learner.margins(features, part.part(0.7, 1))
        return for_same(margins)

    def arrays(self) -> dict[str, NDArray[Any]]:
        rows = dict(vars(self.learner.examples))
        unshared = rows.pop("unshared")
        parts = {part: getattr(unshared, part) for part in _SPARSE_PARTS}
        return rows | parts | {"weights": self.learner.weights, "pulls": self.learner.pulls}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]], vectorizer: Vectorizer) -> Self:
        shape = len(arrays["pulls"]), FEATURES
        unshared = sparse.csr_array(tuple(arrays[part] for part in _SPARSE_PARTS), shape)
        unshared.check_format()
        rows = {**arrays, "unshared": unshared}
        examples = Features(**{field.name: rows[field.name] for field in fields(Features)})
        return cls(vectorizer, Learner(examples, arrays["weights"], arrays["pulls"]))


def _trust(same: NDArray[np.bool_], left_out: Doubles, before: Doubles) -> float:
    """From 0, if the learner does not rank left-out labels better, towards 1 if it surely does."""
    if min(same.sum(), (~same).sum()) < FEWEST_OF_EACH:
        return 0.0
    gain = auc_gain(same, left_out, before)
    # Leaving a label out tilts the rest against it, which costs about this much AUC.
    fair = gain.value + 0.5 / len(same)
    sureness = 2 * special.ndtr(fair / ((gain.high - gain.value) / Z95 + _LEAST_ERROR)) - 1
    return max(float(sureness), 0.0) * len(same) / (len(same) + _LABELS_FOR_HALF_TRUST)


@dataclass(frozen=True)
class TypeBase:
    """Ridge regression on wording and on an encoder's vectors. It is solved over the examples,
    which gives every leave-one-out prediction at no further cost."""

    name: ClassVar[str] = LIGHT

    vectorizer: Vectorizer
    ngrams: Indices
    by_wording: Floats  # (ngrams, types)
    by_meaning: Floats  # (the encoder's width, types)

    @classmethod
    def fit(
        cls, labels: Sequence[LabelledText], types: Sequence[str], vectorizer: Vectorizer, job: Job
    ) -> tuple[Self, Doubles]:
        """The base, and its margins on each of `labels` had it not learnt from that one."""
        vectors = vectorizer.vectors([label.text for label in labels], job.part(0, 0.3))
        ngrams = np.unique(vectors.wording.indices).astype(np.intp)
        wording, meaning = vectors.wording[:, ngrams], vectors.meaning
        targets = np.eye(len(types))[[types.index(label.category) for label in labels]]
        alike, akin = (wording @ wording.T).toarray(), meaning @ meaning.T
        settings = list(product(_ENCODER_WEIGHTS if meaning.size else [0], _PENALTIES))
        tried = []
        for weight, penalty in job.part(0.3, 1).track(tr("Learning from the labels"), settings):
            with on_one_core():
                inverse = invert(penalty * np.eye(len(labels)) + alike + weight * akin)
            pulls = inverse @ targets
            tried.append((weight, pulls, pulls / inverse.diagonal()[:, None]))
        weight, pulls, errors = min(tried, key=lambda one: np.square(one[2]).sum())
        single = pulls.astype(np.float32)
        return cls(
            vectorizer, ngrams, wording.T @ single, weight * meaning.T @ single
        ), targets - errors

    def margins(self, texts: Sequence[str], job: Job) -> Doubles:
        margins = np.zeros((len(texts), self.by_wording.shape[1]))
        for block in job.blocks(tr("Scoring"), len(texts), _TEXTS_AT_ONCE):
            part = job.part(block.start / len(texts), block.stop / len(texts))
            vectors = self.vectorizer.vectors(texts[block], part)
            margins[block] = vectors.wording[:, self.ngrams] @ self.by_wording
            margins[block] += vectors.meaning @ self.by_meaning
        return margins

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {name: value for name, value in vars(self).items() if name != "vectorizer"}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]], vectorizer: Vectorizer) -> Self:
        return cls(vectorizer, arrays["ngrams"], arrays["by_wording"], arrays["by_meaning"])
