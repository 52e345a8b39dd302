"""Scoring a pair before there is a label: shared wording, blended with an encoder if any."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

import numpy as np

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.models.protocols import Explanation, Floats, Matcher, Pair
from matchdesk.models.vectors import Embedder, Vectorizer
from matchdesk.text.wordlists import NO_WORDS, WordLists

ENCODER_SHARE = 0.7


class EmbeddingMatcher(Matcher, Embedder, Protocol):
    """A matcher that can also serve the search."""


class Engine(NamedTuple):
    """What scores two texts on their own, and the vectors that they have without training."""

    vectorizer: Vectorizer
    matcher: Matcher
    trained: bool = False


@dataclass(frozen=True)
class BlendedMatcher:
    lexical: LexicalMatcher
    encoder: Matcher

    @property
    def name(self) -> str:
        return f"{self.lexical.name} + {self.encoder.name}"

    @property
    def threshold(self) -> float:
        return (1 - ENCODER_SHARE) * self.lexical.threshold + ENCODER_SHARE * self.encoder.threshold

    def score(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> Floats:
        meaning = self.encoder.score(pairs, job.part(0, 0.9))
        wording = self.lexical.score(pairs, job.part(0.9, 1))
        return wording + np.float32(ENCODER_SHARE) * (meaning - wording)

    def explain(self, text_a: str, text_b: str) -> Explanation:
        score = float(self.score([(text_a, text_b)])[0])
        return replace(self.encoder.explain(text_a, text_b), score=score)


def zero_label_engine(
    texts: Iterable[str], encoder: EmbeddingMatcher | None, words: WordLists = NO_WORDS
) -> Engine:
    """`texts` are those about to be matched; they show which wording is rare."""
    lexical = LexicalMatcher.for_texts(texts, words)
    if encoder is None:
        return Engine(Vectorizer(lexical), lexical)
    return Engine(Vectorizer(lexical, encoder, ENCODER_SHARE), BlendedMatcher(lexical, encoder))
