import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage, QTextDocument
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLabel,
    QPlainTextEdit,
    QSpinBox,
    QTextBrowser,
    QTextEdit,
)

from matchdesk.errors import UserError
from matchdesk.gui.encoders import EncoderDialog
from matchdesk.gui.failures import log_file
from matchdesk.store.backups import back_up
from matchdesk.store.datasets import list_datasets
from matchdesk.store.labels import list_labels
from matchdesk.store.project import FILE_NAME
from matchdesk.tasks.basis import results_basis
from matchdesk.workflows.projects import projects_folder
from tests.support.clerk import cells
from tests.support.encoders import write_published_encoder
from tests.support.offices import COLUMNS, save_csv, save_tickets, tickets
from tests.support.spreadsheets import delimited, save_workbook


def test_the_first_screen_imports_no_heavy_library():
    code = (
        "import sys; from matchdesk.cli import main; from matchdesk.gui import app, window;"
        "app.application(); window.Window().show(); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    heavy = {"torch", "transformers", "gensim", "sklearn", "pandas", "scipy", "pyqtgraph"}
    assert "matchdesk.gui.welcome" in loaded.stdout
    assert not heavy & set(loaded.stdout.split())


def test_a_dropped_file_is_previewed_and_every_guess_can_be_changed(clerk):
    path = save_workbook(
        clerk.folder / "a.xlsx",
        说明=[["本表说明"], ["共一页"]],
        工单=[["十一月工单"], COLUMNS, *tickets()],
    )
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    clerk.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    dialog = clerk.preview()
    assert "48 rows, under the header in line 2." in dialog.summary.text()
    dialog.header_row.setValue(3)
    clerk.wait()
    assert dialog.preview.count == 47
    dialog.header_row.setValue(2)
    clerk.wait()
    dialog.roles.text.item(2).setCheckState(Qt.CheckState.Checked)
    clerk.choose(dialog.roles.optional[2], "(none)")
    clerk.click(dialog.ok)
    clerk.wait()
    roles = list_datasets(clerk.project)[0].roles
    assert (roles.text, roles.id, roles.category) == (("区县", "工单内容"), "工单编号", None)
    assert "Rows skipped" in clerk.notice


def test_rows_are_pasted_from_excel_and_copied_back_as_text(clerk):
    rows = [COLUMNS, *tickets(each=1), ["00099", "2026-11-01", "青岚区", "报修", "=cmd|停电了"]]
    QApplication.clipboard().setText(delimited(rows, "\t"))
    clerk.press("V", Qt.KeyboardModifier.ControlModifier)
    clerk.click(clerk.preview().ok)
    clerk.wait()
    table = clerk.go("data").tables.rows
    assert [row[1:] for row in cells(table)] == rows[1:]
    table.go_to(8)
    clerk.qtbot.keyClick(table, "C", Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text().strip().endswith("\t'=cmd|停电了")


@pytest.mark.parametrize("content", [None, b"", b"PK\x03\x04 not a workbook"])
def test_a_bad_file_gets_a_message_and_makes_no_project(clerk, content):
    path = clerk.will_pick(clerk.folder / "坏.xlsx")
    if content is not None:
        path.write_bytes(content)
    clerk.click("Find duplicates")
    dialog = clerk.preview()
    assert "坏.xlsx" in dialog.problem.message.text()
    assert not dialog.ok.isEnabled()
    clerk.click("Cancel", within=dialog)
    assert not projects_folder().exists()


@pytest.mark.skipif(sys.platform == "win32", reason="no file name there holds a <")
def test_text_that_looks_like_html_is_shown_as_typed(clerk):
    texts = ["<qt>停电</qt>了😀", "<qt>停电</qt>啦"]  # tags that an import leaves in
    clerk.import_file(save_csv(clerk.folder / "<i>表.csv", [["内容"], *([text] for text in texts)]))
    rows = clerk.go("matches").rows
    rows.candidates.go_to(0)
    assert [text.toPlainText() for text in rows.pair.cards.texts] == texts
    assert "&lt;qt&gt;" in rows.table.model().index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    labels = [one for one in clerk.window.findChildren(QLabel) if "<" in one.text()]
    assert {one.textFormat() for one in labels} == {Qt.TextFormat.PlainText}


def test_hovering_over_the_heatmap_gives_the_value_and_lights_both_texts(clerk):
    clerk.import_file(save_csv(clerk.folder / "a.csv", [["内容"], ["😀小区停电"], ["停电，原因"]]))
    rows = clerk.go("matches").rows
    rows.candidates.go_to(0)
    clerk.wait()
    view = rows.pair
    plot = view.heatmap.plot
    plot.scene().sigMouseMoved.emit(plot.getItem(0, 0).vb.mapViewToScene(QPointF(0.5, 1.5)))
    assert view.heatmap.caption.text() == "停电 ↔ 停电   1.000"
    lit = [
        [one.cursor.selectedText() for one in text.extraSelections()] for text in view.cards.texts
    ]
    assert lit == [["停电"], ["停电"]]
    assert QImage(clerk.export("Save picture", None, "图.png")).width() > 700


def test_rules_and_own_words_change_the_matches(clerk):
    rows = [
        ["区县", "内容"],
        ["东区", "苞米"],
        ["东区", "玉米"],
        ["西区", "玉米"],
        ["西区", "3号楼停电"],
        ["西区", "8号楼停电"],
    ]
    clerk.import_file(save_csv(clerk.folder / "a.csv", rows))
    matches = clerk.go("matches")
    rows = matches.rows
    assert rows.table.model().item(1).best.match.number == 3
    with clerk.answering("Match again", lambda dialog: dialog.findChild(QCheckBox).click()):
        clerk.click(matches.rules)
    clerk.wait()
    assert [one.match.number for one in rows.table.model().item(1).matches] == [1]
    rows.table.go_to(3)
    rows.candidates.go_to(0)
    assert "3号楼 / 8号楼" in rows.pair.cards.clashes.text()
    clerk.go("data", "Our own words").words.editors[1].setPlainText("苞米＝玉米")
    clerk.go("matches")
    assert cells(rows.table)[0][1:4] == ["苞米", "✓ Same", "玉米"]


def test_the_precision_is_set_among_the_rules(clerk):
    clerk.import_file(save_tickets(clerk.folder / "工单.xlsx"))
    with clerk.answering("Match again", lambda box: box.findChildren(QSpinBox)[-1].setValue(80)):
        clerk.click(clerk.go("matches").rules)
    assert clerk.task.precision == 0.8


def test_an_encoder_from_a_folder_joins_the_matching(clerk):
    clerk.import_file(save_tickets(clerk.folder / "工单.xlsx"))
    rows = clerk.go("matches").rows
    before = cells(rows.candidates)
    clerk.click("Get one…")
    dialog = clerk.window.findChild(EncoderDialog)
    dialog.mirror.setText("not an address")
    clerk.click(dialog.download)
    clerk.wait()
    assert "not a web address" in dialog.notice.message.text()
    assert cells(rows.candidates) == before

    clerk.will_pick(write_published_encoder(clerk.folder / "ours"))
    clerk.menu(dialog.sources, "From a folder…")
    clerk.wait()
    assert cells(dialog.table)[-1][::5] == ["ours", "✓ In use"]
    clerk.click("Close", within=dialog)
    assert results_basis(clerk.project, clerk.task).encoder == "ours"
    assert cells(rows.candidates) != before
    assert not rows.offer.isVisible()


def test_the_language_changes_with_the_project_open_and_undo_is_kept(clerk, monkeypatch):
    monkeypatch.delenv("MATCHDESK_LANGUAGE")
    clerk.click("Open the sample project")
    clerk.wait()
    labels = len(list_labels(clerk.project, 1))
    clerk.press("0")
    assert len(list_labels(clerk.project, 1)) > labels
    clerk.menu(None, "简体中文")
    clerk.wait()
    assert clerk.window.view.places.currentItem().text() == "匹配"
    assert clerk.window.view.pages["matches"].rows.table.count == 28
    clerk.menu(None, "English")
    assert clerk.window.view.places.currentItem().text() == "Matches"
    clerk.menu(None, "Undo")
    assert len(list_labels(clerk.project, 1)) == labels


def test_an_unexpected_error_is_reported_without_the_users_text(clerk):
    with clerk.answering("Copy details", lambda box: box.findChild(QPlainTextEdit).toPlainText()):
        clerk.window.workers.start("", lambda job: {}["张三的工单"])
    for report in (QApplication.clipboard().text(), log_file().read_text(encoding="utf-8")):
        assert "KeyError" in report
        assert "张三" not in report


def test_tomorrows_file_is_read_with_todays_settings(clerk):
    def export(name, rows):
        return save_workbook(
            clerk.folder / name, 已办结=[COLUMNS, *tickets(2, 9, 500)], 待办=[COLUMNS, *rows]
        )

    clerk.will_pick(export("1.xlsx", tickets(each=1)))
    clerk.click("Find duplicates")
    dialog = clerk.preview()
    clerk.choose(dialog.sheet, "待办")
    clerk.click(dialog.ok)
    clerk.wait()
    clerk.import_file(export("2.xlsx", tickets(each=1) + tickets(1, 2, 100)))
    assert "New: 8. Already there: 8." in clerk.notice


def test_labels_outlive_replacing_the_only_import(clerk):
    clerk.import_file(save_tickets(clerk.folder / "1.xlsx"))
    clerk.go("matches")
    clerk.press("1")
    clerk.click(clerk.go("data").tables.remove)
    clerk.press("Z", Qt.KeyboardModifier.ControlModifier)
    clerk.wait()
    clerk.import_file(save_tickets(clerk.folder / "2.xlsx"))
    assert cells(clerk.go("matches").rows.table)[0][-1] == "Checked"


def test_checking_documents_asks_before_it_makes_a_project(clerk):
    with clerk.answering("Cancel"):
        clerk.click("Check documents")
    assert not projects_folder().exists()
    with clerk.answering("Create"):
        clerk.click("Check documents")
    assert clerk.project.folder == projects_folder() / "Documents"
    assert clerk.window.view.places.currentItem().text() == "Documents"


def test_keys_do_nothing_behind_an_empty_page(clerk):
    clerk.click("Open the sample project")
    clerk.wait()
    clerk.choose(clerk.window.view.tasks, "Ticket types")
    clerk.choose(clerk.window.view.tasks, "Duplicate tickets")
    clerk.go("classify")
    clerk.press("2")
    assert clerk.window.desk.done == []


def test_a_damaged_project_offers_its_backups(clerk):
    clerk.import_file(save_tickets(clerk.folder / "1.xlsx"))
    folder = clerk.project.folder
    back_up(clerk.project)
    clerk.menu(None, "Close the project")
    clerk.wait()
    (folder / FILE_NAME).write_bytes(b"rubbish" * 1000)
    with pytest.raises(UserError) as refusal:
        clerk.window.ask_open(folder)
    clerk.window.report(refusal.value)
    with clerk.answering("Restore"):
        clerk.click("Restore a backup…")
    clerk.wait()
    assert clerk.go("data").tables.rows.count == 48


def test_rows_are_erased_after_asking(clerk):
    clerk.import_file(save_tickets(clerk.folder / "1.xlsx"))
    tables = clerk.go("data").tables
    with clerk.answering("Erase"):
        clerk.menu(tables.erase, "The selected rows…")
    clerk.wait()
    assert (tables.rows.count, clerk.notice) == (47, "Erased. No trained model has seen it.")
    assert "00001" not in {row[0] for row in cells(clerk.go("matches").rows.table)}


def test_help_shows_the_guide_and_the_check_of_this_computer(clerk):
    clerk.menu(None, "Guide (in Chinese)")
    browser = clerk.window.findChild(QTextBrowser)
    browser.setSource(QUrl("answers.md"))
    assert browser.toPlainText().startswith("找答案")
    assert browser.document().resource(
        QTextDocument.ResourceType.ImageResource, QUrl("images/answers.png")
    )
    with clerk.answering("Close", lambda box: box.findChild(QTextEdit).toPlainText()) as shown:
        clerk.menu(None, "Check this computer")
        clerk.wait()
    assert "Encoders  ⚠" in shown[0]
