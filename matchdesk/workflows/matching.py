"""Finding a task's matches, searching it for a typed text, and explaining a pair."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.entries import Entry
from matchdesk.matching.ranking import Hit, match_against, match_within
from matchdesk.scoring import Explanation, Side
from matchdesk.store.datasets import Row
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import labels_of
from matchdesk.store.matches import Link, Match, list_links, matched_row_ids, put_links
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, get_task
from matchdesk.text.tokens import Token
from matchdesk.workflows.outcomes import record_results, results_basis
from matchdesk.workflows.snapshots import Snapshot, snapshot

MATCHES_PER_ROW = 5


def find_matches(project: Project, task_id: int, job: Job = UNWATCHED) -> None:
    """Bring the task's matches up to date. After an append, only the new rows are matched."""
    job.report(tr("Reading the texts"))
    task, now = get_task(project, task_id), snapshot(project, task_id)
    index, rescorer = now.index(job.part(0, 0.4)), now.engine.rescorer
    fresh = _appended_places(project, task, now)
    job = job.part(0.4, 1)
    if task.library_id:
        places = range(len(now.rows)) if fresh is None else fresh
        asked = [now.entries[place] for place in places]
        hits = dict(
            zip(places, match_against(asked, index, rescorer, MATCHES_PER_ROW, job), strict=True)
        )
    else:
        hits = match_within(index, rescorer, MATCHES_PER_ROW, fresh, job)
        if fresh is not None:
            hits |= _older_rows_revised(project, task, now.rows, hits)
    links = list(_links(hits, now))
    job.check()
    with project.db.transaction():
        replaced = None if fresh is None else [now.rows[place].id for place in hits]
        put_links(project, task_id, links, replaced)
        record_results(project, task, now.basis, now.engine.matcher.threshold)


def search(
    project: Project, task_id: int, text: str, top: int = 20, job: Job = UNWATCHED
) -> list[Match]:
    """The rows most like a typed text, which stands in each match as row 0."""
    now, typed = snapshot(project, task_id), Row(0, 0, text.strip(), [])
    (hits,) = match_against([Entry(typed.text)], now.index(job), now.engine.rescorer, top, job)
    found = [
        Match(typed, now.searched_rows[place], rank, score, None)
        for rank, (place, score) in enumerate(hits, 1)
    ]
    return with_present_labels(project, task_id, found)


def with_present_labels(project: Project, task_id: int, matches: Sequence[Match]) -> list[Match]:
    keys = [pair_key(match.row.text, match.match.text) for match in matches]
    labels = labels_of(project, task_id, keys)
    return [
        match._replace(verdict=labels[key].verdict if key in labels else None)
        for match, key in zip(matches, keys, strict=True)
    ]


def explain_pair(project: Project, task_id: int, text_a: str, text_b: str) -> Explanation:
    return snapshot(project, task_id).engine.matcher.explain(text_a, text_b)


def explain_passages(project: Project, task_id: int, a: Token, b: Token) -> Explanation:
    """Explain two passages of long texts, with offsets that point into the whole texts."""
    explanation = explain_pair(project, task_id, a.text, b.text)
    starts = {Side.A: a.start, Side.B: b.start, None: 0}

    def moved(tokens: Sequence[Token], side: Side | None) -> list[Token]:
        return [
            Token(text, start + starts[side], end + starts[side]) for text, start, end in tokens
        ]

    maps = [
        replace(
            one, rows=moved(one.rows, one.row_side), columns=moved(one.columns, one.column_side)
        )
        for one in explanation.maps
    ]
    return replace(explanation, maps=maps)


def _appended_places(project: Project, task: Task, now: Snapshot) -> list[int] | None:
    """Where the rows are that came since the last matching; None if more than that changed."""
    before = results_basis(project, task)
    if before is None or not before.imports:
        return None
    if before != replace(now.basis, imports=now.basis.imports[: len(before.imports)]):
        return None
    matched = matched_row_ids(project, task.id)
    return [place for place, row in enumerate(now.rows) if row.id not in matched]


def _older_rows_revised(
    project: Project, task: Task, rows: Sequence[Row], fresh: Mapping[int, list[Hit]]
) -> dict[int, list[Hit]]:
    """New lists for the older rows that a new row matches, or that lost a match to a change."""
    place_of = {row.id: place for place, row in enumerate(rows)}
    gained: dict[int, list[Hit]] = defaultdict(list)
    for place, hits in fresh.items():
        for hit in hits:
            if hit.place not in fresh:
                gained[hit.place].append(Hit(place, hit.score))
    links = [link for link in list_links(project, task.id) if link[0] in place_of]
    touched = {*gained, *(place_of[row] for row, match, _ in links if match not in place_of)}
    revised = {place: gained[place] for place in touched}
    for row, match, score in links:
        if place_of[row] in revised and match in place_of:
            revised[place_of[row]].append(Hit(place_of[match], score))
    return {
        place: sorted(hits, key=lambda hit: (-hit.score, hit.place))[:MATCHES_PER_ROW]
        for place, hits in revised.items()
    }


def _links(hits: Mapping[int, list[Hit]], now: Snapshot) -> Iterator[Link]:
    for place in sorted(hits):
        row = now.rows[place]
        for rank, (at, score) in enumerate(hits[place], 1):
            match = now.searched_rows[at]
            yield Link(row.id, match.id, rank, score, pair_key(row.text, match.text))
