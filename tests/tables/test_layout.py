import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchdesk.errors import UserError
from matchdesk.tables.reading import read_pasted, read_table
from matchdesk.tables.table import ReadOptions, SkipReason
from tests.support.spreadsheets import (
    HEADER,
    TICKETS,
    delimited,
    save_workbook,
    table_of,
    workbook_of,
)

TEXTS = [row[3] for row in TICKETS]
ABOVE = [["三月工单汇总表"], [], ["填报单位：城东供电所", "", "日期：2024年3月9日"], ["# 内部资料"]]
BELOW = [
    ["合计", "5"],
    ["合  计：共5条"],
    [],
    ["注：不含已撤销的工单"],
    ["制表人：甲", "审核人：乙"],
]


def reasons(table):
    return [(skipped.line, skipped.reason) for skipped in table.skipped]


@given(
    above=st.lists(st.sampled_from(ABOVE), max_size=4),
    below=st.lists(st.sampled_from(BELOW), max_size=3),
    header=st.sampled_from([HEADER, ["ID", "Created", "Type", "Text"], list("甲乙丙丁"), None]),
    rows=st.lists(st.sampled_from([*TICKETS, []]), max_size=12),
    order=st.permutations(range(4)),
    margin=st.integers(0, 2),
)
def test_the_data_is_found_whatever_stands_around_it(above, below, header, rows, order, margin):
    rows = [[row[at] for at in order] if row else [] for row in [*TICKETS[:2], *rows]]
    names = [[header[at] for at in order]] if header else []
    sheet = [[""] * margin + row for row in above + names + rows + below]
    table = table_of(sheet)
    assert table.rows == [row for row in rows if row]
    assert table.options.header_row == (len(above) + 1 if header else 0)
    assert not header or table.columns == names[0]
    written = {line for line, row in enumerate(sheet, 1) if any(row)}
    listed = [entry.line for entry in table.skipped if entry.reason is not SkipReason.BLANK]
    assert sorted(table.lines + listed) == sorted(written - {table.options.header_row})
    assert read_pasted(delimited(sheet, "\t"), table.options) == table


@given(
    texts=st.lists(
        st.sampled_from([*TEXTS, "合计", "总计3次停电", "备注：已回访", "说明", "噪音问题"]),
        max_size=8,
    ),
    typed=st.booleans(),
)
def test_a_clean_file_loses_no_row(texts, typed):
    rows = [[text, "故障"][: 1 + typed] for text in [TEXTS[0], *texts]]
    assert table_of([["内容", "类别"][: 1 + typed], *rows]).rows == rows


@pytest.mark.parametrize(
    "rows",
    [
        [[text] for text in TEXTS],
        [["停电", "断电", "1"], [TEXTS[0], TEXTS[1], "0"], [TEXTS[2], TEXTS[3], "0"]],
        [["问题", "难题", "是"], [TEXTS[0], TEXTS[1], "否"], [TEXTS[2], TEXTS[3], "是"]],
        [[TEXTS[0], TEXTS[1], "相似"], [TEXTS[2], TEXTS[3], "不相似"]],
        [["噪音问题", "噪音"], *([row[3], row[2]] for row in TICKETS)],
        [["关于小区门口路灯不亮的问题", "路灯"], *([row[3], row[2]] for row in TICKETS)],
        [[TEXTS[0], ""], *([row[3], row[2]] for row in TICKETS)],
        TICKETS[:1],
    ],
)
def test_a_file_with_no_header_loses_no_row(rows):
    table = table_of(rows)
    assert (table.rows, table.columns[0], table.options.header_row) == (rows, "A", 0)


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        (["巡视所见"], [[text] for text in TEXTS]),
        (["甲句", "乙句", "相似"], [[TEXTS[0], TEXTS[1], "1"], [TEXTS[2], TEXTS[3], "0"]]),
        (["台区", "2023", "2024"], [["东风", "12", "15"], ["红旗", "7", "9"]]),
        (["问题", "答案", "备注"], [[text, "", ""] for text in TEXTS]),
        (["您遇到了什么问题？", "提交时间"], [[row[3], row[1]] for row in TICKETS]),
    ],
)
def test_unusual_headers(header, rows):
    table = table_of([header, *rows])
    assert (table.columns, table.rows) == (header, rows)


def test_a_title_above_one_column():
    table = table_of(
        [["常见问题清单"], ["问题"], *([text] for text in TEXTS), [], ["注：持续更新"]]
    )
    assert (table.columns, table.lines) == (["问题"], [3, 4, 5, 6, 7])


@pytest.mark.parametrize(
    "header",
    [
        [["基本信息", "", "诉求", ""], HEADER],
        [["基本信息", "基本信息", "诉求", "诉求"], HEADER],
        [["工单编号", "受理时间", "诉求", ""], ["", "", "类别", "诉求内容"]],
        [["工单编号", "受理", "", "诉求内容"], ["", "受理时间", "类别", ""]],
    ],
)
def test_a_header_of_two_rows(header):
    table = table_of([["三月工单"], *header, *TICKETS])
    assert (table.columns, table.rows, table.options.header_row) == (HEADER, TICKETS, 3)
    assert reasons(table) == [(1, SkipReason.ABOVE_HEADER)]


def test_groups_tell_repeated_names_apart():
    header = [["受理", "", "答复", ""], ["时间", "内容", "时间", "内容"]]
    table = table_of([*header, ["2024-03-05", TEXTS[0], "2024-03-06", "已恢复供电"]])
    assert table.columns == ["受理 时间", "受理 内容", "答复 时间", "答复 内容"]


def test_every_column_gets_a_name_of_its_own():
    header = ["内容", "", "", "备注", "备注", "备注 (2)", "受理\n时间"]
    table = table_of([header, [TEXTS[0], "", "甲", "乙", "丙", "丁", "2024-03-05"]])
    assert table.columns == ["内容", "C", "备注", "备注 (3)", "备注 (2)", "受理 时间"]


def test_rows_amid_the_data_that_are_not_data():
    table = table_of([HEADER, *TICKETS[:2], ["小计", "2"], [], [], HEADER, *TICKETS[2:]])
    assert table.rows == TICKETS
    assert table.remarks() == [
        "Rows skipped: 1 (totals row).",
        "Rows skipped: 2 (empty row).",
        "Rows skipped: 1 (the header again).",
    ]


def test_the_header_row_can_be_given():
    text = delimited([["三月工单"], [], HEADER, *TICKETS], "\t")
    assert read_pasted(text, ReadOptions(header_row=4)).rows == TICKETS[1:]
    assert read_pasted(text, ReadOptions(header_row=0)).lines == [1, 3, 4, 5, 6, 7, 8]
    for line in (2, 99, -1):
        with pytest.raises(UserError, match=f"Row {line} is empty"):
            read_pasted(text, ReadOptions(header_row=line))


def test_a_merged_cell_belongs_to_each_of_its_rows(tmp_path):
    book = workbook_of(
        表=[["类别", "内容"], ["停电", TEXTS[0]], [None, TEXTS[1]], [None, TEXTS[2]]]
    )
    book["表"].merge_cells("A2:A3")
    book.save(tmp_path / "a.xlsx")
    assert [row[0] for row in read_table(tmp_path / "a.xlsx").rows] == ["停电", "停电", ""]


@pytest.fixture
def months(tmp_path):
    book = workbook_of(
        封面=[["城东供电所"], ["2024年工单"]],
        统计=[["类别", "数量"], ["停电", 2]],
        三月=[HEADER, *TICKETS[:3]],
        空白=[],
        四月=[["四月工单"], *(row[::-1] for row in [HEADER, *TICKETS[3:]])],
        旧表=[HEADER, TICKETS[0]],
    )
    book["旧表"].sheet_state = "hidden"
    book.save(tmp_path / "a.xlsx")
    return tmp_path / "a.xlsx"


def test_sheets_with_the_same_columns_are_one_table(months):
    table = read_table(months)
    assert (table.columns, table.rows, table.lines) == (HEADER, TICKETS, [2, 3, 4, 3, 4])
    left_out = [s.sheet for s in table.skipped if s.reason is SkipReason.OTHER_SHEET]
    assert left_out == ["封面", "统计", "旧表"]
    assert "三月, 四月" in table.remarks()[0]
    assert read_table(months, table.options) == table


@pytest.mark.parametrize("sheet", ["三月", " 三月", "3"])
def test_one_sheet_can_be_chosen(months, sheet):
    table = read_table(months, ReadOptions(sheet=sheet))
    assert (table.rows, table.options.sheet, len(table.sheets)) == (TICKETS[:3], "三月", 6)


def test_a_wrong_sheet_name_lists_the_sheets(months):
    with pytest.raises(UserError, match=r"no sheet “五月”.*封面, 统计, 三月"):
        read_table(months, ReadOptions(sheet="五月"))


def test_a_longer_list_of_codes_does_not_displace_the_data(tmp_path):
    codes = [["代码", "名称"], *([1000 + n, f"台区{n}"] for n in range(50))]
    path = save_workbook(tmp_path / "a.xlsx", 工单=[HEADER, *TICKETS], 台区=codes)
    assert read_table(path).rows == TICKETS


@pytest.mark.parametrize(
    "codes",
    [
        ["order_id", "accept_time", "kind", "content"],
        ["GDBH", "SLSJ", "LB", "SQNR"],
        ["Ticket ID", "createdAt", "", "Description"],
    ],
)
def test_field_codes_beside_the_header_are_not_data(codes):
    below = table_of([HEADER, codes, *TICKETS])
    assert (below.columns, below.rows) == (HEADER, TICKETS)
    assert [line.reason for line in below.skipped] == [SkipReason.FIELD_CODES]
    assert table_of([codes, HEADER, *TICKETS]).rows == TICKETS


@pytest.mark.parametrize(
    "under",
    [
        [["field_001", "field_002", "field_003", "field_004"]],
        [["#id", "time", "kind", "content"], ["varchar(20)", "date", "string", "string"]],
        [["必填", "格式：2024-01-01", "选填", "必填，不超过500字"]],
        [["", "(北京时间)", "-", "-"]],
    ],
)
def test_the_types_and_hints_of_an_import_form_are_not_data(under):
    table = table_of([HEADER, *under, *TICKETS])
    assert (table.columns, table.rows, len(table.skipped)) == (HEADER, TICKETS, len(under))


def test_a_first_text_that_begins_like_a_hint_is_data():
    rows = [["A1", "请输入密码后没有反应"], ["A2", "必填项保存不了"]]
    assert table_of([["编号", "内容"], *rows]).rows == rows


def test_a_first_row_in_english_like_the_others_is_data():
    rows = [["printer", "jam"], ["mail", "bounce"], ["wifi", "drop"]]
    assert table_of([["类别", "内容"], *rows]).rows == rows
