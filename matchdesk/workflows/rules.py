"""A task's settings for what counts as a match."""

from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.store.datasets import Dataset, get_dataset
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_state, update_task, write_state


def set_rules(
    project: Project, task_id: int, same_column: str | None = None, within_days: int | None = None
) -> None:
    """Match only rows that agree in a column, or whose dates are close. None lifts a rule."""
    if same_column is not None and same_column not in (names := rule_columns(project, task_id)):
        raise UserError(tr("A rule can use these columns: {columns}.", columns=", ".join(names)))
    if within_days is not None and (within_days < 0 or not has_dates(project, task_id)):
        raise UserError(tr("A rule on days needs a column of dates, and a number from 0 up."))
    update_task(project, task_id, same_column=same_column, within_days=within_days)


def set_threshold(project: Project, task_id: int, threshold: float | None) -> None:
    """The score from which a pair counts as the same. None leaves it to the model and labels."""
    if threshold is not None and not 0 <= threshold <= 1:
        raise UserError(tr("A threshold lies between 0 and 1."))
    update_task(project, task_id, threshold=threshold)


def acknowledge_lapsed_threshold(project: Project, task_id: int) -> None:
    """The threshold stays on record."""
    if record := read_state(project, task_id, "lapsed_threshold"):
        write_state(project, task_id, "lapsed_threshold", record | {"told": True})


def set_precision(project: Project, task_id: int, precision: float) -> None:
    """How often the "same" band must be right. It takes the place of a threshold set by hand."""
    if not 0.5 <= precision < 1:
        raise UserError(tr("The precision must be at least 50% and below 100%."))
    update_task(project, task_id, precision=precision, threshold=None)


def rule_columns(project: Project, task_id: int) -> list[str]:
    own, searched = _tables(project, task_id)
    unfit = {*own.roles.text, own.roles.id, own.roles.answer, own.roles.date}
    return [name for name in own.columns if name in searched.columns and name not in unfit]


def has_dates(project: Project, task_id: int) -> bool:
    return all(table.roles.date for table in _tables(project, task_id))


def _tables(project: Project, task_id: int) -> list[Dataset]:
    task = get_task(project, task_id)
    return [get_dataset(project, at) for at in (task.dataset_id, task.searched_id)]
