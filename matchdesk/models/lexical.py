"""Shared wording: TF-IDF vectors of characters and character pairs, and their cosine."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.protocols import Explanation, Floats, Heatmap, MapKind, Pair, distinct_texts
from matchdesk.text.normalise import fold
from matchdesk.text.wordlists import NO_WORDS, WordLists

_PAIRS_AT_ONCE = 20_000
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


@dataclass(frozen=True)
class LexicalMatcher:
    name: ClassVar[str] = "lexical"
    threshold: ClassVar[float] = 0.5

    rarity: Rarity
    words: WordLists = NO_WORDS

    @classmethod
    def for_texts(cls, texts: Iterable[str], words: WordLists = NO_WORDS) -> Self:
        """A matcher that knows what is rare among `texts`. It uses no labels."""
        return cls(Rarity.of(count_ngrams([words.prepare(text) for text in set(texts)])), words)

    def vectors(self, texts: Sequence[str]) -> sparse.csr_array:
        return self.rarity.vectors(count_ngrams([self.words.prepare(text) for text in texts]))

    def rarities(self, words: Sequence[str]) -> Floats:
        """How rare each word is, judged by its rarest n-gram."""
        counts = count_ngrams([fold(word) for word in words])
        counts.data = self.rarity.weights[counts.indices]
        rarest: Floats = counts.max(axis=1).toarray()
        return rarest

    def score(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> Floats:
        texts, left, right = distinct_texts(pairs)
        vectors = self.vectors(texts)
        scores = np.zeros(len(pairs), np.float32)
        for block in job.blocks(tr("Comparing wording"), len(pairs), _PAIRS_AT_ONCE):
            scores[block] = (vectors[left[block]] * vectors[right[block]]).sum(axis=1)
        return scores.clip(0, 1)

    def explain(self, text_a: str, text_b: str) -> Explanation:
        rows, columns = (self.words.words(text, keep_stop_words=True) for text in (text_a, text_b))
        left, right = (self.vectors([word.text for word in side]) for side in (rows, columns))
        heatmap = Heatmap(MapKind.SIMILARITY, rows, columns, (left @ right.T).toarray().clip(0, 1))
        return Explanation(float(self.score([(text_a, text_b)])[0]), [heatmap])
