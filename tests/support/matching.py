"""Matching without a project."""

import numpy as np

from matchdesk.matching.candidates import TableSearch
from matchdesk.matching.library import LibrarySearch
from matchdesk.matching.linkage import Linkage
from matchdesk.matching.ranking import Judgement
from matchdesk.matching.records import Record
from matchdesk.matching.scorers import Scorers
from tests.support.offices import tickets

TEXTS = [row[4] for row in tickets()]
"""Eight incidents, each in six wordings."""


class ByLength:
    """A stand-in encoder, to which texts of the same length mean the same."""

    def vectors(self, texts, job=None):
        return np.eye(60, dtype=np.float32)[[len(text) for text in texts]]


def records(rows):
    return [Record((row,)) if isinstance(row, str) else row for row in rows]


def link(rows, library=None, labels=(), within_days=None, **scorers):
    if library is None:
        search = TableSearch(records(rows), Scorers(**scorers), within_days)
    else:
        search = LibrarySearch(records(rows), records(library), Scorers(**scorers), within_days)
    return Linkage(search, [Judgement(*label) for label in labels])


def matches(linkage):
    """By row: the places of its matches."""
    return {place: [at for at, _ in hits] for place, hits, _ in linkage.rows()}


def bands(linkage):
    return {place: band for place, _, band in linkage.rows()}
