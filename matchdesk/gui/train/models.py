"""The task's models: use, compare, rename, delete, export and import."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from matchdesk.errors import UserError
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TaskPage
from matchdesk.gui.theme import colours
from matchdesk.gui.train.comparison import ComparisonCard, ask_to_use
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, row, splitter
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.models.training.card import CARD, read_card
from matchdesk.reports.labels import local_time
from matchdesk.reports.models import card_lines, card_remarks, card_summary
from matchdesk.reports.quality import percent, share_names
from matchdesk.store.models import StoredModel, list_models, rename_model
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.quality import Comparison
from matchdesk.workflows.models import (
    delete_model,
    export_model,
    import_model,
    model_size,
)
from matchdesk.workflows.quality import compare


class _Listed(NamedTuple):
    name: str
    model: StoredModel | None  # None: the built-in matcher
    in_use: bool
    megabytes: str = ""

    @property
    def id(self) -> int | None:
        return self.model.id if self.model else None


class ModelsTab(TaskPage):
    watches = Change.MODELS | Change.SETTINGS

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.table: TableView[_Listed] = TableView(tr("Models"), several=False)
        self.card = MarkedText(tr("Model card"), 1.1)
        self.advanced = QCheckBox(tr("Advanced"))
        self.advanced.toggled.connect(self._show_card)
        self.use = button(tr("Use this model"), self._use, "primary")
        self.compare = button(tr("Compare with the one in use"), self._compare)
        self.rename, self.delete = (
            button(tr("Rename…"), self._rename),
            button(tr("Delete"), self._delete),
        )
        self.export, self.import_ = (
            button(tr("Export…"), self._export),
            button(tr("Import…"), self._import),
        )
        body = column(
            row(
                self.use, self.compare, STRETCH, self.rename, self.delete, self.export, self.import_
            ),
            (
                splitter(
                    Qt.Orientation.Vertical,
                    (self.table, 2),
                    (card((self.card, 1), row(self.advanced, STRETCH)), 3),
                ),
                1,
            ),
        )
        self.set_body(body)
        self.table.moved.connect(self._show_card)

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        task = self.task
        listed = [
            _Listed(model.name, model, model.id == task.model_id, f"{model_size(model) / 1e6:.1f}")
            for model in reversed(list_models(self.project, task.id))
        ]
        if task.kind is not TaskKind.SORTING:
            listed.append(_Listed(tr("Built-in matcher"), None, task.model_id is None))
        self.table.show_items(listed, columns=_columns(task.kind), keep_place=True)

    def _show_card(self) -> None:
        chosen = self.table.current
        for one in (self.use, self.compare):
            one.setEnabled(chosen is not None and not chosen.in_use)
        for one in (self.rename, self.delete, self.export):
            one.setEnabled(self._model() is not None)
        if chosen is None:
            self.card.show_text(tr("There is no model yet. Train one, or import one."))
        elif chosen.model is None:
            self.card.show_text(
                tr("The built-in matcher needs no labels, and is always there to go back to.")
            )
        else:
            try:
                stored, advanced = read_card(chosen.model.folder), self.advanced.isChecked()
                self.card.show_text(
                    card_summary(stored)
                    + "".join(f" {one}" for one in card_remarks(stored) if advanced),
                    details=card_lines(stored) if advanced else (),
                )
            except UserError as error:
                self.card.show_text(str(error))

    def _model(self) -> StoredModel | None:
        return self.table.current.model if self.table.current else None

    def _use(self) -> None:
        if chosen := self.table.current:
            ask_to_use(self, self.task, chosen.id)

    def _compare(self) -> None:
        if chosen := self.table.current:
            work = partial(compare, self.project, self.task.id, chosen.id)
            show = partial(self._show_comparison, self.task.id, chosen.name)
            self.desk.run(tr("Measuring the model"), work, Change.MODELS, show)

    def _show_comparison(self, task_id: int, name: str, comparison: Comparison) -> None:
        shown = ComparisonCard(self, task_id, comparison, [])
        dialog = dialogs.FormDialog(self, name, None, shown)
        shown.decided.connect(dialog.accept)
        dialog.resize(820, 0)
        dialog.open()

    def _rename(self) -> None:
        if (model := self._model()) and (
            name := dialogs.ask_text(self, model.name, tr("Name"), model.name)
        ):
            rename_model(self.project, model.id, name)
            self.desk.changed.emit(Change.MODELS)

    def _delete(self) -> None:
        if model := self._model():
            question = tr("Delete “{name}” for good? Your labels stay.", name=model.name)
            if dialogs.confirm(self, question, tr("Delete")):
                delete_model(self.project, model.id)
                self.desk.changed.emit(Change.MODELS | Change.SETTINGS)

    def _export(self) -> None:
        if model := self._model():
            self.desk.export(
                self, model.name, partial(export_model, self.project, model.id), ".zip"
            )

    def _import(self) -> None:
        if path := dialogs.ask_file(
            self, tr("Choose an exported model"), tr("Models") + f" (*.zip {CARD})"
        ):
            work = partial(import_model, self.project, self.task.id, path)
            self.desk.run(tr("Importing the model"), work, Change.MODELS)


def _columns(kind: TaskKind) -> list[Column[_Listed]]:
    def figure(code: str, name: str) -> Column[_Listed]:
        return Column(name, lambda one: one.model and percent(one.model.figures.get(code)), 12)

    names = {"accuracy": tr("Type right")} if kind is TaskKind.SORTING else share_names()
    return [
        Column(
            tr("State"),
            lambda one: tr("✓ In use") if one.in_use else "",
            10,
            lambda _: colours().good,
        ),
        Column(tr("Name"), lambda one: one.name),
        *map(figure, names, names.values()),
        Column(tr("Size (MB)"), lambda one: one.megabytes, 7),
        Column(tr("When"), lambda one: one.model and local_time(one.model.created_at), 16),
    ]
