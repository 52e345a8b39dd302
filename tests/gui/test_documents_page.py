import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent

from matchdesk.checking.findings import Verdict
from matchdesk.checking.slots import Need
from matchdesk.documents.model import Document
from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.documents import matters_tab
from matchdesk.gui.documents.page import DocumentsPage
from matchdesk.gui.documents.text_pane import Mark, TextPane
from matchdesk.gui.widgets import dialogs
from matchdesk.gui.workers import Workers
from matchdesk.workflows.documents import checking, review, templates
from matchdesk.workflows.documents.sample import SAMPLES
from matchdesk.workflows.projects import create_project
from tests.support.documents import add_typed_samples


class Clerk:
    def __init__(self, qtbot, desk):
        self.qtbot, self.desk, self.project = qtbot, desk, desk.project
        self.page = DocumentsPage(desk)
        self.tab, self.reviewer = self.page.check, self.page.check.reviewer
        qtbot.addWidget(self.page)
        self.page.resize(1160, 680)
        with qtbot.waitActive(self.page):
            self.page.show()
            self.page.activateWindow()
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.desk.workers.running, timeout=60_000)

    def load_samples(self):
        add_typed_samples(self.project)
        self.desk.changed.emit(Change.DOCUMENTS)
        self.wait()

    def press(self, keys):
        for key in keys:
            self.qtbot.keyClick(self.page.focusWidget() or self.page, key)
            self.wait()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.tab.dropEvent(QDropEvent(QPoint(), Qt.DropAction.CopyAction, data, *buttons))
        self.wait()

    def pick(self, choice, value):
        choice.choose(value)
        choice.activated.emit(choice.currentIndex())
        self.wait()

    def stored(self, name):
        return next(
            f for case in review.list_cases(self.project) for f in case.files if f.name == name
        )


@pytest.fixture
def clerk(qtbot, tmp_path):
    workers, failures = Workers(), []
    workers.failed.connect(failures.append)
    with create_project(tmp_path / "project") as project:
        yield Clerk(qtbot, Desk(project, workers))
        workers.stop()
    assert failures == []


def marked(pane):
    return [selection.cursor.selectedText() for selection in pane.extraSelections()]


def test_templates_and_then_uploads_are_dropped_on_the_page(clerk):
    clerk.drop(SAMPLES / "templates")
    assert len(templates.template_names(clerk.project)) == 5
    clerk.drop(SAMPLES / "uploads" / "李四")
    assert (clerk.tab.files.count, clerk.reviewer.file.name) == (3, "合同（签字版）.docx")
    assert marked(clerk.reviewer.panes.template)[-1] == "不得"
    assert marked(clerk.reviewer.panes.upload)[-1] == "可以"


def test_a_review_from_the_keyboard(clerk):
    clerk.load_samples()
    clerk.tab.files.setFocus()
    clerk.press("adnnd")
    assert list(clerk.stored("合同（签字版）.docx").decisions.values()).count(False) == 2
    assert clerk.reviewer.file.name == "登记表.docx"
    clerk.press("pm")
    clerk.qtbot.keyClicks(clerk.reviewer.note, "and paid")
    clerk.tab.files.go_to(0)
    clerk.wait()
    form = clerk.stored("登记表.docx")
    assert (form.verdict, form.note, form.decisions) == (Verdict.PASS, "and paid", {})
    assert clerk.reviewer.note.text() == ""


def test_the_case_the_filter_and_another_template(clerk):
    clerk.load_samples()
    assert "经营场所证明（东区）" in clerk.tab.case.problems.toPlainText()
    clerk.pick(clerk.tab.shown, Verdict.FAIL)
    assert clerk.tab.files.count == 2
    clerk.pick(clerk.reviewer.template, None)
    assert clerk.stored("合同（签字版）.docx").verdict is Verdict.NO_TEMPLATE
    assert clerk.tab.files.count == 1


def test_the_two_texts_scroll_together(clerk, tmp_path):
    clauses = "\n".join(f"第{n}条 承运人应当把第{n}批货物运到仓库。" for n in range(200))
    (tmp_path / "blank.txt").write_text(f"补充说明：____\n{clauses}", "utf-8")
    (tmp_path / "filled.txt").write_text("补充说明：" + "货物易碎\n" * 60 + clauses, "utf-8")
    clerk.drop(tmp_path / "blank.txt")
    clerk.drop(tmp_path / "filled.txt")
    left, right = clerk.reviewer.panes.template, clerk.reviewer.panes.upload
    left.verticalScrollBar().setValue(100)
    assert right.verticalScrollBar().value() == pytest.approx(160, abs=2)


def test_a_scan_is_shown_as_its_picture_with_the_line_framed(clerk):
    clerk.drop(SAMPLES / "templates")
    clerk.drop(SAMPLES / "证明照片.jpg")
    scan = clerk.reviewer.panes.scan
    assert scan.isVisible()
    assert (scan.page.pixmap().width() > 500, len(scan.scene().items())) == (True, 2)


def test_marking_a_slot_optional_rechecks_the_uploads(clerk):
    clerk.load_samples()
    tab = clerk.page.templates
    clerk.page.tabs.setCurrentWidget(tab)
    clerk.wait()
    while tab.slots.current.label != "联系电话":
        tab.slots.step()
    clerk.pick(tab.need, Need.OPTIONAL)
    clerk.page.tabs.setCurrentWidget(clerk.tab)
    clerk.wait()
    assert [finding.kind for finding in clerk.stored("登记表.docx").result.findings] == ["invalid"]
    assert checking.outdated(clerk.project) == []


def test_a_matter_is_made_and_changed(clerk, monkeypatch):
    clerk.drop(SAMPLES / "templates")
    names = templates.template_names(clerk.project)
    monkeypatch.setattr(dialogs, "ask_text", lambda *_: "变更登记")
    monkeypatch.setattr(matters_tab, "ask_templates", lambda *_: names[:2])
    tab = clerk.page.matters
    clerk.page.tabs.setCurrentWidget(tab)
    buttons = {button.text(): button for button in tab.findChildren(type(clerk.tab.case.write))}
    buttons["New matter…"].click()
    buttons["No longer required"].click()
    assert templates.matters(clerk.project) == {"变更登记": names[1:2]}


def test_marks_stay_in_place_after_a_rare_character_and_blank_lines(qtbot):
    document, pane = Document.of_text("姓名：𠮷三\n\n\n\n<b>不得</b>转租"), TextPane("text")
    qtbot.addWidget(pane)
    pane.show_document(document)
    span = document.text.index("不得"), document.text.index("</b>")
    pane.mark([Mark(span, "red")])
    (selection,) = pane.extraSelections()
    pane.setTextCursor(selection.cursor)
    assert (marked(pane), pane.selection) == (["不得"], span)
