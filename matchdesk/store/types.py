"""Ticket types: those that clerks gave, and those that a model predicted."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from matchdesk.store.database import now
from matchdesk.store.project import Project


class Prediction(NamedTuple):
    category: str
    confidence: float


def add_types(project: Project, task_id: int, types: Mapping[str, str | None], who: str) -> None:
    """Give each text a type, or with None take it back."""
    at = now()
    project.db.run_each(
        "INSERT INTO type_events VALUES (NULL, ?, ?, ?, ?, ?)",
        ((task_id, text, category, who, at) for text, category in types.items()),
    )


def given_types(project: Project, task_id: int) -> dict[str, str]:
    sql = "SELECT text, category FROM type_events WHERE task_id = ? ORDER BY id"
    newest = dict(project.db.all(sql, [task_id]))
    return {text: category for text, category in newest.items() if category is not None}


def put_predictions(
    project: Project, task_id: int, predictions: Iterable[tuple[int, Prediction]]
) -> None:
    with project.db.transaction():
        project.db.run("DELETE FROM predictions WHERE task_id = ?", [task_id])
        project.db.run_each(
            "INSERT INTO predictions VALUES (?, ?, ?, ?)",
            ((task_id, row_id, *prediction) for row_id, prediction in predictions),
        )


def list_predictions(project: Project, task_id: int) -> dict[int, Prediction]:
    """By row id."""
    sql = "SELECT row_id, category, confidence FROM predictions WHERE task_id = ?"
    return {row_id: Prediction(*rest) for row_id, *rest in project.db.all(sql, [task_id])}
