"""Accepting the types that a model predicts, and asking why it did."""

from collections.abc import Sequence

from matchdesk.models.protocols import Explanation
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tasks.types import TypedRow, classifier_in_use
from matchdesk.workflows.labels import TypeEdit, give_types


def accept_predictions(project: Project, task_id: int, rows: Sequence[TypedRow]) -> TypeEdit:
    """Each row takes its own. Among several, those that the clerk has typed keep their types."""
    types = {
        one.row.text: one.prediction.category
        for one in rows
        if one.prediction and (len(rows) == 1 or not one.by_clerk)
    }
    return give_types(project, task_id, types)


def explain_type(project: Project, task_id: int, text: str) -> Explanation:
    return classifier_in_use(project, get_task(project, task_id)).explain(text)
