"""What is put to the clerk: a row with its candidates, or a single pair."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from matchdesk.language import tr
from matchdesk.matching.linkage import Linkage
from matchdesk.models.protocols import Pair
from matchdesk.store.datasets import Row
from matchdesk.store.keys import text_key

_QUEUED = 2_000
_DRAWN_ONE_IN = 5
_FAVOUR_FOR_CROWDS = 2.5


class Strategy(StrEnum):
    RANDOM = "random"  # to judge trained models by, so never trained on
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


def is_drawn(text: str) -> bool:
    """A fifth of all rows are asked in random order, and their labels judge trained models."""
    return text_key(text) % _DRAWN_ONE_IN == 0


def rows_to_ask(linkage: Linkage) -> list[int]:
    """Rows' places, in a draw that favours likely matches of which the score is not yet sure.

    It also favours an entry that many rows point to and few have been asked about, since that
    answer helps them all. Each text's lot is fixed, so a refresh changes the order little.
    """
    items = np.flatnonzero(linkage.unlabelled & (linkage.best_scores < 1))
    if not len(items):
        return []
    keys = np.array([text_key(linkage.search.queries.texts[item]) for item in items.tolist()])
    scores = linkage.best_scores[items]
    worth = np.sqrt(scores) * (1.15 - scores) + 1e-6
    entries, unlabelled = linkage.best_entries, linkage.unlabelled
    waiting, asked = (np.bincount(entries, own) for own in (unlabelled, ~unlabelled))
    worth *= (waiting / (1 + asked))[entries[items]] ** _FAVOUR_FOR_CROWDS
    worth[keys % _DRAWN_ONE_IN == 0] = worth.mean()
    waits = -np.log(((keys >> 20) % 2**32 + 0.5) / 2**32) / worth
    return [linkage.search.rows_of[item][0] for item in items[waits.argsort()[:_QUEUED]]]
