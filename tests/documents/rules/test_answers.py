"""Answers that are of the wrong kind, smuggle in terms, or contradict each other."""

import re

import pytest

from tests.support.documents import (
    IDENTITY,
    OTHER_IDENTITY,
    check,
    contract,
    docx,
    filled_in,
    reasons,
    table,
)

PERIOD = "自{}年{}月{}日至{}年{}月{}日"
FORUM = "争议按第{}种方式解决：\n1.提交仲裁委员会仲裁；\n2.向人民法院起诉。"
PERSON = "姓名：{}，性别：{}，{}年{}月{}日出生，身份证号码：{}。"
PARTIES = "出租人（甲方）：{}\n承租人（乙方）：{}\n订约。\n甲方（盖章）：{}\n承租方（签字）{}"
OWNER = "东港商贸有限公司"

# The form, its right answers, and then the one that is spoiled: its place, value and reason.
CASES = [
    ("房屋用途：{}。", ["居住"], 0, "居住，出租人可随时收回", "smuggled"),
    ("住址：{}。", ["东港路8号（东门旁）"], 0, "东港路8号，本所不承担责任", "smuggled"),
    ("兹有{}同志在我处工作。", ["欧阳明"], 0, "张三（符合领取补贴条件）", "smuggled"),
    ("质量要求：{}。", ["一级品，农残不得超标"], 0, "一级品，霉变概不退换", "smuggled"),
    ("付款方式：{}。", ["转账，手续费由乙方承担"], 0, "转账，乙方放弃索赔", "smuggled"),
    ("配送方式：{}。", ["快递，送货上门"], 0, "快递，商品不得退换", "smuggled"),
    ("签订日期：{}", ["2024年3月5日"], 0, "王五", "wrong-kind"),
    ("交货时间：{}。", ["收到通知后三日内"], 0, "王五", "wrong-kind"),
    ("于{}年{}月{}日交付。", ["2024", "3", "5"], 0, "王五", "wrong-kind"),
    ("报酬为{}元。", ["陆仟伍佰"], 0, "面议", "wrong-kind"),
    ("面积约{}平方米。", ["120.5"], 0, "很大", "wrong-kind"),
    ("押金为{}元。", ["两千"], 0, "两头牛", "wrong-kind"),
    ("保管费每天{}元。", ["20"], 0, "11月9日", "wrong-kind"),
    ("配备电话{}部。", ["2"], 0, "王五", "wrong-kind"),
    ("性别{}年龄{}学历{}", ["女", 45, "初中"], 1, "河北", "wrong-kind"),
    ("买方：{}", ["李四"], 0, "13900000002", "wrong-kind"),
    ("企业名称：{}", [OWNER], 0, "2024年3月18日", "wrong-kind"),
    ("性别：{}。", ["女"], 0, "13900000002", "wrong-kind"),
    ("运费由{}承担。", ["乙方"], 0, "2024年6月", "wrong-kind"),
    ("住址：{}。", ["东港村"], 0, "王五", "wrong-kind"),
    ("邮政编码：{}", ["310000"], 0, "31000", "postcode"),
    ("电子邮箱：{}", ["li@example.com"], 0, "li.example.com", "email"),
    ("每月{}日前付款。", ["15"], 0, "45", "range"),
    (FORUM, ["（2）"], 0, "3", "not-offered"),
    (FORUM, ["一"], 0, "1、2", "several-chosen"),
    ("甲方{}（应填同意或不同意）投保。", ["不同意"], 0, "看情况", "not-offered"),
    (PERIOD + "。", [2024, 5, 1, 2025, 4, 30], 3, 2023, "date-order"),
    (PERIOD + "，共{}年。", [2024, 5, 1, 2026, 4, 30, 2], 6, 3, "duration"),
    (PERIOD + "（不得超过二十年）。", [2024, 5, 1, 2044, 4, 30], 3, 2049, "limit"),
    ("开工日期：{}\n竣工日期：{}", ["2024-6-1", "2025-1-5"], 1, "2024-1-5", "date-order"),
    ("该人于{}死亡。\n{}年{}月{}日", ["2024年1月2日", 2024, 3, 5], 0, "2025年1月2日", "date-order"),
    ("身份证号：{}，于{}入伍。", [IDENTITY, "1968年3月1日"], 1, "1938年3月1日", "date-order"),
    (PERSON, ["李四", "女", 1949, 12, 31, IDENTITY], 1, "男", "holder"),
    (PERSON, ["李四", "女", 1949, 12, 31, IDENTITY], 2, 1950, "holder"),
    ("{}（身份证号{}）与{}（身份证号{}）", ["李四", IDENTITY] * 2, 2, "王五", "one-number"),
    (PARTIES, [OWNER, "李四", OWNER, "李四"], 2, "西港商贸有限公司", "two-names"),
    (PARTIES, [OWNER, "李四", "张三", "李四"], 3, "赵六", "two-names"),
    ("定金为价款的{}%（不得超过20%）。", [20], 0, 30, "limit"),
    ("按货款的{}%（1%-20%）支付违约金。", [5], 0, 30, "limit"),
    ("每日按万分之{}计息。", ["五"], 0, "王五", "wrong-kind"),
    ("行驶里程{}万公里。", [6], 0, "很少", "wrong-kind"),
    ("单价：{}", ["随行就市"], 0, "王五", "wrong-kind"),
    ("应在{}日内（不宜少于10日）缴费。", [15], 0, 5, "limit"),
    ("每年{}月起供热。", [11], 0, 14, "range"),
    ("数量：{}台。\n单价：{}元。\n总价：{}元。", [2, 800, 1600], 0, 3, "arithmetic"),
    ("首选颜色：{} 次选颜色：{}", ["白色", "灰色"], 0, "2024年3月5日", "wrong-kind"),
    ("林木属{}单位（个人）所有。", ["张三"], 0, "13900000002", "wrong-kind"),
    ("原身份证号码为{}，现变更为{}。", [IDENTITY, OTHER_IDENTITY], 1, "李四", "identity"),
    ("纳税人识别号：{}", [IDENTITY], 0, IDENTITY[:-1] + "1", "credit-code"),
    ("登记种类：{}。", ["林木所有权"], 0, "林木，乙方有权采伐", "smuggled"),
    ("通讯：{}", ["13900000002"], 0, "2024年3月5日", "wrong-kind"),
    ("分界点设在{}处。", ["阀门井"], 0, "阀门井，漏水一概由用户赔偿", "smuggled"),
    ("应在{}（≤30）日内退款。", [15], 0, 45, "limit"),
    ("支付{}倍（一倍以上三倍以下）赔偿金。", ["二"], 0, "五", "limit"),
    ("价款{}元。定金{}元（不得超过价款的20%）。", [50000, 9000], 1, 15000, "limit"),
    ("总面积{}亩，其中水田{}亩，旱地{}亩。", [30, 20, 10], 0, 35, "arithmetic"),
    ("设计费{}元，制作费{}元，合计{}元。", [200, 300, 500], 2, 600, "arithmetic"),
    ("价款{}元。先付{}元，余款{}元。", [85000, 5000, 80000], 2, 70000, "arithmetic"),
    ("价款{}元。预付价款的{}%，即{}元。", [50000, 20, 10000], 2, 12000, "arithmetic"),
    ("面积{}亩，每亩{}元，共计{}元。", [20, 700, 14000], 2, 15000, "arithmetic"),
    ("月租金为{}元，租期{}个月，租金总计{}元。", [3000, 12, 36000], 2, 30000, "arithmetic"),
    ("建筑面积{}平方米，套内面积{}平方米。", [96, 78], 1, 108, "part"),
    ("所在楼层：{}层；总层数：{}层。", [8, 18], 0, 28, "part"),
    ("医疗总费用{}元，报销{}元。", [9000, 5000], 1, 15000, "part"),
    ("车架号为{}的车辆", ["LSVAM4187C2000171"], 0, "LSVAM4187C", "vehicle"),
    ("身份证号/纳税人识别号：{}", [IDENTITY], 0, "李四", "wrong-kind"),
    ("屋内设施如下：{}", ["橱柜、热水器"], 0, "橱柜，漏水与甲方无关", "smuggled"),
    (
        "{}，身份证号{}。经查，{}，身份证号{}。",
        ["李四", IDENTITY] * 2,
        3,
        OTHER_IDENTITY,
        "two-numbers",
    ),
    ("性别：{}，身份证号：{}，驾驶证号：{}", ["女", IDENTITY, IDENTITY], 0, "男", "holder"),
    ("本合同一式{}份，甲方{}份，乙方{}份。", ["贰", "壹", "壹"], 2, "叁", "arithmetic"),
    ("是否出租：{}。", ["否"], 0, "是/否", "several-chosen"),
    ("交货地点：{}。", ["东港码头"], 0, "待定", "wrong-kind"),
    ("联系人：{}", ["李四"], 0, "5000元", "wrong-kind"),
    ("姓名：{}", ["李四"], 0, "东港市西区临江路", "wrong-kind"),
    ("车辆类型：{}", ["小型轿车"], 0, "白色", "wrong-kind"),
    ("经查，{}（身份证号{}）无记录。", ["李四", IDENTITY], 0, "13900000002", "wrong-kind"),
    ("违约金为货款的{}‰（千分之{}）。", [3, "三"], 1, "五", "capitals"),
    (PERIOD + "，工期{}天。", [2024, 5, 1, 2024, 6, 29, 60], 6, 90, "duration"),
    ("第一次支付{}%；第二次支付{}%；第三次支付{}%。", [30, 50, 20], 2, 30, "arithmetic"),
    ("月租金{}元。押金为{}个月的租金，即{}元。", [3000, 2, 6000], 2, 7000, "arithmetic"),
    ("合计：{}元。\n合同总价为{}元。", [1200, 1200], 1, 1500, "arithmetic"),
]


@pytest.mark.parametrize(("form", "values", "at", "spoiled", "reason"), CASES)
def test_right_answers_pass_and_one_wrong_answer_is_found(form, values, at, spoiled, reason):
    assert reasons(filled_in(form, *values)) == []
    assert reasons(filled_in(form, *values[:at], spoiled, *values[at + 1 :])) == [reason]


def test_a_term_that_ends_before_the_contract_is_signed():
    form = contract("有效期自签订之日起至{}年{}月{}日止。", "签订日期：{}")
    assert reasons(filled_in(form, 2026, 3, 1, "2024年3月12日")) == []
    assert reasons(filled_in(form, 2023, 3, 1, "2024年3月12日")) == ["date-order"]


@pytest.mark.parametrize(
    ("blank", "several"),
    [
        ("工程 □已开工 □未开工", True),
        ("工程 口已开工 口未开工", True),
        ("租赁形式：□整租 □分租 □不限", True),
        ("争议处理：□提交仲裁 □向法院起诉", True),
        ("包装要求：□牢固 □适宜装卸", False),
        ("价款包括：□运费 □税金 □装卸费", False),
    ],
)
def test_two_ticks_are_found_where_one_is_allowed(blank, several):
    box = blank[blank.index(" ") + 1]
    assert reasons(check(blank, blank.replace(box, "☑", 1))) == []
    assert reasons(check(blank, blank.replace(box, "☑", 2))) == ["several-chosen"] * several


@pytest.mark.parametrize(
    ("blank", "empty", "ticked", "several"),
    [
        ("房屋【已】【未】设立抵押。", "【(?!√)", "【√", True),
        ("支付方式：【全部由买方付】【全部由卖方付】【各半】。", "【(?!√)", "【√", True),
        ("配套设施包括【水电】【煤气】【网络】。", "【(?!√)", "【√", False),
        ("承包费按月（ ）、半月（ ）、周（ ）收缴。", "（ ）", "（√）", True),
    ],
)
def test_two_ticks_in_brackets(blank, empty, ticked, several):
    once, twice = (re.sub(empty, ticked, blank, count=count) for count in (1, 2))
    assert "several-chosen" not in reasons(check(blank, once))
    assert ("several-chosen" in reasons(check(blank, twice))) == several


def test_a_rate_is_not_held_against_a_total_in_another_article():
    form = "物业费{}元/平方米，面积{}平方米。\n二、价款\n总价为{}元。"
    assert reasons(filled_in(form, 1.8, 100, 1500000)) == []


@pytest.mark.parametrize(("between", "sure"), [(" ", True), ("\n", False)])
def test_two_ticks_are_sure_only_on_one_line(between, sure):
    blank = f"代理人 □有{between}□无"
    (finding,) = check(blank, blank.replace("□", "☑")).findings
    assert (finding.reason, finding.sure) == ("several-chosen", sure)


def test_alternatives_that_are_both_left_standing():
    form = "姓名：{}。经查，该设施合法（不合法）。"
    assert reasons(filled_in(form, "张三")) == ["not-chosen"]


@pytest.mark.parametrize(
    ("amounts", "found"),
    [
        (["72000", "43500", "115500"], []),
        (["76000", "43500", "119500"], ["20 × 3600 ≠ 76000"]),
        (["72000", "43500", "116500"], ["72000 + 43500 ≠ 116500"]),
    ],
)
def test_price_times_quantity_and_the_total_of_a_table(amounts, found):
    def form(first, second, total):
        return docx(table(["品名", "数量", "单价", "金额"], first, second, ["合计", "", "", total]))

    copy = form(["圆钢", "20", "3600", amounts[0]], ["角钢", "10", "4350", amounts[1]], amounts[2])
    result = check(form([""] * 4, [""] * 4, ""), copy)
    assert [finding.found for finding in result.findings] == found


@pytest.mark.parametrize(("total", "found"), [(10, []), (12, ["6.5 + 3.5 ≠ 12"])])
def test_a_total_in_the_text_under_a_list(total, found):
    def form(first, second, total):
        return docx(table(["地块", "面积（亩）", "用途"], first, second), f"以上共计{total}亩。")

    copy = form(["河东", "6.5", "水稻"], ["河西", "3.5", "小麦"], total)
    result = check(form([""] * 3, [""] * 3, "____"), copy)
    assert [finding.found for finding in result.findings] == found


def test_those_who_sign_are_those_named_at_the_head():
    head = "特许人：{}\n法定代表人：{}\n"
    duties = [f"特许人负责{duty}。" for duty in ["培训", "供货", "宣传", "结算", "派送", "仓储"]]
    form = head + contract(*duties) + "\n" + head
    assert reasons(filled_in(form, OWNER, "张三", OWNER, "张三")) == []
    assert reasons(filled_in(form, OWNER, "张三", OWNER, "王五")) == ["two-names"]
    assert reasons(filled_in(form, OWNER, "张三", "西港快递有限公司", "张三")) == ["two-names"]


def test_a_date_will_do_where_time_and_quantity_are_asked_together():
    assert reasons(filled_in("交货时间及数量：{}", "2024年6月1日")) == []


def test_either_paper_will_do_where_two_are_offered():
    form = "□身份证号码/□统一社会信用代码：____"
    assert reasons(check(form, form.replace("□", "☑", 1).replace("____", IDENTITY))) == []


def test_a_sample_number_is_typed_over():
    assert reasons(check("普通护照 GXXXXX 已注销。", "普通护照 E12345678 已注销。")) == []


@pytest.mark.parametrize(
    ("headings", "right", "wrong", "last"),
    [
        (["品名", "数量", "单价（元）"], ["20", "30"], ["25", "30"], "合计：{}元"),
        (["股东", "出资额", "股权比例"], ["300", "50"], ["300", "60"], "注册资本{}元"),
    ],
)
def test_a_list_with_no_column_of_amounts(headings, right, wrong, last):
    def form(row, total):
        return docx(table(headings, row, row), last.format(total))

    blank = form([""] * 3, "____")
    assert reasons(check(blank, form(["东港", *right], 1200))) == []
    assert reasons(check(blank, form(["东港", *wrong], 1200))) == ["arithmetic"]


def test_a_list_on_its_side():
    def form(tree, area):
        return docx("林地情况", table(["树种", tree, ""], ["面积（亩）", area, ""]))

    assert reasons(check(form("", ""), form("杉木", "40"))) == []
    assert reasons(check(form("", ""), form("杉木", "杉木"))) == ["wrong-kind"]


@pytest.mark.parametrize("chosen", ["房屋【未】设立抵押。", "房屋【已】【√未】设立抵押。"])
def test_opposites_in_brackets_want_a_choice(chosen):
    form = "出租人：{}\n房屋【已】【未】设立抵押。"
    assert reasons(check(form.format("____"), f"出租人：张三\n{chosen}")) == []
    assert reasons(filled_in(form, "张三")) == ["not-chosen"]


def test_whoever_names_a_bank_gives_the_account():
    form = contract("承租人：{}", "开户银行：{}", "账号：{}")
    assert reasons(filled_in(form, "张三", "东港银行", "6222000000000001")) == []
    assert len(filled_in(form, "张三", "东港银行", "____").findings) == 1


def test_people_side_by_side_are_held_to_their_own_numbers():
    def form(sexes, numbers):
        return docx(
            table(
                ["性别", sexes[0], "性别", sexes[1]],
                ["身份证号", numbers[0], "身份证号", numbers[1]],
            )
        )

    blank, numbers = form(["", ""], ["", ""]), [IDENTITY, OTHER_IDENTITY]
    assert reasons(check(blank, form("女男", numbers))) == []
    assert reasons(check(blank, form("男男", numbers))) == ["holder"]


def test_a_block_that_is_printed_many_times_is_filled_as_often_as_needed():
    def form(*first):
        return docx(
            "家庭成员", table(["姓名", first[0], "电话", first[1]], *[["姓名", "", "电话", ""]] * 3)
        )

    assert reasons(check(form("", ""), form("张三", "13900000002"))) == []
    assert len(check(form("", ""), form("", "13900000002")).findings) == 1


def test_a_blank_whose_line_was_left_out_takes_a_number():
    blank = "持证人：____\n本证有效期年，过期作废。"
    assert reasons(check(blank, "持证人：张三\n本证有效期3年，过期作废。")) == []


def test_a_negation_at_the_start_of_a_line_is_not_part_of_the_answer_above():
    blank = "申请人：____\n办理过登记。"
    assert reasons(check(blank, "申请人：张三\n未办理过登记。")) == ["negation"]


def test_a_blank_for_secrecy_takes_duties():
    assert reasons(filled_in("保密要求：{}。", "乙方不得向第三方泄露配方")) == []


def test_a_pass_says_what_was_checked():
    result = filled_in(PERSON, "李四", "女", 1949, 12, 31, IDENTITY)
    counts = {checked.check.value: checked.number for checked in result.checked}
    assert counts == {"wording": 14, "blanks": 6, "numbers": 1, "dates": 1}


def test_of_several_forms_in_one_file_one_is_filled():
    form = (
        "（一）无子女证明\n姓名：{}，于{}年结婚，婚后未生育。\n"
        "（二）生育子女证明\n姓名：____，于____年结婚。\n子女：     （男、女），____年出生。"
    )
    assert reasons(filled_in(form, "张三", 2009)) == []
    assert reasons(filled_in(form, "张三", "____")) == ["empty"]


def test_a_cross_over_a_box_beside_ticks_means_not_chosen():
    form = contract("买方：{}", "{}送货费由{}承担。", "{}安装费由{}承担。", "价格{}含税 {}不含税。")
    blank = form.format("____", "□", "____", "□", "____", "£", "□")
    assert reasons(check(blank, form.format("张三", "√", "买方", "×", "×", "√", "×"))) == []
    both = form.format("张三", "√", "买方", "×", "×", "√", "√")
    assert reasons(check(blank, both)) == ["several-chosen"]


@pytest.mark.parametrize(
    ("printed", "typed"),
    [
        ("共计宗林地。", "共计2宗林地。"),
        ("期满后日内交还。", "期满后30日内交还。"),
        ("乙方管理上述—台电梯。", "乙方管理上述3台电梯。"),
        ("（如按年度委托，则为xx年度所有项目）", "（如按年度委托，则为xx年度所有项目）"),
    ],
)
def test_blanks_that_are_hardly_drawn_or_only_for_some(printed, typed):
    assert reasons(check(f"承租人：____\n{printed}", f"承租人：张三\n{typed}")) == []


@pytest.mark.parametrize(("typed", "verdict"), [("市质检所", "review"), ("不得", "fail")])
def test_words_after_a_verb_that_lacks_its_object_may_be_an_answer(typed, verdict):
    form = "承租人：{}\n双方有异议的，可委托{}进行鉴定。"
    assert check(form.format("____", ""), form.format("张三", typed)).verdict == verdict


def test_an_option_whose_number_has_no_dot_is_still_an_option():
    form = contract("买方：{}", "价格按下列（{}）执行\n1.指导价；\n2.加价{}%；\n3议定价{}元。")
    assert reasons(filled_in(form, "张三", 2, 3, "____")) == []
    assert reasons(filled_in(form, "张三", 3, "____", "____")) == ["empty"]


def test_boxes_in_brackets_are_a_question_of_their_own():
    form = "买方：{}\n□一次付清\n{}分期付款：签约时支付（{}定金 □预付款）。"
    assert reasons(check(form.format("____", "□", "□"), form.format("张三", "☑", "☑"))) == []


def test_no_blank_may_speak_of_the_certificate_itself():
    form = "证明\n姓名：{}\n其他情况说明：{}\n特此证明"
    assert reasons(filled_in(form, "张三", "已结清费用")) == []
    assert reasons(filled_in(form, "张三", "本证明长期有效")) == ["smuggled"]


def test_a_letter_that_is_printed_for_each_outcome_is_filled_once():
    form = "东港市监局：\n经查，{}已办理注销。\n东港市监局：\n经查，____未办理注销。"
    assert reasons(filled_in(form, OWNER)) == []


def test_an_alternative_in_brackets_may_stay_empty():
    form = "乙方于{}日前付清。\n（或：首期于____日前支付；\n余款于____日前支付。）"
    assert reasons(filled_in(form, 5)) == []


def test_a_length_in_years_and_months_is_not_taken_for_its_years():
    form = f"租期{PERIOD}，共计{{}}年另{{}}个月。"
    assert reasons(filled_in(form, 2023, 8, 1, 2025, 1, 31, 1, 6)) == []


@pytest.mark.parametrize(
    ("printed", "typed"),
    [
        ("甲方指定*为代表，支付价款的*%。", "甲方指定周建华为代表，支付价款的25%。"),
        ("被收养人：XXX，男（或女），XXXX年月日出生。", "被收养人：李四，女，2011年6月18日出生。"),
        ("费用按月（  ）、按季（  ）收缴。", "费用按月（  ）、按季（√）收缴。"),
        ("供应商：\n甲方：\n单位全称：____", f"供应商：\n甲方：\n单位全称：{OWNER}"),
        ("证书编号为____字第____号。", "证书编号为路民收字第42号。"),
        ("保险费（□是 口否）包含在内。", "保险费（■是 口否）包含在内。"),
    ],
)
def test_less_usual_blanks(printed, typed):
    assert reasons(check(f"承租人：____\n{printed}", f"承租人：张三\n{typed}")) == []
