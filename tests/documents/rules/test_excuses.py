"""What may differ from the template, and what never may."""

import pytest

from matchdesk.documents.findings import Dismissal, DocumentVerdict
from matchdesk.documents.templates.slots import Marks
from matchdesk.text.document import Block, Document, Part
from tests.support.documents import check, contract, docx, reasons, rules, summary, table

HEAD = "供热协议\n用户：____\n"


def compare(blank, copy):
    return check(HEAD + blank, HEAD.replace("____", "张三") + copy)


@pytest.mark.parametrize(
    ("blank", "copy"),
    [
        ("管理费为____元/月。", "管理费为300元。"),
        ("管理费为300元/月。", "管理费为300元。"),
        ("管理费为300元/月。", "管理费为300元/年。"),
        ("室外气温在-7.6℃以上时供热。", "室外气温在7.6℃以上时供热。"),
        ("室外气温在7.6℃以上时供热。", "室外气温在76℃以上时供热。"),
        ("应当在3-5日内修复。", "应当在35日内修复。"),
        ("应当提交第（1）—（4）项材料。", "应当提交第（1）（4）项材料。"),
        ("杂质含量<2%为合格。", "杂质含量>2%为合格。"),
        ("定金比例≤20%。", "定金比例≥20%。"),
        ("手续费为$20。", "手续费为¥20。"),
        ("手续费为$____。", "手续费为¥20。"),
        ("每日按0.5‰支付违约金。", "每日按0.5%支付违约金。"),
        ("用户签字：", "用户签字：无需签字"),
        ("用户（签字）", "用户（无需签字）"),
        ("用户应当交费【逾期按日加收违约金】。", "用户应当交费。"),
        ("用户应当恢复原状（自然损耗除外）。", "用户应当恢复原状。"),
        ("热费为每平方米30元（含税）。", "热费为每平方米30元。"),
        ("维修费由用户（甲方）承担。", "维修费由用户承担。"),
        ("押金于期满后退还（无息）。", "押金于期满后退还。"),
        ("用户承担水费、电费、热费。", "用户承担水费、电费。"),
    ],
)
def test_a_change_of_meaning_is_never_excused(blank, copy):
    assert compare(blank, copy).findings


@pytest.mark.parametrize(
    ("blank", "copy", "rule"),
    [
        ("用户应当按时交费，不得拖欠。", "用户应当按时交费；不得拖欠", "punctuation"),
        ("购置税凭证号____（征税、免税）。", "购置税凭证号A12（免税）。", "choice"),
        ("申请人为个体工商户/企业。", "申请人为企业。", "choice"),
        ("房屋为【楼房】【平房】。", "房屋为【楼房】。", "choice"),
        ("房屋为【楼房】【平房，共____间】。", "房屋为【楼房】。", "choice"),
        ("用热性质（居住、经营）。", "用热性质（居住）。", "choice"),
        ("住所在东港镇（街道）辖区。", "住所在东港镇辖区。", "choice"),
        ("住所在东港镇（街道）辖区。", "住所在东港街道辖区。", "choice"),
        ("该地块属（留地、闲置地、荒地）。", "该地块属（闲置地）。", "choice"),
        ("经查该设施合法（不合法）。", "经查该设施不合法。", "choice"),
        ("该户在（地点）用热。", "该户在东港路1号用热。", "prompt"),
        ("情况属实。\n核查单位（公章）", "情况属实。\n东港热力公司（公章）", "prompt"),
        ("情况属实。\n供热管理机构", "情况属实。\n东港市供热办", "prompt"),
        ("报停日期：__年__月__日。", "报停日期：2024-3-5。", "notation"),
        ("热费由用户承担（可另附页）。", "热费由用户承担。", "instructions"),
        ("东港热力公司（盖章）", "东港热力公司", "seal"),
        (
            "车牌：____ 型号：____\n车牌：____ 型号：____\n以上属实。",
            "车牌：浙A1 型号：轿车\n以上属实。",
            "spare-rows",
        ),
        (
            "争议按第__种方式解决：\n1.提交____仲裁委员会仲裁；\n2.向人民法院起诉。",
            "争议按第2种方式解决：\n2.向人民法院起诉。",
            "unused-part",
        ),
    ],
)
def test_an_excused_difference_is_listed_under_its_rule(blank, copy, rule):
    result = compare(blank, copy)
    assert (result.findings, rules(result)[0]) == ([], rule)


def test_layout_width_and_script_are_no_difference_at_all():
    result = compare("用户应当在30日内（含）交费。", "用戶應當在\n３０ 日内(含)交費。")
    assert (result.findings, result.excused) == ([], [])


def test_an_answer_may_follow_a_label_with_no_line():
    result = compare("车牌号____ 颜色\n以上属实。", "车牌号浙A1 颜色 白色\n以上属实。")
    assert (result.findings, result.values[-1].text) == ([], "白色")


NOTES = "填表说明\n1.本表用黑色钢笔书写，字迹应当工整。\n2.涂改之处须加盖校对章方为有效。"
ANNEX = "附件1\n家具清单\n名称：____\n数量：____\n新旧程度：____"


@pytest.mark.parametrize(("part", "rule"), [(NOTES, "instructions"), (ANNEX, "unused-part")])
def test_instructions_and_an_unused_annex_may_be_deleted(part, rule):
    form = contract("承租人：{}")
    result = check(f"{form.format('____')}\n{part}", form.format("张三"))
    assert (result.findings, rules(result)) == ([], [rule])


def test_an_annex_that_sets_terms_may_not_be_deleted():
    form = contract("承租人：{}")
    annex = "附件1\n消防责任书\n乙方不得堵塞疏散通道，否则承担全部损失。"
    result = check(f"{form.format('____')}\n{annex}", form.format("张三"))
    assert summary(result) == [("missing", True)]


def test_the_part_for_the_office_stays_empty():
    def form(name):
        return docx(table(["姓名", name], ["审批机关意见", "经办人：____  年  月  日"]))

    assert check(form(""), form("张三")).findings == []


@pytest.mark.parametrize("part", [Part.MARGIN, Part.NOTE])
def test_text_added_in_a_header_or_a_note_is_a_finding(part):
    body = Document.of_text(HEAD.replace("____", "张三")).blocks
    result = check(HEAD, Document([*body, Block("本协议仅供备案，不具有效力", part)]))
    assert (reasons(result), result.verdict) == (["margin"], DocumentVerdict.FAIL)


def test_a_passage_that_may_be_changed_still_shows_a_reversal():
    clause = "未经同意，用户不得改动室内供热设施。"
    marks = Marks(free=[(len(HEAD), len(HEAD + clause))])

    def changed(old, new):
        return check(HEAD + clause, HEAD.replace("____", "张三") + clause.replace(old, new), marks)

    assert reasons(changed("不得", "可以")) == ["negation"]
    reworded = changed("改动", "拆改")
    assert (reworded.findings, rules(reworded)) == ([], ["free"])


def test_a_dismissal_covers_the_same_words_and_never_a_reversal():
    blank = HEAD + "用户不得改动室内供热设施。"
    copy = blank.replace("____", "张三")
    (reworded,) = check(blank, copy.replace("改动", "拆改")).findings
    marks = Marks(dismissed=[Dismissal.of(reworded)])
    assert rules(check(blank, copy.replace("改动", "拆改"), marks)) == ["dismissed"]
    assert reasons(check(blank, copy.replace("改动", "使用"), marks)) == ["wording"]
    assert Dismissal.of(check(blank, copy.replace("不得", "可以")).findings[0]) is None
