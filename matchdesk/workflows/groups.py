"""Incidents: finding them, and turning the clerk's corrections into labels."""

from collections.abc import Iterable, Sequence

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.preferences import clerk_name
from matchdesk.store.datasets import Row
from matchdesk.store.labels import Label, Source, Verdict, list_labels
from matchdesk.store.matches import list_links
from matchdesk.store.project import Project
from matchdesk.tasks.incidents import Group, list_groups
from matchdesk.tasks.refresh import refresh_task
from matchdesk.workflows.labels import LabelEdit, apply_labels


def group_rows(project: Project, task_id: int, job: Job = UNWATCHED) -> list[Group]:
    """The task's incidents, the largest first, after `refresh_task`."""
    refresh_task(project, task_id, job)
    return list_groups(project, task_id)


def join_rows(project: Project, task_id: int, rows: Sequence[Row]) -> LabelEdit:
    """Say that these rows are one incident: this confirms a group, or merges several."""
    first, *others = texts = dict.fromkeys(row.text for row in rows)
    overruled = [
        label.pair
        for label in list_labels(project, task_id)
        if label.verdict is Verdict.DIFFERENT and all(text in texts for text in label.pair)
    ]
    pairs = [*((first, other) for other in others), *overruled]
    return _label_all(project, task_id, pairs, Verdict.SAME)


def split_rows(project: Project, task_id: int, group: Group, leaving: Sequence[Row]) -> LabelEdit:
    """Say that some of a group's rows are not of its incident, by cutting every tie they have."""
    gone = {row.text for row in leaving}
    staying = dict.fromkeys(row.text for row in group.rows if row not in leaving)
    if not gone.isdisjoint(staying):
        raise UserError(
            tr(
                "Rows with exactly the same text stay together. Select them all, or part them by "
                "another column under Rules."
            )
        )
    text_of = {row.id: row.text for row in group.rows}
    ties = [(text, typical) for typical in list(staying)[:1] for text in gone]
    ties += [
        (text_of[row], text_of[match])
        for row, match, _ in list_links(project, task_id)
        if row in text_of and match in text_of
    ]
    ties += [label.pair for label in list_labels(project, task_id) if label.verdict is Verdict.SAME]
    across = [
        (a, b) for a, b in ties if (a in gone and b in staying) or (b in gone and a in staying)
    ]
    return _label_all(project, task_id, across, Verdict.DIFFERENT)


def _label_all(
    project: Project, task_id: int, pairs: Iterable[tuple[str, str]], verdict: Verdict
) -> LabelEdit:
    labels = {
        new.key: new for new in (Label(*p, verdict, "", clerk_name(), Source.GROUP) for p in pairs)
    }
    settled = {old.key for old in list_labels(project, task_id) if old.verdict is verdict}
    return apply_labels(
        project, task_id, (new for key, new in labels.items() if key not in settled)
    )
