"""What the Help menu shows: the clerks' guide, the shortcuts, a check of the PC, and About."""

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QApplication, QTextBrowser, QWidget

from matchdesk import __version__
from matchdesk.gui.widgets.basics import STRETCH, button, card, column, form, label, row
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
        "1 / 2 / 3": tr("Same, different or unsure"),
        "0": tr("None of the candidates"),
        "← / →": tr("Another candidate"),
        "4": tr("Put a row in an incident, copy its answer, or write a note"),
        "F6": tr("The next list of rows, such as those to check"),
        "1 … 5, Enter, 9": tr("When labelling: pick candidates, save, or say unsure"),
        "PgUp / PgDn": tr("Read on in a caller's long answer"),
        "F2 / 1 / 2 / 3": tr("Rename an incident, or set its status"),
        "Enter / Ctrl+Enter / Ctrl+E": tr("Use an answer, keep the question, or write an answer"),
        "1 … 9, 0": tr("Give a type, or accept the model's"),
        "N": tr("Go to the next finding in a document"),
        "A / D / U": tr("Accept a finding, dismiss it, or undo either"),
        "P / F / M": tr("Pass a document, fail it, or write a note"),
        "Ctrl+Z / Ctrl+Y": tr("Undo and redo"),
        "Ctrl+1 … Ctrl+6": tr("Go to a page"),
        "Ctrl+Tab": tr("The next tab"),
        "Ctrl+F": tr("Search"),
        "F12": tr("Export to Excel"),
        "Ctrl+I": tr("Import a spreadsheet"),
        "Ctrl+C / Ctrl+V": tr("Copy rows to Excel, and paste rows from it"),
    }
    sheet = form({key: label(meaning) for key, meaning in keys.items()})
    FormDialog(parent, tr("Keyboard shortcuts"), None, sheet).open()


def show_about(parent: QWidget) -> None:
    logo = label()
    logo.setPixmap(QApplication.windowIcon().pixmap(64))
    words = column(
        label(f"MatchDesk {__version__}", "heading"),
        label(tr("It works offline, and your data stays on this computer."), wrap=True),
        label(
            tr("Built with Qt, under the GNU LGPL 3, and with other free software."),
            "muted",
            wrap=True,
        ),
    )
    FormDialog(parent, tr("About MatchDesk"), None, row(logo, (words, 1), spacing=16)).open()
