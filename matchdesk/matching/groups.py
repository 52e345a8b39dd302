"""Gathering matched rows into incidents.

Two groups join when their rows are alike *on average*, so one ambiguous row cannot chain two
incidents together. Likeness is shared wording, which can be averaged over all pairs without
scoring them, overruled by the model wherever the model has scored a pair.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.entries import Entry, Fences, distinct_entries
from matchdesk.matching.ranking import match_within
from matchdesk.matching.search import Index
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.models.zero_label import Engine

# Two single rows join exactly when the model calls them the same. An average over more pairs is
# less noisy, so the bar falls as the groups grow.
_PAIR_BAR = LexicalMatcher.threshold
_LOWEST_BAR = _PAIR_BAR / 3
_BAR_FALLS_BY = 1 / 3


def find_groups(
    rows: Sequence[Entry],
    scores: Mapping[tuple[int, int], float],
    threshold: float,
    lexical: LexicalMatcher,
    labels: Iterable[LabelledPair] = (),
    job: Job = UNWATCHED,
) -> list[list[int]]:
    """Groups of two or more places in `rows`: the largest first, each led by its typical row.

    `scores` holds the model's score for pairs of places. Labels bind; where they contradict each
    other, "different" wins.
    """
    distinct = distinct_entries(rows)
    entries, rows_of = list(distinct), list(distinct.values())
    entry_at = {row: at for at, own in enumerate(rows_of) for row in own}
    graph = _Graph(entries, lexical)
    for (row, other), score in scores.items():
        graph.link(entry_at[row], entry_at[other], score / max(threshold, 1e-6))
    graph.bind(labels)
    graph.grow(job)
    groups = [[row for at in members for row in rows_of[at]] for members in graph.members()]
    return sorted((rows for rows in groups if len(rows) > 1), key=lambda g: (-len(g), min(g)))


@dataclass
class _Group:
    members: list[int]
    wording: dict[int, float]  # the sum of the members' vectors
    zone: str
    sure: list[list[int]]  # the parts of it that cleared their bars, or all of it
    likeness: dict[int, float] = field(default_factory=dict)  # summed, to each linked group
    apart: set[int] = field(default_factory=set)


class _Graph:
    def __init__(self, entries: list[Entry], lexical: LexicalMatcher) -> None:
        self._entries = entries
        self._vectors = lexical.vectors([entry.text for entry in entries])
        self._groups = {
            at: _Group([at], self._wording(at), entry.zone, [[at]])
            for at, entry in enumerate(entries)
        }
        self._group_of = list(range(len(entries)))

    def link(self, one: int, other: int, sureness: float) -> None:
        """`sureness` is the model's score over its threshold."""
        if one != other:
            first, second = self._groups[one], self._groups[other]
            overrule = max if sureness >= 1 else min
            likeness = overrule(_dot(first.wording, second.wording), _PAIR_BAR * sureness)
            first.likeness[other] = second.likeness[one] = likeness

    def bind(self, labels: Iterable[LabelledPair]) -> None:
        fences, places = Fences(self._entries), defaultdict(list)
        for at, entry in enumerate(self._entries):
            places[entry.text].append(at)
        for text_a, text_b, same in sorted(labels, key=lambda label: label.same):
            ends = list(product(places[text_a], places[text_b]))
            if same:
                # Rules choose among the rows that share a text, but never overrule the clerk.
                ends = [
                    (a, b) for a, b in ends if fences.allow(self._entries[a], slice(b, b + 1))
                ] or ends[:1]
            for a, b in ends:
                one, other = self._group_of[a], self._group_of[b]
                if not same and one != other:
                    self._groups[one].apart.add(other)
                    self._groups[other].apart.add(one)
                elif one != other and other not in self._groups[one].apart:
                    self._join(one, other, sure=True)

    def grow(self, job: Job) -> None:
        """Join the most alike groups first. A join below its bar counts only if a later one
        clears its own: an incident may have many fairly alike rows and no two very alike."""
        queue = [offer for one in self._groups if (offer := self._best_offer(one))]
        heapq.heapify(queue)
        offers, stage = len(queue), tr("Gathering groups")
        while queue:
            job.report(stage, offers - len(queue), offers)
            negated, one, other = heapq.heappop(queue)
            if self._may_join(one, other) and -negated == self._average(one, other):
                sure = -negated >= _PAIR_BAR / self._pairs(one, other) ** _BAR_FALLS_BY
                one = self._join(one, other, sure=sure)
            if one in self._groups and (offer := self._best_offer(one)):
                heapq.heappush(queue, offer)

    def members(self) -> Iterator[list[int]]:
        """Each group's entries, the one nearest to all the others first."""
        for group in self._groups.values():
            for part in group.sure:
                yield sorted(part, key=lambda at: -_dot(self._wording(at), group.wording))

    def _best_offer(self, one: int) -> tuple[float, int, int] | None:
        averages = ((self._average(one, other), other) for other in self._groups[one].likeness)
        offers = (
            (-average, one, other)
            for average, other in averages
            if average >= _LOWEST_BAR and self._may_join(one, other)
        )
        return min(offers, default=None)

    def _average(self, one: int, other: int) -> float:
        return self._groups[one].likeness[other] / self._pairs(one, other)

    def _pairs(self, one: int, other: int) -> int:
        return len(self._groups[one].members) * len(self._groups[other].members)

    def _may_join(self, one: int, other: int) -> bool:
        if one not in self._groups or other not in self._groups:
            return False
        zones = {self._groups[one].zone, self._groups[other].zone} - {""}
        return len(zones) < 2 and other not in self._groups[one].apart

    def _join(self, *pair: int, sure: bool) -> int:
        """Move the smaller group into the larger, and return the larger."""
        gone_at, kept_at = sorted(pair, key=lambda at: len(self._groups[at].members))
        kept, gone = self._groups[kept_at], self._groups.pop(gone_at)
        for at in (kept.likeness.keys() | gone.likeness.keys()) - set(pair):
            third = self._groups[at]
            kept.likeness[at] = third.likeness[kept_at] = sum(
                part.likeness[at] if at in part.likeness else _dot(part.wording, third.wording)
                for part in (kept, gone)
            )
            third.likeness.pop(gone_at, None)
        kept.likeness.pop(gone_at, None)
        for at in gone.apart:
            self._groups[at].apart.remove(gone_at)
            self._groups[at].apart.add(kept_at)
        for ngram, weight in gone.wording.items():
            kept.wording[ngram] = kept.wording.get(ngram, 0.0) + weight
        for member in gone.members:
            self._group_of[member] = kept_at
        kept.members += gone.members
        kept.sure = [sorted(kept.members)] if sure else kept.sure + gone.sure
        kept.apart |= gone.apart
        kept.zone = kept.zone or gone.zone
        return kept_at

    def _wording(self, at: int) -> dict[int, float]:
        own = slice(*self._vectors.indptr[at : at + 2])
        ngrams, weights = self._vectors.indices[own], self._vectors.data[own]
        return dict(zip(ngrams.tolist(), weights.tolist(), strict=True))


def _dot(one: dict[int, float], other: dict[int, float]) -> float:
    return sum(one[ngram] * other[ngram] for ngram in one.keys() & other.keys())


def group_texts(texts: Sequence[str], engine: Engine, job: Job = UNWATCHED) -> list[list[int]]:
    """Groups of places in `texts`, outside any task."""
    entries = [Entry(text) for text in texts]
    index = Index(entries, engine.vectorizer, job.part(0, 0.4))
    hits = match_within(index, engine.rescorer, 5, job=job.part(0.4, 0.8))
    scores = {(place, at): score for place, own in hits.items() for at, score in own}
    threshold = engine.matcher.threshold
    return find_groups(entries, scores, threshold, engine.vectorizer.lexical, job=job.part(0.8, 1))
