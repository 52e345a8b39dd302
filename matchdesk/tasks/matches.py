"""Finding and storing a task's matches."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.matching.ranking import Hit, match_against, match_within
from matchdesk.store.datasets import Row
from matchdesk.store.keys import pair_key
from matchdesk.store.matches import Link, list_links, matched_row_ids, put_links
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, get_task, write_state
from matchdesk.tasks.basis import record_results, results_basis
from matchdesk.tasks.snapshot import Snapshot, snapshot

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
        write_state(project, task_id, "judged", None)
        record_results(project, task, now.basis, now.engine.matcher.threshold)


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
