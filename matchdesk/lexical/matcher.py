"""Scores a pair by the characters it shares, the rare ones counting most."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.lexical.ngrams import Rarity, count_ngrams
from matchdesk.scoring import Explanation, Floats, Heatmap, MapKind, Pair, distinct_texts
from matchdesk.text.normalise import fold
from matchdesk.text.wordlists import NO_WORDS, WordLists

_PAIRS_AT_ONCE = 20_000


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
