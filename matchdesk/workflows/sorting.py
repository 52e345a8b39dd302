"""Asking why a ticket was given its type."""

from matchdesk.models.protocols import Explanation
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tasks.types import classifier_in_use


def explain_type(project: Project, task_id: int, text: str) -> Explanation:
    return classifier_in_use(project, get_task(project, task_id)).explain(text)
