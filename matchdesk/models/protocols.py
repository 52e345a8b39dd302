"""What every matcher and classifier offers, whatever is inside it. Free of torch."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.text.tokens import Token

Floats = NDArray[np.float32]
Indices = NDArray[np.intp]
Pair = tuple[str, str]


def distinct_texts(pairs: Sequence[Pair]) -> tuple[list[str], Indices, Indices]:
    """Each text once, and for every pair the places of its two texts in that list."""
    place: dict[str, int] = {}
    places = np.fromiter(
        (place.setdefault(text, len(place)) for pair in pairs for text in pair), np.intp
    )
    return list(place), places[::2], places[1::2]


@dataclass(frozen=True)
class Corpus:
    """What a network may learn from before its first step. Nothing here is held out."""

    texts: Sequence[str]
    mates: Sequence[tuple[int, int]] = ()  # places of two texts that are labelled the same


class MapKind(StrEnum):
    SIMILARITY = "similarity"  # token against token, where there is no attention
    ALIGNMENT = "alignment"  # a network's attention from one text to the other
    SELF_ATTENTION = "self-attention"  # a network's attention within one text
    INTERACTION = "interaction"  # a network's interaction matrix
    REGIONS = "region-similarity"  # region against region, where there is no attention
    PASSAGES = "passage-scores"  # passage against passage of two long texts
    ATTENTION = "attention"  # one row: a classifier's attention on each token
    INFLUENCE = "influence"  # one row: how far the score moves when each word is taken out


class Side(Enum):
    """Which of the explained texts an axis runs over."""

    A = 0
    B = 1


@dataclass(frozen=True)
class Heatmap:
    """Weights between tokens, whose offsets point into the texts as they were given."""

    kind: MapKind
    rows: Sequence[Token]
    columns: Sequence[Token]
    weights: Floats  # (rows, columns)
    row_side: Side | None = Side.A  # None: the rows are captions, not places in a text
    column_side: Side = Side.B
    marked: Sequence[tuple[int, int]] = ()  # cells that the network singled out


@dataclass(frozen=True)
class Explanation:
    """A `score`, with the heatmaps behind it as `maps`."""

    score: float
    maps: Sequence[Heatmap]
    category: str | None = None  # a classifier's choice; `score` is then its confidence


@runtime_checkable
class Matcher(Protocol):
    """Scores pairs from 0 to 1. A score depends on neither the order nor the other pairs."""

    @property
    def name(self) -> str: ...

    @property
    def threshold(self) -> float:
        """The score from which a pair counts as the same."""

    def score(self, pairs: Sequence[Pair], job: Job = UNWATCHED) -> Floats: ...

    def explain(self, text_a: str, text_b: str) -> Explanation: ...


@runtime_checkable
class Classifier(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def categories(self) -> Sequence[str]: ...

    def predict(self, texts: Sequence[str], job: Job = UNWATCHED) -> Floats:
        """Each text's probability for each category: (texts, categories)."""

    def explain(self, text: str) -> Explanation: ...
