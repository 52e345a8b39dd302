"""Labelled data, as every layer passes it around."""

from typing import NamedTuple


class LabelledPair(NamedTuple):
    text_a: str
    text_b: str
    same: bool


class LabelledText(NamedTuple):
    text: str
    category: str
