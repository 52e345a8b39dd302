"""TF-IDF vectors of single characters and character pairs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from matchdesk.scoring import Floats

_BITS = 20
FEATURES = 1 << _BITS
_SYMBOLS = re.compile(r"[\W_]+")
_TEXTS_AT_ONCE = 20_000


def count_ngrams(texts: Sequence[str]) -> sparse.csr_array:
    """How often each hashed n-gram occurs in each prepared text: (texts, FEATURES).

    Hashing needs no vocabulary, and runs in numpy, where it leaves the window's thread alone.
    """
    starts = range(0, max(len(texts), 1), _TEXTS_AT_ONCE)
    return sparse.vstack([_count(texts[at : at + _TEXTS_AT_ONCE]) for at in starts], format="csr")


def _count(texts: Sequence[str]) -> sparse.csr_array:
    # A text of symbols alone keeps them, or it would not even match itself.
    kept = [_SYMBOLS.sub("", text) or text.strip() for text in texts]
    codes = np.frombuffer("".join(kept).encode("utf-32-le"), np.uint32).astype(np.uint64)
    owners = np.repeat(np.arange(len(kept), dtype=np.int32), [len(text) for text in kept])
    paired = owners[:-1] == owners[1:]
    pairs = (codes[:-1] << np.uint64(21) | codes[1:])[paired]
    rows = np.concatenate([owners, owners[1:][paired]])
    columns = _hash(np.concatenate([codes, pairs]))
    ones = np.ones(len(rows), np.float32)
    return sparse.csr_array((ones, (rows, columns)), shape=(len(kept), FEATURES))


def _hash(codes: NDArray[np.uint64]) -> NDArray[np.int32]:
    """Fibonacci hashing. Saved models hold these numbers, so it must never change."""
    return (codes * np.uint64(0x9E3779B97F4A7C15) >> np.uint64(64 - _BITS)).astype(np.int32)


@dataclass(frozen=True)
class Rarity:
    """The inverse document frequency of every n-gram in some body of texts."""

    weights: Floats  # (FEATURES,)

    @classmethod
    def of(cls, counts: sparse.csr_array) -> Self:
        texts_with = np.bincount(counts.indices, minlength=FEATURES)
        return cls((np.log((1 + counts.shape[0]) / (1 + texts_with)) + 1).astype(np.float32))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        weights = np.full(FEATURES, arrays["rarity"][-1], np.float32)
        weights[arrays["seen"]] = arrays["rarity"][:-1]
        return cls(weights)

    def arrays(self) -> dict[str, NDArray[Any]]:
        """For saving: the n-grams that were seen, and their weights before that of all others."""
        unseen = self.weights.max()
        seen = np.flatnonzero(self.weights != unseen)
        return {"seen": seen, "rarity": np.append(self.weights[seen], unseen)}

    def vectors(self, counts: sparse.csr_array) -> sparse.csr_array:
        """Rows of unit length, so that a dot product is a cosine."""
        vectors = counts.copy()
        vectors.data = (1 + np.log(counts.data)) * self.weights[counts.indices]
        lengths = np.sqrt((vectors * vectors).sum(axis=1))
        vectors.data /= np.repeat(lengths, np.diff(vectors.indptr))
        return vectors
