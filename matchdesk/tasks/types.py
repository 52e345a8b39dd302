"""Ticket types: what is known, what the model predicts, and what to review first."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from matchdesk.errors import UserError
from matchdesk.examples import LabelledText
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.loading import named_classifier
from matchdesk.models.protocols import Classifier
from matchdesk.store.datasets import Row, get_dataset, list_rows
from matchdesk.store.models import get_model
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, get_task
from matchdesk.store.types import Prediction, given_types, list_predictions, put_predictions
from matchdesk.tables.labelled import unify_categories
from matchdesk.tasks.basis import present_basis, record_results
from matchdesk.tasks.batches import Batch, newest_batch
from matchdesk.text.normalise import fold

_RARE_BELOW = 10


class TypedRow(NamedTuple):
    """A row with its `category`: the `known` one, or else the model's `prediction`."""

    row: Row
    known: str  # from its column or from the clerk; empty if neither says
    by_clerk: bool
    prediction: Prediction | None

    @property
    def category(self) -> str:
        return self.known or (self.prediction.category if self.prediction else "")

    @property
    def confidence(self) -> float | None:
        """Only a predicted type has one."""
        return self.prediction.confidence if self.prediction and not self.known else None

    @property
    def disputed(self) -> bool:
        return self.prediction is not None and self.category != self.prediction.category

    def describe_origin(self) -> str:
        if self.known:
            return tr("Given by you") if self.by_clerk else tr("From the table")
        return tr("Predicted") if self.prediction else ""


class Review(StrEnum):
    OPEN = "open"
    DISPUTED = "disputed"
    ALL = "all"

    def describe(self) -> str:
        return {
            Review.OPEN: tr("No known type, the least sure first"),
            Review.DISPUTED: tr("The model disagrees with the known type"),
            Review.ALL: tr("All rows"),
        }[self]

    @classmethod
    def most_useful(cls, rows: Collection[TypedRow]) -> "Review":
        """The first that has any rows."""
        if any(one.row.text and not one.known for one in rows):
            return cls.OPEN
        return cls.DISPUTED if any(one.disputed for one in rows) else cls.ALL

    def select(
        self, rows: Iterable[TypedRow], containing: str = "", category: str | None = None
    ) -> list[TypedRow]:
        wanted = fold(containing)
        found = [
            one
            for one in rows
            if category in (None, one.category) and (not wanted or wanted in fold(one.row.text))
        ]
        if self is Review.OPEN:
            return sorted((one for one in found if one.row.text and not one.known), key=_confidence)
        if self is Review.DISPUTED:
            return sorted((one for one in found if one.disputed), key=_confidence, reverse=True)
        return found


class TypedTable:
    """A sorting task's rows by their ids, and how many there are of each type."""

    def __init__(self, project: Project, task: Task, earlier: "TypedTable | None" = None) -> None:
        """`earlier` saves reading the rows again, if only types have been given since."""
        typed = typed_rows(project, task.id, list(earlier.rows.values()) if earlier else ())
        self.rows: dict[int, TypedRow] = {one.row.id: one for one in typed}
        self.batch: Batch | None = (
            earlier.batch if earlier else newest_batch(project, task.dataset_id)
        )
        self.known = Counter(one.known for one in typed if one.known)
        self.categories = Counter(filter(None, (one.category for one in typed)))

    def among(self, *, newest: bool) -> list[TypedRow]:
        """With `newest`, only the newest batch, if there is one."""
        row_ids = self.batch.row_ids if newest and self.batch else self.rows
        return [self.rows[at] for at in row_ids if at in self.rows]


def typed_rows(project: Project, task_id: int, earlier: Sequence[TypedRow] = ()) -> list[TypedRow]:
    """Every row in order. A type given by keyboard overrules the one in the row's column."""
    task = get_task(project, task_id)
    dataset, given = get_dataset(project, task.dataset_id), given_types(project, task_id)
    if earlier:
        rows = [one.row for one in earlier]
        predictions = {one.row.id: one.prediction for one in earlier if one.prediction}
    else:
        rows = list_rows(project, dataset.id)
        predictions = list_predictions(project, task_id) if task.model_id else {}
    known = [given.get(row.text) or dataset.cell(row, dataset.roles.category) for row in rows]
    unified = unify_categories(known)
    return [
        TypedRow(row, unified[category], row.text in given, predictions.get(row.id))
        for row, category in zip(rows, known, strict=True)
    ]


def known_types(project: Project, task_id: int) -> list[LabelledText]:
    """One example for each text that has a type."""
    types = {one.row.text: one.known for one in typed_rows(project, task_id) if one.known}
    return [LabelledText(text, category) for text, category in types.items() if text]


def rare_types(counts: Mapping[str, int]) -> list[str]:
    """Those with too few examples to be predicted well."""
    return [name for name, count in counts.items() if count < _RARE_BELOW]


def predict(classifier: Classifier, texts: list[str], job: Job = UNWATCHED) -> list[Prediction]:
    distinct = list(dict.fromkeys(texts))
    found = {
        text: Prediction(classifier.categories[int(chances.argmax())], float(chances.max()))
        for text, chances in zip(distinct, classifier.predict(distinct, job), strict=True)
    }
    return [found[text] for text in texts]


def _confidence(one: TypedRow) -> float:
    return one.prediction.confidence if one.prediction else 0.0


def predict_types(project: Project, task_id: int, job: Job = UNWATCHED) -> None:
    """Predict every row's type with the model in use. `refresh_task` does so when it is due."""
    task = get_task(project, task_id)
    basis = present_basis(project, task)
    rows = [row for row in list_rows(project, task.dataset_id) if row.text]
    predictions = predict(classifier_in_use(project, task), [row.text for row in rows], job)
    with project.db.transaction():
        put_predictions(project, task_id, zip((row.id for row in rows), predictions, strict=True))
        record_results(project, task, basis)


def classifier_in_use(project: Project, task: Task) -> Classifier:
    if task.model_id is None:
        raise UserError(tr("Train a model first, on the rows whose type is known."))
    return named_classifier(get_model(project, task.model_id).folder, project.subfolder("cache"))
