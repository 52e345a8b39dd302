"""Looking after a task's trained models."""

import shutil
import zipfile
import zlib
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.files import disk_errors, replacing, replacing_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.loading import load_model
from matchdesk.models.training.card import CARD, read_card
from matchdesk.models.training.splits import texts_of
from matchdesk.store.models import StoredModel, add_model, forget_model, get_model, new_model_folder
from matchdesk.store.project import Project
from matchdesk.store.tasks import TaskKind, get_task, update_task
from matchdesk.tasks.supervision import supervision

_LARGEST_MODEL = 8 * 10**9
_MOST_EXAMPLES = 200


def use_model(project: Project, task_id: int, model_id: int | None) -> None:
    """Put a model in use, or with None the built-in matcher. Then call `refresh_task`."""
    if model_id is not None and get_model(project, model_id).task_id != task_id:
        raise UserError(tr("That model belongs to another task."))
    update_task(project, task_id, model_id=model_id, threshold=None)


def delete_model(project: Project, model_id: int) -> None:
    """For good. If it was in use, the task goes back to the built-in matcher."""
    model = get_model(project, model_id)
    with project.db.transaction():
        if get_task(project, model.task_id).model_id == model_id:
            use_model(project, model.task_id, None)
        forget_model(project, model_id)
    shutil.rmtree(model.folder, ignore_errors=True)


def examples_to_explain(project: Project, task_id: int) -> list[tuple[str, ...]]:
    """Some of the task's tickets or, for a matcher, of its pairs that are known to match."""
    task = get_task(project, task_id)
    given = supervision(project, task)
    found: list[tuple[str, ...]] = [texts_of(one) for one in given.examples if one[-1]]
    return (found + [tuple(one[1::-1]) for one in given.clusters if one[1:]])[:_MOST_EXAMPLES]


def model_size(model: StoredModel) -> int:
    """Bytes on disk."""
    return sum(file.stat().st_size for file in _files(model.folder))


def export_model(project: Project, model_id: int, path: Path | str, job: Job = UNWATCHED) -> None:
    """One zip file with all that the model needs on another PC."""
    folder = get_model(project, model_id).folder
    load_model(folder)  # a damaged one is refused here, and not on the colleague's PC
    with replacing(Path(path)) as draft, zipfile.ZipFile(draft, "w") as archive:
        for file in job.track(tr("Exporting"), _files(folder)):
            archive.write(file, file.relative_to(folder))


def import_model(
    project: Project, task_id: int, path: Path | str, job: Job = UNWATCHED
) -> StoredModel:
    """From an exported zip file, or from a folder that `matchdesk train` wrote."""
    path, folder = Path(path), new_model_folder(project)
    source = path.parent if path.name == CARD else path
    with replacing_folder(folder) as draft:
        if source.is_dir():
            read_card(source)
            shutil.copytree(source, draft, dirs_exist_ok=True, copy_function=shutil.copyfile)
        else:
            _unpack(source, draft, job)
        sorts = get_task(project, task_id).kind is TaskKind.SORTING
        if bool(read_card(draft).categories) != sorts:
            raise UserError(tr("{name} was trained for another kind of task.", name=source.name))
    return add_model(project, task_id, source.stem, folder)


def _unpack(file: Path, target: Path, job: Job) -> None:
    """zipfile keeps every member inside `target`, and to its declared size."""
    try:
        with disk_errors(file), zipfile.ZipFile(file) as archive:
            archive.getinfo(CARD)
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_MODEL:
                raise zipfile.BadZipFile
            for member in job.track(tr("Importing the model"), archive.infolist()):
                archive.extract(member, target)
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError) as error:
        raise UserError(
            tr("{name} is not a model exported by MatchDesk, or is damaged.", name=file.name)
        ) from error


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, folder.rglob("*")))
