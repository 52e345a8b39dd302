from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchdesk.tables.dates import parse_date, parse_dates
from matchdesk.tables.table import DoubtKind
from tests.support.spreadsheets import table_of


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-05", "2024/3/5", "2024.3.5", "20240305", "2024年3月5日", "2024年03月05号"),
        *(
            "２０２４／３／５",
            " 2024 年 3 月 5 日 ",
            "二〇二四年三月五日",
            "2024年3月5日（星期二）",
        ),
        *("5 Mar 2024", "05-MAR-2024", "March 5, 2024"),
    ],
)
def test_spellings_of_a_day(text):
    assert parse_date(text) == datetime(2024, 3, 5)


@pytest.mark.parametrize(
    "text",
    [
        *("2024/3/25 14:30", "2024-03-25T14:30:00.000+08:00", "2024-03-25 14：30：00"),
        *("2024年3月25日14时30分", "2024/3/25 下午 2:30:00", "3/25/2024 2:30 PM"),
        *("25.03.2024 14:30", "20240325143000", "二〇二四年三月二十五日十四点三十分"),
    ],
)
def test_spellings_of_a_time(text):
    assert parse_date(text) == datetime(2024, 3, 25, 14, 30)


@pytest.mark.parametrize(
    "text",
    [
        *("", "03/04/2024", "24/3/5", "3月5日", "2024年3月", "2024-02-30", "2024-03-05 25:00"),
        *("45356", "202403050001", "13800138000", "2024年3月5日停电", "2024-03-051"),
    ],
)
def test_what_is_no_sure_date(text):
    assert parse_date(text) is None


@given(st.datetimes(datetime(1900, 1, 1), datetime(2199, 12, 31)))
def test_any_date_cell_reads_back(moment):
    assert parse_date(moment.isoformat(" ")) == moment.replace(microsecond=0)


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        (["25/04/2024"], datetime(2024, 4, 3)),
        (["04/25/2024"], datetime(2024, 3, 4)),
        (["25/04/2024", "04/25/2024"], None),
        (["2024-04-25", ""], None),
    ],
)
def test_a_column_settles_the_order_of_day_and_month(others, expected):
    assert parse_dates(["03/04/2024", *others])[0] == expected


def test_a_date_column_may_hold_excels_day_counts():
    assert parse_dates(["45356.5", "12"]) == [datetime(2024, 3, 5, 12), None]


def test_dates_that_stay_ambiguous_are_pointed_out():
    rows = [["时间", "内容"], ["03/03/2024", "停电了"], ["03/04/2024", "灯不亮"]]
    assert [(d.kind, d.line) for d in table_of(rows).doubts] == [(DoubtKind.AMBIGUOUS_DATE, 3)]
    assert table_of([*rows, ["25/04/2024", "跳闸了"]]).doubts == []
