"""The second stage of matching: the model in use rescores what the search proposed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.entries import Entry, distinct_entries
from matchdesk.matching.search import Found, Index
from matchdesk.models.protocols import Matcher, Pair

SPARE_CANDIDATES = 5
"""How many more candidates are rescored than are kept."""


class Hit(NamedTuple):
    place: int  # among the rows that were indexed
    score: float


def match_against(
    queries: Sequence[Entry],
    library: Index,
    rescorer: Matcher | None,
    top: int,
    job: Job = UNWATCHED,
) -> list[list[Hit]]:
    """Each query's best rows in another table. A text that the library repeats is listed once."""
    asked = distinct_entries(queries)
    hits: list[list[Hit]] = [[] for _ in queries]
    for places, ranked in zip(
        asked.values(), _rank(list(asked), library, rescorer, top, job), strict=True
    ):
        by_text: dict[str, Hit] = {}
        for at, score in ranked:
            by_text.setdefault(library.entries[at].text, Hit(library.rows_of[at][0], score))
        for place in places:
            hits[place] = list(by_text.values())[:top]
    return hits


def match_within(
    table: Index,
    rescorer: Matcher | None,
    top: int,
    only: Iterable[int] | None = None,
    job: Job = UNWATCHED,
) -> dict[int, list[Hit]]:
    """The best other rows for every row that has a text, or for those at the places in `only`."""
    wanted = None if only is None else set(only)
    asked = [
        at for at, rows in enumerate(table.rows_of) if wanted is None or not wanted.isdisjoint(rows)
    ]
    # One more, since a row finds itself.
    rankings = _rank([table.entries[at] for at in asked], table, rescorer, top + 1, job)
    return {
        place: list(islice(_other_rows(place, ranked, table), top))
        for at, ranked in zip(asked, rankings, strict=True)
        for place in table.rows_of[at]
        if wanted is None or place in wanted
    }


def _other_rows(place: int, ranked: list[tuple[int, float]], table: Index) -> Iterator[Hit]:
    for at, score in ranked:
        yield from (Hit(row, score) for row in table.rows_of[at] if row != place)


def _rank(
    queries: list[Entry], index: Index, rescorer: Matcher | None, top: int, job: Job
) -> list[list[tuple[int, float]]]:
    """For each query, (place in the index's entries, score), best first."""
    count = top + SPARE_CANDIDATES
    if rescorer is None:
        found = index.search(queries, count, job)
    else:
        proposed = index.search(queries, count, job.part(0, 0.3))
        found = _rescored(queries, proposed, index, rescorer, job.part(0.3, 1))
    # Identical texts are the same whatever a network makes of them.
    return [
        sorted(
            (
                (at, 1.0 if index.entries[at].text == query.text else score)
                for at, score in zip(*own, strict=True)
            ),
            key=lambda scored: -scored[1],
        )
        for query, own in zip(queries, found, strict=True)
    ]


def _rescored(
    queries: list[Entry], proposed: list[Found], index: Index, rescorer: Matcher, job: Job
) -> list[Found]:
    candidates = [
        [_unordered(query.text, index.entries[at].text) for at in own.places]
        for query, own in zip(queries, proposed, strict=True)
    ]
    pairs = list(dict.fromkeys(pair for row in candidates for pair in row if pair[0] != pair[1]))
    scores = dict(zip(pairs, rescorer.score(pairs, job).tolist(), strict=True))
    return [
        Found(own.places, [scores.get(pair, 1.0) for pair in row])
        for own, row in zip(proposed, candidates, strict=True)
    ]


def _unordered(text_a: str, text_b: str) -> Pair:
    return (text_a, text_b) if text_a <= text_b else (text_b, text_a)
