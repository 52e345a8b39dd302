"""The whole job: from candidates and labels to each row's matches, verdict and group."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

import numpy as np

from matchdesk.evaluation.calibration import Doubles, sigmoid
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.candidates import TableSearch, pair_numbers, ranks
from matchdesk.matching.evidence import Items
from matchdesk.matching.groups import Grouping, Ties
from matchdesk.matching.ranking import ENOUGH_REJECTED, Judgement, LearntWeights, Ranking, Said
from matchdesk.matching.records import Record
from matchdesk.matching.scorers import Scorers
from matchdesk.matching.verdicts import Band
from matchdesk.models.protocols import Indices
from matchdesk.store.tasks import USUAL_PRECISION

SHOWN = 5
"""How many matches a row is given."""

_SUREST = 0.99  # only the clerk's word, or the very same text, scores 1
_WEAKEST_TIE = 0.03
_BANDS = list(Band)
_SAME, _CHECK, _DIFFERENT = map(_BANDS.index, (Band.SAME, Band.CHECK, Band.DIFFERENT))


Hit = tuple[int, float]
"""A place among the searched rows, and its score."""


class Linkage:
    """The results of a search's own rows, or of other `queries` under known `weights`."""

    def __init__(
        self,
        search: TableSearch,
        labels: Sequence[Judgement] = (),
        precision: float = USUAL_PRECISION,
        threshold: float | None = None,
        job: Job = UNWATCHED,
        *,
        queries: Items | None = None,
        weights: LearntWeights | None = None,
        pool: int = 0,
    ) -> None:
        self.search, self._job = search, job
        self._queries = search.queries if queries is None else queries
        self._within = self._queries is search.searched
        self._parted = {a for a, b, same, *_ in labels if a == b and same is False}
        self._label_count = len(labels)
        self._ranking = ranking = Ranking(search, self._queries, labels, pool, job)
        self.weights = weights or ranking.learn(precision, threshold)
        self._odds = ranking.log_odds(self.weights.clues)
        self._accepted, self._rejected = (
            ranking.said == Said.ACCEPTED,
            ranking.said == Said.REJECTED,
        )
        self._order = np.lexsort(
            (-self._odds, self._rejected, ~self._accepted, ranking.pairs.queries)
        )
        self._judge()

    def hits(self, top: int = SHOWN) -> list[list[Hit]]:
        """Each item's matches, apart from its own rows. A rejected one keeps a place, the last."""
        pairs, rows = self._ranking.pairs, self.search.searched_rows
        unrejected = np.lexsort((-self._odds, ~self._accepted, pairs.queries))
        listed = np.zeros(len(unrejected), bool)
        listed[unrejected[ranks(pairs.queries[unrejected]) < top]] = listed[self._best] = True
        order = self._order[listed[self._order]]
        hits: list[list[Hit]] = [[] for _ in range(len(self._queries))]
        columns = (
            own[order].tolist() for own in (pairs.queries, pairs.targets, self._scores.round(6))
        )
        for query, target, score in zip(*columns, strict=True):
            own = hits[query]
            for place in rows[target][: top - len(own)]:
                own.append((place, score))
        return hits

    def rows(self, top: int = SHOWN) -> Iterator[tuple[int, list[Hit], Band]]:
        """The place, matches and verdict of every row that has something to match."""
        items = self.search.rows_of, self._queries.texts, self.hits(top), self.bands
        for places, text, hits, band in zip(*items, strict=True):
            repeated = self._within and len(places) > 1 and text not in self._parted
            for place in places:
                if repeated:
                    twins = islice(((at, 1.0) for at in places if at != place), top)
                    yield place, [*twins, *hits][:top], Band.SAME
                else:
                    yield place, hits, band

    @cached_property
    def bands(self) -> list[Band]:
        """Of each item. A sure match that labels keep it from joining is left to the clerk."""
        bands = self._bands.copy()
        if self._within:
            alone = np.bincount(self._group_of)[self._group_of] == 1
            bands[(bands == _SAME) & alone & self.unlabelled] = _CHECK
        return [_BANDS[band] for band in bands.tolist()]

    def groups(self) -> list[list[int]]:
        """Of two or more rows' places: the largest first, each led by its typical row."""
        pairs, group_of = self._ranking.pairs, self._group_of
        inside = group_of[pairs.queries] == group_of[pairs.entries]
        typical = np.bincount(pairs.entries, inside * self._scores, len(group_of))
        sizes, members = np.bincount(group_of), dict[int, list[int]]()
        for item in np.argsort(-typical, kind="stable").tolist():
            if sizes[group_of[item]] > 1 or self._queries.texts[item] not in self._parted:
                members.setdefault(group_of[item], []).extend(self.search.rows_of[item])
        found = (own for own in members.values() if len(own) > 1)
        return sorted(found, key=lambda own: (-len(own), min(own)))

    def label_scores(self) -> Doubles:
        """The score of each label's pair; 0 where its texts are not there to be matched."""
        scores = np.zeros(self._label_count)
        np.maximum.at(scores, self._ranking.label_of, self._scores[self._ranking.labelled])
        return scores

    def _judge(self) -> None:
        ranking, odds, weights, count = self._ranking, self._odds, self.weights, len(self._queries)
        queries, rejected = ranking.pairs.queries, self._rejected
        best, standing = ranking.leaders(np.where(rejected, -50, odds), self._order)
        self._best, askers = best, queries[best]
        top, sureness = np.zeros((2, count))
        top[askers], sureness[askers] = odds[best], ranking.sureness(standing, weights.right)
        # The others are as far behind the best in score as they are in odds.
        self._scores = np.minimum(
            sigmoid(sureness[queries] - (top[queries] - odds).clip(0)), _SUREST
        )
        self._scores[ranking.identical | self._accepted] = 1
        self._scores[rejected] = 0
        passed_over = ranking.per_query(rejected & (odds >= top[queries]))[askers]
        refused = (passed_over >= ENOUGH_REJECTED) | rejected[best]
        rules = [
            (self._accepted[best], _SAME),
            (ranking.said[best] == Said.UNSURE, _CHECK),
            (refused, _DIFFERENT),
            (self._scores[best] >= weights.scale.threshold, _SAME),
            (sigmoid(standing @ weights.alone) >= weights.scale.alone_from, _DIFFERENT),
        ]
        self._bands = np.full(count, _DIFFERENT)
        self._bands[askers] = np.select(
            [one[0] for one in rules], [one[1] for one in rules], _CHECK
        )
        self.best_scores, self.unlabelled = np.zeros(count), np.zeros(count, bool)
        self.best_scores[askers] = self._scores[best]
        self.best_entries = np.zeros(count, np.intp)
        self.best_entries[askers] = ranking.pairs.entries[best]
        asked = ranking.per_query(ranking.said != Said.NOTHING)[askers] >= SHOWN - 1
        self.unlabelled[askers] = (ranking.said[best] == Said.NOTHING) & ~refused & ~asked

    @cached_property
    def _group_of(self) -> Indices:
        ranking, zones = self._ranking, self._queries.circumstances.zones
        ends = np.column_stack(ranking.pairs[:2])
        grouping = Grouping(len(self._queries), apart=ends[self._rejected])
        grouping.bind(ends[self._accepted & ~ranking.merges])
        # Scores judge a row's best match, and understate its other partners.
        chances = np.where(self._accepted, 1, sigmoid(self._odds) * ~self._rejected)
        tied = (self._bands != _DIFFERENT)[ends].all(axis=1) & (chances > _WEAKEST_TIE)
        tied = np.flatnonzero(tied & ~ranking.merges)
        once = tied[np.unique(pair_numbers(*np.sort(ends[tied]).T), return_index=True)[1]]
        grouping.grow(Ties(ends[once], chances[once]), zones, job=self._job)
        # A row that is surely the same as another is never left on its own.
        left = (np.bincount(grouping.group_of)[grouping.group_of] == 1) & (self._bands == _SAME)
        grouping.bind(ends[self._best[left[ends[self._best, 0]]]], zones)
        grouping.bind(ends[self._accepted & ranking.merges])
        return grouping.group_of


def group_texts(texts: Sequence[str], scorers: Scorers, job: Job = UNWATCHED) -> list[list[int]]:
    """Groups of places in `texts`, outside any task."""
    return Linkage(TableSearch([Record((text,)) for text in texts], scorers, job=job)).groups()
