"""Training, on plain examples or on a task's labels. A task's run outlives a cancel or a crash."""

import shutil
import uuid
import zlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import Example
from matchdesk.paths import home_folder
from matchdesk.store.datasets import list_rows
from matchdesk.store.models import (
    StoredModel,
    add_model,
    add_run,
    checkpoint_folder,
    forget_run,
    list_models,
    list_runs,
    run_examples,
    set_run_examples,
)
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import Task, TaskKind, get_task
from matchdesk.tasks.holdout import learnable_examples, settle_sides
from matchdesk.text.wordlists import WordLists


def train_model(
    recipe: Recipe,
    examples: Sequence[Example],
    output: Path | str,
    *,
    validation: Sequence[Example] | None = None,
    unlabelled: Sequence[str] = (),
    checkpoints: Path | None = None,
    job: Job = UNWATCHED,
) -> ModelCard:
    """Train and save a model. A stopped run goes on from the folder `checkpoints`, if given."""
    if recipe.kind != registry.AUTO:
        prerequisites.check_labels(
            recipe, examples
        )  # before the seconds that importing torch takes
    job.report(tr("Getting ready to train"))
    from matchdesk.models.auto.auto import train_auto
    from matchdesk.models.training.train import train

    return (train_auto if recipe.kind == registry.AUTO else train)(
        recipe,
        examples,
        Path(output),
        validation=validation,
        unlabelled=unlabelled,
        checkpoints=checkpoints,
        job=job,
    )


def train_resumably(
    recipe: Recipe,
    examples: Sequence[Example],
    output: Path,
    validation: Sequence[Example] | None = None,
    job: Job = UNWATCHED,
) -> ModelCard:
    """As `train_model`, going on from where a run for the same `output` was stopped."""
    checkpoints = home_folder("cache") / f"run-{zlib.crc32(bytes(output.resolve())):08x}"
    card = train_model(
        recipe, examples, output, validation=validation, checkpoints=checkpoints, job=job
    )
    shutil.rmtree(checkpoints, ignore_errors=True)
    return card


def train_task(project: Project, task_id: int, recipe: Recipe, job: Job = UNWATCHED) -> StoredModel:
    """Train on the task's labels, less those held out. The model in use stays as it is."""
    return carry_out_run(project, queue_run(project, task_id, recipe), job)


def labels_lacking(task: Task, examples: Sequence[Example]) -> str | None:
    """How many more labels of which answer training needs, if any."""
    if task.kind is TaskKind.SORTING and not examples:
        return tr("No row has a type yet. Give some rows of at least two types their type.")
    return prerequisites.missing_labels(examples)


def queue_run(project: Project, task_id: int, recipe: Recipe) -> int:
    """Note a run to be carried out, or refuse it at once. It takes the project's word lists."""
    task = get_task(project, task_id)
    if recipe.kind not in suitable_kinds(task.kind):
        raise UserError(tr("{name} cannot learn this kind of task.", name=recipe.kind))
    if message := labels_lacking(task, learnable_examples(project, task)):
        raise UserError(message)
    return add_run(project, task_id, asdict(replace(recipe, words=word_lists(project))))


def carry_out_run(project: Project, run_id: int, job: Job = UNWATCHED) -> StoredModel:
    """Start a run, or go on with one that was stopped, on the labels that it started with."""
    run = next(run for run in list_runs(project) if run.id == run_id)
    task, folder = get_task(project, run.task_id), new_model_folder(project)
    stored: dict[str, Any] = run.recipe | {"words": WordLists.from_json(run.recipe["words"])}
    recipe = Recipe(**stored)
    with project.db.transaction():
        if not run.started:
            set_run_examples(project, run_id, settle_sides(project, task))
    example: Any = LabelledText if task.kind is TaskKind.SORTING else LabelledPair
    tables = dict.fromkeys((task.dataset_id, task.searched_id))
    train_model(
        recipe,
        [example(*fields) for fields in run_examples(project, run_id)],
        folder,
        unlabelled=list(dict.fromkeys(row.text for at in tables for row in list_rows(project, at))),
        checkpoints=checkpoint_folder(project, run_id),
        job=job,
    )
    with project.db.transaction():
        name = unused_name(project, task.id, registry.kind(recipe.kind).title)
        model = add_model(project, task.id, name, folder)
        discard_run(project, run_id)
    return model


def discard_run(project: Project, run_id: int) -> None:
    forget_run(project, run_id)
    shutil.rmtree(checkpoint_folder(project, run_id), ignore_errors=True)


def suitable_kinds(task: TaskKind) -> list[str]:
    """The models that can learn this kind of task, `auto` first."""
    unfit = registry.LearnsFrom.PAIRS if task is TaskKind.SORTING else registry.LearnsFrom.TEXTS
    return [kind.name for kind in registry.every_kind() if kind.learns_from is not unfit]


def new_model_folder(project: Project) -> Path:
    return project.subfolder("models") / uuid.uuid4().hex[:12]


def unused_name(project: Project, task_id: int, title: str) -> str:
    taken = {model.name for model in list_models(project, task_id)}
    return next(name for n in range(1, len(taken) + 2) if (name := f"{title} {n}") not in taken)
