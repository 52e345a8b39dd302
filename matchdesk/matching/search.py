"""The first stage of matching: a fast search that proposes candidates."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.space import Channel, ChannelVectors
from matchdesk.models.protocols import Floats, Indices

Allowed = Callable[[int, Indices | slice], NDArray[np.bool_]]
"""Which of some indexed texts the rules let one query match."""

_SEARCHED_IN_FULL, _POSTINGS_IN_FULL = 6_000, 2_000_000_000  # long texts reach the second first
# Common n-grams cost the most and say the least, so in a larger index each query follows only its
# rarest ones, as far as this many postings. What they find is then scored in full.
_POSTINGS_IN_ALL = 200_000_000
_POSTINGS_PER_QUERY = (1_000, 2_000_000)
_LOWEST = np.float32(-1e9)
_CELLS_AT_ONCE = 4_000_000
_SHARE_WORTH_A_SEARCH = 0.25  # below it, meaning alone never lifts a text among the best


class Index:
    def __init__(self, vectors: ChannelVectors, shares: Mapping[Channel, float]) -> None:
        self._size, self._shares = len(vectors), shares
        used = {channel: rows for channel, rows in vectors.channels.items() if shares[channel]}
        self._postings = {
            c: sparse.csr_array(rows.T) for c, rows in used.items() if sparse.issparse(rows)
        }
        work = sum(
            np.square(np.diff(own.indptr), dtype=float).sum() for own in self._postings.values()
        )
        self._in_full = bool(self._size <= _SEARCHED_IN_FULL and work <= _POSTINGS_IN_FULL)
        self.is_rough = not self._in_full
        self._meanings = {c: rows for c, rows in used.items() if not sparse.issparse(rows)}
        if (
            not self._in_full
            and sum(map(shares.__getitem__, self._meanings)) < _SHARE_WORTH_A_SEARCH
        ):
            self._meanings = {}

    def search(
        self,
        queries: ChannelVectors,
        count: int,
        allowed: Allowed | None = None,
        job: Job = UNWATCHED,
    ) -> Indices:
        """Each query's `count` nearest texts, roughly in order, and -1 where there are fewer."""
        found = np.full((len(queries), count), -1)
        if not self._size or not len(queries):
            return found
        budget = int(np.clip(_POSTINGS_IN_ALL // len(queries), *_POSTINGS_PER_QUERY))
        dense = self._in_full or bool(self._meanings)
        at_once = max(_CELLS_AT_ONCE // (self._size if dense else min(budget, self._size)), 128)
        for block in job.blocks(tr("Searching for candidates"), len(queries), at_once):
            own = queries[block]
            scores = self._by_wording(own, budget)
            if dense:
                scores = scores.toarray()
                for channel, rows in self._meanings.items():
                    scores += (own.channels[channel] * np.float32(self._shares[channel])) @ rows.T
            for at, query in enumerate(range(block.start, block.stop)):
                if dense:
                    places, values = slice(None), scores[at]
                else:
                    span = slice(scores.indptr[at], scores.indptr[at + 1])
                    places, values = scores.indices[span], scores.data[span]
                if allowed:
                    values = np.where(allowed(query, places), values, -np.inf)
                best = _largest(values, count)
                found[query, : len(best)] = best if isinstance(places, slice) else places[best]
        return found

    def _by_wording(self, queries: ChannelVectors, budget: int) -> sparse.csr_array:
        scores = sparse.csr_array((len(queries), self._size), dtype=np.float32)
        for channel, postings in self._postings.items():
            rows = queries.channels[channel] * np.float32(self._shares[channel])
            found = (rows if self._in_full else _rarest(rows, postings, budget)) @ postings
            scores = scores + found if scores.nnz else found
        return scores


def _largest(scores: Floats, count: int) -> Indices:
    """The places of the `count` largest, in order, less any that a rule has barred."""
    bar = np.partition(scores, -count)[-count] if len(scores) > count else -np.inf
    best = (scores >= max(bar, _LOWEST)).nonzero()[0]
    return best[(-scores[best]).argsort(kind="stable")[:count]]


def _rarest(wording: sparse.csr_array, postings: sparse.csr_array, budget: int) -> sparse.csr_array:
    """Each row's rarest n-grams, up to and including the one that spends `budget`."""
    costs = (postings.indptr[wording.indices + 1] - postings.indptr[wording.indices]).astype(
        np.int64
    )
    rows = np.repeat(np.arange(wording.shape[0]), np.diff(wording.indptr))
    order = np.lexsort((costs, rows))
    spent_before = np.cumsum(costs[order]) - costs[order]
    wording.data[order[spent_before - spent_before[wording.indptr[rows]] >= budget]] = 0
    wording.eliminate_zeros()
    return wording
