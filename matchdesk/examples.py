"""Labelled data, as every layer passes it around."""

from typing import NamedTuple


class LabelledPair(NamedTuple):
    """Two texts, and whether they are about the `same` thing."""

    text_a: str
    text_b: str
    same: bool


class LabelledText(NamedTuple):
    """A text and its type."""

    text: str
    category: str
