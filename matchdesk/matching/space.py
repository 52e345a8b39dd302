"""Vectors fitted to the table in hand, so that what its rows all share makes none of them alike.

A text is seen through several channels: each column's wording, an encoder's meaning, and so on.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from typing import TypeAlias

import numpy as np
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.lexical import FEATURES, count_ngrams
from matchdesk.models.protocols import Floats, Indices
from matchdesk.models.vectors import Embedder
from matchdesk.text.boilerplate import Boilerplate
from matchdesk.text.normalise import join_texts
from matchdesk.text.tokens import everyday_words

Matrix: TypeAlias = sparse.csr_array | Floats
Texts = tuple[str, ...]  # prepared, one for each text column

_PAIR_WEIGHT = 0.5  # of two characters together, against one alone
_PHRASING_DISCOUNT = 0.4  # 严重影响生活 is rare in a table, but names no incident
_IMAGINED_ROWS = 30  # keeps the wording that two rows of a tiny table share from seeming common
_CHARACTERS_AT_ONCE, _CHARACTERS_IN_FULL = 1_000_000, 12_000_000
_VALUES_AT_ONCE = 4_000_000
_READ_OF_ONE_COLUMN, _READ_OF_SEVERAL, _READ_OF_AN_ANSWER = 256, 80, 400
_WHITENING_POWER, _WHITENING_FLOOR, _ROWS_FOR_WHITENING = 0.25, 0.1, 10_000


class Channel(Enum):
    TITLE = auto()  # the wording of the first text column
    DETAILS = auto()  # of the others
    ANSWER = auto()  # of a library's answers, against that of the question
    MEANING = auto()
    TUNED = auto()  # meaning, by an encoder that was trained for the task


@dataclass(frozen=True)
class ChannelVectors:
    channels: Mapping[Channel, Matrix]

    def __len__(self) -> int:
        return int(self.channels[Channel.TITLE].shape[0])

    def __getitem__(self, at: Indices | slice) -> "ChannelVectors":
        return ChannelVectors({channel: rows[at] for channel, rows in self.channels.items()})

    def dots(
        self, these: Indices, other: "ChannelVectors", those: Indices
    ) -> dict[Channel, Floats]:
        """Pair by pair, in each channel."""
        return {
            channel: pair_dots(rows, these, other.channels[channel], those)
            for channel, rows in self.channels.items()
        }


class Space:
    def __init__(
        self,
        texts: Sequence[Texts],
        embedders: Mapping[Channel, Embedder],
        answers: Sequence[str] = (),
        job: Job = UNWATCHED,
        *,
        by_names: bool = False,
    ) -> None:
        """`answers` are those of the last of `texts`. `by_names` puts nouns before other words."""
        self._by_names = by_names
        columns = list(zip(*texts, strict=True)) or [()]
        self._boilerplate = [Boilerplate(column) for column in columns]
        self._embedders = embedders
        self._whitening: _Whitening | None = None
        self._wordings: dict[Channel, _Wording] = {}
        stock = Boilerplate(answers)
        said = {answer: stock.strip(answer)[:_READ_OF_AN_ANSWER] for answer in set(answers)}
        self._answered = any(said.values())
        own = self.strip(texts)
        self.vectors = self._vectors(own, [said[answer] for answer in answers], job)
        self.texts = own

    @cached_property
    def title_share(self) -> float:
        """A column that repeats itself, as a title picked from a list does, counts for less."""
        if Channel.DETAILS not in self._wordings:
            return 1.0
        title, details = (self._wordings[one].variety for one in (Channel.TITLE, Channel.DETAILS))
        return title / max(title + details, 1e-9)

    @property
    def rarity(self) -> Floats:
        """Of each n-gram in the first column, from 0 to 1."""
        weights = self._wordings[Channel.TITLE].weights
        rarity: Floats = weights / weights.max()
        return rarity

    def strip(self, texts: Sequence[Texts]) -> list[Texts]:
        columns = self._boilerplate
        return [tuple(map(Boilerplate.strip, columns, own + ("",) * len(columns))) for own in texts]

    def vectors_of(self, stripped: Sequence[Texts], job: Job = UNWATCHED) -> ChannelVectors:
        """For texts that the space was not fitted to."""
        return self._vectors(stripped, (), job)

    def wording_of(self, prepared: Sequence[str]) -> sparse.csr_array:
        """In the first column's channel alone."""
        return self._wordings[Channel.TITLE].vectors(
            list(map(self._boilerplate[0].strip, prepared)), UNWATCHED
        )

    def _vectors(self, texts: Sequence[Texts], answers: Sequence[str], job: Job) -> ChannelVectors:
        several = len(self._boilerplate) > 1
        whole = [join_texts(own) for own in texts]
        read = {Channel.TITLE: whole}
        if several:  # a row that has filled one column alone is compared by that one in both
            read[Channel.TITLE] = [own[0] or text for own, text in zip(texts, whole, strict=True)]
            read[Channel.DETAILS] = [join_texts(own[1:]) or own[0] for own in texts]
        if self._answered:
            read[Channel.ANSWER] = [*whole[: len(whole) - len(answers)], *answers]
        channels: dict[Channel, Matrix] = {}
        for channel in job.part(0, 0.1).track(tr("Comparing wording"), list(read)):
            if channel not in self._wordings:
                self._wordings[channel] = _Wording(read[channel], self._by_names, job)
            channels[channel] = self._wordings[channel].vectors(read[channel], job)
        openings = [text[: _READ_OF_SEVERAL if several else _READ_OF_ONE_COLUMN] for text in whole]
        edges = np.linspace(0.1, 1, len(self._embedders) + 1)
        for at, (channel, embedder) in enumerate(self._embedders.items()):
            meaning = embedder.vectors(openings, job.part(*edges[at : at + 2]))
            if channel is Channel.MEANING:  # a tuned encoder has already learnt what tells apart
                self._whitening = self._whitening or _Whitening(meaning)
                meaning = self._whitening.apply(meaning)
            channels[channel] = meaning
        return ChannelVectors(channels)


class _Wording:
    """TF-IDF in which an n-gram that every text holds weighs next to nothing."""

    def __init__(self, texts: Sequence[str], by_names: bool, job: Job) -> None:
        distinct = [text for text in dict.fromkeys(texts) if text]
        self.variety = len(distinct) / max(len(texts), 1)
        holders, characters = np.zeros(FEATURES), set[str]()
        for block in _blocks(distinct, job):
            holders += np.bincount(count_ngrams(block).indices, minlength=FEATURES)
            characters.update("".join(block))
        rarity = np.log((len(distinct) + _IMAGINED_ROWS) / np.maximum(holders, 1))
        self.weights = rarity.astype(np.float32)
        self._kept = np.full(FEATURES, _PAIR_WEIGHT, np.float32)
        self._kept[count_ngrams(list(characters)).indices] = 1
        if by_names:
            self._kept *= 1 - _PHRASING_DISCOUNT * _phrasing()
        # Many long texts are compared by one fixed sample of all n-grams, which bounds memory.
        length = sum(map(len, distinct))
        step = min(length // _CHARACTERS_IN_FULL, length // (200 * len(distinct) + 1)) + 1
        self._kept *= np.arange(FEATURES) % step == 0

    def vectors(self, texts: Sequence[str], job: Job) -> sparse.csr_array:
        parts = []
        for block in _blocks(texts, job):
            rows = count_ngrams(block)
            rows.data = (
                (1 + np.log(rows.data)) * self.weights[rows.indices] * self._kept[rows.indices]
            )
            rows.eliminate_zeros()
            rows.data /= np.repeat(np.sqrt((rows * rows).sum(axis=1)), np.diff(rows.indptr))
            parts.append(rows.copy())
        return sparse.vstack(parts, format="csr")


@cache
def _phrasing() -> Floats:
    """For each n-gram, the share of its everyday uses that are in verbs, idioms and the like."""
    words, counts, naming = zip(*everyday_words(), strict=True)
    ngrams, uses = count_ngrams(words), np.array(counts, np.float32)
    shares: Floats = (uses * ~np.array(naming)) @ ngrams / (uses @ ngrams + 5)
    return shares


class _Whitening:
    """Partly evens out the directions of meaning, so that a table's one topic stops dominating."""

    def __init__(self, vectors: Floats) -> None:
        sample = vectors[:: len(vectors) // _ROWS_FOR_WHITENING + 1]
        width = vectors.shape[1]
        self._mean = sample.sum(axis=0) / np.float32(len(sample) + _IMAGINED_ROWS / 10)
        centred = sample - self._mean
        spreads, directions = np.linalg.eigh(centred.T @ centred)
        # With fewer rows than dimensions, whitening in full would set every two rows equally apart.
        floor = (_WHITENING_FLOOR + (width / max(len(sample), 1)) ** 2) * spreads.mean() + 1e-9
        self._matrix = (directions / (spreads.clip(0) + floor) ** _WHITENING_POWER).astype(
            np.float32
        )

    def apply(self, vectors: Floats) -> Floats:
        """In place, since a large table's vectors fill much of the memory."""
        for start in range(0, len(vectors), _ROWS_FOR_WHITENING):
            block = vectors[start : start + _ROWS_FOR_WHITENING]
            block[:] = (block - self._mean) @ self._matrix
            block /= np.linalg.norm(block, axis=1, keepdims=True) + np.float32(1e-9)
        return vectors


def pair_dots(left: Matrix, these: Indices, right: Matrix, those: Indices) -> Floats:
    dots = np.zeros(len(these), np.float32)
    for block in pair_blocks(left, right, len(these)):
        a, b = left[these[block]], right[those[block]]
        dots[block] = (a * b).sum(axis=1) if sparse.issparse(a) else np.einsum("ij,ij->i", a, b)
    return dots


def pair_blocks(left: Matrix, right: Matrix, count: int) -> list[slice]:
    """`count` pairs of rows, in parts that fit in memory."""
    width = max(rows.size // max(rows.shape[0], 1) for rows in (left, right))
    at_once = _VALUES_AT_ONCE // (width + 10)
    return [slice(start, start + at_once) for start in range(0, count, at_once)]


def _blocks(texts: Sequence[str], job: Job) -> list[Sequence[str]]:
    job.check()
    size = max(_CHARACTERS_AT_ONCE * len(texts) // (sum(map(len, texts)) + 1), 1)
    return [texts[start : start + size] for start in range(0, max(len(texts), 1), size)]
