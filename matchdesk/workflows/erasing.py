"""Erasing rows, a whole import or single texts for good."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.store.backups import purge_history
from matchdesk.store.datasets import version_ids
from matchdesk.store.erasing import drop_originals, erase_row_versions, erase_rowless_texts
from matchdesk.store.imports import forget_import, imports_holding, list_imports, rows_only_in
from matchdesk.store.labels import label_history
from matchdesk.store.models import StoredModel, forget_run, list_models, list_runs
from matchdesk.store.project import Project
from matchdesk.store.tasks import list_tasks


def erase_rows(project: Project, dataset_id: int, numbers: Sequence[int]) -> list[StoredModel]:
    """Erase every version of the rows with these numbers, with their labels, from all files.

    Returns the trained models that may have seen them. If a `UserError` says that the erasing is
    not finished, opening the project again finishes it.
    """
    return _erase(project, dataset_id, version_ids(project, dataset_id, numbers))


def erase_import(project: Project, dataset_id: int, import_id: int) -> list[StoredModel]:
    """As `erase_rows`, for all that one import brought. Rows that another also holds stay."""
    return _erase(project, dataset_id, rows_only_in(project, dataset_id, import_id), import_id)


def erase_texts(project: Project, texts: Sequence[str]) -> list[StoredModel]:
    """As `erase_rows`, for texts that no table holds, such as a caller's question."""
    wanted = set(texts)
    seen = [
        model
        for task in list_tasks(project)
        if any(wanted.intersection(label.pair) for label in label_history(project, task.id))
        for model in list_models(project, task.id)
    ]
    with _erasing(project):
        erase_rowless_texts(project, texts)
    return seen


def _erase(
    project: Project, dataset_id: int, row_ids: list[int], import_id: int | None = None
) -> list[StoredModel]:
    """Training reads every text of its task's tables, labelled or not."""
    holders = imports_holding(project, dataset_id, row_ids)
    came = [one.imported_at for one in list_imports(project, dataset_id) if one.id in holders]
    tasks = [
        task.id for task in list_tasks(project) if dataset_id in (task.dataset_id, task.library_id)
    ]
    with _erasing(project):
        for run in list_runs(project):
            if run.task_id in tasks:
                forget_run(project, run.id)
        erase_row_versions(project, dataset_id, row_ids)
        if import_id is not None:
            drop_originals(project, [import_id])
            forget_import(project, dataset_id, import_id)
    return [
        model
        for task_id in tasks
        for model in list_models(project, task_id)
        if came and datetime.fromisoformat(model.created_at) >= datetime.fromisoformat(came[0])
    ]


@contextmanager
def _erasing(project: Project) -> Iterator[None]:
    """The database first, all or nothing, and then the files."""
    project.db.check()  # the backups are about to go
    try:
        with project.db.transaction():
            yield
    except UserError as error:
        raise UserError(tr("Nothing was erased. {cause}", cause=error)) from error
    purge_history(project)
