"""The one way to bring a task up to date, for the window, the command line and the API."""

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.progress import unlabelled_settled
from matchdesk.labelling.questions import rows_to_ask
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import last_event
from matchdesk.store.matches import put_bands, put_links
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, get_task, read_state, write_state
from matchdesk.tasks.basis import (
    lapse_threshold,
    record_results,
    results_are_current,
    results_basis,
)
from matchdesk.tasks.incidents import store_groups
from matchdesk.tasks.matches import link_task
from matchdesk.tasks.snapshot import Snapshot, snapshot
from matchdesk.tasks.types import predict_types

FIRST_RESULTS = "first-results"
"""Published through the job once provisional results are stored."""

_ROWS_WORTH_A_PREVIEW = 20_000


def is_up_to_date(project: Project, task: Task) -> bool:
    if task.kind is TaskKind.SORTING:
        return task.model_id is None or results_are_current(project, task)
    judged = read_state(project, task.id, "judged")
    return results_are_current(project, task) and judged == _stamp(project, task)


def refresh_task(project: Project, task_id: int, job: Job = UNWATCHED) -> bool:
    """Bring the task's matches, verdicts, groups or predicted types up to date.

    Returns whether anything was out of date. It is quick when nothing is.
    """
    task = get_task(project, task_id)
    if is_up_to_date(project, task):
        return False
    if task.kind is TaskKind.SORTING:
        predict_types(project, task_id, job)
    else:
        task = lapse_threshold(project, task)
        job.report(tr("Reading the texts"))
        now = snapshot(project, task_id)
        if _is_slow_to_start(project, task, now):
            _rematch(project, task, now.by_wording(), job.part(0, 0.1))
            job.publish(FIRST_RESULTS)
            job = job.part(0.1, 1)
        _rematch(project, task, now, job)
    return True


def _is_slow_to_start(project: Project, task: Task, now: Snapshot) -> bool:
    """An encoder takes minutes over a large table, so results by wording are shown meanwhile."""
    many = max(len(now.rows), len(now.searched_rows)) >= _ROWS_WORTH_A_PREVIEW
    return many and now.basis.encoder is not None and results_basis(project, task) is None


def _rematch(project: Project, task: Task, now: Snapshot, job: Job) -> None:
    stamp = _stamp(project, task)
    linkage = link_task(project, task, now, job.part(0, 0.9))
    job.part(0.9, 1).report(tr("Gathering groups"))
    links, bands = [], dict.fromkeys((row.id for row in now.rows), Band.DIFFERENT)
    for place, hits, band in linkage.rows():
        row = now.rows[place]
        bands[row.id] = band
        for rank, (at, score) in enumerate(hits, 1):
            match = now.searched_rows[at]
            links.append((row.id, match.id, rank, score, pair_key(row.text, match.text)))
    groups = [] if task.library_id else linkage.groups()
    judged = linkage.weights.judged
    history = [one for one in read_state(project, task.id, "settled") or [] if one[0] < judged]
    job.check()
    with project.db.transaction():
        put_links(project, task.id, links)
        put_bands(project, task.id, bands)
        store_groups(project, task.id, [[now.rows[at] for at in places] for places in groups])
        record_results(project, task, now.basis, linkage.weights)
        write_state(project, task.id, "to_ask", [now.rows[at].id for at in rows_to_ask(linkage)])
        write_state(project, task.id, "settled", [*history, (judged, unlabelled_settled(linkage))])
        write_state(project, task.id, "judged", stamp)


def _stamp(project: Project, task: Task) -> list[object]:
    return [last_event(project, task.id), task.threshold, task.precision]
