import sqlite3
from contextlib import closing

import pytest
from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox

from matchdesk.store.labels import Verdict, list_labels
from tests.support.clerk import cells
from tests.support.offices import save_csv, save_tickets

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def asking(clerk):
    clerk.import_file(save_tickets(clerk.folder / "工单.xlsx"))
    return clerk.go("label").asking


def verdicts(clerk):
    return [label.verdict for label in list_labels(clerk.project, clerk.task.id)]


def test_each_key_is_on_disk_before_the_next_pair_shows(clerk, asking):
    for count, key in enumerate("123", 1):
        shown = asking.interview.pair
        clerk.press(key)
        with closing(sqlite3.connect(clerk.project.db.file)) as other:
            assert other.execute("SELECT count(*) FROM labels").fetchone() == (count,)
        assert asking.interview.pair != shown
    assert verdicts(clerk) == list(Verdict)
    assert asking.counts.text().split() == ["Same", "1", "Different", "1", "Unsure", "1"]


def test_keys_type_in_the_note_and_label_nothing_there(clerk, asking):
    clerk.press("4")
    for key in ("1", "2", "3", Qt.Key.Key_Backspace):
        clerk.press(key)
    assert verdicts(clerk) == []
    clerk.press(Qt.Key.Key_Return)
    clerk.press("1", Qt.KeyboardModifier.KeypadModifier)
    assert [label.note for label in list_labels(clerk.project, clerk.task.id)] == ["12"]
    assert asking.note.text() == ""


def test_no_input_method_is_asked_for_outside_the_note(clerk, asking):
    clerk.activate()
    for widget in (QApplication.focusWidget(), *asking.cards.texts):
        assert not widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_back_shows_the_earlier_pair_and_a_new_answer_replaces_its_label(clerk, asking):
    first = asking.interview.pair
    clerk.press("1")
    second = asking.interview.pair
    clerk.press(Qt.Key.Key_Backspace)
    assert asking.interview.pair == first
    assert asking.verdicts[Verdict.SAME].isChecked()
    clerk.press("2")
    assert verdicts(clerk) == [Verdict.DIFFERENT]
    assert asking.interview.pair == second


def test_undo_asks_the_pair_again_and_redo_restores_its_label(clerk, asking):
    first = asking.interview.pair
    clerk.press("1")
    clerk.press("Z", CONTROL)
    assert (verdicts(clerk), asking.interview.pair) == ([], first)
    clerk.press("Y", CONTROL)
    assert verdicts(clerk) == [Verdict.SAME]
    assert asking.interview.pair != first


def test_a_label_from_the_matches_page_can_be_found_and_changed(clerk, asking):
    pairs = clerk.go("matches").pairs
    text = pairs.table.current.row.text
    clerk.press("1")
    assert cells(pairs.table)[0][-1] == "✓ Same"
    assert pairs.table.currentIndex().row() == 1
    clerk.choose(pairs.filters.view, "Labelled: Same")
    assert pairs.table.count == 1

    history = clerk.go("label", "All labels").history
    history.search.setText("没有这句话")
    clerk.qtbot.waitUntil(lambda: history.table.count == 0)
    history.search.setText(text)
    clerk.qtbot.waitUntil(lambda: history.table.count == 1)
    clerk.press("2")
    assert verdicts(clerk) == [Verdict.DIFFERENT]


def test_a_colleagues_workbook_comes_back_with_a_conflict_to_settle(clerk, asking):
    clerk.press("1")
    colleagues = clerk.go("label", "Colleagues").colleagues

    def fill(dialog):
        dialog.findChildren(QLineEdit)[0].setText("小李")
        dialog.findChild(QSpinBox).setValue(10)

    path = clerk.will_pick(clerk.folder / "batch.xlsx")
    with clerk.answering("Export…", fill):
        clerk.click(colleagues.batch)
    clerk.wait()
    book = load_workbook(path)
    for row in book.worksheets[0].iter_rows(min_row=2):
        row[2].value = "不同"
    book.save(path)

    clerk.import_file(path)
    assert "New labels: 9." in clerk.notice
    assert "小李" in colleagues.agreement.text()
    assert [row[2] for row in cells(colleagues.table)] == ["✓ Same"]
    clerk.press("2")
    clerk.import_file(path)
    assert clerk.notice == "New labels: 0."
    assert verdicts(clerk) == [Verdict.DIFFERENT] * 10


def test_a_doubtful_label_file_changes_nothing_until_the_clerk_confirms(clerk, asking):
    rows = [
        ["text_a", "text_b", "label"],
        ["今天停电了", "家里没电了", "1"],
        ["电费多少", "路灯坏了", "也许"],
    ]
    path = save_csv(clerk.folder / "pairs.csv", rows)
    with clerk.answering("Cancel", lambda box: box.text()) as asked:
        clerk.import_file(path)
    assert "3 “也许”" in asked[0]
    assert "rows 2" in asked[0]
    assert verdicts(clerk) == []
    with clerk.answering("Import"):
        clerk.import_file(path)
    clerk.wait()
    assert verdicts(clerk) == [Verdict.SAME]
