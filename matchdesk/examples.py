"""Labelled data, as every layer passes it around."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

Cluster = Sequence[str]
"""Texts that are known to mean the same, the standard wording first."""


class LabelledPair(NamedTuple):
    """Two texts, and whether they are about the `same` thing."""

    text_a: str
    text_b: str
    same: bool


class LabelledText(NamedTuple):
    """A text and its type."""

    text: str
    category: str


def other_wordings(clusters: Iterable[Cluster]) -> list[str]:
    """Every text but the first of each cluster: one for each match that the clusters imply."""
    return [text for cluster in clusters for text in cluster[1:]]
