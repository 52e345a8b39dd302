"""A pair put to the clerk, and why that one."""

from enum import StrEnum
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.models.protocols import Pair
from matchdesk.store.datasets import Row


class Strategy(StrEnum):
    RANDOM = "random"  # the yardstick, which must never be trained on
    LIKELY = "likely"
    UNLIKELY = "unlikely"
    DOUBTFUL = "doubtful"
    DISPUTED = "disputed"
    VARIETY = "variety"

    def describe(self) -> str:
        # Two reasons share their words, so that they do not put an answer in the clerk's mouth.
        balance = tr("Picked so that there are enough examples of both answers")
        return {
            Strategy.RANDOM: tr(
                "Drawn at random: it measures the model, which never learns from it"
            ),
            Strategy.LIKELY: balance,
            Strategy.UNLIKELY: balance,
            Strategy.DOUBTFUL: tr("The desk cannot decide on this pair"),
            Strategy.DISPUTED: tr("The desk's ways of comparing disagree on this pair"),
            Strategy.VARIETY: tr("A common kind of pair that has few labels so far"),
        }[self]


class PairQuestion(NamedTuple):
    text_a: str
    text_b: str
    reason: Strategy

    @property
    def pair(self) -> Pair:
        return self.text_a, self.text_b


def in_order(text_a: str, text_b: str) -> Pair:
    return (text_a, text_b) if text_a <= text_b else (text_b, text_a)


class Question(NamedTuple):
    """A `row` put to the clerk, with one to five `candidates` for its match, best first."""

    row: Row
    candidates: list[Row]
