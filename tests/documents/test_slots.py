import pytest

from matchdesk.documents.findings import DocumentVerdict, Reason
from matchdesk.documents.templates.slots import Marks, Need
from matchdesk.documents.vocabulary import ValueType
from tests.support.documents import IDENTITY, check, docx, summary, table

TITLE, DONE = "申请书\n编制单位：______\n", "申请书\n编制单位：东区\n"


@pytest.mark.parametrize(
    ("blank", "filled"),
    [
        ("兹证明______系本村村民。", "兹证明张三系本村村民。"),
        ("兹证明⟦      ⟧系本村村民。", "兹证明⟦ 张三 ⟧系本村村民。"),
        ("兹证明×××系本村村民。", "兹证明张三系本村村民。"),
        ("兹证明XXX系本村村民。", "兹证明张三系本村村民。"),
        ("兹证明⟦（姓名）⟧系本村村民。", "兹证明⟦张三⟧系本村村民。"),
        ("兹证明___（姓名）___系本村村民。", "兹证明张三（姓名）系本村村民。"),
        ("姓名：", "姓名：张三"),
        ("姓名：    联系电话：13800138000", "姓名：张三 联系电话：13800138000"),
        ("    年  月  日", "2026年3月9日"),
        ("____年__月__日", "2026-03-09"),
        ("时间：\t年⟦  ⟧月\t日", "时间：2026年3月9日"),
        ("性别：□男 □女", "性别：□男 ☑女"),
        ("性别：□男 □女", "性别：√男 □女"),
        ("性别：□男 □女", "性别：□男√ □女"),
        ("性别：男□ 女□", "性别：男 ☐ 女□"),
        ("押金为____元。", "押金为 / 元。"),
        (table(["姓名", ""]), table(["姓名", "张三"])),
    ],
)
def test_each_kind_of_blank_fails_until_it_is_filled(blank, filled):
    template = docx(*TITLE.split(), blank)
    assert summary(check(template, docx(*DONE.split(), blank))) == [("unfilled", True)]
    assert check(template, docx(*DONE.split(), filled)).findings == []


@pytest.mark.parametrize(
    ("blank", "filled"),
    [
        ("住址：______\n__________", "住址：东区\n__________"),
        ("□现金\n□转账，账户名______", "☑现金\n□转账，账户名______"),
        ("身份证号______或护照号______", "身份证号______或护照号E1234567"),
        (
            "按第__种方式解决：\n1.向____法院起诉。\n2.向____申请仲裁。",
            "按第1种方式解决：\n1.向东区法院起诉。\n2.向____申请仲裁。",
        ),
        ("大写：__万__仟__佰__拾__元__角__分", "大写：__万叁仟贰佰零拾零元__角__分"),
        ("共计：  天  夜", "共计：3天2夜"),
        ("申请人（签字）：______", "申请人（签字）：______"),
        ("材料如下：\n一、合同一份。", "材料如下：\n一、合同一份。"),
        ("连续三年（有/无）事故。", "连续三年无事故。"),
        ("单位名称（电子印章）", "东区派出所（电子印章）"),
        ("第一条 略。第二条\t完工后，应当验收。", "第一条 略。第二条\t完工后，应当验收。"),
        ("第一百零一条\t完工后，应当验收。", "第一百零一条\t完工后，应当验收。"),
        ("容积率为     *     ，已经核准。", "容积率为2.5*     ，已经核准。"),
        ("注册号 : 电话号码 :", "注册号 :无 电话号码 :13800138000"),
    ],
)
def test_what_need_not_be_filled(blank, filled):
    assert check(TITLE + blank, DONE + filled).findings == []


@pytest.mark.parametrize(
    ("blank", "filled"),
    [
        ("□现金\n□转账，账户名______", "□现金\n☑转账，账户名______"),
        (
            "按第__种方式解决：\n1.向____法院起诉。\n2.向____申请仲裁。",
            "按第2种方式解决：\n1.向东区法院起诉。\n2.向____申请仲裁。",
        ),
        ("□男 □女\n住址：____\n形式\n□个人 □家庭", "☑男 □女\n住址：____\n形式\n☑个人 □家庭"),
    ],
)
def test_a_blank_that_applies_must_be_filled(blank, filled):
    assert summary(check(TITLE + blank, DONE + filled)) == [("unfilled", True)]


def test_a_list_needs_one_whole_row_and_no_more():
    def form(*first_row):
        return docx(*DONE.split(), table(["姓名", "身份证号码", "备注"], first_row, ["", "", ""]))

    blank = form("", "", "")
    assert check(blank, form("张三", IDENTITY, "")).findings == []
    (finding,) = check(blank, form("张三", "", "")).findings
    assert (finding.expected, finding.where.describe()) == (
        "身份证号码",
        "Table 1, row 2, column 2",
    )
    assert check(blank, blank).verdict is DocumentVerdict.FAIL


def test_a_blank_form_fails_and_says_so_first():
    result = check(TITLE, TITLE)
    assert (result.verdict, result.findings[0].reason) == (DocumentVerdict.FAIL, Reason.BLANK_FORM)


def test_a_form_that_allows_gaps_only_doubts_them_unless_it_is_blank():
    blank = "起诉状\n与案件无关的项目可以不填。\n原告\n姓名：\n住址：\n第三人\n姓名：\n住址："
    assert summary(check(blank, blank.replace("姓名：\n住址：", "姓名：张三\n住址：东区", 1))) == [
        ("unfilled", False)
    ]
    assert check(blank, blank).verdict is DocumentVerdict.FAIL


def test_such_a_form_doubts_a_shortened_prompt_but_not_a_dropped_negation():
    blank = "答辩状\n与案件无关的项目可以不填。\n姓名：\n对停工损失等情况不再提出意见。"
    filled = blank.replace("姓名：", "姓名：张三")
    assert summary(check(blank, filled.replace("损失", ""))) == [("changed", False)]
    assert summary(check(blank, filled.replace("不再", "再"))) == [("changed", True)]


def test_a_section_may_be_copied_for_a_second_person():
    section = "姓名：{}\n性别：男□ 女□\n住址：{}\n"
    blank = f"原告\n{section.format('', '')}以上属实，特此声明。"
    people = "".join(
        section.format(name, "东区").replace("男□", "男☑") for name in ("张三", "李四")
    )
    assert check(blank, f"原告\n{people}以上属实，特此声明。").findings == []


def test_the_clerks_marks_overrule_the_defaults():
    blank, at = TITLE + "号牌______，备注：", len(TITLE) + 2
    upload = DONE + "号牌______，备注："
    assert check(blank, upload, Marks({at: Need.OPTIONAL})).findings == []
    marks = Marks({at: Need.OPTIONAL, len(blank): Need.REQUIRED})
    assert summary(check(blank, upload, marks)) == [("unfilled", True)]
    typed = Marks(types={at: ValueType.PHONE})
    assert summary(check(blank, DONE + "号牌1234，备注：", typed)) == [("invalid", True)]


def test_values_are_listed_with_their_labels():
    blank = "姓名：____\n性别：□男 □女\n出生日期：  年  月  日"
    result = check(blank, "姓名：张三\n性别：□男 ☑女\n出生日期：1990年3月7日")
    assert [value.text for value in result.values] == ["张三", "☑女", "1990年3月7日"]
    assert [result.values[0][:2], result.values[2][:2]] == [("姓名", "name"), ("出生日期", "date")]
