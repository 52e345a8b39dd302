"""Tasks: each is one judgement about one table, with its own labels, threshold and model."""

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from matchdesk.language import tr
from matchdesk.store.database import to_json
from matchdesk.store.project import Project

USUAL_PRECISION = 0.9
_USUAL_FOR_ANSWERS = 0.85  # the clerk reads an answer before giving it

_TABLES_BY_TASK = """SELECT own.name FROM sqlite_master AS own, pragma_table_info(own.name) AS field
                     WHERE own.type = 'table' AND field.name = 'task_id'"""


class TaskKind(StrEnum):
    """Finding duplicates in a table, finding answers in a library, or sorting into types."""

    DUPLICATES = "duplicates"
    ANSWERS = "answers"
    SORTING = "sorting"

    def describe(self) -> str:
        return {
            TaskKind.DUPLICATES: tr("Find duplicates"),
            TaskKind.ANSWERS: tr("Find answers"),
            TaskKind.SORTING: tr("Sort tickets"),
        }[self]


@dataclass(frozen=True)
class Task:
    """One job on one table, with its own labels, rules and model in use."""

    id: int
    name: str
    kind: TaskKind
    dataset_id: int
    library_id: int | None  # the table that it is matched against; None: against itself
    model_id: int | None  # None: the best matcher that needs no labels
    threshold: float | None  # None: the model's own
    precision: float  # how often the "same" band must be right
    same_column: str | None  # match only rows that agree in this column
    within_days: int | None  # match only rows whose dates are this close

    @property
    def searched_id(self) -> int:
        """The table in which matches are looked for."""
        return self.library_id or self.dataset_id


def add_task(
    project: Project, name: str, kind: TaskKind, dataset_id: int, library_id: int | None
) -> Task:
    precision = _USUAL_FOR_ANSWERS if kind is TaskKind.ANSWERS else USUAL_PRECISION
    sql = "INSERT INTO tasks (name, kind, dataset_id, library_id, precision) VALUES (?,?,?,?,?)"
    return get_task(project, project.db.run(sql, [name, kind, dataset_id, library_id, precision]))


def list_tasks(project: Project) -> list[Task]:
    """The project's tasks, oldest first."""
    return [_task(*row) for row in project.db.all("SELECT * FROM tasks ORDER BY id")]


def get_task(project: Project, task_id: int) -> Task:
    return _task(*project.db.all("SELECT * FROM tasks WHERE id = ?", [task_id])[0])


def update_task(project: Project, task_id: int, **changes: Any) -> Task:
    with project.db.transaction():
        task = replace(get_task(project, task_id), **changes)
        project.db.run(
            """UPDATE tasks SET name = :name, model_id = :model_id, threshold = :threshold,
               precision = :precision, same_column = :same_column, within_days = :within_days
               WHERE id = :id""",
            asdict(task),
        )
    return task


def forget_task(project: Project, task_id: int) -> None:
    """With every record that belongs to it. Its tables stay."""
    with project.db.transaction():
        project.db.run("PRAGMA defer_foreign_keys = ON")
        for table in project.db.column(_TABLES_BY_TASK):
            project.db.run(f"DELETE FROM {table} WHERE task_id = ?", [task_id])
        project.db.run("DELETE FROM tasks WHERE id = ?", [task_id])


def replace_empty_table(project: Project, task: Task, dataset_id: int) -> Task:
    """Point a task at another table, and drop the one it had, which never held a row."""
    with project.db.transaction():
        sql = "UPDATE tasks SET dataset_id = ? WHERE dataset_id = ?"
        project.db.run(sql, [dataset_id, task.dataset_id])
        project.db.run("DELETE FROM datasets WHERE id = ?", [task.dataset_id])
    return get_task(project, task.id)


def read_state(project: Project, task_id: int, name: str) -> Any:
    """A small computed result, such as what the matches were made with; None if there is none."""
    sql = "SELECT value FROM outcomes WHERE task_id = ? AND name = ?"
    return json.loads(project.db.value(sql, [task_id, name]) or "null")


def write_state(project: Project, task_id: int, name: str, value: object) -> None:
    sql = "INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?)"
    project.db.run(sql, [task_id, name, to_json(value)])


def _task(task_id: int, name: str, kind: str, *rest: Any) -> Task:
    return Task(task_id, name, TaskKind(kind), *rest)
