"""Training data that costs no labelling: clusters of texts that are known to mean the same.

A library's entry with its other wordings is a cluster, and so are tickets that a column ties
together. An entry with no other wording is a cluster of one: something to be told apart from.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from matchdesk.examples import Cluster, LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.models.protocols import Floats, Indices
from matchdesk.tables.columns import find_column, guess_roles
from matchdesk.tables.labelled import guess_pair_columns, holds_pairs
from matchdesk.tables.table import Table
from matchdesk.tables.vocabulary import loose, name_key
from matchdesk.text.normalise import join_texts
from matchdesk.text.wordings import split_wordings
from matchdesk.text.wordlists import WordLists

NEGATIVES_PER_TEXT = 2
_NEIGHBOURS = 10
_LOOK_ALIKE_QUANTILE = 0.75
_TEXTS_AT_ONCE = 500
_SHORTEST_OWN_ANSWER, _MOST_ROWS_OF_AN_ANSWER = 12, 30  # others, such as 请联系客服, fit anything
_LINK = re.compile(
    r"^(?:主|母|父|原|首|关联|相关|重复|合并)(?:工单|单|件|诉求|事件)(?:单?号|编号|id)?$|"
    r"^(?:重复于|合并到|并入|关联(?:编号|号))|^事件(?:编号|号|id)$|"
    r"duplicate_?of|(?:parent|master|related|linked)_?(?:ticket|id)|^incident_?(?:id|no|number)$"
)


def table_clusters(table: Table, text: str | None = None, *, types_first: bool) -> list[Cluster]:
    """Of a file, whose columns are guessed. There are none in a table of labelled pairs and,
    with `types_first`, none in tickets that have a type."""
    if holds_pairs(table) and guess_pair_columns(table).label:
        return []
    roles = guess_roles(table)

    def cells(names: Iterable[str | None]) -> list[list[str]]:
        places = [find_column(table, name) for name in names if name]
        return [[row[at] for at in places] for row in table.rows]

    texts = list(map(join_texts, cells([text] if text else roles.text)))
    if roles.wordings:
        answers = list(map(join_texts, cells([roles.answer])))
        return library_clusters(texts, cells(roles.wordings), answers)
    if types_first and roles.category:
        return []
    return linked_clusters(texts, table.columns, table.rows)


def library_clusters(
    questions: Sequence[str], wordings: Sequence[Sequence[str]], answers: Sequence[str]
) -> list[Cluster]:
    """From each row's question, cells of other wordings and answer. Rows that repeat a question,
    or give one answer of their own, are one entry."""
    rows = [
        [question, *(one for cell in cells for one in split_wordings(cell))]
        for question, cells in zip(questions, wordings, strict=True)
    ]
    asked: dict[str, dict[str, None]] = defaultdict(dict)
    for question, answer in zip(questions, answers, strict=True):
        if len(answer) >= _SHORTEST_OWN_ANSWER:
            asked[answer][question] = None
    answered = [list(own) for own in asked.values() if len(own) <= _MOST_ROWS_OF_AN_ANSWER]
    entries = join([*([question] for question in questions), *answered])
    entry_of = {question: at for at, entry in enumerate(entries) for question in entry}
    texts = [list(entry) for entry in entries]
    for question, *others in rows:
        if question:
            texts[entry_of[question]] += [one for one in others if one not in entry_of]
    return _unambiguous(texts)


def linked_clusters(
    texts: Sequence[str], columns: Sequence[str], rows: Sequence[Sequence[str]]
) -> list[Cluster]:
    """Tickets whose link column names one another, or holds one number. A ticket with no link
    may still repeat another, so it is left out."""
    if (name := _link_column(columns)) is None or not rows:
        return []
    cells = [[loose(cell) for cell in column] for column in zip(*rows, strict=True)]
    links = cells.pop(columns.index(name))
    wanted = {link for link in links if re.search("[1-9]", link)}  # not 无, - or 0
    # The tickets' own numbers are in the column that tells rows apart and holds most of the links.
    numbers = max(
        (column for column in cells if len(set(column)) >= 0.9 * len(column)),
        key=lambda column: len(wanted.intersection(column)),
        default=[],
    )
    if 2 * len(wanted.intersection(numbers)) < len(wanted):
        numbers = []
    row_of = {number: at for at, number in enumerate(numbers)}
    tied: dict[str, list[str]] = {link: [str(row_of[link])] for link in wanted & row_of.keys()}
    for at, link in enumerate(links):
        if link in wanted:
            tied.setdefault(link, []).append(str(at))
    incidents = sorted(sorted(map(int, own)) for own in join(tied.values()))
    return [own for own in _unambiguous([texts[at] for at in one] for one in incidents) if own[1:]]


def join(clusters: Iterable[Cluster]) -> list[Cluster]:
    """Clusters that share a text become one. The order of first appearance is kept."""
    place: dict[str, int] = {}
    places = [[place.setdefault(text, len(place)) for text in one if text] for one in clusters]
    edges = np.array([(own[0], at) for own in places for at in own], np.intp).reshape(-1, 2).T
    graph = sparse.coo_array((np.ones(edges.shape[1]), tuple(edges)), (len(place), len(place)))
    joined: dict[int, list[str]] = defaultdict(list)
    for text, number in zip(place, connected_components(graph, directed=False)[1], strict=True):
        joined[number].append(text)
    return list(joined.values())


def without(clusters: Iterable[Cluster], texts: Collection[str]) -> list[Cluster]:
    return [own for one in clusters if (own := [text for text in one if text not in texts])]


@dataclass(frozen=True)
class Rivals:
    """For each text, the nearest texts of other clusters, as the search by wording finds them.

    Nobody has said that those differ. One that is nearer than most true matches are is a
    look-alike, which may well mean the same, and is never taught as different.
    """

    clusters: Sequence[Cluster]
    negatives: dict[str, list[str]]
    look_alikes: dict[str, set[int]]  # the places of their clusters

    @classmethod
    def search(cls, clusters: Sequence[Cluster], words: WordLists, job: Job = UNWATCHED) -> Self:
        texts = [text for cluster in clusters for text in cluster]
        owners = np.repeat(np.arange(len(clusters)), [len(cluster) for cluster in clusters])
        asking = np.flatnonzero(np.bincount(owners)[owners] > 1)
        if not len(asking):
            return cls(clusters, {}, {})
        vectors = LexicalMatcher.for_texts(texts, words).vectors(texts)
        searched, mates = vectors.T.tocsr(), []
        found: list[tuple[int, Indices, Floats]] = []
        for block in job.blocks(tr("Preparing the labels"), len(asking), _TEXTS_AT_ONCE):
            rows = asking[block]
            cosines, own = (vectors[rows] @ searched).toarray(), owners[rows, None] == owners
            cosines[np.arange(len(rows)), rows] = 0
            mates.append((cosines * own).max(axis=1))
            cosines[own] = -1
            nearest = np.argsort(-cosines, axis=1, kind="stable")[:, :_NEIGHBOURS]
            found += zip(rows, nearest.copy(), np.take_along_axis(cosines, nearest, 1), strict=True)
        ceiling = np.quantile(np.concatenate(mates), _LOOK_ALIKE_QUANTILE)
        negatives, look_alikes = {}, {}
        for row, places, likeness in found:
            doubted = look_alikes[texts[row]] = set(owners[places[likeness > ceiling]].tolist())
            others = places[likeness >= 0]
            negatives[texts[row]] = [texts[at] for at in others if owners[at] not in doubted]
        return cls(clusters, negatives, look_alikes)

    def pairs(
        self, asked: Collection[str], avoided: Collection[str], seed: int
    ) -> list[LabelledPair]:
        """For each text that is `asked`, one match and some hard negatives, none `avoided`."""
        chance, pairs = random.Random(seed), []
        for cluster in self.clusters:
            for text in (text for text in cluster if text in asked):
                mates = [one for one in cluster if one != text and one not in avoided]
                rivals = [one for one in self.negatives.get(text, ()) if one not in avoided]
                drawn = chance.sample(rivals, min(len(rivals), NEGATIVES_PER_TEXT))
                if mates:
                    pairs.append(LabelledPair(text, chance.choice(mates), True))
                    pairs += [LabelledPair(text, rival, False) for rival in drawn]
        return pairs


def _unambiguous(clusters: Iterable[Cluster]) -> list[Cluster]:
    """A text that stands in several, such as 无 or 同上, tells nothing about any."""
    distinct = [list(dict.fromkeys(cluster)) for cluster in clusters]
    uses = Counter(text for cluster in distinct for text in cluster)
    return without(distinct, {"", *(text for text, count in uses.items() if count > 1)})


def _link_column(columns: Sequence[str]) -> str | None:
    """The one that ties tickets together, such as 主工单号, 关联工单 or 重复于."""
    return next((name for name in columns if _LINK.search(name_key(name))), None)
