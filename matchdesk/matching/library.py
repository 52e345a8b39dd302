"""A library as offices keep it: entries with a question, other wordings and an answer."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.candidates import POOL, Pairs, TableSearch, joined, pair_numbers
from matchdesk.matching.evidence import TUNED_SHARE, Clue, Items, cosine_clues
from matchdesk.matching.priors import Priors, in_a_library
from matchdesk.matching.records import Record
from matchdesk.matching.scorers import Scorers
from matchdesk.matching.search import Index
from matchdesk.matching.space import Channel, Space, Texts, pair_dots
from matchdesk.models.protocols import Floats, Indices
from matchdesk.text.normalise import join_texts

_WORDINGS_SAMPLED, _IMAGINED_DISTINCT, _REDUNDANT_BETWEEN = 300, 10, (0.55, 0.75)
_REFUSALS_COMPARED = 8
_SHORTEST_OWN_ANSWER, _MOST_ROWS_OF_AN_ANSWER = 12, 30  # others, such as 请联系客服, fit anything


class LibrarySearch(TableSearch):
    """Questions that are searched for in another table. Each of its wordings is an item."""

    is_library = True
    meaning_share = 0.3

    def __init__(
        self,
        questions: Sequence[Record],
        rows: Sequence[Record],
        scorers: Scorers,
        within_days: int | None = None,
        pool: int = POOL,
        job: Job = UNWATCHED,
    ) -> None:
        self._rows = rows
        super().__init__(questions, scorers, within_days, pool, job)

    def _fit(self, records: list[list[Record]], texts: list[Texts], job: Job) -> None:
        wordings, entries, places = _wordings(self._rows)
        own, searched, searched_texts = self._distinct(wordings)
        self.entry_of = np.array([entries[at[0]] for at in own], np.intp)
        self.searched_rows = [[places[at[0]]] for at in own]
        self._entry_count = len(self._rows)
        self._entries_with: dict[str, list[int]] = {}
        self.items_in: dict[int, list[int]] = {}
        for item, entry in enumerate(self.entry_of.tolist()):
            self.items_in.setdefault(entry, []).append(item)
        for wording, entry in zip(wordings, entries, strict=True):
            if entry in self.items_in and entry not in self._entries_with.setdefault(
                wording.text, []
            ):
                self._entries_with[wording.text].append(entry)
        both = [*texts, *searched_texts]
        if len(set(map(len, both))) > 1:
            both = [(join_texts(one),) for one in both]
        answers = [self.scorers.words.prepare(rows[0].answer) for rows in searched]
        self.space = Space(both, self.scorers.embedders, answers, job)
        self.queries, self.searched = (
            Items.of(rows, self.space.texts[part], self.space.vectors[part])
            for rows, part in ((records, slice(len(texts))), (searched, slice(len(texts), None)))
        )

    def entries_with(self, text: str) -> list[int]:
        return self._entries_with.get(text, [])

    def item_of(self, entries: Indices) -> Indices:
        return np.array([self.items_in[entry][0] for entry in entries.tolist()], np.intp)

    def _gathered(
        self,
        queries: Items,
        found: Pairs,
        labelled: Indices,
        labels: Sequence[LabelledPair],
        pool: int,
        job: Job,
    ) -> Pairs:
        """A question that the clerk has matched is a wording of its entry, for all but itself."""
        answered, refused = (self._asked(labels, same) for same in (True, False))
        asked = [
            (query, item) for query, entry in labelled.tolist() for item in self.items_in[entry]
        ]
        forced = self.compare(queries, *np.array(asked, np.intp).reshape(-1, 2).T)
        learnt = self.items_of([text for text, _ in answered], job.part(0, 0.1))
        entries = np.array([entry for _, entry in answered], np.intp)
        near = self._near_answered(queries, learnt, entries, job.part(0.1, 0.8))
        pairs = joined(found, near, forced).best(pool, len(asked))
        # A labelled question's own label must not count as evidence for that label.
        own = [
            (at, entry, item)
            for item, (text, entry) in enumerate(answered)
            for at in self._own(queries, text)
        ]
        own_keys = pair_numbers(*np.array(own, np.intp).reshape(-1, 3).T[:2])
        itself = np.isin(pairs.keys, own_keys)
        chosen = np.bincount(entries, minlength=self._entry_count)[pairs.entries] - itself
        listed = np.bincount(self.entry_of, minlength=self._entry_count)[pairs.entries]
        pairs.clues[:, Clue.CHOSEN] = np.log1p(chosen)
        pairs.clues[:, Clue.WORDINGS] = np.log(listed + chosen)
        several = np.flatnonzero(listed + chosen > 1)
        central = self._centroid_likeness(
            queries, pairs.at(several), itself[several], learnt, entries
        )
        pairs.clues[several, Clue.CENTROID] = central
        pairs.clues[:, Clue.REFUSED] = self._refused_likeness(queries, pairs, refused)
        return pairs

    @property
    def priors(self) -> Priors:
        return in_a_library(self.redundancy)

    @cached_property
    def redundancy(self) -> float:
        """From 0 to 1, by how like its nearest other entry a wording usually is."""
        alike = self._neighbours[:, Clue.LIKENESS] + self._neighbours[:, Clue.TITLE]
        usual = np.median(np.r_[alike, np.zeros(_IMAGINED_DISTINCT)])
        return float(np.interp(usual, _REDUNDANT_BETWEEN, (0, 1)))

    def _usual_clues(self) -> dict[Clue, float]:
        tuned = self._neighbours[:, Clue.TUNED]
        return super()._usual_clues() | {Clue.TUNED: float(tuned.sum() / max(len(tuned), 1))}

    @cached_property
    def _neighbours(self) -> Floats:
        """The evidence on some wordings' nearest other entries. It needs no questions."""
        vectors = self.searched.vectors
        sample = np.arange(0, len(vectors), len(vectors) // _WORDINGS_SAMPLED + 1)
        nearest = self.index.search(
            vectors[sample],
            1,
            lambda at, places: self.entry_of[places] != self.entry_of[sample[at]],
        )[:, 0]
        found = nearest >= 0
        return cosine_clues(vectors.dots(sample[found], vectors, nearest[found]), self.shares)

    def _asked(self, labels: Sequence[LabelledPair], same: bool) -> list[tuple[str, int]]:
        """The questions and entries of the labels that give this answer."""
        found = {
            (question, entry): None
            for label in labels
            if label.same is same
            for question, matched in (label[:2], label[1::-1])
            if not self.entries_with(question)
            for entry in self.entries_with(matched)
        }
        return list(found)

    def _refused_likeness(
        self, queries: Items, pairs: Pairs, refused: Sequence[tuple[str, int]]
    ) -> Floats:
        """Squared, since only a near copy of a question is turned down for the same reason."""
        latest: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=_REFUSALS_COMPARED))
        texts: dict[str, int] = {}
        for text, entry in refused:
            latest[entry].append(texts.setdefault(text, len(texts)))
        ends = np.array(
            [(entry, at) for entry, own in latest.items() for at in own], np.intp
        ).reshape(-1, 2)
        by_entry = sparse.csr_array(
            (np.ones(len(ends), bool), tuple(ends.T)), (self._entry_count, len(texts))
        )
        places, those = by_entry[pairs.entries].nonzero()
        wording = self.space.wording_of([self.scorers.words.prepare(text) for text in texts])
        alike = pair_dots(
            queries.vectors.channels[Channel.TITLE], pairs.queries[places], wording, those
        )
        itself = (
            np.array([texts.get(text, -1) for text in queries.texts], np.intp)[
                pairs.queries[places]
            ]
            == those
        )
        nearest = np.zeros(len(pairs.queries), np.float32)
        np.maximum.at(nearest, places, alike**2 * ~itself)
        return nearest

    def _own(self, queries: Items, text: str) -> list[int]:
        return self.askers(queries).get(text, [])

    def _near_answered(self, queries: Items, learnt: Items, entries: Indices, job: Job) -> Pairs:
        index = Index(learnt.vectors, self.shares | {Channel.ANSWER: 0})
        found = index.search(queries.vectors, self.pool // 2 + 1, job=job)
        for item, text in enumerate(learnt.texts):
            for query in self._own(queries, text):
                found[query, found[query] == item] = -1
        these, places = np.nonzero(found >= 0)
        those = found[these, places]
        firsts = self.item_of(entries)[those]
        # A log of past questions has wordings enough, so there only a near copy counts.
        cosines = {
            channel: own.clip(0) ** np.float32(1 + 2 * self.redundancy)
            for channel, own in queries.vectors.dots(these, learnt.vectors, those).items()
        }
        if (answers := self.searched.vectors.channels.get(Channel.ANSWER)) is not None:
            cosines[Channel.ANSWER] = pair_dots(
                queries.vectors.channels[Channel.ANSWER], these, answers, firsts
            )
        pairs = Pairs(these, entries[those], those, cosine_clues(cosines, self.shares))
        pairs = self.detailed(pairs, queries, learnt)._replace(targets=firsts)
        ours, theirs = queries.circumstances.at(these), self.searched.circumstances.at(firsts)
        return pairs.at(np.flatnonzero(ours.allow(theirs, self.within_days)))

    def _centroid_likeness(
        self,
        queries: Items,
        pairs: Pairs,
        itself: NDArray[np.bool_],
        learnt: Items,
        entries: Indices,
    ) -> Floats:
        """How much nearer than its nearest wording the mean of each entry's wordings is."""
        total = np.zeros(len(itself), np.float32)
        used, places = np.unique(pairs.entries, return_inverse=True)
        members = [_members(own, self._entry_count)[used] for own in (self.entry_of, entries)]
        for channel, rows in queries.vectors.channels.items():
            if channel is not Channel.ANSWER:
                sums = (
                    members[0] @ self.searched.vectors.channels[channel]
                    + members[1] @ learnt.vectors.channels[channel]
                )
                dots = pair_dots(rows, pairs.queries, sums, places)
                squares = (sums * sums).sum(axis=1)[places] - itself * (2 * dots - 1)
                nearest = pairs.clues[:, Clue.LIKENESS] + pairs.clues[:, Clue[channel.name]]
                total += self.shares[channel] * (
                    (dots - itself) / np.sqrt(squares.clip(1e-6)) - nearest
                )
        return total * np.float32(1 - TUNED_SHARE if Channel.TUNED in self.scorers.embedders else 1)


def _members(entries: Indices, count: int) -> sparse.csr_array:
    ones = np.ones(len(entries), np.float32)
    return sparse.csr_array((ones, (entries, np.arange(len(entries)))), (count, len(entries)))


def _wordings(rows: Sequence[Record]) -> tuple[list[Record], list[int], list[int]]:
    """Every wording as a record of its own, with its entry and the row that stands for it.

    Rows that repeat a question are one entry, whose last answer counts, so that a correction wins.
    So are rows that give one answer of their own to different questions.
    """
    keys = [(row.texts, row.place, row.zone) for row in rows]
    standing = {key: at for at, key in reversed(list(enumerate(keys)))}
    standing |= {key: at for at, key in enumerate(keys) if rows[at].answer.strip()}
    uses = Counter(rows[at].answer for at in standing.values())
    first_with: dict[object, int] = {}
    wordings, entries, places = [], [], []
    for row, key in zip(rows, keys, strict=True):
        place = standing[key]
        answer = rows[place].answer
        is_own = len(answer) >= _SHORTEST_OWN_ANSWER and uses[answer] <= _MOST_ROWS_OF_AN_ANSWER
        entry = first_with.setdefault((answer, *key[1:]) if is_own else key, place)
        for texts in (row.texts, *((one,) for one in row.wordings)):
            wordings.append(row._replace(texts=texts, answer=answer))
            entries.append(entry)
            places.append(place)
    return wordings, entries, places
