"""A task's groups as the clerk knows them: incidents, each with its number, name and status."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from matchdesk.labelling.inference import Inference
from matchdesk.language import tr
from matchdesk.store.datasets import Dataset, Row, find_row_ids, get_dataset, get_rows
from matchdesk.store.groups import (
    NO_REMARKS,
    IncidentStatus,
    Member,
    Remarks,
    group_members,
    last_rows,
    list_remarks,
    present_numbers,
    put_groups,
)
from matchdesk.store.labels import answers
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tables.dates import parse_dates
from matchdesk.tasks.batches import newest_batch
from matchdesk.tasks.naming import Naming
from matchdesk.tasks.regrouping import number_groups
from matchdesk.text.normalise import fold

_ROWS_SAMPLED = 1_000
_ROWS_FOR_A_NAME = 10  # the earliest, so that a name stops changing as its incident grows


@dataclass(frozen=True)
class Group:
    """An incident with its rows. Its `number` stays when the groups are made again."""

    number: int
    rows: list[Row]  # the typical one first
    confirmed: bool  # labels tie all its rows together
    note: str
    status: IncidentStatus
    came_back: bool  # it has rows that came after it was closed
    _incidents: "Incidents" = field(compare=False, repr=False)

    @cached_property
    def name(self) -> str:
        """The clerk's name for it, or else a clause from its rows."""
        return self._incidents.name(self.number, self.rows)

    @cached_property
    def dates(self) -> list[datetime]:
        """In order."""
        return _dates(self._incidents.dataset, self.rows)

    @cached_property
    def key_words(self) -> list[str]:
        return self._incidents.naming.key_words([row.text for row in self.rows])

    def describe_dates(self) -> str:
        ends = dict.fromkeys(f"{date:%Y-%m-%d}" for date in self.dates[:1] + self.dates[-1:])
        return " ~ ".join(ends)


class Incident(NamedTuple):
    """What a list needs of an incident, without reading its rows."""

    number: int
    members: list[Member]  # the typical one first
    remarks: Remarks
    merged: dict[int, Remarks]  # of incidents that went into it, by their numbers
    new: int  # how many of its rows came with the newest batch

    @property
    def latest(self) -> int:
        return max((member.row_number for member in self.members), default=0)

    @property
    def came_back(self) -> bool:
        closed = self.remarks.status is IncidentStatus.CLOSED
        return closed and self.latest > self.remarks.closed_through

    def describe_merged(self) -> str:
        """So that nothing the clerk wrote is lost from view in a merge."""
        return " ".join(
            tr(
                "Includes group {number}: {remarks}.",
                number=number,
                remarks=" / ".join(filter(None, (one.name, one.status.describe(), one.note))),
            )
            for number, one in self.merged.items()
        )

    def describe_notes(self) -> str:
        return f"{self.remarks.note} {self.describe_merged()}".strip()


class IncidentView(StrEnum):
    ALL = "all"
    GREW = "grew"
    CAME_BACK = "came-back"
    OPEN = IncidentStatus.OPEN.value
    IN_PROGRESS = IncidentStatus.IN_PROGRESS.value
    CLOSED = IncidentStatus.CLOSED.value

    def describe(self) -> str:
        return {
            IncidentView.ALL: tr("All incidents"),
            IncidentView.GREW: tr("With new rows"),
            IncidentView.CAME_BACK: tr("Back after closing"),
        }.get(self) or IncidentStatus(self.value).describe()

    def shows(self, incident: Incident) -> bool:
        if self is IncidentView.GREW:
            return incident.new > 0
        if self is IncidentView.CAME_BACK:
            return incident.came_back
        return self.value in (IncidentView.ALL.value, incident.remarks.status.value)


class IncidentOrder(StrEnum):
    LARGEST = "largest"
    FASTEST = "fastest"
    LATEST = "latest"
    NUMBER = "number"

    def describe(self) -> str:
        return {
            IncidentOrder.LARGEST: tr("Largest first"),
            IncidentOrder.FASTEST: tr("Most new rows first"),
            IncidentOrder.LATEST: tr("Last reported first"),
            IncidentOrder.NUMBER: tr("By number"),
        }[self]

    def key(self, incident: Incident) -> tuple[int, ...]:
        if self is IncidentOrder.NUMBER:
            return (incident.number,)
        if self is IncidentOrder.LATEST:
            return -incident.latest, incident.number
        new = incident.new if self is IncidentOrder.FASTEST else 0
        return -new, -len(incident.members), incident.number


class Incidents:
    """A task's incidents as they were last gathered. Rows are read, and names made, on demand."""

    def __init__(self, project: Project, task_id: int) -> None:
        self._project, self._task_id = project, task_id
        self.dataset = get_dataset(project, get_task(project, task_id).dataset_id)
        members, remarks = group_members(project, task_id), list_remarks(project, task_id)
        self.number_of = {one.row_id: n for n, own in members.items() for one in own}
        merged: dict[int, dict[int, Remarks]] = {}
        if gone := remarks.keys() - members.keys():
            held = last_rows(project, task_id)
            now_in = {one.row_number: n for n, own in members.items() for one in own}
            for number in sorted(gone):
                if heirs := Counter(now_in[row] for row in held[number] if row in now_in):
                    merged.setdefault(heirs.most_common(1)[0][0], {})[number] = remarks[number]
                else:
                    members[number] = []  # it stays on the list for what the clerk wrote
        batch = newest_batch(project, self.dataset.id)
        self.new_row_ids = set(batch.row_ids if batch else ())
        new = Counter(map(self.number_of.get, self.new_row_ids))
        self.by_number = {
            n: Incident(n, own, remarks.get(n, NO_REMARKS), merged.get(n, {}), new[n])
            for n, own in members.items()
        }
        self._names: dict[int, str] = {}
        sample = find_row_ids(project, self.dataset.id)[:_ROWS_SAMPLED] if members else []
        self.naming = Naming(row.text for row in get_rows(project, sample))

    def find(
        self,
        containing: str = "",
        view: IncidentView = IncidentView.ALL,
        order: IncidentOrder = IncidentOrder.LARGEST,
    ) -> list[Incident]:
        """`containing` is its number, or part of its name, its note or one of its rows."""
        found = sorted(filter(view.shows, self.by_number.values()), key=order.key)
        if not containing:
            return found
        row_ids = find_row_ids(self._project, self.dataset.id, containing)
        holding, wanted = set(map(self.number_of.get, row_ids)), fold(containing)
        numbered = [one for one in found if str(one.number) == wanted]
        return numbered + [
            one
            for one in found
            if one not in numbered
            and (one.number in holding or wanted in fold(one.remarks.name + one.describe_notes()))
        ]

    def count(self, view: IncidentView) -> int:
        return sum(map(view.shows, self.by_number.values()))

    def last_reported(self, incident: Incident) -> str:
        """The day of its newest row, if the table has dates."""
        newest = self._rows(sorted(incident.members, key=lambda one: one.row_number)[-1:])
        return "".join(f"{date:%Y-%m-%d}" for date in _dates(self.dataset, newest))

    def name(self, number: int, rows: Sequence[Row] = ()) -> str:
        """`rows` are the incident's, if the caller has them."""
        if number not in self._names and (incident := self.by_number.get(number)):
            given = (one.name for one in (incident.remarks, *incident.merged.values()) if one.name)
            if (name := next(given, None)) is None:
                earliest = sorted(incident.members, key=lambda member: member.row_number)
                rows = sorted(rows, key=lambda row: row.number)[:_ROWS_FOR_A_NAME] or self._rows(
                    earliest[:_ROWS_FOR_A_NAME]
                )
                name = self.naming.name([row.text for row in rows])
            self._names[number] = name
        return self._names.get(number, "")

    def group(self, number: int) -> Group:
        incident = self.by_number[number]
        rows = self._rows(incident.members)
        return Group(
            number,
            rows,
            len({self._ties.root(row.text) for row in rows}) == 1,
            incident.describe_notes(),
            incident.remarks.status,
            incident.came_back,
            self,
        )

    def groups(self) -> list[Group]:
        """Of all that have rows, the largest first."""
        return [self.group(one.number) for one in self.find() if one.members]

    @cached_property
    def _ties(self) -> Inference:
        return Inference(answers(self._project, self._task_id))

    def _rows(self, members: Sequence[Member]) -> list[Row]:
        return get_rows(self._project, [member.row_id for member in members])


def _dates(dataset: Dataset, rows: Sequence[Row]) -> list[datetime]:
    return sorted(filter(None, parse_dates(dataset.cell(row, dataset.roles.date) for row in rows)))


def store_groups(project: Project, task_id: int, groups: Sequence[Sequence[Row]]) -> None:
    """Keep the groups that a refresh found: the largest first, each led by its typical row."""
    with project.db.transaction():
        before = last_rows(project, task_id), present_numbers(project, task_id)
        put_groups(project, task_id, number_groups(groups, *before))
