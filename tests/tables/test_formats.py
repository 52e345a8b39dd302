import re
import subprocess
import sys
import zipfile
from datetime import date, datetime, time, timedelta
from html import escape
from pathlib import Path

import pytest

from matchdesk.errors import UserError
from matchdesk.jobs import Cancelled, Job
from matchdesk.tables.reading import read_pasted, read_table
from matchdesk.tables.table import DoubtKind, ReadOptions
from tests.support.spreadsheets import (
    HEADER,
    TICKETS,
    binary_workbook,
    delimited,
    open_document_row,
    rewrite_part,
    save_open_document,
    save_workbook,
    workbook_of,
    zipped,
)

FILES = Path(__file__).parent / "files"
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="三月 工单 (1)[终].csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def assert_tickets(table):
    assert (table.columns, table.rows) == (HEADER, TICKETS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_files_read_alike(saved, encoding, separator, line_end):
    path = saved(delimited([HEADER, *TICKETS], separator, line_end).encode(encoding))
    table = read_table(path)
    assert_tickets(table)
    assert table.lines == [2, 3, 4, 5, 6]
    assert table.remarks() == []
    assert read_table(path, table.options) == table


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
@pytest.mark.parametrize(
    "text", ["停电", "旮旯犄角姆舜", "提前\u200d还款\u200d吗", "好😀😀！！？？"]
)
def test_short_and_odd_texts_keep_their_encoding(saved, text, encoding):
    assert read_table(saved(f"内容\n{text}\n".encode(encoding))).rows == [[text]]


def test_an_unusual_encoding_can_be_named(saved):
    path = saved("內容\n變壓器有異響\n".encode("big5"))
    assert read_table(path, ReadOptions(encoding="big5")).rows[-1] == ["變壓器有異響"]
    with pytest.raises(UserError, match="not in the encoding utf-8"):
        read_table(path, ReadOptions(encoding="utf-8"))
    with pytest.raises(UserError, match="no encoding “klingon”"):
        read_table(path, ReadOptions(encoding="klingon"))


@pytest.mark.parametrize(
    "text",
    [
        '编号\0\0,内容\0\0\0\n007\0\0\0,"停电了, 请处理\0\0"\n\x1a',
        '编号,内容\n007,"停电了, 请处理"\n\ufeff编号,内容\n',
        "sep=|\n编号|内容\n007|停电了, 请处理\n",
        '编号, 内容\n007, "停电了, 请处理"\n',
        '编号,内容\n="007","停电了, 请处理"\n',
        '编号,内容,\n007\t,"停电了, 请处理",\n,,\n',
    ],
)
def test_habits_of_exporting_systems(saved, text):
    table = read_table(saved(text))
    assert (table.columns, table.rows) == (["编号", "内容"], [["007", "停电了, 请处理"]])


@pytest.mark.parametrize("header", [[], ["问题"]])
def test_a_list_of_texts_is_not_cut_at_its_commas_or_quotes(saved, header):
    texts = [
        "玉米叶子发黄,怎么办",
        '"倒春寒"是什么意思',
        '"小麦什么时候浇水',
        "如何防虫",
        "何时收割呢",
    ]
    assert read_table(saved("\n".join(header + texts), "a.txt")).rows == [[t] for t in texts]


def test_an_unquoted_comma_is_pointed_out(saved):
    table = read_table(saved("内容,类别\n停电了,故障\n灯不亮,请来看看,故障\n电费不对,电费\n"))
    assert table.rows[1] == ["灯不亮", "请来看看", "故障"]
    assert [(doubt.kind, doubt.line) for doubt in table.doubts] == [(DoubtKind.EXTRA_CELLS, 3)]


def test_an_unclosed_quote_never_swallows_rows(saved):
    with pytest.raises(UserError, match="row 3 is never closed"):
        read_table(saved('内容,类别\n停电了,故障\n"灯不亮,故障\n电费不对,电费\n'))


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("named", [False, True])
def test_a_character_that_was_cut_in_half_costs_only_itself(saved, encoding, named):
    content, cell = delimited([HEADER, *TICKETS]).encode(encoding), "噪音".encode(encoding)
    path = saved(content.replace(cell, cell[:-1]))
    table = read_table(path, ReadOptions(encoding=encoding if named else None))
    assert table.rows == [[cell.replace("噪音", "噪\ufffd") for cell in row] for row in TICKETS]
    assert [(doubt.kind, doubt.line) for doubt in table.doubts] == [(DoubtKind.BROKEN_CHARACTER, 3)]


@pytest.mark.parametrize(
    ("written", "cell"),
    [
        (r'"写着\"暂停\",没人管"', '写着"暂停",没人管'),
        (r'"他说\",好"', '他说",好'),
        (r'"打开\"D:\\资料\""', r'打开"D:\资料"'),
        (r'"打不开D:\资料\"', "打不开D:\\资料\\"),
    ],
)
def test_quotes_that_are_escaped_with_a_backslash(saved, written, cell):
    table = read_table(saved(f'"内容","类别"\n"停电了","故障"\n{written},"投诉"\n'))
    assert table.rows == [["停电了", "故障"], [cell, "投诉"]]


def test_ids_that_excel_rounded_are_pointed_out(saved):
    table = read_table(saved("身份证号码,内容\n1.10101E+17,停电了\n3.20102E+17,灯不亮\n"))
    assert [(doubt.kind, doubt.count) for doubt in table.doubts] == [(DoubtKind.ROUNDED_NUMBER, 2)]
    assert "Row 2 has a long number" in table.remarks()[0]


def test_pasted_rows():
    assert_tickets(read_pasted(delimited([HEADER, *TICKETS], "\t")))
    assert read_pasted("停电了,怎么办\n灯不亮,怎么办").rows == [
        ["停电了,怎么办"],
        ["灯不亮,怎么办"],
    ]
    assert read_pasted("电费").rows == [["电费"]]
    with pytest.raises(UserError, match="nothing to paste"):
        read_pasted(" \n")


@pytest.mark.parametrize("suffix", [".xlsx", ".xlsm", ".xls", ".et", ".csv"])
def test_a_workbook_is_known_by_its_content(tmp_path, suffix):
    assert_tickets(read_table(save_workbook(tmp_path / f"a{suffix}", 工单=[HEADER, *TICKETS])))


@pytest.mark.parametrize("suffix", [".xls", ".et"])
def test_the_old_binary_format(saved, suffix):
    table = read_table(saved((FILES / "tickets.xls").read_bytes(), f"a{suffix}"))
    assert table.columns == ["工单编号", "受理时间", "诉求内容"]
    assert table.rows[1] == ["13800138000", "2024-03-06 08:30:00", "路口的变压器夜里一直有异响"]


def test_open_document(tmp_path):
    rows = "".join(map(open_document_row, [HEADER, *TICKETS[:2]]))
    path = save_open_document(tmp_path / "a.ods", rows + open_document_row([], down=1_000_000))
    assert read_table(path).rows == TICKETS[:2]


def test_a_web_page_named_xls(saved):
    def row(cells):
        shown = (escape(cell).replace("\n", "<br>") for cell in cells)
        return "<tr>" + "".join(f"<td>\n  <span>{cell}</span></td>" for cell in shown) + "</tr>"

    rows = "".join(map(row, [HEADER, *TICKETS]))
    page = (
        "<meta charset=GBK><table><tr><td>打印</td></tr></table>"
        f"<table><tr><td colspan=4>三月工单</td></tr>{rows}</table>"
    )
    assert_tickets(read_table(saved(page.encode("gbk"), "a.xls")))


def test_cells_that_span_rows_of_a_web_page(saved):
    page = "<table><tr><th>类别<th>内容<tr><td rowspan=2>故障<td>停电了<tr><td>灯不亮</table>"
    assert read_table(saved(page, "a.xls")).rows == [["故障", "停电了"], ["故障", "灯不亮"]]


def test_excel_2003_xml(saved):
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    page = f"""<?xml version="1.0" encoding="GBK"?><Workbook xmlns="{space}" xmlns:ss="{space}">
        <Worksheet ss:Name="工单"><Table>
        <Row><Cell><Data>时间</Data></Cell><Cell ss:Index="3"><Data>内容</Data></Cell></Row>
        <Row ss:Index="3"><Cell ss:MergeAcross="1">
        <Data ss:Type="DateTime">2024-03-05T00:00:00.000</Data></Cell>
        <Cell><Data>停电了</Data></Cell></Row></Table></Worksheet></Workbook>"""
    table = read_table(saved(page.encode("gbk"), "a.xls"))
    assert (table.rows, table.lines, table.sheets) == ([["2024-03-05", "停电了"]], [3], ["工单"])
    with pytest.raises(UserError, match="damaged"):
        read_table(saved(page[:-30].encode("gbk"), "a.xls"))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("110101199003071234", "110101199003071234"),
        ("9e42", "9e42"),
        ("NA", "NA"),
        ("2024年3月5日", "2024年3月5日"),
        (13800138000, "13800138000"),
        (1.0, "1"),
        (0.1 + 0.2, "0.3"),
        (0.00001, "0.00001"),
        (1.1e17, "110000000000000000"),
        (True, "TRUE"),
        (date(2024, 3, 5), "2024-03-05"),
        (datetime(2024, 3, 5, 8, 29, 59, 999_000), "2024-03-05 08:30:00"),
        (time(8, 30), "08:30:00"),
        (timedelta(hours=30, seconds=5), "30:00:05"),
    ],
)
def test_cells_become_the_text_that_was_meant(tmp_path, value, text):
    path = save_workbook(tmp_path / "a.xlsx", 表=[["内容", "编号"], ["停电了", value]])
    assert read_table(path).rows == [["停电了", text]]


def test_a_number_shown_with_zeros_keeps_them(tmp_path):
    book = workbook_of(封面=[["工单"]], 表=[[None, "编号", "内容"], [None, 123, "停电了"]])
    book["表"]["B2"].number_format = "000000"
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").rows == [["000123", "停电了"]]


WRITERS = {
    "backslashes": lambda name, xml: (name.replace("/", "\\"), xml),
    "capitals": lambda name, xml: (
        name.replace("workbook.xml", "Workbook.xml").replace("sty", "Sty"),
        xml,
    ),
    "leading slashes": lambda name, xml: (f"/{name}", xml),
    "no addresses": lambda name, xml: (name, re.sub(rb' r="\w+"', b"", xml)),
    "style first": lambda name, xml: (name, re.sub(rb'( r="\w+")( s="\d+")', rb"\2\1", xml)),
    "another name": lambda name, xml: (
        name.replace("workbook.", "book2."),
        xml.replace(b"workbook.xml", b"book2.xml"),
    ),
    "another folder": lambda name, xml: (name.replace("xl/", ""), xml.replace(b"xl/", b"")),
    "byte-order marks": lambda name, xml: (name, b"\xef\xbb\xbf" + xml),
    "prefixes": lambda name, xml: (
        name,
        re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")
        if b"spreadsheetml/2006/main" in xml
        else xml,
    ),
}


@pytest.mark.parametrize("habit", WRITERS)
def test_workbooks_of_other_libraries(saved, tmp_path, habit):
    book = workbook_of(工单=[["内容", "完成率"], ["停电了", 0.7]])
    book["工单"]["B2"].number_format = "0%"
    book.save(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as archive:
        parts = dict(WRITERS[habit](name, archive.read(name)) for name in archive.namelist())
    assert read_table(saved(zipped(parts), "b.xlsx")).rows == [["停电了", "70%"]]


def test_a_binary_workbook(saved):
    content = binary_workbook([["内容", "完成率"], ["停电了", 0.7]])
    assert read_table(saved(content, "a.xlsb")).rows == [["停电了", "70%"]]
    with pytest.raises(UserError, match="as far as cell XFD9000"):
        read_table(saved(binary_workbook([["内容"], *[[]] * 8998, [None] * 16383 + [1]])))


@pytest.mark.parametrize("name", ["numbers.xls", "numbers.ods"])
def test_number_formats_of_the_other_workbooks(name):
    assert read_table(FILES / name).rows == [["停电了", "70%", "0.7"]]


@pytest.mark.parametrize("size", [b"A1:A1", b"A1:XFD1048576"])
def test_the_declared_size_is_not_believed(tmp_path, size):
    path = save_workbook(tmp_path / "a.xlsx", 工单=[HEADER, *TICKETS])
    rewrite_part(path, SHEET, lambda xml: re.sub(rb'(?<=dimension ref=")[^"]*', size, xml))
    assert_tickets(read_table(path))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", b"", "nothing in it"),
        ("a.csv", "编号,内容\n", "no rows below"),
        ("a.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("a.xls", (FILES / "tickets.xls").read_bytes()[:1500], "damaged"),
        ("a.xlsx", bytes(4096), "damaged"),
        ("a.xlsx", b"%PDF-1.4\n1 0 obj\n", "not a spreadsheet"),
        ("a.xlsx", b"\x89PNG\r\n\x1a\n\xff\xff\xff\x00", "not a spreadsheet"),
        ("a.xlsx", (FILES / "password.xlsx").read_bytes(), "has a password"),
        ("a.et", (FILES / "password.xlsx").read_bytes(), "has a password"),
        ("a.xlsx", zipped({"word/document.xml": ""}), "a Word file"),
        ("a.zip", zipped({"工单.xlsx": ""}), "an archive"),
        ("~$a.xlsx", b"\x05clerk", "only while a.xlsx is open"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(saved, name, content, cause):
    with pytest.raises(UserError, match=f"^{re.escape(name)}: .*{cause}"):
        read_table(saved(content, name))


def test_a_missing_file(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        read_table(tmp_path / "a.xlsx")


def test_reading_can_be_cancelled(tmp_path):
    job = Job(on_progress=lambda progress: job.cancel())
    with pytest.raises(Cancelled):
        read_table(save_workbook(tmp_path / "a.xlsx", 工单=[HEADER, *TICKETS]), job=job)


def test_nothing_heavy_is_imported():
    code = (
        "import sys; from matchdesk.tables import labelled, reading, writing;"
        "sys.exit(bool({'pandas', 'openpyxl', 'numpy'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])
