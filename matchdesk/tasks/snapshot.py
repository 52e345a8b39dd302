"""A task's rows and model, loaded once and kept until something they depend on changes."""

import threading
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from weakref import WeakKeyDictionary

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.candidates import TableSearch
from matchdesk.matching.library import LibrarySearch
from matchdesk.matching.linkage import group_texts
from matchdesk.matching.records import Record, read_records
from matchdesk.matching.scorers import Scorers, named_scorers
from matchdesk.models.loading import LEXICAL, named_engine
from matchdesk.models.zero_label import Engine
from matchdesk.store.datasets import Row, get_dataset, list_rows
from matchdesk.store.models import get_model
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import Task, get_task
from matchdesk.tasks.basis import Basis, present_basis


class Snapshot:
    """Safe to compute with on any thread, whatever the clerk does meanwhile."""

    def __init__(self, project: Project, task: Task, basis: Basis) -> None:
        self.basis = basis
        self.words = word_lists(project)
        self.rows, self.records = _read(project, task, task.dataset_id)
        self.searched_rows, self.library = self.rows, None
        if task.library_id:
            self.searched_rows, self.library = _read(project, task, task.library_id)
        self._model = get_model(project, task.model_id).folder if task.model_id else None
        self._cache = project.subfolder("cache")
        self._search: TableSearch | None = None
        self._searching = threading.Lock()

    @cached_property
    def scorers(self) -> Scorers:
        return named_scorers(self._model, self.words, self._cache)

    def by_wording(self) -> "Snapshot":
        """The same rows, as they are matched with no encoder and no model."""
        plain = copy(self)
        plain.basis = replace(self.basis, encoder=None, model_id=None)
        plain.scorers, plain._search = named_scorers(LEXICAL, self.words), None
        return plain

    def search(self, job: Job = UNWATCHED) -> TableSearch:
        """Every row's candidates. Labels do not change them, so they are found once."""
        with self._searching:
            if self._search is None:
                self._search = self.search_among(self.records, self.library, job)
            return self._search

    def search_among(
        self, records: Sequence[Record], library: Sequence[Record] | None, job: Job
    ) -> TableSearch:
        if library is None:
            return TableSearch(records, self.scorers, self.basis.within_days, job=job)
        return LibrarySearch(records, library, self.scorers, self.basis.within_days, job=job)

    def group_texts(self, texts: Sequence[str], job: Job = UNWATCHED) -> list[list[int]]:
        """Groups of places in `texts`, which need not be rows."""
        return group_texts(texts, named_scorers(None, self.words, self._cache), job)

    @cached_property
    def zero_label(self) -> Engine:
        """For two texts on their own, away from their rows."""
        return named_engine(None, self._texts(), self.words, self._cache)

    @cached_property
    def engine(self) -> Engine:
        """As `zero_label`, with the task's model in use."""
        if self._model is None:
            return self.zero_label
        return named_engine(self._model, [], self.words, self._cache)

    def _texts(self) -> list[str]:
        return list({row.text for row in (*self.rows, *self.searched_rows)})


_newest: WeakKeyDictionary[Project, tuple[int, Snapshot]] = WeakKeyDictionary()
_one_at_a_time = threading.Lock()


def snapshot(project: Project, task_id: int) -> Snapshot:
    with _one_at_a_time:
        task = get_task(project, task_id)
        basis = present_basis(project, task)
        kept = _newest.pop(project, None)
        if kept is None or kept[0] != task_id or kept[1].basis != basis:
            del kept  # two large tables may not fit in memory
            kept = task_id, Snapshot(project, task, basis)
        _newest[project] = kept
        return kept[1]


def _read(project: Project, task: Task, dataset_id: int) -> tuple[list[Row], list[Record]]:
    dataset, rows = get_dataset(project, dataset_id), list_rows(project, dataset_id)
    cells = [row.cells for row in rows]
    records = read_records(dataset.columns, dataset.roles, cells, task.same_column)
    # Labels are keyed to the stored text, even where today's roles would give another.
    return rows, [
        own if own.text == row.text else own._replace(texts=(row.text, *[""] * len(own.texts[1:])))
        for row, own in zip(rows, records, strict=True)
    ]
