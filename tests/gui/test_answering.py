"""The farming desk: a caller on the phone, a list of questions, and keeping the library."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from matchdesk import api
from matchdesk.gui.matches.entry_form import EntryForm
from matchdesk.store.labels import list_labels
from tests.support import offices
from tests.support.clerk import cells, records
from tests.support.offices import read_workbook, save_csv

CONTROL, ENTER = Qt.KeyboardModifier.ControlModifier, Qt.Key.Key_Return
OWN_SHEET = "My own sheet, with the results added"


@pytest.fixture
def page(clerk):
    clerk.will_pick(save_csv(clerk.folder / "问答库.csv", offices.LIBRARY))
    clerk.click("Find answers")
    clerk.click(clerk.preview().ok)
    clerk.wait()
    return clerk.go("matches")


@pytest.fixture
def asked(clerk, page):
    rows = [*offices.QUESTIONS, ["果园防霜冻"]]
    clerk.import_file(save_csv(clerk.folder / "新问题.csv", rows))
    assert clerk.window.view.tasks.count() == 1
    return page


def ask(clerk, question):
    clerk.type(question)
    clerk.press(ENTER)
    clerk.wait()


def exported_answers(clerk, page):
    clerk.settle()
    sheet = read_workbook(clerk.export(page.export, OWN_SHEET, "答案.xlsx"))["新问题"]
    return [row["Matched: 答案"] for row in sheet]


def test_three_callers_are_served_without_leaving_the_box(clerk, page):
    lookup = page.lookup
    QApplication.clipboard().clear()
    ask(clerk, "玉米啥时候追肥")
    assert lookup.text.toPlainText().startswith("大喇叭口期追施氮肥。")
    assert QApplication.clipboard().text() == ""
    clerk.press(ENTER)
    clerk.press(ENTER)
    assert QApplication.clipboard().text() == "大喇叭口期追施氮肥。"
    clerk.press("Z", CONTROL)
    assert (lookup.search.text(), list_labels(clerk.project, 1)) == ("玉米啥时候追肥", [])
    clerk.wait()
    clerk.press(ENTER)

    ask(clerk, "蜜蜂如何过冬")
    assert lookup.search.text() == "蜜蜂如何过冬"
    assert lookup.heading.text() == "– No match"
    assert "保温" not in lookup.text.toPlainText()
    assert not lookup.use.isEnabled()
    clerk.press(ENTER, CONTROL)

    ask(clerk, "大棚被雪压塌")
    with clerk.answering(
        "Add to the library", lambda box: box.findChild(EntryForm).answer.setPlainText("先清雪。")
    ):
        clerk.press("E", CONTROL)
    clerk.settle()
    assert lookup.text.toPlainText().startswith("先清雪。")
    assert lookup.summary.text() == "Today: 2 of 3 callers answered."
    clerk.press(Qt.Key.Key_Escape)
    clerk.qtbot.waitUntil(lambda: lookup.text.toPlainText().startswith("Today's calls"))
    assert [line.split()[1:] for line in lookup.text.toPlainText().splitlines()[1:]] == [
        ["大棚被雪压塌", "✓"],
        ["蜜蜂如何过冬", "–", "Unanswered"],
        ["玉米啥时候追肥", "✓"],
    ]
    open_ones = clerk.go("matches", "Unanswered").unanswered
    assert cells(open_ones.questions) == [["1", "蜜蜂如何过冬"]]
    book = read_workbook(clerk.export(page.export, "Unanswered questions", "没答案.xlsx"))
    assert [row["Question"] for row in book["Unanswered"]] == ["蜜蜂如何过冬"]
    clerk.click(open_ones.drop)
    clerk.wait()
    assert open_ones.questions.count == 0


def test_a_long_answer_is_read_on_by_keyboard(clerk, page):
    api.add_answer(clerk.project, 1, "鱼塘缺氧", "开增氧机。\n" * 80)
    clerk.restart()
    lookup = clerk.go("matches").lookup
    ask(clerk, "鱼塘缺氧")
    clerk.press(Qt.Key.Key_PageDown)
    assert (lookup.text.verticalScrollBar().value() > 0, lookup.search.hasFocus()) == (True, True)


def test_a_rejected_answer_leaves_the_screen_and_the_workbook_alike(clerk, asked):
    rows = asked.rows
    assert rows.isVisible()
    clerk.press("4")
    assert QApplication.clipboard().text() == "大喇叭口期追施氮肥。"
    clerk.press("2")
    exported = exported_answers(clerk, asked)
    assert exported[0] != "大喇叭口期追施氮肥。"
    assert exported[1] == "=保温并补液，请兽医诊断。"
    assert [row["Answer"] or None for row in records(rows.table)] == exported


def test_an_answer_is_filed_under_its_own_question_only(clerk, asked):
    tab = clerk.go("matches", "Unanswered").unanswered
    assert [(row[0], row[1][:2]) for row in cells(tab.questions)] == [("2", "蜜蜂"), ("1", "果园")]
    tab.form.answer.setPlainText("留足饲料。")
    tab.questions.go_to(1)
    assert tab.form.entry == ("果园防霜冻", (), "")

    tab.form.question.setText("鱼塘缺氧")
    tab.form.answer.setPlainText("开增氧机。")
    clerk.press(ENTER, CONTROL)
    assert exported_answers(clerk, asked)[2:] == [None] * 3
    assert list_labels(clerk.project, clerk.task.id) == []

    tab.questions.go_to(0)
    assert tab.form.entry.answer == "留足饲料。"
    assert tab.settles.item(1).checkState() is Qt.CheckState.Unchecked
    tab.settles.item(1).setCheckState(Qt.CheckState.Checked)
    clerk.press(ENTER, CONTROL)
    assert exported_answers(clerk, asked)[2:] == ["留足饲料。", "留足饲料。", None]
    assert tab.questions.count == 1


def test_the_library_is_edited_in_place_with_undo(clerk, asked):
    asked.rows.table.go_to(1)
    clerk.press("1")
    tab = clerk.go("matches", "Library").library
    before = cells(tab.table)
    tab.table.go_to(3)
    tab.form.question.setText("仔猪腹泻的处理")
    tab.form.wordings.setPlainText("猪娃跑肚\n\n小猪泻肚子")
    tab.form.answer.setPlainText("先补液。")
    tab.table.go_to(0)
    assert exported_answers(clerk, asked)[1] == "先补液。"
    clerk.click(tab.remove)
    clerk.wait()
    clerk.press("E", CONTROL)
    clerk.type("鱼塘缺氧")
    tab.form.answer.setPlainText("开增氧机。")
    clerk.press(ENTER, CONTROL)
    clerk.settle()

    sheet = read_workbook(clerk.export(asked.export, "The library", "库.xlsx"))["问答库"]
    assert [list(row.values()) for row in sheet[2:]] == [
        ["04", "动物疫病", "仔猪腹泻的处理", "先补液。", "猪娃跑肚\n小猪泻肚子"],
        [None, None, "鱼塘缺氧", "开增氧机。", None],
    ]
    for _ in range(3):
        clerk.press("Z", CONTROL)
        clerk.settle()
    assert cells(tab.table) == before
    assert len(list_labels(clerk.project, clerk.task.id)) == 1
