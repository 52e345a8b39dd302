"""Sorting a task's rows into the piles that a clerk works through."""

from enum import StrEnum

from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.store.datasets import find_row_ids
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.batches import newest_batch
from matchdesk.tasks.incidents import Incidents
from matchdesk.tasks.results import ResultFilter, find_result_ids


class Pile(StrEnum):
    """Every row is in ALL, and in exactly one other."""

    ALL = "all"
    KNOWN_INCIDENT = "known-incident"
    NEW_INCIDENT = "new-incident"
    MATCHED = "matched"
    CHECK = "check"
    ALONE = "alone"


class Triage:
    """Of the whole table, or with `newest` of its newest batch, if it has one."""

    def __init__(self, project: Project, task: Task, newest: bool = False) -> None:
        self._project, self._task = project, task
        self.batch = newest_batch(project, task.dataset_id)
        self.incidents = Incidents(project, task.id)
        self.newest = newest and self.batch is not None
        import_id = self.batch.import_id if self.batch and newest else None
        new = set(self.batch.row_ids) if self.batch and newest else None

        def rows(band: Band | None) -> list[int]:
            found = find_result_ids(project, task.id, ResultFilter(band, import_id))
            return found if new is None else [row_id for row_id in found if row_id in new]

        self.piles = {Pile.ALL: rows(None)}
        same = rows(Band.SAME)
        if self.newest and task.library_id is None:
            founded = {
                member.row_id
                for one in self.incidents.by_number.values()
                if len(one.members) - one.new < 2  # one older row on its own was no incident
                for member in one.members
            }
            self.piles[Pile.KNOWN_INCIDENT] = [at for at in same if at not in founded]
            self.piles[Pile.NEW_INCIDENT] = [at for at in same if at in founded]
        else:
            self.piles[Pile.MATCHED] = same
        self.piles |= {Pile.CHECK: rows(Band.CHECK), Pile.ALONE: rows(Band.DIFFERENT)}

    def select(self, pile: Pile, containing: str = "") -> list[int]:
        """Row ids, in the table's order."""
        if not containing:
            return self.piles[pile]
        holding = set(find_row_ids(self._project, self._task.dataset_id, containing))
        return [row_id for row_id in self.piles[pile] if row_id in holding]

    def describe(self, pile: Pile) -> str:
        n, answering = len(self.piles[pile]), self._task.kind is TaskKind.ANSWERS
        if pile is Pile.NEW_INCIDENT:
            incidents = len(set(map(self.incidents.number_of.get, self.piles[pile])))
            if incidents == 1:
                return tr("{n} in 1 new incident", n=n)
            return tr("{n} in {incidents} new incidents", n=n, incidents=incidents)
        return {
            Pile.ALL: tr("{n} new", n=n) if self.newest else tr("{n} in all", n=n),
            Pile.KNOWN_INCIDENT: tr("{n} join known incidents", n=n),
            Pile.MATCHED: tr("{n} answered", n=n) if answering else tr("{n} with a repeat", n=n),
            Pile.CHECK: tr("{n} to check", n=n),
            Pile.ALONE: tr("{n} with no answer", n=n) if answering else tr("{n} on their own", n=n),
        }[pile]
