import pytest

from matchdesk.documents.cases import find_conflicts
from matchdesk.documents.findings import Reason
from tests.support.documents import CREDIT_CODE, IDENTITY, OTHER_IDENTITY, check, filled_in

GRID = "小写：{}元，大写：{}万{}仟{}佰元"


def faults(form, *values):
    return [(finding.reason, finding.sure) for finding in filled_in(form, *values).findings]


@pytest.mark.parametrize(
    ("form", "values"),
    [
        ("身份证号码：{}", [IDENTITY]),
        ("身份证号码：{}", ["110105 19491231 002x"]),
        ("身份证号码：{}", ["110105491231002"]),
        ("身份证号/统一社会信用代码：{}", [CREDIT_CODE]),
        ("统一社会信用代码：{}", [CREDIT_CODE]),
        ("银行账号：{}", ["110105194912310021"]),
        ("联系电话：{}", ["138-0013-8000"]),
        ("联系电话：{}", ["(010)65550123转802"]),
        ("联系电话：{}", ["+86 13800138000、0571-85550123"]),
        ("联系电话：{}", ["无"]),
        ("联系电话：{}", ["+86 10 62345678"]),
        ("联系电话：{}", ["0571-88886666/67"]),
        ("联系电话：{}", ["952100"]),
        ("联系电话：{}", ["400-810-1234"]),
        ("联系电话：{}", ["１２３４５"]),
        ("联系电话：{}", ["（0571）8888 6666 分机 12"]),
        ("联系电话：{}", ["+852 2345 6789"]),
        ("地址、电话：{}", ["东港路1号 010-69000001"]),
        ("身份证号码：{}", ["H12345678"]),
        ("身份证号码：{}", ["M1234567801"]),
        ("身份证号码：{}", ["01234567"]),
        ("身份证号码：{}", ["A123456(3)"]),
        ("身份证号码：{}", ["810000199408230021"]),
        ("身份证号码：{}", ["830000199201300022"]),
        ("金额{}元（大写：{}）", ["35000", "參萬伍仟圓整"]),
        ("金额{}元（大写：{}）", ["260", "貳佰陸拾圓正"]),
        ("人民币（大写）{}（¥{}）", ["壹亿元整", "1亿"]),
        ("价款：{}", ["壹亿元整 ¥1亿"]),
        ("于{}年{}月{}日", ["2024", "2", "29"]),
        ("于{}年{}月{}日", ["二〇二五", "十二", "三十一"]),
        ("期限为{}年{}月", ["1", "18"]),
        ("金额{}元（大写：{}）", ["12,000.50", "壹万贰仟元伍角"]),
        ("人民币（大写）{}（¥{}）", ["壹亿零叁拾万零伍元整", "100300005.00"]),
        ("总价{}万元（大写：{}）", ["1.2", "壹万贰仟元整"]),
        (GRID, ["3200", "/", "叁", "贰"]),
    ],
)
def test_valid_values(form, values):
    assert faults(form, *values) == []


@pytest.mark.parametrize(
    ("form", "values", "reason"),
    [
        ("身份证号码：{}", ["110105194912310021"], Reason.IDENTITY),
        ("身份证号码：{}", [IDENTITY[:-1]], Reason.IDENTITY),
        ("身份证号码：{}", [IDENTITY + "1"], Reason.IDENTITY),
        ("证件号码：{}", ["110105194912310021"], Reason.IDENTITY),
        ("统一社会信用代码：{}", [CREDIT_CODE[:-1] + "4"], Reason.CREDIT_CODE),
        ("纳税人识别号：{}", [CREDIT_CODE[:-1] + "4"], Reason.CREDIT_CODE),
        ("公民身份证编号：{}", ["110105194912310021"], Reason.IDENTITY),
        ("联系电话：{}", ["1380013800"], Reason.PHONE),
        ("于{}年{}月{}日", ["2025", "2", "29"], Reason.DATE),
        ("于{}年{}月{}日", ["2025", "13", "1"], Reason.DATE),
        ("签订日期：{}", ["2025-04-31"], Reason.DATE),
        ("金额{}元（大写：{}）", ["12000", "壹万叁仟元整"], Reason.CAPITALS),
        ("金额（大写）：{}\n金额（小写）：{}", ["伍佰元整", "5000"], Reason.CAPITALS),
        (GRID, ["3200", "壹", "叁", "贰"], Reason.CAPITALS),
    ],
)
def test_invalid_values(form, values, reason):
    assert faults(form, *values) == [(reason, True)]


@pytest.mark.parametrize("value", ["E12345678", "见附件", "××××××"])
def test_something_else_in_place_of_an_identity_number_is_only_doubted(value):
    assert [sure for _, sure in faults("身份证号码：{}", value)] == [False]


def conflicts(**files):
    form = "姓名：{}，身份证号码：{}。"
    values = {
        name: check(
            form.format("__", "__") * len(people), "".join(form.format(*p) for p in people)
        ).values
        for name, people in files.items()
    }
    return [(c.type.value, c.text_a, c.text_b) for c in find_conflicts(values)]


def test_files_agree_when_they_share_a_person():
    assert (
        conflicts(a=[("张三", IDENTITY)], b=[("李四", OTHER_IDENTITY), ("張 三", IDENTITY)]) == []
    )


def test_one_number_under_two_names_is_a_conflict():
    other = [("李四", OTHER_IDENTITY)]
    assert conflicts(a=[("王五", IDENTITY), *other], b=[("王伍", IDENTITY), *other]) == [
        ("name", "王五", "王伍")
    ]


def test_one_name_with_two_numbers_is_a_conflict():
    assert conflicts(a=[("张三", IDENTITY)], b=[("张三", OTHER_IDENTITY)]) == [
        ("identity", IDENTITY, OTHER_IDENTITY)
    ]
