"""The one way to bring a task up to date, for the window, the command line and the API."""

from typing import cast

from matchdesk.evaluation.calibration import ABOVE_ALL, BELOW_ALL, calibrate
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.groups import find_groups
from matchdesk.store.labels import decided, last_event, list_labels
from matchdesk.store.matches import list_links, put_bands
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind, get_task, read_state, write_state
from matchdesk.tasks.assessments import Coverage
from matchdesk.tasks.basis import record_calibration, results_are_current, task_scale
from matchdesk.tasks.holdout import judging_examples
from matchdesk.tasks.incidents import store_groups
from matchdesk.tasks.matches import find_matches
from matchdesk.tasks.snapshot import snapshot
from matchdesk.tasks.types import predict_types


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
        return True
    if not results_are_current(project, task):
        find_matches(project, task_id, job.part(0, 0.7))
    task, now = get_task(project, task_id), snapshot(project, task_id)
    stamp = _stamp(project, task)
    (examples, coverage), calibration = judging_examples(project, task), None
    if coverage in (Coverage.RANDOM, Coverage.IMPORTED):
        pairs = cast(list[LabelledPair], examples.held_out)
        scores = now.engine.matcher.score([pair[:2] for pair in pairs], job.part(0.7, 0.8))
        calibration = calibrate([pair.same for pair in pairs], scores, task.precision)
    if calibration and (calibration.different_below, calibration.same_from) == (
        BELOW_ALL,
        ABOVE_ALL,
    ):
        calibration = None
    record_calibration(project, task, now.basis, calibration)
    scale, links, groups = task_scale(project, task), list_links(project, task_id), []
    if task.library_id is None:
        place_of = {row.id: place for place, row in enumerate(now.rows)}
        scored = {
            (place_of[row], place_of[match]): score
            for row, match, score in links
            if row in place_of and match in place_of
        }
        labels = decided(list_labels(project, task_id))
        lexical = now.zero_label.vectorizer.lexical
        groups = find_groups(
            now.entries, scored, scale.threshold, lexical, labels, job.part(0.8, 1)
        )
    best = {row: score for row, _, score in reversed(links)}
    with project.db.transaction():
        put_bands(project, task_id, {row.id: scale.band(best.get(row.id, 0)) for row in now.rows})
        store_groups(project, task_id, [[now.rows[at] for at in places] for places in groups])
        write_state(project, task_id, "judged", stamp)
    return True


def _stamp(project: Project, task: Task) -> list[object]:
    return [last_event(project, task.id), task.threshold, task.precision]
