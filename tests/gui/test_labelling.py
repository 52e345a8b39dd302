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
    return clerk.go("label", "One pair at a time").asking


def verdicts(clerk):
    return [label.verdict for label in list_labels(clerk.project, clerk.task.id)]


def test_a_row_is_labelled_with_one_key_for_each_right_candidate(clerk):
    clerk.import_file(save_tickets(clerk.folder / "工单.xlsx"))
    tab = clerk.go("label").question
    first = tab.question
    assert tab.text.toPlainText() == first.row.text
    assert tab.candidates[0].cells.text() == "  ·  ".join(first.candidates[0].cells[1:4])
    clerk.press(Qt.Key.Key_Return)
    assert verdicts(clerk) == []
    for key in ("1", "2", "2", Qt.Key.Key_Enter):
        clerk.press(key)
    said = {one.text_b: one.verdict for one in list_labels(clerk.project, clerk.task.id)}
    others = [Verdict.DIFFERENT] * (len(first.candidates) - 1)
    assert [said[one.text] for one in first.candidates] == [Verdict.SAME, *others]
    second = tab.question
    assert second.row != first.row
    clerk.press("1")
    clerk.settle()
    assert (tab.question, tab.candidates[0].pick.isChecked()) == (second, True)
    assert "of 48 rows" in tab.progress.text()

    clerk.press(Qt.Key.Key_Backspace)
    assert (verdicts(clerk), tab.question) == ([], first)
    for key, verdict in (("0", Verdict.DIFFERENT), ("9", Verdict.UNSURE)):
        clerk.press(key)
        assert set(verdicts(clerk)) == {verdict}
        clerk.press("Z", CONTROL)
    clerk.press("Y", CONTROL)
    assert tab.question.row != first.row


def test_each_key_is_on_disk_before_the_next_pair_shows(clerk, asking):
    for count, key in enumerate("123", 1):
        shown = asking.labeller.pair
        clerk.press(key)
        with closing(sqlite3.connect(clerk.project.db.file)) as other:
            assert other.execute("SELECT count(*) FROM labels").fetchone() == (count,)
        assert asking.labeller.pair != shown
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
    first = asking.labeller.pair
    clerk.press("1")
    second = asking.labeller.pair
    clerk.press(Qt.Key.Key_Backspace)
    assert asking.labeller.pair == first
    assert asking.verdicts[Verdict.SAME].isChecked()
    clerk.press("2")
    assert verdicts(clerk) == [Verdict.DIFFERENT]
    assert asking.labeller.pair == second


def test_undo_asks_the_pair_again_and_redo_restores_its_label(clerk, asking):
    first = asking.labeller.pair
    clerk.press("1")
    clerk.press("Z", CONTROL)
    assert (verdicts(clerk), asking.labeller.pair) == ([], first)
    clerk.press("Y", CONTROL)
    assert verdicts(clerk) == [Verdict.SAME]
    assert asking.labeller.pair != first


def test_a_label_from_the_matches_page_can_be_found_and_changed(clerk, asking):
    rows = clerk.go("matches").rows
    text = rows.table.current.row.text
    clerk.press("1")
    assert cells(rows.table)[0][-1] == "Checked"
    assert rows.table.place == 1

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
