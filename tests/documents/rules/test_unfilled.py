"""Which empty blanks are forgotten, and which do not apply."""

import pytest

from matchdesk.documents.templates.slots import Marks, Need
from tests.support.documents import (
    check,
    contract,
    docx,
    filled_in,
    reasons,
    rules,
    summary,
    table,
)

_ = "____"
LEASE = contract(
    "甲方：{}",
    "乙方：{}",
    "第一条 月租金{}元，每月{}日前支付。",
    "第二条 车位编号为{}，使用时段为{}，限停{}辆。",
    "第三条 提前{}日通知，逾期{}日的按{}%计息，并在{}日内结清。",
)
ANSWERS = ["张三", "李四", 3000, 5, "B2", "夜间", 1, 30, 10, 1, 7]


def lease(**changed):
    values = [changed.get(f"at{at}", value) for at, value in enumerate(ANSWERS)]
    return filled_in(LEASE, *values)


def test_one_empty_blank_is_forgotten():
    assert summary(lease()) == []
    assert summary(lease(at8=_)) == [("unfilled", True)]


def test_an_article_that_is_left_empty_is_listed_as_not_applying():
    result = lease(at4=_, at5=_, at6=_)
    assert (result.findings, set(rules(result))) == ([], {"not-applicable"})


def test_a_price_or_a_party_always_applies():
    assert summary(lease(at2=_, at3=_)) == [("unfilled", True)]
    assert summary(lease(at0=_, at1=_)) == [("unfilled", True)] * 2


def test_a_blank_that_the_clerk_requires_always_applies():
    blank = LEASE.format(*[_] * len(ANSWERS))
    marks = Marks(needs={blank.index("限停") + 2: Need.REQUIRED})
    copy = LEASE.format(*ANSWERS[:4], _, _, _, *ANSWERS[7:])
    assert summary(check(blank, copy, marks)) == [("unfilled", True)]


def test_a_contract_that_is_mostly_empty_has_no_unused_parts():
    result = filled_in(LEASE, *ANSWERS[:3], *[_] * 8)
    assert (result.verdict, result.excused) == ("fail", [])


@pytest.mark.parametrize(("at", "found"), [(1, ["struck-out"]), (2, ["struck-out"]), (4, [])])
def test_a_stroke_does_not_do_for_a_party_or_a_price(at, found):
    assert reasons(lease(**{f"at{at}": "/"})) == found


def test_a_stroke_does_not_do_for_the_subject_of_a_certificate():
    assert reasons(filled_in("兹证明死者{}生前住{}。", "/", "东港村")) == ["struck-out"]


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("（一）乙方应当保密。\n（二）{}。", [_]),
        ("甲方负责投保火灾险、{}。", [_]),
        ("本合同一式{}份，{}甲方{}份。", [2, _, 1]),
        ("免租期为{}个月，自{}年{}月{}日起算。", ["/", _, _, _]),
        ("代理人：{}\n证件号码：{}", ["×", _]),
        ("电话：{}\n电话：{}\n电话：{}", ["13800000001", "13900000002", _]),
        ("每日{}公斤（净重）或{}桶。", [_, 20]),
        ("证件为【身份证】【{}】。", [_]),
        ("双方选择资金监管的，应在{}日内签约。", [_]),
        ("【□法定代表人】【□负责人】：{}", [_]),
        ("本合同由甲方、乙方、\n{}各执一份。", [_]),
        ("3．合同价格：\n3.1按挂牌价执行，运费{}元。", [80]),
        ("服务期限为{}年（月/日）。", [1]),
        ("下述地址交甲方维护：\n东港区{}；\n{}。", ["海滨路8号", _]),
        ("第六条 交付方式      1．每日{}时送货。", [6]),
        ("代理人：{}\n□身份证□护照号：{}\n住址：{}", ["×", _, _]),
        ("附属【□车库】【□车位】，编号：{}。", ["×"]),
        ("【□法定代表人】【□委托/法定代理人】签字：{}", [_]),
        ("本合同由{}（机构名称）促成。", ["×"]),
        ("原告：{}", ["×"]),
        ("电话：{}\n移动电话：{}", [_, "13900000002"]),
        ("投诉电话：12301{}", [_]),
        ("用水地址：{}区{}路{}巷{}号。", ["东港", "海滨", _, 8]),
        ("承包期内的承包金额合计为人民币{}元，大写{}\n{}元。", [800, "捌佰", _]),
        ("每月收{}元，或按以下标准：\n第一年{}至{}元；\n第二年{}至{}元；", [9, _, _, _, _]),
    ],
)
def test_blanks_that_this_applicant_need_not_fill(line, values):
    form = contract("甲方：{}", "乙方：{}", line, "提前{}日通知。")
    assert summary(filled_in(form, "张三", "李四", *values, 30)) == []


def test_the_last_option_rules_its_whole_paragraph():
    options = "□一次付清，共{}元。\n□分期付款。共分{}期，\n每期递增{}%。"
    form = contract("甲方：{}", "乙方：{}", options)
    copy = form.format("张三", "李四", 900, _, _).replace("□", "☑", 1)
    result = check(form.format(*[_] * 5), copy)
    assert (result.findings, result.excused) == ([], [])


def test_an_option_whose_number_is_spaced_out():
    options = "按第{}种方式支付：\n（ 1）一次付{}元；\n（ 2）每年{}月付{}元。"
    form = contract("甲方：{}", "乙方：{}", options)
    assert reasons(filled_in(form, "张三", "李四", 1, 800, _, _)) == []
    assert reasons(filled_in(form, "张三", "李四", 1, _, _, _)) == ["empty"]


def test_a_stroke_does_not_do_for_the_place_of_the_work():
    form = contract("甲方：{}", "乙方：{}", "服务地址：{}")
    assert reasons(filled_in(form, "张三", "李四", "/")) == ["struck-out"]


def test_one_of_two_date_lines_is_enough():
    form = "兹证明{}已被解救。\n{}年{}月{}日\n\n{}年{}月{}日"
    assert summary(filled_in(form, "李四", 2024, 3, 5, _, _, _)) == []
    assert filled_in(form, "李四", *[_] * 6).verdict == "fail"


def test_a_row_of_labelled_blanks_heads_no_list():
    def form(colour, size):
        return docx("登记信息", table(["颜色", colour], ["尺寸", size], ["", ""]))

    assert summary(check(form("", "长：  宽："), form("白色", "长：9米 宽：2米"))) == []


def test_two_lists_side_by_side_are_filled_apart():
    def form(*row):
        return docx("物品清单", table(["名称", "品牌", "数量"] * 2, row))

    blank = form("电视", "", "", "沙发", "", "")
    assert summary(check(blank, form("电视", "东港", "1", "沙发", "", ""))) == []
    assert reasons(check(blank, form("电视", "东港", "", "沙发", "", ""))) == ["empty"]


def test_a_representative_signs_on_paper():
    form = contract("甲方：{}", "提前{}日通知。") + "\n法定代表人：{}\n委托代理人：{}"
    assert summary(filled_in(form, "东港商贸有限公司", 30, _, _)) == []


def test_a_line_that_the_office_has_filled_itself():
    def form(name):
        return docx(f"姓名：⟦{name}    ⟧", "联系人：⟦   王小五   ⟧")

    assert summary(check(form(""), form("张三"))) == []


def test_a_paragraph_for_another_kind_of_party():
    blank = contract(
        "甲方：____", "乙方：□居民用户 □非居民用户", "（三）非居民用户的边界为：____。"
    )
    copy = blank.replace("____", "张三", 1).replace("乙方：", "乙方：李四")
    assert reasons(check(blank, copy.replace("□居", "☑居"))) == []
    assert reasons(check(blank, copy.replace("□非", "☑非"))) == ["empty"]


def test_a_heading_of_years_and_months_is_no_date():
    def form(*row):
        return docx("种子清单", table(["品种", "年 月", "产地"], row))

    assert summary(check(form("", "", ""), form("水稻", "2023年10月", "建宁"))) == []


def test_the_name_of_a_township_is_typed_over_its_prompt():
    blank = "兹证明林木属____所有。\n属地乡镇（街道）"
    copy = "兹证明林木属张三所有。\n东港镇人民政府"
    assert summary(check(blank, copy)) == []


def test_an_answer_after_a_label_with_no_line():
    assert summary(check("车辆情况\n颜色\n型号：____", "车辆情况\n颜色 白色\n型号：A1")) == []


def test_terms_may_be_written_under_a_heading_for_them():
    blank = contract("甲方：____", "第九条 其他约定", "第十条 本合同自签字之日起生效。")
    copy = blank.replace("____", "张三").replace("其他约定", "其他约定：甲方免费提供技术指导。")
    assert summary(check(blank, copy)) == []
