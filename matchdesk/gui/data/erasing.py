"""Asking before something is erased for good, and saying who has seen it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.widgets.basics import SearchBox, label
from matchdesk.gui.widgets.table import Column, TableView
from matchdesk.language import tr
from matchdesk.store.erasing import rowless_texts
from matchdesk.store.models import StoredModel
from matchdesk.workflows.erasing import erase_texts


class RowlessTextsDialog(dialogs.FormDialog):
    def __init__(self, parent: QWidget, texts: Sequence[str]) -> None:
        self._all = texts
        self.search = SearchBox(tr("Find a name, a number or a word"))
        self.texts: TableView[str] = TableView(tr("Text"), [Column(tr("Text"), str)])
        about = tr("Questions that were typed in, and labelled texts that no table holds.")
        title, hint = tr("Erase for good"), label(about, "muted", wrap=True)
        super().__init__(parent, title, tr("Erase…"), hint, self.search, (self.texts, 1))
        self.resize(720, 420)
        self.search.settled.connect(self._find)
        self.texts.selectionModel().selectionChanged.connect(self._allow)
        self._find()

    def _find(self) -> None:
        self.texts.show_items([text for text in self._all if self.search.value in text])
        self._allow()

    def _allow(self) -> None:
        self.ok.setEnabled(bool(self.texts.selected))


def pick_and_erase_texts(parent: QWidget, desk: Desk) -> None:
    dialog = RowlessTextsDialog(parent, rowless_texts(desk.project))
    if dialog.ask():
        texts = dialog.texts.selected
        question = tr("Erase the selected texts ({count}) for good?", count=len(texts))
        ask_and_erase(parent, desk, question, partial(erase_texts, desk.project, texts))


def ask_and_erase(
    parent: QWidget,
    desk: Desk,
    question: str,
    erase: Callable[[], list[StoredModel]],
    repeated_in: Sequence[str] = (),
) -> None:
    """`repeated_in` names the tables in which other rows say the same."""
    desk.refuse_while_training()
    consequences = tr(
        "Their labels go too, with the names and notes of their incidents, the project's copies of "
        "the files that held them, unfinished training and all backups. This cannot be undone. "
        "Files that you exported are not touched."
    )
    if repeated_in:
        consequences += "\n\n" + tr(
            "Other rows in {tables} have the same text. It stays, with its labels, until you "
            "erase those too.",
            tables=", ".join(repeated_in),
        )

    def show_what_is_left() -> None:
        desk.forget_history()
        desk.changed.emit(Change.DATA | Change.LABELS | Change.MODELS)

    def failed(error: Exception) -> None:
        show_what_is_left()  # the rows may be gone, and only their traces not
        desk.workers.failed.emit(error)

    def report(models: list[StoredModel]) -> None:
        show_what_is_left()
        names = ", ".join(model.name for model in models)
        seen = tr(
            "Erased. These trained models have seen it, so delete them if need be: {names}.",
            names=names,
        )
        desk.say(seen if models else tr("Erased. No trained model has seen it."))

    if dialogs.confirm(parent, f"{question}\n\n{consequences}", tr("Erase")):
        desk.workers.start(tr("Erasing"), lambda _: erase(), report, otherwise=failed)
