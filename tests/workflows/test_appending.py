"""Tomorrow's export."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from matchdesk import api
from matchdesk.reports.imports import import_details
from matchdesk.store.keys import text_key
from tests.support.offices import save_csv
from tests.support.spreadsheets import workbook_of


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "p") as project:
        yield project


def appended(project, first, second, roles=None):
    folder = project.folder.parent
    api.import_file(project, save_csv(folder / "1.csv", first), roles)
    done = api.append_file(project, 1, save_csv(folder / "2.csv", second))
    return done, [row.cells for row in api.list_rows(project, 1)]


def test_an_id_tells_known_changed_and_new_rows(project):
    header = ["工单编号", "内容", "状态"]
    first = [header, ["A001", "小区停电", "待办"], ["A002", "电表故障", "待办"]]
    second = [header, ["A003", "小区停电", "待办"], ["A002", "电表故障", "办结"], first[1]]
    done, rows = appended(project, first, second)
    assert (done.added, done.unchanged, done.changed) == (1, 1, [2])
    assert rows == [first[1], second[2], second[1]]
    assert [line[-1] for line in import_details(project, done).rows] == ["状态: 待办 → 办结"]


@pytest.mark.parametrize("roles", [None, api.Roles(("内容",), id="序号")])
def test_line_numbers_that_start_again_overwrite_nothing(project, roles):
    first = [["序号", "内容"], ["1", "小区停电"], ["2", "电表故障"]]
    done, rows = appended(project, first, [first[0], ["1", "路灯不亮"], ["2", "小区停电"]], roles)
    assert {text for _, text in rows} == {"小区停电", "电表故障", "路灯不亮"}
    assert (done.added, done.unchanged, done.changed) == (1, 1, [])


def test_with_no_id_the_text_and_its_time_tell_the_row(project):
    first = [["时间", "内容"], ["2026/3/5 8:00", "小区停电"]]
    second = [first[0], ["2026年3月5日 08:00", "小区停电"], ["2026-03-06 08:00", "小区停电"]]
    done, rows = appended(project, first, second)
    assert (done.added, done.unchanged, rows) == (1, 1, [first[1], second[2]])


def test_rows_that_repeat_within_a_file_are_counted(project):
    done, rows = appended(project, [["内容"], ["小区停电"]], [["内容"], ["小区停电"], ["小区停电"]])
    assert (done.added, done.unchanged, len(rows)) == (1, 1, 2)


def test_columns_may_move_come_and_go(project):
    first = [["工单编号", "内容", "区县"], ["A001", "小区停电", "东区"]]
    second = [["备注", "内容 ", "工单编号"], ["急", "小区停电", "A001"], ["", "电表故障", "A002"]]
    _, rows = appended(project, first, second)
    assert rows == [["A001", "小区停电", "东区", "急"], ["A002", "电表故障", "", ""]]


def test_a_file_without_the_text_column_changes_nothing(project):
    first = [["工单编号", "内容"], ["A001", "小区停电"]]
    with pytest.raises(api.UserError, match="no column “内容”"):
        appended(project, first, [["工单编号", "地址"], ["A002", "云杉路"]])
    assert len(api.list_imports(project, 1)) == 1


def test_a_file_whose_text_column_is_empty_changes_nothing(project):
    first = [["工单编号", "内容"], ["A001", "小区停电"]]
    with pytest.raises(api.UserError, match=r"“内容” of 2\.csv is empty"):
        appended(project, first, [first[0], ["A001", ""]])
    assert [row.cells for row in api.list_rows(project, 1)] == first[1:]


def test_a_row_keeps_its_id_unless_what_matching_reads_is_changed(project):
    header = ["工单编号", "内容", "区县", "状态"]
    first = [
        header,
        *([f"A00{n}", f"{n}号楼的电梯从早上停到现在", "东区", "待办"] for n in range(3)),
    ]
    second = [header, [*first[1][:3], "办结"], [*first[2][:2], "西区", "待办"], list(first[3])]
    second[3][1] += "了"
    api.import_file(project, save_csv(project.folder.parent / "1.csv", first))
    api.set_rules(project, api.create_task(project, api.TaskKind.DUPLICATES, 1).id, "区县", None)
    done = api.append_file(project, 1, save_csv(project.folder.parent / "2.csv", second))
    rows = api.list_rows(project, 1)
    assert ([row.id for row in rows], [row.cells for row in rows]) == ([1, 4, 5], second[1:])
    assert [line[-1] for line in import_details(project, done).rows][:2] == [
        *("状态: 待办 → 办结", "区县: 东区 → 西区")
    ]
    assert project.db.column("SELECT value FROM cell_history") == ["待办", "办结"]


def test_a_project_of_the_first_format_sees_no_change_in_cells_that_now_read_otherwise(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "released/0.1.0/project.zip") as archive:
        archive.extractall(tmp_path / "old")
    old_rows = [["<p>小区停电</p>", "0.704"], ["小区停电", "0.704"], ["电表&amp;电线", "1"]]
    with closing(sqlite3.connect(tmp_path / "old" / "project.sqlite")) as db, db:
        table = json.dumps(["内容", "完成率"]), json.dumps({"text": ["内容"]})
        db.execute("INSERT INTO datasets VALUES (99, '旧', ?, ?, '{}')", table)
        db.execute(
            "INSERT INTO imports VALUES (99,99,'旧',NULL,'',3,0,'[]','[]','[[9001,9003]]',0)"
        )
        for n, cells in enumerate(old_rows, 1):
            values = 9000 + n, n, text_key(cells[0]), cells[0], json.dumps(cells)
            db.execute("INSERT INTO rows VALUES (?, 99, 99, ?, 1, ?, ?, ?)", values)
    rows = [[text, float(share)] for text, share in [*old_rows, ["<b>路灯</b>不亮", 0.25]]]
    book = workbook_of(表=[["内容", "完成率"], *rows])
    for cell in book["表"]["B"]:
        cell.number_format = "0%"
    book["表"].merge_cells("B2:B3")
    book.save(tmp_path / "same.xlsx")
    with api.open_project(tmp_path / "old") as project:
        task = api.create_task(project, api.TaskKind.DUPLICATES, 99)
        api.label_pair(project, task.id, old_rows[0][0], old_rows[2][0], api.Verdict.SAME)
        done = api.append_file(project, 99, tmp_path / "same.xlsx")
        assert (done.added, done.unchanged, done.changed) == (1, 3, [])
        assert [row.cells for row in api.list_rows(project, 99)] == [*old_rows, ["路灯不亮", "25%"]]
        (label,) = api.list_labels(project, task.id)
        assert set(label.pair) < {row.text for row in api.list_rows(project, 99)}


def test_removing_an_import_takes_its_columns_away_until_it_is_brought_back(project):
    def table():
        (dataset,) = api.list_datasets(project)
        return [dataset.columns, *map(dataset.cells, api.list_rows(project, 1))]

    first = [["工单编号", "内容"], ["A001", "小区停电"]]
    appended(project, first, [[*first[0], "备注"], [*first[1], "急"], ["A002", "电表故障", "缓"]])
    third = [[*first[0], "区县"], ["A002", "电表故障", "东区"]]
    api.append_file(project, 1, save_csv(project.folder.parent / "3.csv", third))
    whole = table()
    api.set_import_removed(project, 2, True)
    assert table() == [third[0], [*first[1], ""], third[1]]
    api.set_import_removed(project, 2, False)
    assert table() == whole


@pytest.mark.parametrize("ids", [("1", "2"), ("GD001", "GD002")])
def test_ids_that_start_again_each_day_overwrite_nothing_even_imported_twice(project, ids):
    days = ("小区停电", "电表故障"), ("路灯不亮", "电费太高")
    monday, tuesday = ([["编号", "内容"], *map(list, zip(ids, day, strict=True))] for day in days)
    appended(project, monday, tuesday, api.Roles(("内容",), id="编号"))
    again = api.append_file(project, 1, project.folder.parent / "2.csv")
    assert (again.unchanged, again.changed) == (2, [])
    assert [row.cells for row in api.list_rows(project, 1)] == monday[1:] + tuesday[1:]


def test_two_callers_with_the_same_words_on_one_day_are_two_rows(project):
    header = ["日期", "区县", "内容"]
    morning, afternoon = (["2026-11-01", zone, "家里停电了请处理"] for zone in ("东区", "西区"))
    assert appended(project, [header, morning], [header, afternoon])[1] == [morning, afternoon]
