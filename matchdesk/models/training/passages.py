"""Texts of any length as a network reads them: passage by passage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from matchdesk.models.lexical import count_ngrams
from matchdesk.text.tokens import Token, cut_passages


class Chunk(NamedTuple):
    """One input to the network: a passage of each text."""

    places: tuple[int, ...]  # which passage of each text
    passages: tuple[str, ...]
    share: float  # of the instance's score


@dataclass(slots=True)
class Instance:
    """One prepared text to classify, or two to compare. Its logits are the mean of its chunks'."""

    texts: tuple[str, ...]
    passage_length: int
    answer: int = 0
    _chunks: list[Chunk] | None = None

    @property
    def size(self) -> int:
        return sum(map(len, self.texts))

    @property
    def passages(self) -> list[list[Token]]:
        return [cut_passages(text, self.passage_length) for text in self.texts]

    @property
    def chunks(self) -> list[Chunk]:
        if max(map(len, self.texts)) <= self.passage_length:
            return [Chunk((0,) * len(self.texts), self.texts, 1.0)]
        if self._chunks is None:
            self._chunks = _chunks([[passage.text for passage in side] for side in self.passages])
        return self._chunks


def _chunks(sides: Sequence[Sequence[str]]) -> list[Chunk]:
    """Every passage counts by its length. In a pair it meets the other text's passage that is
    nearest in wording, so the work grows with the sum of the lengths and not their product."""
    if len(sides) == 1:
        places: list[list[tuple[int, ...]]] = [[(at,) for at in range(len(sides[0]))]]
    else:
        likeness = _likeness(*sides)
        places = [
            [(at, int(partner)) for at, partner in enumerate(likeness.argmax(axis=1))],
            [(int(partner), at) for at, partner in enumerate(likeness.argmax(axis=0))],
        ]
    shares: dict[tuple[int, ...], float] = {}
    for passages, chosen in zip(sides, places, strict=True):
        total = sum(len(passage) + 1 for passage in passages) * len(sides)
        for passage, place in zip(passages, chosen, strict=True):
            shares[place] = shares.get(place, 0) + (len(passage) + 1) / total
    return [
        Chunk(place, tuple(side[at] for side, at in zip(sides, place, strict=True)), share)
        for place, share in shares.items()
    ]


def _likeness(left: Sequence[str], right: Sequence[str]) -> np.ndarray:
    counts = count_ngrams([*left, *right])
    used, columns = np.unique(counts.indices, return_inverse=True)
    present = sparse.csr_array(
        (np.ones(len(columns)), columns, counts.indptr), (counts.shape[0], max(len(used), 1))
    )
    sizes = np.diff(counts.indptr) + 1
    common = (present[: len(left)] @ present[len(left) :].T).toarray()
    return np.asarray(common / np.sqrt(np.outer(sizes[: len(left)], sizes[len(left) :])))
