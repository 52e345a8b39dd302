"""Gathering matched rows into incidents.

Two groups join when their rows match *on average*, so one ambiguous row cannot chain two incidents
together. All pairs of groups that are each other's best offer join in one round.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from matchdesk.evaluation.calibration import Doubles
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.protocols import Indices

_BAR = 0.33
_PARTNERS_EXPECTED = 4  # a row of a large incident has only so many of the others as candidates
_NEVER = -1e12


class Ties(NamedTuple):
    ends: Indices  # (ties, 2)
    strengths: Doubles


class Grouping:
    """Starts with each item on its own. Items that are kept `apart` never share a group."""

    def __init__(self, count: int, apart: Indices) -> None:
        self.group_of = np.arange(count)
        self._apart = Ties(apart, np.full(len(apart), _NEVER))

    def bind(self, pairs: Indices, zones: Indices | None = None) -> None:
        """Join the groups of these pairs, whatever else speaks against it."""
        self.grow(Ties(pairs, np.ones(len(pairs))), zones, bar=0)

    def grow(
        self, ties: Ties, zones: Indices | None = None, bar: float = _BAR, job: Job = UNWATCHED
    ) -> None:
        """Groups of two different `zones` stay apart; 0 is in every zone."""
        count = len(self.group_of)
        sizes, zone_of = np.bincount(self.group_of, minlength=count), np.zeros(count, np.intp)
        if zones is not None:
            zone_of[self.group_of[zones != 0]] = zones[zones != 0]
        ends = np.vstack([ties.ends, self._apart.ends])
        strengths = np.r_[ties.strengths, self._apart.strengths]
        a, b, sums, into = ends.ravel(), ends[:, ::-1].ravel(), strengths.repeat(2), self.group_of
        while len(a):
            job.check()
            a, b = into[a], into[b]
            between = sparse.csr_array(
                (sums[a != b], (a[a != b], b[a != b])), (count, count)
            ).tocoo()
            a, b, sums = between.row, between.col, between.data
            smaller, larger = np.minimum(sizes[a], sizes[b]), np.maximum(sizes[a], sizes[b])
            offers = sums / (smaller * np.minimum(larger, _PARTNERS_EXPECTED))
            open_ = (offers > bar) & (
                (zone_of[a] == zone_of[b]) | (zone_of[a] == 0) | (zone_of[b] == 0)
            )
            kept, gone = _mutual_best(a[open_], b[open_], offers[open_], count)
            into = np.arange(count)
            into[gone] = kept
            self.group_of = into[self.group_of]
            sizes[kept] += sizes[gone]
            zone_of[kept] = np.where(zone_of[kept], zone_of[kept], zone_of[gone])
            # Two groups that have no offer now are done with each other.
            busy = np.bincount(a[open_], minlength=count) > 0
            a, b, sums = (own[busy[a] | busy[b]] for own in (a, b, sums))


def _mutual_best(a: Indices, b: Indices, offers: Doubles, count: int) -> tuple[Indices, Indices]:
    # Ties go by a number that both ends agree on and that scatters, so that many join at once.
    order = np.lexsort((((a ^ b).astype(np.int64) * 2654435761) % 2**32, offers.astype(np.float32)))
    choice = np.full(count, -1)
    choice[a[order]] = b[order]
    choosers = np.flatnonzero(choice > np.arange(count))
    kept = choosers[choice[choice[choosers]] == choosers]
    return kept, choice[kept]
