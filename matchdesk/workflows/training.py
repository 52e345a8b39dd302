"""Training, on plain examples or on a task's labels. A task's run outlives a cancel or a crash."""

import shutil
import threading
import zlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.preloading import preload_torch
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.progress import RunJob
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
    list_runs,
    new_model_folder,
    run_examples,
    set_run_examples,
)
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import TaskKind, get_task
from matchdesk.tasks.holdout import settle_sides
from matchdesk.tasks.supervision import suitable_kinds, supervision, too_little
from matchdesk.text.wordlists import WordLists


def train_model(
    recipe: Recipe,
    examples: Sequence[Example],
    output: Path | str,
    *,
    validation: Sequence[Example] | None = None,
    unlabelled: Sequence[str] = (),
    clusters: Sequence[Sequence[str]] = (),
    checkpoints: Path | None = None,
    job: Job = UNWATCHED,
) -> ModelCard:
    """Train and save a model. A stopped run goes on from the folder `checkpoints`, if given.

    A matcher also learns from `clusters`, each a list of texts that mean the same, such as a
    standard question and its other wordings. With enough of those, `examples` may be empty.
    """
    if recipe.kind != registry.AUTO or (clusters and not examples):
        prerequisites.check_labels(recipe, examples, clusters)  # before the wait for torch
    job.report(tr("Getting ready to train"))
    preload_torch()
    from matchdesk.models.auto.auto import train_auto
    from matchdesk.models.training.train import train

    return (train_auto if recipe.kind == registry.AUTO else train)(
        recipe,
        examples,
        Path(output),
        validation=validation,
        unlabelled=unlabelled,
        clusters=clusters,
        checkpoints=checkpoints,
        job=job,
    )


def train_resumably(
    recipe: Recipe, examples: Sequence[Example], output: Path, **options: Any
) -> ModelCard:
    """As `train_model`, going on from where a run for the same `output` was stopped."""
    checkpoints = home_folder("cache") / f"run-{zlib.crc32(bytes(output.resolve())):08x}"
    card = train_model(recipe, examples, output, checkpoints=checkpoints, **options)
    shutil.rmtree(checkpoints, ignore_errors=True)
    return card


def train_task(project: Project, task_id: int, recipe: Recipe, job: Job = UNWATCHED) -> StoredModel:
    """Train on the task's labels, its library's other wordings and its linked tickets, less what
    is held out for `compare`. The model in use stays as it is."""
    return carry_out_run(project, queue_run(project, task_id, recipe), job)


def queue_run(project: Project, task_id: int, recipe: Recipe) -> int:
    """Note a run to be carried out, or refuse it at once. It takes the project's word lists."""
    task = get_task(project, task_id)
    if recipe.kind not in suitable_kinds(task.kind):
        raise UserError(tr("{name} cannot learn this kind of task.", name=recipe.kind))
    if message := too_little(task, supervision(project, task)):
        raise UserError(message)
    return add_run(project, task_id, asdict(replace(recipe, words=word_lists(project))))


def carry_out_run(
    project: Project, run_id: int, job: Job = UNWATCHED, *, stop: threading.Event | None = None
) -> StoredModel:
    """Start a run, or go on with one that was cancelled, on the data that it started with.

    Once `stop` is set, the run ends and keeps the best model that it has so far.
    """
    run = next(run for run in list_runs(project) if run.id == run_id)
    task, folder = get_task(project, run.task_id), new_model_folder(project)
    stored: dict[str, Any] = run.recipe | {"words": WordLists.from_json(run.recipe["words"])}
    recipe = Recipe(**stored)
    if not run.started:
        settle_sides(project, task)
        given = supervision(project, task)
        set_run_examples(project, run_id, given.examples, given.clusters)
    example: Any = LabelledText if task.kind is TaskKind.SORTING else LabelledPair
    examples, clusters = run_examples(project, run_id)
    tables = dict.fromkeys((task.dataset_id, task.searched_id))
    train_model(
        recipe,
        [example(*fields) for fields in examples],
        folder,
        unlabelled=list(dict.fromkeys(row.text for at in tables for row in list_rows(project, at))),
        clusters=clusters,
        checkpoints=checkpoint_folder(project, run_id),
        job=RunJob(job, stop=stop),
    )
    with project.db.transaction():
        model = add_model(project, task.id, registry.kind(recipe.kind).title, folder)
        discard_run(project, run_id)
    return model


def discard_run(project: Project, run_id: int) -> None:
    """Forget a run that is waiting or was cancelled, with its checkpoints."""
    forget_run(project, run_id)
    shutil.rmtree(checkpoint_folder(project, run_id), ignore_errors=True)
