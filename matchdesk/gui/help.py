"""What the Help menu shows: the clerks' guide, the shortcuts, and the check of this computer."""

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser, QWidget

from matchdesk.gui.widgets.basics import STRETCH, button, card, form, label, row
from matchdesk.gui.widgets.dialogs import FormDialog
from matchdesk.gui.widgets.marked_text import MarkedText
from matchdesk.language import tr
from matchdesk.paths import RESOURCES
from matchdesk.workflows.doctor import Check

GUIDE = RESOURCES / "guide" / "README.md"


def show_guide(parent: QWidget) -> None:
    """Not modal, so that the clerk can follow it step by step."""
    browser = QTextBrowser(source=QUrl.fromLocalFile(GUIDE))
    browser.document().setDocumentMargin(16)
    contents = row(button(tr("Contents"), browser.home), STRETCH)
    dialog = FormDialog(parent, tr("Guide (in Chinese)"), None, contents, (browser, 1))
    dialog.resize(1000, 660)
    dialog.show()


def show_checks(parent: QWidget, checks: list[Check]) -> None:
    text = MarkedText(tr("Check this computer"))
    heading = (
        tr("Some things need attention.")
        if any(one.advice for one in checks)
        else tr("All is well.")
    )
    text.show_text(heading, details=[(one.subject, one.describe()) for one in checks])
    dialog = FormDialog(parent, tr("Check this computer"), None, (card(text), 1))
    dialog.resize(760, 400)
    dialog.open()


def show_shortcuts(parent: QWidget) -> None:
    keys = {
        "1": tr("Same, or accept the answer"),
        "2": tr("Different"),
        "3": tr("Unsure"),
        "Backspace": tr("Back to the pair before"),
        "4": tr("Write a note, or copy the answer"),
        "1 … 9, 0": tr("Give a type, or accept the model's"),
        "Ctrl+Z / Ctrl+Y": tr("Undo and redo"),
        "Ctrl+1 … Ctrl+6": tr("Go to a page"),
        "Ctrl+F": tr("Search"),
        "Ctrl+I": tr("Import a spreadsheet"),
        "Ctrl+C / Ctrl+V": tr("Copy rows to Excel, and paste rows from it"),
    }
    sheet = form({key: label(meaning) for key, meaning in keys.items()})
    FormDialog(parent, tr("Keyboard shortcuts"), None, sheet).open()
