"""Creating, opening and finding projects."""

import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from matchdesk.errors import UserError
from matchdesk.preferences import change_preferences, preferences
from matchdesk.store.backups import Backup, back_up, is_purge_due, purge_history, restore_backup
from matchdesk.store.kept_files import discard_leftovers
from matchdesk.store.models import checkpoint_folder, forget_model, list_models, list_runs
from matchdesk.store.project import FILE_NAME, Project, is_project, make_project
from matchdesk.store.tasks import forget_task, list_tasks, update_task

_RECENT_PROJECTS = 8


def create_project(folder: Path | str) -> Project:
    """Make a project in a new or empty folder, and open it."""
    make_project(Path(folder))
    return open_project(folder)


def open_project(path: Path | str) -> Project:
    """Open a project by its folder, or by the SQLite file in it."""
    path = Path(path)
    project = Project(path.parent if path.name == FILE_NAME else path)
    with suppress(UserError):  # what a crash left undone can wait until the disk allows it
        (purge_history if is_purge_due(project) else discard_leftovers)(project)
    return project


def restore_project(folder: Path | str, backup: Backup) -> Project:
    """Take a closed project back to one of its backups, and open it.

    A damaged backup is refused. The state that is replaced becomes a backup itself.
    """
    restore_backup(Path(folder), backup)
    project = open_project(folder)
    try:
        for task in list_tasks(project):
            for model in list_models(project, task.id):
                if not model.folder.is_dir():  # it was deleted after the backup
                    forget_model(project, model.id)
    except BaseException:
        project.close()
        raise
    return project


def rename_task(project: Project, task_id: int, name: str) -> None:
    """Give a task another name."""
    update_task(project, task_id, name=name)


def delete_task(project: Project, task_id: int) -> None:
    """Delete a task with its labels and models, after making a backup. Its tables stay."""
    back_up(project)
    folders = [model.folder for model in list_models(project, task_id)]
    folders += [
        checkpoint_folder(project, run.id) for run in list_runs(project) if run.task_id == task_id
    ]
    forget_task(project, task_id)
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def remember_project(project: Project) -> None:
    others = [str(folder) for folder in recent_projects() if folder != project.folder]
    change_preferences(recent=[str(project.folder), *others][:_RECENT_PROJECTS])


def recent_projects() -> list[Path]:
    return [folder for folder in map(Path, preferences().recent) if is_project(folder)]


def projects_folder() -> Path:
    """Where projects go unless the clerk picks a place."""
    return platformdirs.user_documents_path() / "MatchDesk"


def unused_folder(name: str) -> Path:
    name = re.sub(r'[\\/:*?"<>|]', " ", name).strip(". ") or "MatchDesk"
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(folder for one in names if not (folder := projects_folder() / one).exists())
