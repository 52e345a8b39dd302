import csv
import tempfile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook
from python_calamine import CalamineWorkbook

from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.tables import xlsx
from matchdesk.tables.reading import read_table
from matchdesk.tables.writing import Sheet, SheetChart, check_output, write_sheets
from tests.support.spreadsheets import HEADER, TICKETS

FORMULAS = ["=1+1", "+86 10", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1"]
PIECES = [
    *FORMULAS,
    "#N/A",
    "_x0041_",
    "_x0041",
    "_",
    "\x00",
    "\x0b",
    "\r\n",
    '"',
    ",",
    "<b>",
    "😀",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(min_size=1), min_size=1, max_size=4).map("".join)
ROWS = st.lists(st.lists(TEXTS, min_size=2, max_size=2), min_size=1, max_size=4)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


def cells(path, sheet=0):
    with CalamineWorkbook.from_path(path) as book:
        return book.get_sheet_by_index(sheet, load_merged_cells=False).to_python()


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


@given(ROWS)
@example([["_x0041\x00", "_x005F_x0041_"], [" ", "\n"]])
def test_any_text_comes_back_from_a_workbook(folder, rows):
    write_sheets(folder / "a.xlsx", [Sheet("结果", ["=甲", "乙"], rows)])
    assert cells(folder / "a.xlsx") == [["=甲", "乙"], *rows]
    sheet = load_workbook(folder / "a.xlsx").active
    assert {cell.data_type for row in sheet for cell in row} == {"s"}


@given(ROWS)
def test_any_text_comes_back_from_a_verbatim_csv(folder, rows):
    write_sheets(folder / "a.csv", [Sheet("结果", ["甲", "乙"], rows)], verbatim=True)
    assert csv_rows(folder / "a.csv") == [["甲", "乙"], *rows]


@pytest.mark.parametrize("name", ["结果 (1).xlsx", "结果.CSV"])
def test_an_export_can_be_imported(tmp_path, name):
    write_sheets(
        tmp_path / name, [Sheet("工单", HEADER, TICKETS), Sheet("来源", ["模型"], [["甲"]])]
    )
    table = read_table(tmp_path / name)
    assert (table.columns, table.rows) == (HEADER, TICKETS)


def test_a_csv_opens_in_excel_and_runs_nothing(tmp_path):
    rows = [[text, -0.5] for text in FORMULAS] + [["a=b", float("nan")]]
    write_sheets(tmp_path / "a.csv", [Sheet("", ["=text", "score"], rows)])
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    guarded = [[f"'{text}", "-0.5"] for text in FORMULAS]
    assert csv_rows(tmp_path / "a.csv") == [["'=text", "score"], *guarded, ["a=b", ""]]


def test_the_guards_of_a_csv_come_off_when_it_is_read(tmp_path):
    texts = ["-5度就停电", "+86 10", "=1+1", "@物业", "'-已有撇号", "'引文'"]
    write_sheets(
        tmp_path / "a.csv", [Sheet("", ["内容", "类别"], [[text, "甲"] for text in texts])]
    )
    assert [row[0] for row in read_table(tmp_path / "a.csv").rows] == texts


def test_numbers_stay_numbers_unless_excel_would_round_them(tmp_path):
    row = [3, 0.25, None, float("inf"), 110101199003071234]
    write_sheets(tmp_path / "a.xlsx", [Sheet("表", list("abcde"), [row], formats={"b": "0%"})])
    written = load_workbook(tmp_path / "a.xlsx").active[2]
    assert [cell.value for cell in written] == [3, 0.25, None, None, "110101199003071234"]
    assert written[1].number_format == "0%"


def test_a_sheet_is_ready_to_read(tmp_path):
    rows = [*TICKETS, ["00128", "", "", "很长的诉求" * 200]]
    write_sheets(tmp_path / "a.xlsx", [Sheet("工单", HEADER, iter(rows), hidden=["受理时间"])])
    sheet = load_workbook(tmp_path / "a.xlsx")["工单"]
    assert (sheet.freeze_panes, sheet.auto_filter.ref) == ("A2", "A1:D7")
    assert [sheet.column_dimensions[letter].width for letter in "ACD"] == [12, 8, 60]
    assert [sheet.column_dimensions[letter].hidden for letter in "AB"] == [False, True]
    assert sheet["A1"].font.bold
    assert sheet["D7"].alignment.wrap_text
    assert sheet.row_dimensions[7].height == 120


def test_drop_downs(tmp_path):
    choices = {"甲": ["相同", "不同"], "乙": ["厂, 矿", "=1"]}
    write_sheets(tmp_path / "a.xlsx", [Sheet("表", ["甲", "乙"], [[None, None]] * 3, choices)])
    book = load_workbook(tmp_path / "a.xlsx")
    rules = [
        (str(rule.sqref), rule.formula1) for rule in book["表"].data_validations.dataValidation
    ]
    assert rules == [("A2:A4", '"相同,不同"'), ("B2:B4", "'Choices'!$A$1:$A$2")]
    assert book["Choices"].sheet_state == "hidden"
    assert cells(tmp_path / "a.xlsx", 1) == [["厂, 矿"], ["=1"]]


@pytest.mark.parametrize("kind", ["bar", "line"])
def test_a_chart_draws_the_named_columns(tmp_path, kind):
    rows = [["停电", 5, 3], ["电费", 2, 4], ["噪音", 1, 0]]
    chart = SheetChart(kind, "类别", ["上周"], "各类工单", rows=2)
    write_sheets(tmp_path / "a.xlsx", [Sheet("周报", ["类别", "本周", "上周"], rows, chart=chart)])
    (drawn,) = load_workbook(tmp_path / "a.xlsx").active._charts
    assert drawn.tagname == f"{kind}Chart"
    assert [series.val.numRef.f for series in drawn.series] == ["'周报'!$C$2:$C$3"]


def test_a_report_has_its_title_above_the_table_and_its_chart_below(tmp_path):
    chart, rows = SheetChart("bar", "类别", ["本周"]), [["停电", 5], ["电费", 2]]
    report = Sheet("周报", ["类别", "本周"], rows, chart=chart, title="=周报", intro=["共 7 件。"])
    write_sheets(tmp_path / "a.xlsx", [report, Sheet("宽", list("甲乙"), [["长" * 40] * 2])])
    assert [row[0] for row in cells(tmp_path / "a.xlsx")] == [
        *("=周报", "共 7 件。", "", "类别", "停电", "电费")
    ]
    sheet, wide = load_workbook(tmp_path / "a.xlsx")
    assert sorted(map(str, sheet.merged_cells)) == ["A1:B1", "A2:B2"]
    (drawn,) = sheet._charts
    assert (drawn.series[0].val.numRef.f, drawn.anchor._from.row) == ("'周报'!$B$5:$B$6", 7)
    assert [one.page_setup.orientation for one in (sheet, wide)] == ["portrait", "landscape"]


def test_an_export_needs_no_temporary_folder_and_no_draft_until_it_is_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    seen = []
    job = Job(on_progress=lambda _: seen.append(list(tmp_path.iterdir())))
    write_sheets(tmp_path / "a.xlsx", [Sheet("表", HEADER, TICKETS * 100)], job=job)
    assert seen == [[]] * 3


@pytest.mark.parametrize("text", ["长" * 70_000, "😀" * 20_000, "甲\x01" * 9_000], ids=len)
def test_an_over_long_text_goes_on_in_another_sheet(tmp_path, text):
    write_sheets(tmp_path / "a.xlsx", [Sheet("表", ["编号", "内容"], [[1, text]])])
    start, note = cells(tmp_path / "a.xlsx")[1][1].split("…")
    rest = cells(tmp_path / "a.xlsx", 1)[1:]
    assert "Long texts" in note
    assert rest[0][:3] == ["表", "B2", 2]
    assert start + "".join(row[3] for row in rest) == text


@pytest.mark.parametrize(("count", "sheets"), [(0, 1), (3, 1), (4, 2), (7, 3)])
def test_rows_past_excels_limit_go_on_in_further_sheets(tmp_path, monkeypatch, count, sheets):
    monkeypatch.setattr(xlsx, "SHEET_ROWS", 4)
    write_sheets(tmp_path / "a.xlsx", [Sheet("表", ["编号"], ([n] for n in range(count)))])
    book = load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames == ["表", "表 (2)", "表 (3)"][:sheets]
    assert {sheet["A1"].value for sheet in book} == {"编号"}
    assert [cell.value for sheet in book for cell in sheet["A"][1:]] == list(range(count))


def test_sheet_names_are_made_valid(tmp_path):
    names = ["3/5 [周报]", "", "History", "长" * 40, "长" * 40, "'a'", "A"]
    write_sheets(tmp_path / "a.xlsx", [Sheet(name, ["甲"], []) for name in names])
    expected = ["3 5  周报", "Sheet", "History (2)", "长" * 31, "长" * 27 + " (2)", "a", "A (2)"]
    assert load_workbook(tmp_path / "a.xlsx").sheetnames == expected


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
def test_a_cancelled_export_leaves_only_the_old_file(tmp_path, monkeypatch, name):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / name).write_text("old")
    job = Job(on_progress=lambda progress: progress.fraction > 0.3 and job.cancel())
    with pytest.raises(Cancelled):
        write_sheets(tmp_path / name, [Sheet("表", HEADER, TICKETS * 200)], job=job)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [(name, "old")]


@pytest.mark.parametrize(
    ("name", "cause"), [("a.xls", "must end in"), ("nowhere/a.csv", "folder .* does not exist")]
)
def test_a_bad_place_is_refused_beforehand(tmp_path, name, cause):
    with pytest.raises(UserError, match=cause):
        check_output(tmp_path / name)
    check_output(tmp_path / "a.csv")
    assert list(tmp_path.iterdir()) == []


def test_a_table_with_several_long_columns_still_prints_on_one_pages_width(tmp_path):
    row = [*["停电" * 40] * 4, *range(10)]
    write_sheets(tmp_path / "a.xlsx", [Sheet("表", list("ABCDEFGHIJKLMN"), [row])])
    sheet = load_workbook(tmp_path / "a.xlsx").active
    assert sheet.sheet_properties.pageSetUpPr.fitToPage
    assert sheet.column_dimensions["A"].width == 36
