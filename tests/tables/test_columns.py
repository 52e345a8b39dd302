import pytest

from matchdesk.errors import UserError
from matchdesk.tables.columns import Roles, find_column, guess_roles
from matchdesk.tables.reading import read_pasted
from matchdesk.tables.table import ReadOptions
from matchdesk.tables.text_columns import close_call
from tests.support.spreadsheets import HEADER, TICKETS, delimited, table_of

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


ENTRIES = [
    ("用电", "电费怎么缴", "去哪里交电费；缴费渠道"),
    ("故障", "家里跳闸了怎么办", "总开关合不上"),
    ("用电", "如何申请峰谷电价", "夜里用电便宜吗"),
    ("业务", "新房装表要什么材料", "报装手续"),
    ("故障", "电表不显示是什么原因", "表屏黑了"),
]


@pytest.mark.parametrize(
    ("header", "text", "answer", "wordings"),
    [
        ("类目,标准问题,相似问题,答案", "标准问题", "答案", "相似问题"),
        ("问题分类,标准问,相似问,答案1", "标准问", "答案1", "相似问"),
        ("类目,知识标题,相似问法,答案内容", "知识标题", "答案内容", "相似问法"),
        ("分类,知识标题,扩展问,知识内容", "知识标题", "知识内容", "扩展问"),
        ("分类,问法1,问法2,回答", "问法1", "回答", "问法2"),
        ("分类,问题1,问题2,答案", "问题1", "答案", "问题2"),
        ("分类,问题,关联问题,答案", "问题", "答案", None),
        (
            "分段标题（选填）,问题（选填）,备注,分段内容（必填）",
            "问题（选填）",
            "分段内容（必填）",
            None,
        ),
        ("分类,FAQ标题,备注,FAQ内容", "FAQ标题", "FAQ内容", None),
        ("分类,意图名称,用户说法,回复", "意图名称", "回复", "用户说法"),
        ("分类,问题,备注,内容", "问题", "内容", None),
        ("tag,Question,Similar questions,Response", "Question", "Response", "Similar questions"),
        ("type,instruction,note,output", "instruction", "output", None),
    ],
)
def test_the_headers_of_knowledge_bases(header, text, answer, wordings):
    rows = [[*entry, f"{n}。{ANSWER}"] for n, entry in enumerate(ENTRIES)]
    roles = guess_roles(table_of([header.split(","), *rows]))
    assert (roles.text, roles.answer) == ((text,), answer)
    assert roles.wordings == ((wordings,) if wordings else ())


def test_other_wordings_in_several_columns():
    rows = [[question, *f"{others}；；".split("；")[:3], ANSWER] for _, question, others in ENTRIES]
    roles = guess_roles(table_of([["标准问题", "相似问1", "", "相似问3", "答案"], *rows]))
    assert (roles.text, roles.wordings) == (("标准问题",), ("相似问1", "C", "相似问3"))


@pytest.mark.parametrize(
    ("beside", "answer"),
    [
        ("第{n}条：" + ANSWER, "A"),
        ("经核实，第{n}件已经转给供电所。", "A"),
        ("已转第{n}供电所，当天上门换好了开关，并电话告知来电人", "A"),
        ("城东区东风街道幸福路与第{n}大道交叉口向南二百米", None),
        ("某某省某某市城东区东风街道幸福路{n}号阳光花园三单元", None),
    ],
)
def test_with_no_header_the_cells_tell_the_text(beside, answer):
    rows = [[beside.format(n=n), entry[1]] for n, entry in enumerate(ENTRIES)]
    roles = guess_roles(read_pasted(delimited(rows, "\t"), ReadOptions(header_row=0)))
    assert (roles.text, roles.answer) == (("B",), answer)


@pytest.mark.parametrize("name", ["问题", "标题", "反映内容"])
def test_a_name_does_not_make_a_few_codes_the_text(name):
    rows = [["咨询投诉"[n % 2 * 2 :][:2], f"{n}。{TICKETS[n % 5][3]}"] for n in range(10)]
    assert guess_roles(table_of([[name, "市民原话"], *rows])).text == ("市民原话",)


@pytest.mark.parametrize(
    ("header", "cells", "cause"),
    [
        ("工单内容,区县", ["", "东城区"], "“工单内容” .* is empty"),
        ("工单内容,区县", ["NULL", "东城区"], "“工单内容” .* is empty"),
        ("工单内容,区县", ["无", "东城区"], "“工单内容” .* is empty"),
        ("工单内容,承办单位反馈", ["", ANSWER], "“工单内容” .* is empty"),
        ("问题,答案", ["", ANSWER], "“问题” .* is empty"),
        ("工单内容,详细地址", ["", "城东区东风街道幸福路八号三单元"], "“工单内容” .* is empty"),
        ("区县,处理状态", ["东城区", "已办结"], "please say which"),
        ("片区,班组", ["东城", "抢修一班"], "please say which"),
    ],
)
def test_a_weak_guess_is_a_question(header, cells, cause):
    rows = [[f"GD10{n}", *cells] for n in range(6)]
    with pytest.raises(UserError, match=cause):
        guess_roles(table_of([["工单编号", *header.split(",")], *rows]))


def test_a_close_call_is_pointed_out():
    rows = [[row[0], row[3], row[3][::-1]] for row in TICKETS]
    assert "“乙栏” might be" in close_call(table_of([["编号", "甲栏", "乙栏"], *rows]), ["甲栏"])
    assert close_call(table_of([["编号", "内容", "乙栏"], *rows]), ["内容"]) is None
    rows = [[row[0], "投诉", row[3]] for row in TICKETS]
    assert "“备注” might be" in close_call(table_of([["编号", "内容", "备注"], *rows]), ["内容"])


def test_an_empty_column_for_replies_is_no_fault():
    table = table_of([["编号", "市民原话", "回复内容"], *([row[0], row[3], ""] for row in TICKETS)])
    assert guess_roles(table).text == ("市民原话",)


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
