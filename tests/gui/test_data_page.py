from PySide6.QtCore import Qt

from matchdesk import api
from matchdesk.gui.widgets import dialogs
from matchdesk.store.database import Database
from tests.support.clerk import cells
from tests.support.offices import COLUMNS, save_csv, tickets

LIBRARY = [
    ["标准问题", "相似问法", "口语", "答案"],
    ["玉米什么时候追肥", "苞米何时施肥；追肥时间", "棒子啥时候上肥", "大喇叭口期追施氮肥。"],
    ["小猪拉稀怎么办", "仔猪腹泻", "猪崽闹肚子", "保温并补液，请兽医诊断。"],
]


def preview(clerk, rows):
    clerk.will_pick(save_csv(clerk.folder / "表.csv", rows))
    clerk.menu(None, "Import a spreadsheet…")
    return clerk.preview()


def test_a_librarys_other_wordings_are_shown_and_can_be_changed(clerk):
    dialog = preview(clerk, LIBRARY)
    text, wordings = dialog.roles.text, dialog.roles.wordings
    assert (text.value, wordings.value, wordings.isVisible()) == (
        ("标准问题",),
        ("相似问法",),
        True,
    )
    for ticked in (text, wordings):
        ticked.item(2).setCheckState(Qt.CheckState.Checked)
    clerk.click(dialog.ok)
    clerk.wait()
    roles = api.list_datasets(clerk.project)[0].roles
    assert (roles.text, roles.wordings) == (("标准问题",), ("相似问法", "口语"))


def test_a_weak_guess_waits_for_the_clerk(clerk):
    dialog = preview(clerk, [COLUMNS, *([*row[:4], ""] for row in tickets(each=1))])
    assert "“工单内容” of 表.csv is empty" in dialog.doubt.message.text()
    assert (dialog.ok.isEnabled(), dialog.roles.wordings.isVisible()) == (False, False)
    dialog.roles.text.item(2).setCheckState(Qt.CheckState.Checked)
    assert (dialog.ok.isEnabled(), dialog.roles.value.id) == (True, "工单编号")
    dialog.reject()


def test_erasing_says_when_it_is_unfinished_and_when_the_row_comes_again(clerk, monkeypatch):
    def full(_):
        raise api.UserError("The disk is full.")

    file = save_csv(clerk.folder / "1.csv", [COLUMNS, *tickets(each=1)])
    clerk.import_file(file)
    tab = clerk.go("data").tables
    tab.rows.selectRow(0)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "compact", full)
        with clerk.answering("Erase"):
            clerk.menu(tab.erase, "The selected rows…")
        clerk.wait()
    assert "not finished" in clerk.notice
    assert len(cells(tab.rows)) == 7
    clerk.click("Finish erasing")
    clerk.wait()
    assert not tab.unfinished.isVisible()

    clerk.import_file(file)
    assert "erased before: 1" in clerk.notice
    clerk.click("Import those too")
    clerk.wait()
    assert len(api.list_rows(clerk.project, 1)) == 8


def test_a_text_that_is_in_no_table_is_found_and_erased(clerk, monkeypatch):
    def pick(dialog):
        dialog.search.setText("张三")
        dialog.search.settled.emit()
        dialog.texts.selectAll()

    clerk.import_file(save_csv(clerk.folder / "1.csv", [COLUMNS, *tickets(each=1)]))
    row = api.list_rows(clerk.project, 1)[0]
    for text in ("张三问停电补偿", "李四问停电补偿"):
        api.label_pair(clerk.project, 1, text, row.text, api.Verdict.SAME)
    monkeypatch.setattr(dialogs, "confirm", lambda *_: True)
    with clerk.answering("Erase…", pick):
        clerk.menu(clerk.go("data").tables.erase, "Texts that are in no table…")
    clerk.wait()
    assert [label.text_a for label in api.list_labels(clerk.project, 1)] == ["李四问停电补偿"]


def test_erasing_warns_of_other_rows_with_the_same_text(clerk):
    rows = tickets(each=1)
    clerk.import_file(save_csv(clerk.folder / "热线.csv", [COLUMNS, *rows, ["9", *rows[0][1:]]]))
    tab, said = clerk.go("data").tables, []
    tab.rows.selectRow(0)
    with clerk.answering("Cancel", lambda box: said.append(box.text())):
        clerk.menu(tab.erase, "The selected rows…")
    assert "Other rows in 热线 have the same text" in said[0]
