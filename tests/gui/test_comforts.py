"""What is expected of any desktop tool."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from matchdesk import __version__
from matchdesk.gui.screenshots import tour
from matchdesk.preferences import preferences
from tests.support.offices import save_tickets

FIELDS = (QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QTextEdit)


def test_a_dragged_column_keeps_its_width_after_a_restart(clerk):
    clerk.import_file(save_tickets(clerk.folder / "1.xlsx"))
    table = clerk.go("matches").rows.table
    assert not preferences().column_widths
    header, width = table.horizontalHeader().viewport(), table.columnWidth(0)
    clerk.qtbot.mousePress(header, Qt.MouseButton.LeftButton, pos=QPoint(width - 1, 5))
    clerk.qtbot.mouseMove(header, QPoint(width + 79, 5))
    clerk.qtbot.mouseRelease(header, Qt.MouseButton.LeftButton, pos=QPoint(width + 79, 5))
    clerk.qtbot.waitUntil(lambda: bool(preferences().column_widths))
    clerk.restart()
    assert clerk.go("matches").rows.table.columnWidth(0) == width + 80


def test_every_field_and_button_of_every_page_has_a_name(clerk):
    clerk.click("Open the sample project")
    clerk.wait()
    nameless, pages = [], 0
    for page in tour(clerk.window):
        clerk.wait(for_training=False)
        pages += 1
        for one in clerk.window.findChildren(QWidget):
            takes_keys = one.isVisible() and one.focusPolicy() & Qt.FocusPolicy.TabFocus
            if not takes_keys or one.accessibleName() or isinstance(one.parent(), FIELDS):
                continue
            if isinstance(one, FIELDS) or (isinstance(one, QAbstractButton) and not one.text()):
                nameless.append((page, type(one.parent()).__name__, type(one).__name__))
    assert pages > 10
    assert nameless == []


def test_about_gives_the_version(clerk):
    def read(dialog):
        return [one.text() for one in dialog.findChildren(QLabel)]

    with clerk.answering("Close", read) as shown:
        clerk.menu(None, "About MatchDesk")
    assert f"MatchDesk {__version__}" in shown[0]
