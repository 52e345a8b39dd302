"""What a task's results were made from, and whether they are out of date."""

from dataclasses import asdict, dataclass
from typing import Any

from matchdesk.evaluation.calibration import ABOVE_ALL, Calibration
from matchdesk.language import tr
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

    @property
    def scorer(self) -> list[object]:
        """The part that decides what a score means."""
        return [self.model_id] if self.model_id else [self.encoder, self.words]


def present_basis(project: Project, task: Task) -> Basis:
    encoder = search_encoder()
    return Basis(
        task.model_id,
        encoder.name if encoder else None,
        text_key(to_json(word_lists(project).to_json())),
        task.same_column,
        task.within_days,
        erasures(project),
        import_ids(project, task.library_id) if task.library_id else [],
        import_ids(project, task.dataset_id),
    )


def results_basis(project: Project, task: Task) -> Basis | None:
    stored = read_state(project, task.id, "results")
    return Basis(**stored["basis"]) if stored else None


def results_are_current(project: Project, task: Task) -> bool:
    return results_basis(project, task) == present_basis(project, task)


def record_results(project: Project, task: Task, basis: Basis, threshold: float = 0.0) -> None:
    """`threshold` is the model's own. One set by hand lapses with the encoder it was for."""
    before = results_basis(project, task)
    if before and basis.model_id is None and before.encoder != basis.encoder:
        update_task(project, task.id, threshold=None)
    write_state(project, task.id, "results", {"basis": asdict(basis), "threshold": threshold})


def record_calibration(
    project: Project, task: Task, basis: Basis, calibration: Calibration | None
) -> None:
    stored = calibration and {"scorer": basis.scorer, "calibration": asdict(calibration)}
    write_state(project, task.id, "calibration", stored)


def task_scale(project: Project, task: Task) -> Scale:
    """For the stored matches. Before there are any, every score reads as different."""
    results: dict[str, Any] | None = read_state(project, task.id, "results")
    if results is None:
        return Scale(1.0, guessed=True, calibration=None)
    basis, fitted = Basis(**results["basis"]), read_state(project, task.id, "calibration")
    # A threshold that the clerk set is theirs to keep, so it switches the bands off.
    if task.threshold is not None and basis.model_id == task.model_id:
        return Scale(task.threshold, guessed=False, calibration=None)
    if fitted and fitted["scorer"] == basis.scorer:
        bands = Calibration(**fitted["calibration"])
        return Scale(
            results["threshold"] if bands.same_from == ABOVE_ALL else bands.same_from, False, bands
        )
    return Scale(results["threshold"], guessed=basis.model_id is None, calibration=None)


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
