import numpy as np
import pandas as pd
import pytest

from matchdesk.errors import UserError
from matchdesk.tables.frames import table_of
from matchdesk.tables.reading import read_table


def test_a_frame_reads_as_the_workbook_that_it_would_be_saved_as(tmp_path):
    frame = pd.DataFrame(
        {
            "工单内容": [" 路灯不亮 ", "井盖丢失", None],
            "电话": [13800138000, np.nan, 952100],
            "受理时间": pd.to_datetime(["2024-03-05 00:00", "2024-03-05 08:30", None]),
            "已办结": [True, False, True],
            "次数": pd.array([1, None, 3], "Int64"),
            "比例": [0.1 + 0.2, 0.5, 1.0],
        }
    )
    frame.to_excel(tmp_path / "saved.xlsx", index=False)
    table, saved = table_of(frame), read_table(tmp_path / "saved.xlsx")
    assert table.rows[0] == ["路灯不亮", "13800138000", "2024-03-05", "TRUE", "1", "0.3"]
    assert (table.columns, table.rows, table.lines) == (saved.columns, saved.rows, saved.lines)


def test_every_row_keeps_its_place_and_every_column_gets_a_name():
    unnamed = table_of(pd.DataFrame({0: ["甲", None, "合计"], 1: np.float32([0.7, np.nan, 1])}))
    assert (unnamed.columns, unnamed.options.header_row) == (["A", "B"], 0)
    assert unnamed.rows == [["甲", "0.7"], ["", ""], ["合计", "1"]]
    twice = pd.DataFrame([["GD1", "甲", "乙"]], columns=["编号", "内容", "内容"]).set_index("编号")
    assert table_of(twice).columns == ["编号", "内容", "内容 (2)"]
    with pytest.raises(UserError, match="nothing in it"):
        table_of(pd.DataFrame({"内容": []}))
