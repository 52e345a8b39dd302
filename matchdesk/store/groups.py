"""Which rows report the same incident, and what the clerk has written about each incident."""

import json
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from matchdesk.language import tr
from matchdesk.store.database import to_json
from matchdesk.store.datasets import Row
from matchdesk.store.project import Project


class IncidentStatus(StrEnum):
    """How far the office is with an incident."""

    OPEN = "open"
    IN_PROGRESS = "in-progress"
    CLOSED = "closed"

    def describe(self) -> str:
        return {
            IncidentStatus.OPEN: tr("To do"),
            IncidentStatus.IN_PROGRESS: tr("In progress"),
            IncidentStatus.CLOSED: tr("Closed"),
        }[self]


class Remarks(NamedTuple):
    """What the clerk has written about an incident."""

    name: str = ""
    note: str = ""
    status: IncidentStatus = IncidentStatus.OPEN
    closed_through: int = 0  # a row with a higher number came after the incident was closed


NO_REMARKS = Remarks()


class Member(NamedTuple):
    row_id: int
    row_number: int


def put_groups(project: Project, task_id: int, groups: Mapping[int, Sequence[Row]]) -> None:
    """By incident number, each led by its typical row. Only what differs is written."""
    db = project.db
    members = {
        (row.id, number, at == 0) for number, rows in groups.items() for at, row in enumerate(rows)
    }
    sql = """SELECT json_group_array(json_array(row_id, number, typical))
             FROM group_members WHERE task_id = ?"""
    with db.transaction():
        stored = set(map(tuple, json.loads(db.value(sql, [task_id]))))
        gone, new = stored - members, members - stored
        db.run(
            """DELETE FROM group_members
               WHERE task_id = ? AND row_id IN (SELECT value FROM json_each(?))""",
            [task_id, to_json([one[0] for one in gone])],
        )
        db.run_each("INSERT INTO group_members VALUES (?,?,?,?)", ((task_id, *one) for one in new))
        db.run_each(
            """INSERT INTO incidents (task_id, number, row_numbers) VALUES (?, ?, ?)
               ON CONFLICT (task_id, number) DO UPDATE SET row_numbers = excluded.row_numbers""",
            (
                (task_id, number, to_json([row.number for row in groups[number]]))
                for number in {one[1] for one in gone | new} & groups.keys()
            ),
        )


def group_members(project: Project, task_id: int) -> dict[int, list[Member]]:
    """Each incident's current rows by its number: the typical one, then the others in order."""
    # As one value, since fetching each row would hand the GIL to a busy job.
    sql = """SELECT json_group_array(json_array(member.number, -typical, rows.number, row_id))
             FROM group_members AS member JOIN rows ON rows.id = row_id
             WHERE task_id = ? AND current"""
    groups: dict[int, list[Member]] = {}
    for number, _, row_number, row_id in sorted(json.loads(project.db.value(sql, [task_id]))):
        groups.setdefault(number, []).append(Member(row_id, row_number))
    return groups


def group_numbers(project: Project, task_id: int, row_ids: Sequence[int]) -> dict[int, int]:
    """By row id, for those of the rows that are in a group."""
    sql = """SELECT row_id, number FROM group_members
             WHERE task_id = ? AND row_id IN (SELECT value FROM json_each(?))"""
    return dict(project.db.all(sql, [task_id, to_json(list(row_ids))]))


def present_numbers(project: Project, task_id: int) -> set[int]:
    """Of the incidents that the last grouping found."""
    sql = "SELECT json_group_array(DISTINCT number) FROM group_members WHERE task_id = ?"
    return set(json.loads(project.db.value(sql, [task_id])))


def last_rows(project: Project, task_id: int) -> dict[int, list[int]]:
    """For every incident that there has been, the numbers of the rows that it held last."""
    sql = """SELECT json_group_array(json_array(number, json(row_numbers)))
             FROM incidents WHERE task_id = ?"""
    return dict(json.loads(project.db.value(sql, [task_id])))


def list_remarks(project: Project, task_id: int) -> dict[int, Remarks]:
    """By number, for the incidents that have any."""
    sql = """SELECT number, name, note, status, closed_through FROM incidents
             WHERE task_id = ? AND (name != '' OR note != '' OR status != 'open')"""
    return {
        number: Remarks(name, note, IncidentStatus(status), through)
        for number, name, note, status, through in project.db.all(sql, [task_id])
    }


def put_remarks(project: Project, task_id: int, number: int, remarks: Remarks) -> None:
    sql = """UPDATE incidents SET name = ?, note = ?, status = ?, closed_through = ?
             WHERE task_id = ? AND number = ?"""
    project.db.run(sql, [*remarks, task_id, number])


def last_row_number(project: Project, dataset_id: int, *, hidden_too: bool = False) -> int:
    """`hidden_too` counts the rows of removed imports, whose numbers stay theirs."""
    sql = "SELECT max(number) FROM rows WHERE dataset_id = ? AND current IN (1, ?)"
    return project.db.value(sql, [dataset_id, not hidden_too]) or 0


def forget_rows(project: Project, dataset_id: int, row_ids: Sequence[int]) -> None:
    """Before rows are erased. The name and note of an incident that held one may quote it."""
    values = {"dataset": dataset_id, "ids": to_json(list(row_ids))}
    project.db.run(
        """UPDATE incidents SET name = '', note = ''
           WHERE task_id IN (SELECT id FROM tasks WHERE dataset_id = :dataset) AND EXISTS (
               SELECT 1 FROM json_each(row_numbers) WHERE value IN (
                   SELECT number FROM rows WHERE id IN (SELECT value FROM json_each(:ids))))""",
        values,
    )
    sql = "DELETE FROM group_members WHERE row_id IN (SELECT value FROM json_each(:ids))"
    project.db.run(sql, values)
