"""The questions that a clerk typed in for callers. They are rows of no table."""

from collections.abc import Sequence
from typing import NamedTuple

from matchdesk.store.database import now
from matchdesk.store.project import Project


class TypedQuestion(NamedTuple):
    id: int
    text: str
    at: str


def add_typed_question(project: Project, task_id: int, text: str) -> TypedQuestion:
    at = now()
    sql = "INSERT INTO typed_questions VALUES (NULL, ?, ?, ?)"
    return TypedQuestion(project.db.run(sql, [task_id, text, at]), text, at)


def list_typed_questions(project: Project, task_id: int) -> list[TypedQuestion]:
    """Oldest first."""
    sql = "SELECT id, text, at FROM typed_questions WHERE task_id = ? ORDER BY id"
    return [TypedQuestion(*found) for found in project.db.all(sql, [task_id])]


def restore_typed_questions(
    project: Project, task_id: int, questions: Sequence[TypedQuestion]
) -> None:
    sql = "INSERT INTO typed_questions (task_id, id, text, at) VALUES (?, ?, ?, ?)"
    project.db.run_each(sql, ((task_id, *one) for one in questions))


def remove_typed_questions(project: Project, questions: Sequence[TypedQuestion]) -> None:
    project.db.run_each("DELETE FROM typed_questions WHERE id = ?", ([one.id] for one in questions))
