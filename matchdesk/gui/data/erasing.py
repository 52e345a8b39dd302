"""Asking before something is erased for good, and saying who has seen it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.widgets import dialogs
from matchdesk.language import tr
from matchdesk.store.models import StoredModel


def ask_and_erase(
    parent: QWidget, desk: Desk, question: str, erase: Callable[[], list[StoredModel]]
) -> None:
    desk.refuse_while_training()
    consequences = tr(
        "Their labels go too, with the names and notes of their incidents, the project's copies of "
        "the files that held them, unfinished training and all backups. This cannot be undone. "
        "Files that you exported are not touched."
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
