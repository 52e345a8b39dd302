"""Each row's candidates with the evidence on them, in its own table or in a library."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.evidence import (
    TUNED_SHARE,
    Baseline,
    Clue,
    Items,
    add_details,
    add_overlap,
    cosine_clues,
)
from matchdesk.matching.priors import IN_A_TABLE, Priors
from matchdesk.matching.records import Record, agreement
from matchdesk.matching.scorers import Scorers
from matchdesk.matching.search import Index
from matchdesk.matching.space import Channel, Space, Texts
from matchdesk.models.protocols import Floats, Indices, Pair
from matchdesk.text.boilerplate import is_placeholder

POOL = 10
"""How many candidates each row has, unless more are asked for."""

_ANSWER_SHARE = 0.5
_FEW_ITEMS = 10  # too few to show what an ordinary candidate looks like
_MOST_OF_ONE_TEXT = 30
_QUERIES_AT_ONCE = 5_000


class Pairs(NamedTuple):
    queries: Indices
    entries: Indices  # in a table, each item is an entry
    targets: Indices  # the searched item that came nearest
    clues: Floats

    def at(self, places: Indices) -> "Pairs":
        return Pairs(*(own[places] for own in self))  # type: ignore[arg-type]

    def best(self, count: int, keep: int = 0) -> "Pairs":
        """Each query's `count` nearest entries, and the last `keep` pairs whatever their rank."""
        nearness = self.clues[:, Clue.LIKENESS] + TUNED_SHARE * self.clues[:, Clue.TUNED]
        order = np.lexsort((-nearness, self.queries))
        keys = self.keys
        order = order[np.sort(np.unique(keys[order], return_index=True)[1])]
        wanted = ranks(self.queries[order]) < count
        return self.at(order[wanted | np.isin(keys[order], keys[len(keys) - keep :])])

    @property
    def keys(self) -> Indices:
        return pair_numbers(self.queries, self.entries)


def pair_numbers(queries: Indices, entries: Indices) -> Indices:
    numbers: Indices = np.asarray(queries, np.intp) << 32 | np.asarray(entries, np.intp)
    return numbers


def joined(*parts: Pairs) -> Pairs:
    return Pairs(*map(np.concatenate, zip(*parts, strict=True)))


def ranks(owners: Indices) -> Indices:
    """Each one's place among those of its owner. `owners` are in order."""
    return np.arange(len(owners)) - owners.searchsorted(owners)


class TableSearch:
    """Rows that are searched for one another. Rows that differ only in their days are one item."""

    is_library = False
    meaning_share = 0.15  # an incident is a name and a place, which wording tells better

    def __init__(
        self,
        rows: Sequence[Record],
        scorers: Scorers,
        within_days: int | None = None,
        pool: int = POOL,
        job: Job = UNWATCHED,
    ) -> None:
        self.scorers, self.within_days, self.pool = scorers, within_days, pool
        self.rows_of, records, texts = self._distinct(rows)
        self._fit(records, texts, job.part(0, 0.6))
        self.index = Index(self.searched.vectors, self.shares)
        self.found = self.search(self.queries, job.part(0.6, 1))
        self.smallness = _FEW_ITEMS / (_FEW_ITEMS + len(self.searched))
        self._baseline = Baseline(
            self.found.clues,
            self.found.queries,
            self.shares,
            self._usual_clues(),
            _FEW_ITEMS / (_FEW_ITEMS + min(len(self.searched), len(self.queries))),
        )
        self.items_with = places_by_text(self.queries.texts)

    def _fit(self, records: list[list[Record]], texts: list[Texts], job: Job) -> None:
        self.space = Space(texts, self.scorers.embedders, job=job, by_names=True)
        self.queries = self.searched = Items.of(records, self.space.texts, self.space.vectors)
        self.entry_of = np.arange(len(texts))
        self.searched_rows = self.rows_of

    def _usual_clues(self) -> dict[Clue, float]:
        return {Clue.SHARED: 1.5, Clue.COVERED: 0.2}

    @property
    def shares(self) -> dict[Channel, float]:
        meaning = self.meaning_share if Channel.MEANING in self.scorers.embedders else 0
        wording = 1 - meaning if self.scorers.by_wording else 0
        return {
            Channel.TITLE: wording * self.space.title_share,
            Channel.DETAILS: wording * (1 - self.space.title_share),
            Channel.ANSWER: wording * _ANSWER_SHARE,
            Channel.MEANING: 1 - wording,
            Channel.TUNED: TUNED_SHARE / (1 - TUNED_SHARE),
        }

    def entries_with(self, text: str) -> list[int]:
        return self.items_with.get(text, [])

    def items_of(self, texts: Sequence[str], job: Job = UNWATCHED) -> Items:
        """For texts that are no rows, such as a typed question."""
        stripped = self.space.strip([(self.scorers.words.prepare(text),) for text in texts])
        records = [[Record((text,))] for text in texts]
        return Items.of(records, stripped, self.space.vectors_of(stripped, job))

    def search(self, queries: Items, job: Job = UNWATCHED, *, pool: int = 0) -> Pairs:
        ours, theirs, pool = queries.circumstances, self.searched.circumstances, pool or self.pool
        ruled = self.within_days is not None or ours.zones.any()

        def allowed(query: int, places: Indices | slice) -> NDArray[np.bool_]:
            return ours.at(query).allow(theirs.at(places), self.within_days)

        count = 2 * pool + 1 if self.index.is_rough or self.is_library else pool + 1
        found = self.index.search(
            queries.vectors, count, allowed if ruled else None, job.part(0, 0.6)
        )
        if queries is self.searched:
            found[found == np.arange(len(found))[:, None]] = -1
        parts = [self.compare(queries, found[:0, 0], found[:0, 0])]
        for block in job.part(0.6, 1).blocks(
            tr("Weighing the candidates"), len(found), _QUERIES_AT_ONCE
        ):
            these, places = np.nonzero(found[block] >= 0)
            parts.append(
                self.compare(queries, these + block.start, found[block][these, places], pool)
            )
        return joined(*parts)

    def compare(self, queries: Items, these: Indices, those: Indices, pool: int = 0) -> Pairs:
        """The evidence on pairs of items; with `pool`, on that many for each query."""
        cosines = queries.vectors.dots(these, self.searched.vectors, those)
        pairs = Pairs(these, self.entry_of[those], those, cosine_clues(cosines, self.shares))
        return self.detailed(pairs.best(pool) if pool else pairs, queries, self.searched)

    def detailed(self, pairs: Pairs, queries: Items, searched: Items) -> Pairs:
        sides = queries, pairs.queries, searched, pairs.targets
        add_details(pairs.clues, *sides)
        add_overlap(pairs.clues, *sides, self.space.rarity)
        return pairs

    def resolve(self, queries: Items, labelled: Sequence[Pair]) -> Indices:
        """Rows of (query, entry, label) for the labels that are about a query and an entry."""
        askers, found = self.askers(queries), []
        for label, texts in enumerate(labelled):
            for asked, matched in {texts, texts[::-1]}:
                ends = [
                    (query, entry, label)
                    for query in askers.get(asked, ())[:_MOST_OF_ONE_TEXT]
                    for entry in self.entries_with(matched)[:_MOST_OF_ONE_TEXT]
                    if query != entry or queries is not self.searched
                ]
                found += self._meant(queries, ends) if ends[1:] and asked != matched else ends
        return np.array(sorted(found), np.intp).reshape(-1, 3)

    def _meant(
        self, queries: Items, ends: list[tuple[int, int, int]]
    ) -> list[tuple[int, int, int]]:
        """Where several districts have one text, a label is about rows of the same district."""
        these, those, _ = np.array(ends).T
        ours, theirs = (
            queries.circumstances.at(these),
            self.searched.circumstances.at(self.item_of(those)),
        )
        fitting = ours.allow(theirs, self.within_days) & (
            agreement(ours.places, theirs.places) >= 0
        )
        return list(compress(ends, fitting)) or ends[:1]

    @property
    def priors(self) -> Priors:
        return IN_A_TABLE

    def identical(self, queries: Items, pairs: Pairs) -> NDArray[np.bool_]:
        """The very same text, and not from another district."""
        numbers = {text: at for at, text in enumerate(queries.texts)}
        # Only the texts that were found are looked up, so that one typed query stays quick.
        targets, places = np.unique(pairs.targets, return_inverse=True)
        ours, theirs = (
            np.array([numbers.get(text, -1) for text in texts], np.intp)
            for texts in (queries.texts, map(self.searched.texts.__getitem__, targets.tolist()))
        )
        same: NDArray[np.bool_] = ours[pairs.queries] == theirs[places]
        same &= pairs.clues[:, Clue.OTHER_DISTRICT] == 0
        return same

    def item_of(self, entries: Indices) -> Indices:
        return entries

    def askers(self, queries: Items) -> dict[str, list[int]]:
        return self.items_with if queries is self.queries else places_by_text(queries.texts)

    def candidates(
        self, queries: Items, labelled: Indices, labels: Sequence[LabelledPair], pool: int, job: Job
    ) -> Pairs:
        """What the search finds and the `labelled` (query, entry) pairs, with all clues."""
        found = self.found if queries is self.queries else self.search(queries, job, pool=pool)
        pairs = self._gathered(
            queries, found, labelled, labels, pool or self.pool, job.part(0, 0.3)
        )
        self._baseline.apply(pairs.clues)
        if model := self.scorers.model:
            ends = zip(pairs.queries.tolist(), pairs.targets.tolist(), strict=True)
            texts = [(queries.texts[a], self.searched.texts[b]) for a, b in ends]
            pairs.clues[:, Clue.MODEL] = model(texts, job.part(0.3, 1))
        return pairs

    def _gathered(
        self,
        queries: Items,
        found: Pairs,
        labelled: Indices,
        labels: Sequence[LabelledPair],
        pool: int,
        job: Job,
    ) -> Pairs:
        missing = np.unique(labelled[~np.isin(pair_numbers(*labelled.T), found.keys)], axis=0)
        return joined(found, self.compare(queries, *missing.T))

    def _distinct(
        self, rows: Iterable[Record]
    ) -> tuple[list[list[int]], list[list[Record]], list[Texts]]:
        """For each item: its rows' places, those rows, and its prepared texts."""
        rows = list(rows)
        places: dict[object, list[int]] = defaultdict(list)
        for at, row in enumerate(rows):
            places[row.texts, row.place, row.zone, self.within_days is not None and row.day].append(
                at
            )
        prepared = (
            (
                own,
                tuple(
                    "" if is_placeholder(text) else text
                    for text in map(self.scorers.words.prepare, rows[own[0]].texts)
                ),
            )
            for own in places.values()
        )
        kept = [(own, texts) for own, texts in prepared if any(texts)]
        return (
            [own for own, _ in kept],
            [[rows[at] for at in own] for own, _ in kept],
            [texts for _, texts in kept],
        )


def places_by_text(texts: Iterable[str]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for at, text in enumerate(texts):
        places.setdefault(text, []).append(at)
    return places
