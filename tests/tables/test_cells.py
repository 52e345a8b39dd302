import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchdesk.tables.cells import literal, plain_text
from matchdesk.tables.number_formats import number_format
from tests.support.spreadsheets import table_of


@pytest.mark.parametrize(
    ("code", "value", "shown"),
    [
        (9, 0.7, "70%"),
        (10, 0.12345, "12.35%"),
        (2, 2.675, "2.68"),
        (3, -1234567.5, "-1,234,568"),
        (31, 45356, "2024-03-05"),
        (32, 0.5, "12:00:00"),
        ("0.0%", -0.0001, "0.0%"),
        ("000000", 123, "000123"),
        ("0_ ", 13800138000, "13800138000"),
        ("000\\-0000\\-0000", 13800138000, "138-0013-8000"),
        ('"GD"0000', 12, "GD0012"),
        ('0.0#"元"', 3, "3.0元"),
        ("#.##", 0.5, ".5"),
        ("[$¥-804]#,##0.00", 35000, "¥35,000.00"),
        ("0.00_);[Red]\\(0.00\\)", -2, "(2.00)"),
        ('_ * #,##0_ ;_ * \\-#,##0_ ;_ * "-"_ ;_ @_ ', 0, "-"),
        ('0.0,"千"', 12340, "12.3千"),
        ("0", 1.1e17, "110000000000000000"),
    ],
)
def test_a_number_reads_as_excel_shows_it(code, value, shown):
    number, custom = (code, {}) if isinstance(code, int) else (164, {164: code})
    assert number_format(number, custom)(value) == shown


@pytest.mark.parametrize(
    "code", ["General", "@", "0.00E+00", "# ?/?", "yyyy/m/d", "[>9]0;0", ";;;"]
)
def test_a_format_that_would_hide_digits_is_passed_over(code):
    assert number_format(164, {164: code}) is None


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('<p style="margin:0">路灯<b>不亮</b></p><p>三天了</p>', "路灯不亮\n三天了"),
        ("路灯不亮<br/>三天了<img src='a.png'>", "路灯不亮\n三天了"),
        ("&lt;p&gt;水&amp;amp;电&lt;/p&gt;", "水&电"),
        ("停电&nbsp;&ldquo;三天&#8221;", "停电 “三天”"),
        (r"停电\r\n三天\n了", "停电\n三天\n了"),
        ("停电_x000D_\n三天", "停电\n三天"),
        (r"\u505c\u7535\ud83d\ude00", "停电😀"),
        ("%E5%81%9C%E7%94%B5", "停电"),
        ("%u505C%u7535", "停电"),
        ("<![CDATA[停电&nbsp三天]]>", "停电 三天"),
        ("<p>&nbsp;</p>", ""),
    ],
)
def test_what_a_web_form_left_is_not_wording(written, text):
    (row,) = table_of([["编号", "内容"], ["A1", written]]).rows
    assert (row[1], literal(row[1])) == (text, written)


@pytest.mark.parametrize(
    "text",
    [
        "电压<200V且电流>5A",
        "<重要>a<b and c>d",
        "页面里的<div>错位",
        "R&D部门 &copyright; 50%",
        r"打不开C:\new\test",
        r"共享\资料\new",
        "见 http://a.example/?a=1&copy=2&q=%E5%81%9C",
    ],
)
def test_what_only_resembles_markup_stays(text):
    assert plain_text(text) == text


@given(
    st.lists(st.sampled_from(["<p>", "</b>", "&lt;", "&amp;", "br>", "\\n", "电", " "]), max_size=4)
)
def test_a_text_that_was_read_reads_the_same_again(pieces):
    once = plain_text("".join(pieces))
    assert plain_text(once) == once
