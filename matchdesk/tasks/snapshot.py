"""A task's rows and model, loaded once and kept until something they depend on changes."""

import threading
from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.entries import Entry, freshest_answers
from matchdesk.matching.groups import group_texts
from matchdesk.matching.search import Index
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.models.loading import named_engine
from matchdesk.models.zero_label import Engine
from matchdesk.store.datasets import Dataset, Row, get_dataset, list_rows
from matchdesk.store.models import get_model
from matchdesk.store.project import Project
from matchdesk.store.settings import word_lists
from matchdesk.store.tasks import Task, get_task
from matchdesk.tables.dates import parse_dates
from matchdesk.tables.vocabulary import loose
from matchdesk.tasks.basis import Basis, present_basis


class Snapshot:
    """Safe to compute with on any thread, whatever the clerk does meanwhile."""

    def __init__(self, project: Project, task: Task, basis: Basis) -> None:
        self.basis = basis
        self.words = word_lists(project)
        self.rows = list_rows(project, task.dataset_id)
        self.entries = _entries(get_dataset(project, task.dataset_id), self.rows, task)
        self.searched_rows, self.searched_entries = self.rows, self.entries
        if task.library_id:
            self.searched_rows = list_rows(project, task.library_id)
            library = get_dataset(project, task.library_id)
            answers = [library.cell(row, library.roles.answer) for row in self.searched_rows]
            self.searched_entries = freshest_answers(
                _entries(library, self.searched_rows, task), answers
            )
        self._model = get_model(project, task.model_id).folder if task.model_id else None
        self._cache = project.subfolder("cache")
        self._index: Index | None = None
        self._indexing = threading.Lock()

    @cached_property
    def zero_label(self) -> Engine:
        return named_engine(None, self._texts(), self.words, self._cache)

    @cached_property
    def engine(self) -> Engine:
        """With the task's model in use."""
        if self._model is None:
            return self.zero_label
        return named_engine(self._model, self._texts(), self.words, self._cache)

    @property
    def lexical(self) -> LexicalMatcher:
        """It knows which wording is rare in the task's tables."""
        return self.zero_label.vectorizer.lexical

    def group_texts(self, texts: Sequence[str], job: Job = UNWATCHED) -> list[list[int]]:
        """Groups of places in `texts`, which need not be rows."""
        return group_texts(texts, self.zero_label, job)

    def index(self, job: Job = UNWATCHED) -> Index:
        """Of `searched_rows`."""
        with self._indexing:
            if self._index is None:
                self._index = Index(self.searched_entries, self.engine.vectorizer, job)
            return self._index

    def _texts(self) -> list[str]:
        return list({row.text for row in (*self.rows, *self.searched_rows)})


_newest: WeakKeyDictionary[Project, tuple[int, Snapshot]] = WeakKeyDictionary()
_one_at_a_time = threading.Lock()


def snapshot(project: Project, task_id: int) -> Snapshot:
    with _one_at_a_time:
        task = get_task(project, task_id)
        basis = present_basis(project, task)
        kept = _newest.get(project)
        if kept is None or kept[0] != task_id or kept[1].basis != basis:
            _newest[project] = task_id, Snapshot(project, task, basis)
        return _newest[project][1]


def _entries(dataset: Dataset, rows: Sequence[Row], task: Task) -> list[Entry]:
    column = task.same_column if task.same_column in dataset.columns else None
    zones = [loose(dataset.cell(row, column)) if column else "" for row in rows]
    if task.within_days is None:
        return [Entry(row.text, zone) for row, zone in zip(rows, zones, strict=True)]
    dates = parse_dates(dataset.cell(row, dataset.roles.date) for row in rows)
    return [
        Entry(row.text, zone, date.toordinal() if date else None, task.within_days)
        for row, zone, date in zip(rows, zones, dates, strict=True)
    ]
