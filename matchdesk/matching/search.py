"""The first stage of matching: a fast search that proposes candidates."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.entries import Entry, Fences, distinct_entries, is_fenced
from matchdesk.models.protocols import Floats, Indices
from matchdesk.models.vectors import Vectorizer, Vectors

# Common n-grams cost the most and say the least, so in a big search each query follows only its
# rarest ones, as far as this many index entries. What they find is then scored in full.
_POSTINGS_IN_ALL = 500_000_000
_POSTINGS_PER_QUERY = (5_000, 2_000_000)
_CELLS_AT_ONCE = 25_000_000
_STRIPES = 64


class Found(NamedTuple):
    """One query's candidates, best first."""

    places: list[int]  # in the index's entries
    scores: list[float]


class Index:
    """A table made searchable. Rows with the same entry are indexed once."""

    def __init__(self, rows: Sequence[Entry], vectorizer: Vectorizer, job: Job = UNWATCHED) -> None:
        distinct = distinct_entries(rows)
        self.entries = list(distinct)
        self.rows_of = list(distinct.values())
        self.vectorizer = vectorizer
        self.fences = Fences(self.entries)
        self.vectors = vectorizer.vectors([entry.text for entry in self.entries], job)
        self._postings = self.vectors.wording.T.tocsr()
        self._posting_counts = np.diff(self._postings.indptr)

    def search(self, queries: Sequence[Entry], count: int, job: Job = UNWATCHED) -> list[Found]:
        if not self.entries or not queries:
            return [Found([], []) for _ in queries]
        if queries == self.entries:
            vectors = self.vectors
        else:
            vectors = self.vectorizer.vectors([query.text for query in queries], job.part(0, 0.5))
            job = job.part(0.5, 1)
        budget = int(np.clip(_POSTINGS_IN_ALL // len(queries), *_POSTINGS_PER_QUERY))
        found: list[Found] = []
        at_once = int(np.clip(_CELLS_AT_ONCE // len(self.entries), 16, 256))
        for block in job.blocks(tr("Searching for candidates"), len(queries), at_once):
            found += self._search_block(queries[block], vectors[block], count, budget)
        return found

    def _search_block(
        self, queries: Sequence[Entry], vectors: Vectors, count: int, budget: int
    ) -> Iterator[Found]:
        by_wording = _rarest(vectors.wording, self._posting_counts, budget) @ self._postings
        by_meaning = vectors.meaning @ self.vectors.meaning.T if vectors.meaning.size else None
        pools = []
        for at, query in enumerate(queries):
            own = slice(*by_wording.indptr[at : at + 2])
            pool = self._best(query, by_wording.data[own], by_wording.indices[own], 2 * count)
            if by_meaning is not None:
                pool = np.union1d(pool, self._best(query, by_meaning[at], None, 2 * count))
            if len(pool) < count:
                pool = np.union1d(
                    pool, np.flatnonzero(self.fences.allow(query, slice(None)))[:count]
                )
            pools.append(np.sort(pool))
        sizes = [len(pool) for pool in pools]
        askers = np.repeat(np.arange(len(queries)), sizes)
        scores = vectors[askers].dot(self.vectors[np.concatenate(pools)])
        for pool, own_scores in zip(pools, np.split(scores, np.cumsum(sizes)[:-1]), strict=True):
            best = np.argsort(-own_scores, kind="stable")[:count]
            yield Found(pool[best].tolist(), own_scores[best].tolist())

    def _best(self, query: Entry, scores: Floats, places: Indices | None, count: int) -> Indices:
        """The best-scoring of `places`, or of all entries, that the rules allow."""
        if is_fenced(query):
            allowed = self.fences.allow(query, slice(None) if places is None else places)
            places = np.flatnonzero(allowed) if places is None else places[allowed]
            scores = scores[allowed]
        best = _largest(scores, count)
        return best if places is None else places[best]


def _largest(scores: Floats, count: int) -> Indices:
    """The places of the `count` largest, in any order."""
    if len(scores) <= count:
        return np.arange(len(scores))
    if (width := len(scores) // _STRIPES) < 4 * count:
        return np.argpartition(scores, -count)[-count:]
    # Maxima cost far less than a partition, and `count` of them give a bar that few others clear.
    maxima = scores[: _STRIPES * width].reshape(_STRIPES, width).max(axis=0)
    high = np.flatnonzero(scores >= np.partition(maxima, -count)[-count])
    return high[np.argpartition(scores[high], -count)[-count:]]


def _rarest(wording: sparse.csr_array, posting_counts: Indices, budget: int) -> sparse.csr_array:
    """Each row's rarest n-grams, up to and including the one that spends `budget`."""
    costs = posting_counts[wording.indices].astype(np.int64)
    rows = np.repeat(np.arange(wording.shape[0]), np.diff(wording.indptr))
    order = np.lexsort((costs, rows))
    spent_before = np.cumsum(costs[order]) - costs[order]
    kept = wording.copy()
    kept.data[order[spent_before - spent_before[wording.indptr[rows]] >= budget]] = 0
    kept.eliminate_zeros()
    return kept
