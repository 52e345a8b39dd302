"""Texts as vectors of their wording and, with an encoder, of their meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.models.protocols import Floats, Indices


class Embedder(Protocol):
    def vectors(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        """A new array, with one vector of unit length for each text."""


@dataclass(frozen=True)
class Vectorizer:
    """What the search goes by: shared wording, an encoder's meaning, or both."""

    lexical: LexicalMatcher
    embedder: Embedder | None = None
    embedder_share: float = 0.0

    def vectors(self, texts: Sequence[str], job: Job = UNWATCHED) -> "Vectors":
        """Scaled so that the two dot products add up to the blended score."""
        wording = self.lexical.vectors(texts) * np.float32(1 - self.embedder_share) ** 0.5
        wording.eliminate_zeros()
        if self.embedder is None or not texts:
            return Vectors(wording, np.zeros((len(texts), 0), np.float32))
        meaning = self.embedder.vectors(texts, job)
        meaning *= np.float32(self.embedder_share) ** 0.5
        return Vectors(wording, meaning)


@dataclass(frozen=True)
class Vectors:
    wording: sparse.csr_array
    meaning: Floats  # no columns without an encoder

    def __getitem__(self, places: Indices | slice) -> "Vectors":
        return Vectors(self.wording[places], self.meaning[places])

    def dot(self, other: "Vectors") -> Floats:
        """Row by row."""
        scores: Floats = np.einsum("ij,ij->i", self.meaning, other.meaning).clip(min=0)
        scores += (self.wording * other.wording).sum(axis=1)
        return scores.clip(max=1)
