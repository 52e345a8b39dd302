"""The base of an `auto` classifier: ridge regression on wording and on an encoder's vectors.

It is solved over the examples, which gives every leave-one-out prediction at no further cost.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from matchdesk.evaluation.calibration import Doubles
from matchdesk.examples import LabelledText
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.auto.selection import LIGHT
from matchdesk.models.gaussian_process import invert, on_one_core
from matchdesk.models.protocols import Floats, Indices
from matchdesk.models.vectors import Vectorizer

_ENCODER_WEIGHTS, _PENALTIES = (0.1, 0.4, 1.5), (0.2, 0.8)
_TEXTS_AT_ONCE = 4_000


@dataclass(frozen=True)
class TypeBase:
    name: ClassVar[str] = LIGHT

    vectorizer: Vectorizer
    ngrams: Indices
    by_wording: Floats  # (ngrams, types)
    by_meaning: Floats  # (the encoder's width, types)

    @classmethod
    def fit(
        cls, labels: Sequence[LabelledText], types: Sequence[str], vectorizer: Vectorizer, job: Job
    ) -> tuple[Self, Doubles]:
        """The base, and its opinion on each of `labels` had it not learnt from that one."""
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

    def opinion(self, texts: Sequence[str], job: Job) -> Doubles:
        opinion = np.zeros((len(texts), self.by_wording.shape[1]))
        for block in job.blocks(tr("Scoring"), len(texts), _TEXTS_AT_ONCE):
            part = job.part(block.start / len(texts), block.stop / len(texts))
            vectors = self.vectorizer.vectors(texts[block], part)
            opinion[block] = vectors.wording[:, self.ngrams] @ self.by_wording
            opinion[block] += vectors.meaning @ self.by_meaning
        return opinion

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {name: value for name, value in vars(self).items() if name != "vectorizer"}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]], vectorizer: Vectorizer) -> Self:
        return cls(vectorizer, arrays["ngrams"], arrays["by_wording"], arrays["by_meaning"])
