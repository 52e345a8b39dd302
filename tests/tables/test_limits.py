import zipfile

import pytest
from openpyxl.styles import Font

from matchdesk.errors import UserError
from matchdesk.tables import limits
from matchdesk.tables.reading import read_pasted, read_table
from tests.support.spreadsheets import (
    HEADER,
    TICKETS,
    open_document_row,
    rewrite_part,
    save_open_document,
    save_workbook,
    workbook_of,
)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("FILE_BYTES", 1000, "larger than"),
        ("UNPACKED_BYTES", 1000, "unpacks to more than"),
        ("ROWS", 4, "more than 4 rows"),
        ("COLUMNS", 3, "more than 3 columns"),
        ("CELLS", 20, "more than 20 cells"),
        ("CELL_LENGTH", 20, "row 4 has more than 20 characters"),
    ],
)
def test_each_limit_is_named(tmp_path, monkeypatch, limit, value, cause):
    path = save_workbook(tmp_path / "a.xlsx", 工单=[HEADER, *TICKETS])
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(UserError, match=cause):
        read_table(path)


def test_a_stray_cell_is_refused_before_memory_is_taken_for_it(tmp_path):
    book = workbook_of(工单=[HEADER, *TICKETS])
    book["工单"]["XFD9000"].font = Font(bold=True)
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx").rows == TICKETS
    book["工单"]["XFD9000"] = "x"
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(UserError, match="as far as cell XFD9000"):
        read_table(tmp_path / "a.xlsx")


def test_repeats_in_an_open_document_are_counted(tmp_path):
    path = save_open_document(tmp_path / "a.ods", open_document_row(["停电"], 1_000_000, 90))
    with pytest.raises(UserError, match="more than 15,000,000 cells"):
        read_table(path)


@pytest.mark.parametrize("length", [limits.CELL_LENGTH + 1, 3 * limits.CELL_LENGTH])
def test_an_endless_cell_in_text(length):
    with pytest.raises(UserError, match="row 2 has more than 100,000 characters"):
        read_pasted("内容\t类别\n" + "长" * length + "\t故障\n")


def test_a_text_stored_once_counts_for_each_of_its_cells(tmp_path, monkeypatch):
    path = save_workbook(tmp_path / "a.xlsx", 工单=[[1]] + [[2]] * 200)
    rewrite_part(path, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b't="n"', b't="s"'))
    texts = "".join(f"<si><t>{text}</t></si>" for text in ("", "内容", "长" * 1000))
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst>{texts}</sst>")
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 700_000)
    assert read_table(path).rows == [["长" * 1000]] * 200
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 500_000)
    with pytest.raises(UserError, match="unpacks to more than"):
        read_table(path)
