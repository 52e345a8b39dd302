"""Erasing rows or a whole import for good. Each returns the models that may have seen them."""

from collections.abc import Sequence
from datetime import datetime

from matchdesk.store.backups import purge_history
from matchdesk.store.datasets import list_rows
from matchdesk.store.erasing import drop_originals, erase_row_versions
from matchdesk.store.imports import forget_import, imports_holding, list_imports, rows_only_in
from matchdesk.store.models import StoredModel, list_models, list_runs
from matchdesk.store.project import Project
from matchdesk.store.tasks import list_tasks
from matchdesk.workflows.training import discard_run


def erase_rows(project: Project, dataset_id: int, numbers: Sequence[int]) -> list[StoredModel]:
    """Every version of the rows with these numbers."""
    wanted = set(numbers)
    versions = (row for now in (True, False) for row in list_rows(project, dataset_id, current=now))
    with project.db.transaction():
        seen_by = _erase(project, dataset_id, [row.id for row in versions if row.number in wanted])
    purge_history(project)
    return seen_by


def erase_import(project: Project, dataset_id: int, import_id: int) -> list[StoredModel]:
    """Rows that another import also holds stay."""
    with project.db.transaction():
        seen_by = _erase(project, dataset_id, rows_only_in(project, dataset_id, import_id))
        drop_originals(project, [import_id])
        forget_import(project, dataset_id, import_id)
    purge_history(project)
    return seen_by


def _erase(project: Project, dataset_id: int, row_ids: list[int]) -> list[StoredModel]:
    """Training reads every text of its task's tables, labelled or not."""
    holders = imports_holding(project, dataset_id, row_ids)
    came = [one.imported_at for one in list_imports(project, dataset_id) if one.id in holders]
    tasks = [
        task.id for task in list_tasks(project) if dataset_id in (task.dataset_id, task.library_id)
    ]
    for run in list_runs(project):
        if run.task_id in tasks:
            discard_run(project, run.id)
    erase_row_versions(project, dataset_id, row_ids)
    return [
        model
        for task_id in tasks
        for model in list_models(project, task_id)
        if came and datetime.fromisoformat(model.created_at) >= datetime.fromisoformat(came[0])
    ]
