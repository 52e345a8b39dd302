"""The main jobs, from a spreadsheet to Excel, through the real widgets."""

from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from matchdesk.models.protocols import MapKind
from matchdesk.store.labels import list_labels
from tests.support import offices
from tests.support.clerk import cells
from tests.support.offices import read_workbook, same_incident, save_tickets, tickets


def label_pairs(clerk, count):
    asking = clerk.go("label").asking
    for _ in range(count):
        clerk.press("1" if same_incident(*asking.interview.pair) else "2")
    return asking


def test_from_a_spreadsheet_to_a_trained_model_and_back_to_excel(clerk):
    rows = [*tickets(each=5), ["00099", "2026-11-01", "青岚区", "报修", "=1+1 鹿鸣苑整栋停电"]]
    clerk.will_pick(offices.save_csv(clerk.folder / "工单 (11月).csv", [offices.COLUMNS, *rows]))
    clerk.click("Find duplicates")
    preview = clerk.preview()
    assert preview.roles.value.text == ("工单内容",)
    clerk.click(preview.ok)
    clerk.wait()

    pairs = clerk.go("matches").pairs
    assert same_incident(pairs.table.current.row.text, pairs.table.current.match.text)
    assert pairs.pair.heatmap.heatmap.kind is MapKind.SIMILARITY
    assert "not attention" in pairs.pair.heatmap.caption.text()
    untrained = cells(pairs.table)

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
    clerk.click(training.comparison.use)
    clerk.wait()
    matches = clerk.go("matches")
    assert cells(pairs.table) != untrained
    assert pairs.pair.heatmap.heatmap.kind is MapKind.ALIGNMENT
    trained = cells(pairs.table)
    clerk.go("label")
    waiting = asking.interview.pair

    clerk.restart()
    assert clerk.window.view.pages["label"].asking.interview.pair == waiting
    matches = clerk.go("matches")
    assert cells(matches.pairs.table) == trained
    path = clerk.export(matches.export, "The matches shown", "结果.xlsx")

    book = read_workbook(path)
    assert [[str(row["Row"]), row["Text"]] for row in book["Matches"]] == [
        row[:2] for row in trained
    ]
    assert len(book["Labels"]) == 53
    about = {row["Item"]: row["Details"] for row in book["About this file"]}
    assert about["Model"].startswith("Feature-enhanced")
    assert about["Source file"].startswith("工单 (11月).csv")
    assert 0 < about["Threshold"] < 1
    sheet = load_workbook(path)["Matches"]
    assert sheet.freeze_panes == "A2"
    assert {c.data_type for row in sheet for c in row if str(c.value).startswith("=")} == {"s"}


def test_new_questions_get_their_answers_or_no_match(clerk):
    clerk.will_pick(offices.save_csv(clerk.folder / "问答库.csv", offices.LIBRARY))
    clerk.click("Find answers")
    clerk.click(clerk.preview().ok)
    clerk.wait()
    matches = clerk.go("matches")
    pairs = matches.pairs

    pairs.filters.search.setText("玉米追肥")
    clerk.qtbot.waitUntil(lambda: pairs.table.count > 0)
    assert [row[3] for row in cells(pairs.table)].count("玉米什么时候追肥") == 1
    clerk.press("1")
    pairs.table.go_to(0)
    clerk.press("4")
    assert QApplication.clipboard().text() == "大喇叭口期追施氮肥。"
    pairs.filters.search.clear()

    clerk.import_file(offices.save_csv(clerk.folder / "新问题.csv", offices.QUESTIONS))
    assert clerk.window.view.tasks.count() == 1
    shown = cells(pairs.table)
    assert shown[1][4] == "=保温并补液，请兽医诊断。"
    assert [row[6] for row in shown] == ["Probably the same"] * 2 + ["No match"] * 2

    open_ones = clerk.go("matches", "Unanswered").unanswered
    assert [row[:2] for row in cells(open_ones.questions)] == [["2", "蜜蜂如何过冬"]]
    open_ones.answer.setPlainText("留足饲料，注意保温。")
    clerk.click(open_ones.add)
    clerk.wait()
    assert open_ones.questions.count == 0

    path = clerk.export(matches.export, "My own sheet, with the results added", "答案.xlsx")
    answers = [row["Matched: 答案"] for row in read_workbook(path)["新问题"]]
    assert answers == [
        "大喇叭口期追施氮肥。",
        "=保温并补液，请兽医诊断。",
        *["留足饲料，注意保温。"] * 2,
    ]


def test_two_working_days(clerk):
    monday = tickets(each=5, incidents=list(offices.INCIDENTS)[:6])
    clerk.import_file(save_tickets(clerk.folder / "周一.xlsx", monday))
    label_pairs(clerk, 6)
    matches = clerk.go("matches", "Groups")
    groups = matches.groups
    assert [row[0] for row in cells(groups.groups)] == ["5"] * 6
    confirmed = groups.groups.current.rows[0].text
    clerk.click(groups.confirm)
    clerk.wait()
    groups.groups.go_to(1)
    groups.rows.go_to(4)
    taken_out = groups.rows.current
    clerk.click(groups.split)
    clerk.wait()
    assert groups.rows.count == 4
    first = read_workbook(
        clerk.export(matches.export, "My own sheet, with the results added", "1.xlsx")
    )
    assert [list(row.values())[:5] for row in first["周一"]] == monday
    labels = list_labels(clerk.project, clerk.task.id)

    clerk.restart()
    monday[-1][3] = "投诉"
    tuesday = tickets(each=3, day=2, first_id=101, incidents=list(offices.INCIDENTS)[6:])
    clerk.import_file(save_tickets(clerk.folder / "周二.xlsx", monday + tuesday))
    assert "New: 6. Already there: 29. Changed: 1." in clerk.notice
    assert list_labels(clerk.project, clerk.task.id) == labels

    matches = clerk.go("matches", "Groups")
    found = [matches.groups.groups.model().item(at) for at in range(matches.groups.groups.count)]
    assert sorted(len(group.rows) for group in found) == [3, 3, 4, 5, 5, 5, 5, 5]
    assert all(taken_out not in group.rows for group in found)
    assert confirmed in [group.rows[0].text for group in found if group.confirmed]
    clerk.go("matches", "Pairs")
    clerk.click(matches.pairs.filters.only_new, matches.pairs.filters.only_new.rect().center())
    clerk.wait()
    assert all(max(int(row[0]), int(row[2])) >= 30 for row in cells(matches.pairs.table))

    clerk.will_pick(clerk.folder / "周报.xlsx")
    with clerk.answering("Export…"):
        clerk.menu(matches.export, "Weekly report…")
    clerk.wait()
    report = read_workbook(clerk.folder / "周报.xlsx")
    assert report["Summary"][1]["This period"] == 36
    assert {row["区县"]: row["This period"] for row in report["By 区县"]} == {
        "青岚区": 10,
        "望砚县": 13,
        "澄湾区": 13,
    }
    assert report["Biggest incidents"][0]["This period"] == 5

    tables = clerk.go("data").tables
    clerk.click(tables.remove)
    clerk.wait()
    assert tables.rows.count == 30
    assert cells(tables.rows)[-1][4] == "查询"
    clerk.click("Bring it back")
    clerk.wait()
    assert tables.rows.count == 36
    assert cells(tables.rows)[29][4] == "投诉"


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
    clerk.press("0")
    clerk.wait()

    path = clerk.export(page.export, "My own sheet, with the results added", "类型.xlsx")
    origins = [row["Type's source"] for row in read_workbook(path)["工单"]]
    assert [origins.count(one) for one in ("From the table", "Predicted", "Given by you")] == [
        56,
        7,
        1,
    ]
