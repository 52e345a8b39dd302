"""Scores a pair by the cosine of an encoder's sentence vectors. It needs no labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.cache import VectorCache
from matchdesk.models.encoders.catalogue import offer_for
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.models.encoders.reading import (
    Reader,
    sentence_vectors,
    shared_reader,
    token_vectors,
    unit_rows,
)
from matchdesk.models.protocols import Explanation, Floats, Heatmap, MapKind, Pair, distinct_texts
from matchdesk.text.tokens import Token
from matchdesk.text.wordlists import NO_WORDS, WordLists

_UNKNOWN_ENCODERS_THRESHOLD = 0.85
_TEXTS_AT_ONCE = 4_000
_PAIRS_AT_ONCE = 20_000


@dataclass(frozen=True)
class EncoderMatcher:
    folder: EncoderFolder
    words: WordLists = NO_WORDS
    cache_folder: Path | None = None
    device: str = "auto"

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def threshold(self) -> float:
        offer = offer_for(self.folder.name)
        return offer.threshold if offer else _UNKNOWN_ENCODERS_THRESHOLD

    @property
    def encoder(self) -> Reader:
        return shared_reader(self.folder, self.device)

    def vectors(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        """Unit vectors, or zeros for a blank text: (texts, width). A cancel loses little."""
        stage = tr("Reading the texts")
        job.report(stage)
        vectors = np.empty((len(texts), self.encoder.width), np.float32)
        rows: dict[str, list[int]] = {}
        for row, text in enumerate(texts):
            rows.setdefault(self.words.prepare(text), []).append(row)
        distinct = list(rows)
        for start in range(0, len(distinct), _TEXTS_AT_ONCE):
            block = distinct[start : start + _TEXTS_AT_ONCE]
            part = job.part(start / len(distinct), (start + len(block)) / len(distinct))
            part.report(stage)
            for text, vector in self._look_up_or_encode(block, part).items():
                vectors[rows[text]] = vector
        return vectors

    def score(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> Floats:
        texts, left, right = distinct_texts(pairs)
        vectors = self.vectors(texts, job)
        scores = np.zeros(len(pairs), np.float32)
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            block = slice(start, start + _PAIRS_AT_ONCE)
            scores[block] = (vectors[left[block]] * vectors[right[block]]).sum(axis=1)
        return scores.clip(0, 1)

    def explain(self, text_a: str, text_b: str) -> Explanation:
        (rows, left), (columns, right) = self._word_vectors(text_a), self._word_vectors(text_b)
        heatmap = Heatmap(MapKind.SIMILARITY, rows, columns, (left @ right.T).clip(0, 1))
        return Explanation(float(self.score([(text_a, text_b)])[0]), [heatmap])

    def _look_up_or_encode(self, texts: Sequence[str], job: Job) -> dict[str, Floats]:
        weights = f"{self.folder.fingerprint}-{self.encoder.arithmetic}"
        cache = VectorCache(self.cache_folder, weights) if self.cache_folder else None
        known = cache.read(texts) if cache else {}
        missing = [text for text in texts if text not in known]
        fresh = sentence_vectors(self.encoder, missing, job)
        if cache and missing:
            cache.write(missing, fresh)
        return known | dict(zip(missing, fresh, strict=True))

    def _word_vectors(self, text: str) -> tuple[list[Token], Floats]:
        """Whole words read better than the encoder's pieces, so each gets its pieces' mean."""
        traced = self.words.prepare_traced(text)
        pieces, vectors = token_vectors(self.encoder, traced.text)
        by_character = np.zeros((len(text), self.encoder.width), np.float32)
        for piece, vector in zip(pieces, vectors, strict=True):
            by_character[slice(*traced.span(piece.start, piece.end))] += vector
        words = self.words.words(text, keep_stop_words=True)
        sums = np.zeros((len(words), self.encoder.width), np.float32)
        for row, word in enumerate(words):
            sums[row] = by_character[word.start : word.end].sum(axis=0)
        return words, unit_rows(sums)
