"""The base of an `auto` matcher: the zero-label score, corrected as far as the labels prove."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from matchdesk.evaluation.calibration import Doubles
from matchdesk.evaluation.metrics import Z95, auc_gain
from matchdesk.examples import LabelledPair
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.auto.mixing import for_same
from matchdesk.models.auto.selection import LIGHT, ZERO_LABEL
from matchdesk.models.gaussian_process import Learner, fit_learner, zero_label_margin
from matchdesk.models.lexical import FEATURES
from matchdesk.models.pair_features import Features, describe_pairs, remembering
from matchdesk.models.protocols import Pair
from matchdesk.models.training.prerequisites import FEWEST_OF_EACH
from matchdesk.models.vectors import Vectorizer

_LABELS_FOR_HALF_TRUST = 200
_LEAST_ERROR = 0.003  # of AUC: new pairs differ from the labelled ones by more than chance
_PAIRS_AT_ONCE = 2_000
_SPARSE_PARTS = ("data", "indices", "indptr")


@dataclass(frozen=True)
class PairBase:
    vectorizer: Vectorizer
    learner: Learner

    @classmethod
    def fit(
        cls, labels: Sequence[LabelledPair], vectorizer: Vectorizer, job: Job
    ) -> tuple[Self, Doubles]:
        """The base, and its opinion on each of `labels` had it not learnt from that one."""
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

    def opinion(self, pairs: Sequence[Pair], job: Job) -> Doubles:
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
