from functools import partial
from pathlib import Path

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLineEdit, QPushButton

from matchdesk.documents.casework.shelves import TrainedScorer
from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.readers.reading import read_document
from matchdesk.gui.desk import Change
from matchdesk.gui.documents import matters_tab
from matchdesk.gui.documents import reviewer as reviewing
from matchdesk.gui.documents.scorer_tools import RegionsDialog
from matchdesk.gui.documents.text_pane import Mark, TextPane
from matchdesk.text.document import Document
from matchdesk.workflows.documents import checking, review, scorer, templates
from matchdesk.workflows.documents.sample import SAMPLES
from matchdesk.workflows.projects import create_project
from tests.support.clerk import cells
from tests.support.documents import add_typed_samples, pdf
from tests.support.pages import LEASE, blank, lease_pages, typed

CONTRACT, FORM = "合同（签字版）.docx", "登记表.docx"


@pytest.fixture
def empty(clerk):
    clerk.window.open(create_project(clerk.folder / "project"))
    clerk.wait()
    return clerk.go("documents")


@pytest.fixture
def page(clerk, empty):
    add_typed_samples(clerk.project)
    clerk.window.desk.changed.emit(Change.DOCUMENTS)
    clerk.wait()
    return empty


def drop(clerk, page, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    page.check.dropEvent(QDropEvent(QPoint(), Qt.DropAction.CopyAction, data, *buttons))
    clerk.wait()


def press(clerk, keys):
    for key in keys:
        clerk.press(key)
        clerk.wait()


def stored(clerk, name):
    files = (file for case in review.list_cases(clerk.project) for file in case.files)
    return next((file for file in files if file.name == name), None)


def file_menu(page):
    return next(one for one in page.findChildren(QPushButton) if one.text() == "This file")


def marked(pane):
    return [selection.cursor.selectedText() for selection in pane.extraSelections()]


def test_templates_and_then_uploads_are_dropped_on_the_page(clerk, empty):
    drop(clerk, empty, SAMPLES / "templates")
    assert len(templates.template_names(clerk.project)) == 5
    drop(clerk, empty, SAMPLES / "uploads" / "李四")
    reviewer = empty.check.reviewer
    assert (empty.check.files.count, reviewer.file.name) == (3, CONTRACT)
    assert marked(reviewer.panes.template)[-1] == "不得"
    assert marked(reviewer.panes.upload)[-1] == "可以"


def test_a_review_from_the_keyboard(clerk, page):
    page.check.files.setFocus()
    press(clerk, "adnnd")
    assert sorted(stored(clerk, CONTRACT).decisions.values()) == [False, False, True]
    assert page.check.reviewer.file.name == FORM
    press(clerk, "pmand")
    page.check.files.go_to(0)
    clerk.wait()
    form = stored(clerk, FORM)
    assert (form.verdict, form.note, form.decisions) == (DocumentVerdict.PASS, "and", {})
    assert page.check.reviewer.note.text() == ""


def test_the_case_the_filter_and_another_template(clerk, page):
    assert "经营场所证明（东区）" in page.check.case.problems.toPlainText()
    clerk.choose(page.check.shown, "✕")
    assert page.check.files.count == 2
    clerk.choose(page.check.reviewer.template, "No template")
    assert stored(clerk, CONTRACT).verdict is DocumentVerdict.NO_TEMPLATE
    assert page.check.files.count == 1


def test_the_workbook_the_notice_and_the_original_are_saved(clerk, page):
    book = openpyxl.load_workbook(clerk.export("Export to Excel…", None, "out.xlsx"))
    assert book["Files"].max_row == 8
    notice = clerk.export(page.check.case.write, None, "notice.docx")
    assert "乙方不得转租房屋" in read_document(notice.read_bytes()).text
    copy = clerk.export(file_menu(page), "Save a copy of the original…", "copy.docx")
    assert copy.read_bytes() == (SAMPLES / "uploads" / "李四" / CONTRACT).read_bytes()


def test_a_file_is_erased_after_asking(clerk, page):
    with clerk.answering("Erase"):
        clerk.menu(file_menu(page), "Erase for good…")
    clerk.wait()
    assert (stored(clerk, CONTRACT), page.check.files.count, clerk.notice) == (None, 6, "")


def test_the_two_texts_scroll_together(clerk, empty, tmp_path):
    clauses = "\n".join(f"第{n}条 承运人应当把第{n}批货物运到仓库。" for n in range(200))
    (tmp_path / "blank.txt").write_text(f"补充说明：____\n{clauses}", "utf-8")
    (tmp_path / "filled.txt").write_text("补充说明：" + "货物易碎\n" * 60 + clauses, "utf-8")
    drop(clerk, empty, tmp_path / "blank.txt")
    drop(clerk, empty, tmp_path / "filled.txt")
    panes = empty.check.reviewer.panes
    panes.template.verticalScrollBar().setValue(panes.template.verticalScrollBar().maximum() // 2)
    assert panes.upload.middle - panes.template.middle == pytest.approx(5 * 59, abs=30)


def test_a_pdf_is_shown_as_pages_with_each_finding_marked(clerk, empty, tmp_path, monkeypatch):
    pages = [page.replace("也不得", "也可以") for page in lease_pages("东区公司", "张三", "____")]
    (tmp_path / "blank.txt").write_text(blank(LEASE), "utf-8")
    (tmp_path / "a.pdf").write_bytes(pdf(*map(typed, pages)))
    drop(clerk, empty, tmp_path / "blank.txt")
    drop(clerk, empty, tmp_path / "a.pdf")
    panes, opened = empty.check.reviewer.panes, []
    assert (panes.pages.isVisible(), panes.page.value()) == (True, 2)
    # 可以 is the 16th and 17th character of the second line, at 10 points each.
    frame, page = panes.pages.frames[-1].rect(), panes.pages.sceneRect()
    assert frame.center().x() / page.width() == pytest.approx((72 + 160) / 595, abs=0.01)
    monkeypatch.setattr(reviewing, "reveal", opened.append)
    empty.check.files.setFocus()
    press(clerk, "no")
    assert (panes.page.value(), opened[0].read_bytes()) == (1, (tmp_path / "a.pdf").read_bytes())


def test_a_passed_file_opens_on_its_answers_and_gets_a_notice_of_acceptance(clerk, page):
    clerk.go("documents", "Notices")
    clerk.qtbot.keyClicks(page.office.phone, "12345")
    clerk.go("documents", "Uploads")
    page.check.files.go_to(0)
    clerk.wait()
    reviewer = page.check.reviewer
    assert reviewer.result_tabs.table is reviewer.result_tabs.answers
    assert marked(reviewer.panes.upload)[-1] in cells(reviewer.result_tabs.answers)[0][1]
    text = read_document(clerk.export(page.check.case.write, None, "a.docx").read_bytes()).text
    assert (text.splitlines()[0], "Phone: 12345" in text) == ("Notice of Acceptance", True)


def test_a_dismissal_is_offered_as_a_rule_which_is_then_removed(clerk, page):
    reviewer = page.check.reviewer
    page.check.files.setFocus()
    press(clerk, "d")
    assert not reviewer.always.isVisible()  # a reversal is never excused
    while reviewer.result_tabs.decidable.kind != "unfilled":
        press(clerk, "n")
    count = reviewer.result_tabs.findings.count
    press(clerk, "dr")
    result = stored(clerk, CONTRACT).result
    assert (len(result.findings), result.excused[-1].rule) == (count - 1, "dismissed")
    clerk.go("documents", "Templates")
    page.templates.names.table.go_to(templates.template_names(clerk.project).index(result.template))
    clerk.wait()
    clerk.click("Remove the rule")
    clerk.go("documents", "Uploads")
    assert len(stored(clerk, CONTRACT).result.findings) == count


def test_a_table_is_shown_as_a_table_with_its_merged_cells(qtbot):
    form = Path(__file__).parents[1] / "documents" / "readers" / "files" / "form.docx"
    document, pane = read_document(form.read_bytes()), TextPane("text")
    qtbot.addWidget(pane)
    pane.show_document(document)
    (grid,) = pane.document().rootFrame().childFrames()
    assert (grid.cellAt(0, 0).rowSpan(), grid.cellAt(0, 1).columnSpan()) == (2, 2)
    pane.mark([Mark((document.text.index("区"), document.text.index("话")), "red")])
    assert marked(pane) == ["区", "电"]


def test_marking_a_slot_optional_rechecks_the_uploads(clerk, page):
    clerk.go("documents", "Templates")
    while page.templates.slots.current.label != "联系电话":
        page.templates.slots.step()
    clerk.choose(page.templates.need, "Optional")
    clerk.go("documents", "Uploads")
    assert [finding.kind for finding in stored(clerk, FORM).result.findings] == ["invalid"]
    assert checking.outdated(clerk.project) == []


def test_a_matter_is_made_and_changed(clerk, empty, monkeypatch):
    drop(clerk, empty, SAMPLES / "templates")
    names = templates.template_names(clerk.project)
    monkeypatch.setattr(matters_tab, "ask_templates", lambda *_: names[:2])
    clerk.go("documents", "Matters")
    with clerk.answering("OK", lambda dialog: dialog.findChild(QLineEdit).setText("变更登记")):
        clerk.click("New matter…")
    clerk.click("No longer required")
    assert templates.matters(clerk.project) == {"变更登记": names[1:2]}


def test_the_trained_scorer_is_chosen_and_draws_its_regions(clerk, page, monkeypatch):
    monkeypatch.setattr(scorer, "train_scorer", partial(scorer.train_scorer, minutes=0.1))
    clerk.go("documents", "Templates")
    clerk.click("Advanced")
    clerk.click("Train a model")
    clerk.wait()
    clerk.choose(page.templates.scorer.choice, "Trained")
    assert TrainedScorer(clerk.project).in_use
    clerk.go("documents", "Uploads")
    clerk.menu(file_menu(page), "Show the trained model's heatmap")
    clerk.wait()
    dialog = page.findChild(RegionsDialog)
    assert dialog.heatmap.heatmap.weights.size > 1
    dialog.close()


def test_marks_stay_in_place_after_a_rare_character_and_blank_lines(qtbot):
    document, pane = Document.of_text("姓名：𠮷三\n\n\n\n<b>不得</b>转租"), TextPane("text")
    qtbot.addWidget(pane)
    pane.show_document(document)
    span = document.text.index("不得"), document.text.index("</b>")
    pane.mark([Mark(span, "red")])
    (selection,) = pane.extraSelections()
    pane.setTextCursor(selection.cursor)
    assert (marked(pane), pane.selection) == (["不得"], span)
