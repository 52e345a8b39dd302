"""What a task's results were made from, and whether they are out of date."""

from dataclasses import asdict, dataclass

import numpy as np

from matchdesk.language import tr
from matchdesk.matching.ranking import LearntWeights
from matchdesk.matching.verdicts import Scale
from matchdesk.models.encoders.library import search_encoder
from matchdesk.store.database import to_json
from matchdesk.store.erasing import erasures
from matchdesk.store.imports import import_ids
from matchdesk.store.keys import text_key
from matchdesk.store.models import model_name
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import Task, read_state, update_task, write_state

_ARRAYS = ("clues", "right", "alone")


@dataclass(frozen=True)
class Basis:
    """Everything that a task's matches or predictions depend on."""

    model_id: int | None
    encoder: str | None
    words: int
    same_column: str | None
    within_days: int | None
    erasures: int
    library_imports: list[int]
    imports: list[int]


def present_basis(project: Project, task: Task) -> Basis:
    encoder = search_encoder()
    return Basis(
        task.model_id,
        encoder.name if encoder else None,
        text_key(to_json(word_lists(project).to_json())),
        task.same_column,
        task.within_days,
        erasures(project, task.dataset_id, task.searched_id),
        import_ids(project, task.library_id) if task.library_id else [],
        import_ids(project, task.dataset_id),
    )


def results_basis(project: Project, task: Task) -> Basis | None:
    stored = read_state(project, task.id, "results")
    return Basis(**stored["basis"]) if stored else None


def results_are_current(project: Project, task: Task) -> bool:
    return results_basis(project, task) == present_basis(project, task)


def record_results(
    project: Project, task: Task, basis: Basis, weights: LearntWeights | None = None
) -> None:
    learnt = weights and asdict(weights) | {
        name: getattr(weights, name).tolist() for name in _ARRAYS
    }
    write_state(project, task.id, "results", {"basis": asdict(basis), "weights": learnt})


def stored_weights(project: Project, task: Task) -> LearntWeights | None:
    """Those behind the stored results."""
    if not (stored := (read_state(project, task.id, "results") or {}).get("weights")):
        return None
    arrays = {name: np.array(stored[name]) for name in _ARRAYS}
    return LearntWeights(**stored | arrays | {"scale": Scale(**stored["scale"])})


def task_scale(project: Project, task: Task) -> Scale:
    """For the stored matches. Before there are any, no score counts as the same."""
    weights = stored_weights(project, task)
    return weights.scale if weights else Scale(1.0)


def lapse_threshold(project: Project, task: Task) -> Task:
    """One set by hand for the built-in score does not outlive the encoder that it was for."""
    before = results_basis(project, task)
    if (
        task.threshold is None
        or task.model_id
        or not before
        or before.encoder == present_basis(project, task).encoder
    ):
        return task
    with project.db.transaction():
        write_state(
            project, task.id, "lapsed_threshold", {"threshold": task.threshold, "told": False}
        )
        return update_task(project, task.id, threshold=None)


def lapsed_threshold(project: Project, task_id: int) -> float | None:
    """One that the clerk set for a score that is no longer in use, until they have been told."""
    record = read_state(project, task_id, "lapsed_threshold")
    return record["threshold"] if record and not record["told"] else None


def describe_model(project: Project, model_id: int | None, encoder: str | None) -> str:
    if model_id is not None:
        return model_name(project, model_id) or tr("A deleted model")
    if encoder:
        return tr("Built-in: wording and meaning ({encoder})", encoder=encoder.rpartition("/")[2])
    return tr("Built-in: wording only")
