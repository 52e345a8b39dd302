"""Single values that cannot be right: a number that fails its check, or the wrong kind of thing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.rules import numbers
from matchdesk.documents.templates.slots import Need, Shape, Slot
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, squeeze
from matchdesk.text.document import Document
from matchdesk.text.numerals import NUMERALS

_Fault = tuple[Reason, bool]  # with whether it is sure

_LONGEST_NUMBER = 100
_LIKE_CREDIT_CODE = re.compile(r"(?<![\da-z])9[123][\doil]{6}[\da-z]{8,11}(?![\da-z])")
_PASSPORT = re.compile(r"[a-z]{1,2}\d{6,9}")
_VEHICLE = re.compile(r"(?:车架号码?|车辆识别代?[码号]|vin代?码?)为?\W*$")
_MASKED = re.compile(r"[x×*]{2,}")
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_MOBILE = re.compile(r"1[3-9]\d{9}|0\d{2,3}-\d{7,8}")
_DATE = re.compile(r"(?:19|20)\d\d(?:[年.\-/]\d\d?[月.\-/]\d\d?日?|年\d\d?月)|\d\d?月\d\d?日")
_QUANTITY = re.compile(
    rf"\d|^(?:约|共|计|第|人民币|¥|每.|[百千万]分之)*[{NUMERALS}半廿点,/元圆角分整正个]+$"
    rf"|[{NUMERALS}半](?:{vocabulary.UNIT.pattern}|[年月日圆成折人周间]|个月)"
)
_GOODS = re.compile(rf"[{NUMERALS}]+(?:[件张辆头株只台套箱袋吨亩]|公?斤)[^\d元]*")
_STANDS_FOR_A_NUMBER = re.compile(
    "[按依据]|见|免|不[限收计]|为准|全[部额]|另[计行附]|含|市场价|随行|时价|赠"
)
_PART_OF_DATE = re.compile(
    r"[每当次本同该上下元正腊]|.*[之当次]|[月年]?[底末初]|最后一|工作|自然|长期"
)
_TIME = re.compile(r"\d|[年月日天时周前后起内至期]|永久|另行|通知|约定|[立随]即|见|按")
_NO_NAME = re.compile(r"\w{2,8}[省市县区]\w+(?:[镇乡村路街号室]|街道)")
_MONEY = re.compile(r"(?:人民币|¥)?[\d.,]+万?元整?")
_MAY_BE_MONEY = (ValueType.TEXT, ValueType.PASSAGE, ValueType.NUMBER)
_PUT_OFF = re.compile(r"\W?(?:待(?:填写?|定|补充?|确[认定]|核实?|查)|后补|另填|tbd)\W?")
_ASKS_FOR_WORDS = re.compile(
    rf"(?:名称|代表人?|[责系办理]人|^(?:{vocabulary.PARTY.pattern})|^由|^兹有|^兹证明|现将|[业位落]于|因)\|"
    r"|\|(?:[承负]担|仲裁|人民法院|派出所|关系|单位\(个人|所有(?!权)|[省市县区镇乡村路街])"
)
_MAY_BE_A_DATE = re.compile("[年月日时期于自从至到止起前后在为限]|其[他它]|备注|截|签|章|进度|情况")
_MAY_BE_DIGITS = re.compile(
    "电|手机|联[系络]|号|码|微信|qq|传真|热线|账户|证|人|其[他它]|备注|方式|通[讯信]|更[正改]?为"
)


class _Format(NamedTuple):
    shape: re.Pattern[str]  # of an attempt at such a value
    is_valid: Callable[[str], object]
    reason: Reason


_ADDRESSING = {
    ValueType.PHONE: _Format(re.compile(r"\d{3}"), numbers.is_phone_number, Reason.PHONE),
    ValueType.POSTCODE: _Format(
        re.compile(r"^\d+$"), re.compile(r"\d{6}").fullmatch, Reason.POSTCODE
    ),
    ValueType.EMAIL: _Format(re.compile("."), _EMAIL.search, Reason.EMAIL),
}


def invalid_values(document: Document, answers: Answers) -> Iterator[Finding]:
    for answer in {
        answer.span: answer for answer in reversed(list(answers)) if answer.text
    }.values():
        slot = answer.slot
        if slot.shape in (Shape.BOX, Shape.FREE):
            continue
        # A value over several lines may have run into the next list number, or the next cell.
        first, *others = document.text[slice(*answer.span)].split("\n")
        spills = bool(others) and slot.type not in (ValueType.TEXT, ValueType.PASSAGE)
        if spills and not any(_faults(replace(answer, text=first))):
            continue
        for reason, sure in _faults(answer):
            if (
                reason is Reason.WRONG_KIND
                and document.printed
                and (others or slot.shape is Shape.CELL)
            ):
                continue
            yield Finding(
                FindingKind.INVALID,
                reason,
                sure and not spills,
                slot.label,
                answer.text,
                slot.span,
                answer.span,
            )


def _faults(answer: Answer) -> Iterator[_Fault]:
    slot, value = answer.slot, answer.words[:_LONGEST_NUMBER]
    kind = slot.type if answer.own else ValueType.TEXT
    if _MASKED.search(value) or (re.search("[×某]", value) and letters(value)):
        if slot.need is Need.REQUIRED and _MASKED.fullmatch(value):
            yield Reason.MASKED, False
    elif not answer.given:
        return
    elif _PUT_OFF.fullmatch(value) and slot.need is not Need.OPTIONAL:
        yield Reason.WRONG_KIND, False
    elif kind is ValueType.IDENTITY:
        yield from _code_faults(value, Reason.IDENTITY, numbers.is_identity_number)
    elif kind is ValueType.CREDIT_CODE:
        yield from _code_faults(value, Reason.CREDIT_CODE, numbers.is_credit_code)
    elif kind in _ADDRESSING and _ADDRESSING[kind].shape.search(value):
        if not _ADDRESSING[kind].is_valid(value):
            yield _ADDRESSING[kind].reason, kind is not ValueType.EMAIL
    elif answer.own and not slot.offered and _is_wrong_kind(slot, value):
        named = bool(vocabulary.PERSON.fullmatch(value))
        yield Reason.WRONG_KIND, named and slot.unit in ("年", "月")
    elif answer.own and _is_out_of_range(slot, value):
        yield Reason.RANGE, False
    else:
        yield from _untyped_faults(answer)


def _is_out_of_range(slot: Slot, value: str) -> bool:
    """The 45th of each month, or an instalment of 170%."""
    label = squeeze(slot.label)
    if not re.fullmatch(r"\d{1,4}", value):
        return False
    if slot.unit == "日" and re.search("[每次当下]月的?$", label):
        return not 1 <= int(value) <= 31
    if slot.unit == "月" and re.search("[每次当]年的?$", label):
        return not 1 <= int(value) <= 12
    return slot.unit == "%" and int(value) > 100 and bool(re.search("[货价程]款的$|率为?$", label))


def _is_wrong_kind(slot: Slot, value: str) -> bool:
    label = vocabulary.bare_label(squeeze(slot.label))
    stray = _DATE.fullmatch(value) or _MOBILE.fullmatch(value) or numbers.is_identity_number(value)
    if re.match(r"字第|[市区县](?:\(|$)", slot.followed_by):  # a part of a longer name
        return bool(stray)
    person = bool(vocabulary.PERSON.fullmatch(value))
    if _MONEY.fullmatch(value) and (
        slot.type not in _MAY_BE_MONEY or _ASKS_FOR_WORDS.search(f"{label}|{slot.followed_by}")
    ):
        return slot.type is not ValueType.NUMBER
    if _MONEY.fullmatch(value) and slot.unit:
        return "元" not in slot.unit
    match slot.type:
        case ValueType.NUMBER if slot.unit in ("年", "月", "日"):
            short = _QUANTITY.search(value) and not (stray and slot.unit != "日")
            return not (short or _PART_OF_DATE.fullmatch(value)) or bool(_MOBILE.fullmatch(value))
        case ValueType.NUMBER:
            counted = _QUANTITY.search(value) or (not person and _STANDS_FOR_A_NUMBER.search(value))
            in_kind = slot.unit.endswith("元") and _GOODS.fullmatch(value)
            return bool(stray or in_kind or not counted)
        case ValueType.DATE:
            return not _TIME.search(value) or bool(stray and not _DATE.fullmatch(value))
        case ValueType.SEX:
            return not re.fullmatch(r"\W?[男女]性?\W?", value)
        case ValueType.PHONE | ValueType.POSTCODE:
            return not re.search("见|同", value)
        case ValueType.ADDRESS:
            return bool(stray or person or value.isdecimal()) and "码" not in slot.label
        case ValueType.NAME | ValueType.COMPANY:
            return bool(stray or value.isdecimal() or _NO_NAME.fullmatch(value)) or (
                slot.type is ValueType.NAME and bool(re.match(r"\d|\w[a-z]\d", value))
            )
    return _belies_its_words(f"{label}|{slot.followed_by}", value, bool(stray), person)


def _belies_its_words(around: str, value: str, stray: bool, person: bool) -> bool:
    """`around` is the label, a bar, and what follows. A `stray` value is a date or a number."""
    dated = bool(_DATE.fullmatch(value))
    if _ASKS_FOR_WORDS.search(around) and "号|" not in around:
        return stray or (value.isdecimal() and len(value) > 2)
    if re.search(r"(?:时间|期限?)\||\|期间", around):
        return person or not _TIME.search(value) or (stray and not dated)
    if re.search(r"(?:号码|[账帐证编别税册牌架]号|代码)\|", around):
        return not re.search(r"[\da-z]|见|同|未|待|暂", value)
    if re.search(
        r"(?:[租押定]金|费用?|价|报酬|收入|里程|利率|比例)\||\|(?:[以之]?[内前]|时|起)", around
    ):
        return person or (stray and not dated)
    if re.search(r"(?:联系方式|传真)\|", around):
        return not re.search(r"[\da-z]|见|同|电|信|邮|书面", value)
    if re.search(r"(?:种类|[车类]型|型号|等级|品牌)\|", around) and re.fullmatch(r"\w\w?色", value):
        return True
    labelled = around.index("|") > 1
    return labelled and stray and not (_MAY_BE_A_DATE if dated else _MAY_BE_DIGITS).search(around)


def _code_faults(value: str, reason: Reason, is_valid: Callable[[str], bool]) -> Iterator[_Fault]:
    code = re.search(r"[\da-z×]{6,}(?:\([\da-z]\))?", value)
    if not code:
        yield reason, False
    elif not (is_valid(code[0]) or (len(code[0]) > 24 and is_valid(code[0][:18]))):
        if reason is Reason.IDENTITY and numbers.is_permit_number(code[0]):
            return
        if reason is Reason.CREDIT_CODE and numbers.is_identity_number(code[0]):
            return  # a person's credit code and tax number are the identity number
        # A company's code where a person's would stand, or a tax number of before 2015.
        other = numbers.is_credit_code(code[0]) or _PASSPORT.fullmatch(code[0])
        yield reason, not (other or (reason is Reason.CREDIT_CODE and len(code[0]) in (9, 15, 20)))


def _untyped_faults(answer: Answer) -> Iterator[_Fault]:
    """A number is checked by its look, unless the label says that it is an account or the like."""
    label = squeeze(answer.slot.label)
    if re.search("[账帐卡单]号|(?<!证)编号|账户|合同|地块", label):
        return
    value = squeeze(re.sub(r"\s", ",", answer.text))
    personal, corporate = (
        re.search("身份|证件", label),
        re.search("代码|[识注][别册]号|税号|证件|执照", label),
    )
    dialled = re.search("联系方式|传真|手机|电话", label) and re.fullmatch(
        r"1\d{6,12}|0\d{2,3}-\d+", value
    )
    identities = numbers.LIKE_IDENTITY.findall(value)
    codes = _LIKE_CREDIT_CODE.findall(value) if corporate else []
    if not all(
        numbers.is_identity_number(one) or numbers.is_credit_code(one) for one in identities
    ):
        yield Reason.IDENTITY, bool(personal)
    elif not all(map(numbers.is_credit_code, codes)):
        yield Reason.CREDIT_CODE, True
    elif personal and not codes and re.fullmatch(r"\d{15,18}[\dx]", value):
        if not (numbers.is_identity_number(value) or numbers.is_credit_code(value)):
            yield Reason.IDENTITY, False
    elif _VEHICLE.search(label) and re.fullmatch(r"[a-z\d]{7,}", value) and len(value) != 17:
        yield Reason.VEHICLE, False  # GB 16735; some forms ask for the last six only
    elif dialled and not numbers.is_phone_number(value):
        yield Reason.PHONE, False
