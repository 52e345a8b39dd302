"""Which rows report the same incident, as last computed."""

from collections.abc import Sequence

from matchdesk.store.database import to_json
from matchdesk.store.project import Project


def put_groups(project: Project, task_id: int, groups: Sequence[Sequence[int]]) -> None:
    """Store groups of row ids, numbered from 1. Each group's first row is its typical one."""
    with project.db.transaction():
        project.db.run("DELETE FROM group_members WHERE task_id = ?", [task_id])
        project.db.run_each(
            "INSERT INTO group_members VALUES (?, ?, ?, ?)",
            (
                (task_id, row_id, number, row_id == group[0])
                for number, group in enumerate(groups, 1)
                for row_id in group
            ),
        )


def group_row_ids(project: Project, task_id: int) -> dict[int, list[int]]:
    """Each group's current rows by its number, the typical row first."""
    groups: dict[int, list[int]] = {}
    for number, row_id in project.db.all(
        """SELECT member.number, row_id FROM group_members AS member JOIN rows ON rows.id = row_id
           WHERE task_id = ? AND current ORDER BY member.number, typical DESC, rows.number""",
        [task_id],
    ):
        groups.setdefault(number, []).append(row_id)
    return groups


def group_numbers(project: Project, task_id: int, row_ids: Sequence[int]) -> dict[int, int]:
    """By row id, for those of the rows that are in a group."""
    sql = """SELECT row_id, number FROM group_members
             WHERE task_id = ? AND row_id IN (SELECT value FROM json_each(?))"""
    return dict(project.db.all(sql, [task_id, to_json(list(row_ids))]))
