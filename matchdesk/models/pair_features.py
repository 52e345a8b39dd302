"""What the light learner sees of a pair, whichever of its texts comes first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.protocols import Floats, Indices, Pair, distinct_texts
from matchdesk.models.vectors import Embedder, Vectorizer

# Saved models hold these features: a change to any of them needs a new format number.
_SKETCH_WIDTH = 512
_SYMBOLS = re.compile(r"[\W_]+")
_NUMBER = re.compile(r"\d+|[零一二三四五六七八九十]+(?=[号栋幢期楼月日年区组])")
_LATIN = re.compile("[a-z]+")
_NEGATION = re.compile("[不没未无非别]")


@dataclass(frozen=True)
class Features:
    """One row for each pair. Without an encoder, `topic` and `change` have no columns."""

    likeness: Floats  # by wording, by meaning, by the order of characters, then finer measures
    zero_label: Floats  # the score of the matcher that needs no labels
    unshared: sparse.csr_array  # the n-grams that only one of the texts has
    shared_wording: Floats  # the sum of the two texts' wording, and their difference
    changed_wording: Floats
    topic: Floats  # the sum of the encoder's two vectors, and their difference
    change: Floats

    def __len__(self) -> int:
        return len(self.likeness)

    @property
    def two_opinions(self) -> Floats:
        """Likeness by wording and by meaning or, with no encoder, by the order of characters."""
        return self.likeness[:, [0, 1 if self.topic.shape[1] else 2]]

    def __getitem__(self, at: Indices | slice) -> "Features":
        return Features(**{name: rows[at] for name, rows in vars(self).items()})


def describe_pairs(pairs: Sequence[Pair], vectorizer: Vectorizer, job: Job = UNWATCHED) -> Features:
    texts, left, right = distinct_texts(pairs)
    meaning = np.zeros((len(texts), 0), np.float32)
    if vectorizer.embedder is not None and texts:
        meaning = vectorizer.embedder.vectors(texts, job)
    wording = vectorizer.lexical.vectors(texts)
    a, b = wording[left], wording[right]
    only_a, only_b = a - a * (b > 0), b - b * (a > 0)
    by_wording = (a * b).sum(axis=1)
    by_meaning = np.einsum("ij,ij->i", meaning[left], meaning[right])
    unmatched = np.sort([(only * only).sum(axis=1) for only in (only_a, only_b)], axis=0)
    prepared = [vectorizer.lexical.words.prepare(text) for text in texts]
    measures = [by_wording, by_meaning, *_compare_strings(prepared, left, right), *unmatched]
    sketch, unshared = _sketch(wording), only_a + only_b
    return Features(
        likeness=np.column_stack(measures).astype(np.float32),
        zero_label=by_wording + np.float32(vectorizer.embedder_share) * (by_meaning - by_wording),
        unshared=sparse.diags_array(_inverse_lengths(unshared)) @ unshared,
        shared_wording=_unit(sketch[left] + sketch[right]),
        changed_wording=_unit(sketch[left] - sketch[right]),
        topic=_unit(meaning[left] + meaning[right]),
        change=_unit(meaning[left] - meaning[right]),
    )


def remembering(vectorizer: Vectorizer) -> Vectorizer:
    """The same vectorizer, with an embedder that reads no text twice."""
    return replace(vectorizer, embedder=vectorizer.embedder and _Remembering(vectorizer.embedder))


class _Remembering:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._known: dict[str, Floats] = {}

    def vectors(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        if new := [text for text in texts if text not in self._known]:
            self._known.update(zip(new, self._embedder.vectors(new, job), strict=True))
        return np.stack([self._known[text] for text in texts])


def _compare_strings(texts: list[str], left: Indices, right: Indices) -> list[Floats]:
    """Word order, length, and the small differences that change a meaning: numbers and "not"."""
    bare = np.array([_SYMBOLS.sub("", text) for text in texts], object)
    lengths = np.array([len(text) + 1 for text in bare], np.float32)
    shorter, longer = np.sort([lengths[left], lengths[right]], axis=0)
    negated = np.array([bool(_NEGATION.search(text)) for text in texts], bool)
    measures = [
        process.cpdist(bare[left], bare[right], scorer=Indel.normalized_similarity),
        shorter / longer,
        np.log(shorter + longer) / 3,
        np.log1p(longer - shorter) / 5,
        (negated[left] != negated[right]) / 2,
    ]
    for pattern in (_NUMBER, _LATIN):
        found = [set(pattern.findall(text)) for text in texts]
        sides = [(found[a], found[b]) for a, b in zip(left, right, strict=True)]
        measures.append(np.array([bool(a - b and b - a) for a, b in sides]) / 2)
        measures.append(np.array([len(a & b) / max(len(a | b), 1) for a, b in sides]) / 2)
    return measures


def _sketch(wording: sparse.csr_array) -> Floats:
    """Narrow, dense rows with nearly the same dot products (a count sketch)."""
    signs = 1 - 2 * (wording.indices // _SKETCH_WIDTH % 2).astype(np.float32)
    folded = (wording.data * signs, wording.indices % _SKETCH_WIDTH, wording.indptr)
    sketch: Floats = sparse.csr_array(folded, (wording.shape[0], _SKETCH_WIDTH)).toarray()
    return sketch


def _unit(rows: Floats) -> Floats:
    return rows * _inverse_lengths(rows)[:, None]


def _inverse_lengths(rows: Floats | sparse.csr_array) -> Floats:
    # The floor keeps rounding noise between two equal texts from becoming a direction.
    inverse: Floats = 1 / np.sqrt((rows * rows).sum(axis=1) + np.float32(1e-2))
    return inverse
