import pytest

from matchdesk.errors import UserError
from matchdesk.tables.columns import Roles, find_column, guess_roles
from tests.support.spreadsheets import HEADER, TICKETS, table_of

ANSWER = "请先看看家里的总开关是否跳闸，如果没有，再拨打供电所的电话，我们会尽快派人上门检查。"


@pytest.mark.parametrize("header", [HEADER, ["Ticket ID", "Created at", "Type", "Description"]])
def test_roles_by_name(header):
    number, date, category, text = header
    assert guess_roles(table_of([header, *TICKETS])) == Roles((text,), number, None, category, date)


def test_roles_by_content():
    rows = [[f"{n:05}", *TICKETS[n % 5][1:]] for n in range(20)]
    assert guess_roles(table_of(rows)) == Roles(("D",), id="A", category="C", date="B")


@pytest.mark.parametrize("header", [["问题", "答案"], ["Q", "A"], ["留言内容", "答复意见"]])
def test_the_longer_answer_is_not_the_text(header):
    table = table_of([header, *([row[3], ANSWER + row[0]] for row in TICKETS)])
    assert guess_roles(table) == Roles((header[0],), answer=header[1])


def test_a_title_and_its_content_are_both_text():
    rows = [
        [n, row[3][:8], row[3], f"城东区东风街道幸福路{n}号三单元"] for n, row in enumerate(TICKETS)
    ]
    roles = guess_roles(table_of([["序号", "标题", "内容", "详细地址"], *rows]))
    assert roles == Roles(("标题", "内容"))


def test_the_date_is_when_a_ticket_came_in():
    rows = [[row[1], "2024030" + row[0][-1], 45356, row[3]] for row in TICKETS]
    roles = guess_roles(table_of([["办结时间", "编号", "受理日期", "内容"], *rows]))
    assert (roles.date, roles.id) == ("受理日期", "编号")


def test_a_code_that_repeats_is_no_id():
    assert (
        guess_roles(table_of([["台区编号", "内容"], *(["T001", r[3]] for r in TICKETS)])).id is None
    )


def test_a_table_of_figures_has_no_text():
    with pytest.raises(UserError, match=r"no column of text.*工单编号, 受理时间"):
        guess_roles(table_of([row[:2] for row in [HEADER, *TICKETS]]))


@pytest.mark.parametrize(
    ("name", "at"), [("text_a", 0), ("TEXT A", 0), ("备注", 1), ("金额(元)", 2), ("金额", 2)]
)
def test_a_column_is_found_however_it_is_typed(name, at):
    assert (
        find_column(table_of([["Text_A", "备 注", "金额（元）"], ["停电了", "无", 3]]), name) == at
    )


def test_a_wrong_name_lists_the_columns():
    with pytest.raises(UserError, match=r"no column “标题”.*工单编号, 受理时间, 类别, 诉求内容"):
        find_column(table_of([HEADER, *TICKETS]), "标题")
