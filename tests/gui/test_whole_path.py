"""The main jobs, from a spreadsheet to Excel, through the real widgets."""

from openpyxl import load_workbook
from PySide6.QtCore import Qt

from matchdesk.models.protocols import MapKind
from matchdesk.store.labels import list_labels
from tests.support import offices
from tests.support.clerk import cells
from tests.support.offices import read_workbook, same_incident, save_tickets, tickets


def label_pairs(clerk, count):
    asking = clerk.go("label", "One pair at a time").asking
    for _ in range(count):
        clerk.press("1" if same_incident(*asking.labeller.pair) else "2")
    return asking


def test_from_a_spreadsheet_to_a_trained_model_and_back_to_excel(clerk):
    rows = [*tickets(each=5), ["00099", "2026-11-01", "青岚区", "报修", "=1+1 鹿鸣苑整栋停电"]]
    clerk.will_pick(offices.save_csv(clerk.folder / "工单 (11月).csv", [offices.COLUMNS, *rows]))
    clerk.click("Find duplicates")
    preview = clerk.preview()
    assert preview.roles.value.text == ("工单内容",)
    clerk.click(preview.ok)
    clerk.wait()

    pairs = clerk.go("matches").rows
    assert same_incident(pairs.table.current.row.text, pairs.table.current.best.match.text)
    assert pairs.pair.heatmap.heatmap.kind is MapKind.SIMILARITY
    assert "not attention" in pairs.pair.heatmap.caption.text()
    untrained = cells(pairs.candidates)

    training = clerk.go("train").training
    assert "label 5 more" in training.obstacle.message.text()
    label_pairs(clerk, 50)
    clerk.go("train")
    clerk.choose(training.form.kind, "Feature-enhanced")
    clerk.click(training.start)
    asking = label_pairs(clerk, 3)
    assert len(list_labels(clerk.project, clerk.task.id)) == 53
    clerk.wait()
    assert "has finished training" in clerk.notice

    clerk.click("See how it did")
    assert any(point.validation_loss is not None for point in training.curves.points)
    assert len(cells(training.comparison.figures)) == 2
    with clerk.answering("Use it"):
        clerk.click(training.comparison.use)
        clerk.wait()
    clerk.settle()
    matches = clerk.go("matches")
    assert cells(pairs.candidates) != untrained
    assert pairs.pair.heatmap.heatmap.kind is MapKind.ALIGNMENT
    trained = cells(pairs.table)
    clerk.go("label")
    waiting = asking.labeller.pair

    clerk.restart()
    assert clerk.go("label", "One pair at a time").asking.labeller.pair == waiting
    matches = clerk.go("matches")
    assert cells(matches.rows.table) == trained
    path = clerk.export(matches.export, "Every candidate of each row", "结果.xlsx")

    book = read_workbook(path)
    best = [[row["工单编号"], row["Result"]] for row in book["Matches"] if row["Rank"] == 1]
    assert best == [[row[0], row[2][2:]] for row in trained]
    assert len(book["Labels"]) == 53
    about = {row["Item"]: row["Details"] for row in book["About this file"]}
    assert about["Model"].startswith("Feature-enhanced")
    assert about["Source file"].startswith("工单 (11月).csv")
    assert 0 < about["Threshold"] < 1
    sheet = load_workbook(path)["Matches"]
    assert sheet.freeze_panes == "A2"
    assert {c.data_type for row in sheet for c in row if str(c.value).startswith("=")} == {"s"}


def test_sorting_tickets_from_a_column_and_the_keyboard(clerk):
    rows = tickets(each=8)
    hidden = {row[4]: row[3] for row in rows[::8]}
    for row in rows[::8]:
        row[3] = ""
    clerk.import_file(save_tickets(clerk.folder / "工单.xlsx", rows), "Sort its tickets")
    page = clerk.go("classify")
    assert page.table.count == 8
    page.types.other.setText("表扬")
    clerk.qtbot.keyClick(page.types.other, Qt.Key.Key_Return)
    clerk.wait()
    assert cells(page.table)[0][2:4] == ["表扬", "Given by you"]
    clerk.press("Z", Qt.KeyboardModifier.ControlModifier)
    clerk.wait()
    assert cells(page.table)[0][2] == ""

    training = clerk.go("train").training
    clerk.click(training.start)
    clerk.wait()
    clerk.click(training.comparison.use)
    clerk.wait()
    clerk.go("classify")
    listed = [page.table.model().item(at) for at in range(page.table.count)]
    assert {one.row.text: one.category for one in listed} == hidden
    assert [one.confidence for one in listed] == sorted(one.confidence for one in listed)
    assert page.heatmap.heatmap is not None
    page.types.other.setText("表扬")
    clerk.qtbot.keyClick(page.types.other, Qt.Key.Key_Return)
    clerk.wait()
    clerk.press("A", Qt.KeyboardModifier.ControlModifier)
    clerk.press("0")
    clerk.wait()
    assert {row[1]: row[2] for row in cells(page.table)} == hidden | {listed[0].row.text: "表扬"}
    clerk.press("Z", Qt.KeyboardModifier.ControlModifier)
    clerk.wait()

    book = read_workbook(clerk.export(page.export, "One sheet for each type", "分表.xlsx"))
    assert set(list(book)[:-1]) == {"投诉", "报修", "查询", "表扬"}
    assert [row["工单内容"] for row in book["表扬"]] == [listed[0].row.text]
    clerk.choose(page.view, "All rows")
    clerk.choose(page.category, "查询")
    path = clerk.export(page.export, "My own sheet, with the results added", "查询.xlsx", "What")
    assert read_workbook(path)["工单"] == book["查询"]

    path = clerk.export(page.export, "My own sheet, with the results added", "类型.xlsx")
    origins = [row["Type's source"] for row in read_workbook(path)["工单"]]
    assert [origins.count(one) for one in ("From the table", "Predicted", "Given by you")] == [
        56,
        7,
        1,
    ]

    tomorrow = [[*row[:3], "", row[4]] for row in tickets(1, 2, 900)]
    clerk.import_file(save_tickets(clerk.folder / "明天.xlsx", tomorrow))
    clerk.choose(page.category, "All types")
    clerk.choose(page.view, "All rows")
    assert [row[0] for row in cells(page.table)] == [row[0] for row in tomorrow]
