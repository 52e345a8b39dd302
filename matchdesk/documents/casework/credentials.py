"""Identity cards and business licences, which follow no template of the office's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from enum import StrEnum

from matchdesk.documents.cases import Discrepancy, plain
from matchdesk.documents.findings import Finding, FindingKind, Reason, Value
from matchdesk.documents.rules.numbers import is_credit_code, is_identity_number
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import Wording
from matchdesk.language import tr
from matchdesk.text.document import Document


class Credential(StrEnum):
    IDENTITY_CARD = "identity-card"
    BUSINESS_LICENCE = "business-licence"

    def describe(self) -> str:
        card = self is Credential.IDENTITY_CARD
        return tr("Identity card") if card else tr("Business licence")


_CARD_FRONT = ("姓名", "性别", "民族", "出生", "住址", "公民身份号码")
_CARD_BACK = ("居民身份证", "签发机关", "有效期限")
_LICENCE = ("统一社会信用代码", "名称", "类型", "经营范围", "登记机关", "成立日期", "注册日期")
_LONGEST_CARD, _LONGEST_LICENCE = 260, 1500  # characters
_A_FORM = re.compile("证明|申请[书表人]|登记表|承诺|委托书|合同|协议|电话|□")
_NAME = "[\u3400-\u9fff\U00020000-\U0003134f.]"
_NEXT = "(?=注册资本|出资额|类型|组成形式|成立日期|注册日期|住所|经营|营业期限|法定|$)"
# What each shows: the label, the type, and where the value stands in the squeezed text.
_FIELDS = {
    Credential.IDENTITY_CARD: [
        ("姓名", ValueType.NAME, f"姓名:?({_NAME}{{2,20}}?)(?=性别|民族|[男女]民族)"),
        ("公民身份号码", ValueType.IDENTITY, r"(?:号码:?|(?<!\d)(?=\d{17}))(\d{14,18}x?)"),
        ("有效期限", ValueType.TEXT, r"有效期限:?([\d.]{8,10}-(?:[\d.]{8,10}|长期))"),
    ],
    Credential.BUSINESS_LICENCE: [
        ("名称", ValueType.COMPANY, f"名称:?(.{{3,50}}?){_NEXT}"),
        ("统一社会信用代码", ValueType.CREDIT_CODE, r"代码\D{0,80}?([0-9][0-9a-z]{16,18})"),
        (
            "法定代表人",
            ValueType.NAME,
            f"(?:代表人|经营者|负责人|投资人):?({_NAME}{{2,20}}?){_NEXT}",
        ),
    ],
}
_VALID = {
    ValueType.IDENTITY: (is_identity_number, Reason.IDENTITY),
    ValueType.CREDIT_CODE: (is_credit_code, Reason.CREDIT_CODE),
}
_ALIKE, _ALIKE_NAME = 0.8, 0.5  # from which another value may be this one mistyped


def recognise(document: Document) -> Credential | None:
    """By the labels printed on it. A form that merely asks for the same details is none."""
    if len(document.text) > 2 * _LONGEST_LICENCE or "__" in document.text:
        return None
    text = plain(document.text)

    def shown(labels: Sequence[str]) -> int:
        return sum(label in text for label in labels)

    card = shown(_CARD_FRONT) >= len(_CARD_FRONT) - 1 or shown(_CARD_BACK) == len(_CARD_BACK)
    if card and len(text) <= _LONGEST_CARD and not _A_FORM.search(document.text):
        return Credential.IDENTITY_CARD
    titled = any(re.fullmatch("营业执照(?:[正副]本)?", plain(b.text)) for b in document.blocks)
    if titled and shown(_LICENCE) >= 3 and len(text) <= _LONGEST_LICENCE:
        return Credential.BUSINESS_LICENCE
    return None


def read_credential(kind: Credential, document: Document) -> tuple[list[Value], list[Finding]]:
    """Its values, and a doubt for a name or number that could not be read or cannot be right."""
    wording, values, doubts = Wording.of(document.text), [], []
    back_only = kind is Credential.IDENTITY_CARD and not re.search("姓名|号码", wording.text)
    for at, (label, value_type, pattern) in enumerate(_FIELDS[kind]):
        if match := re.search(pattern, wording.text):
            span = wording.span(*match.span(1))
            text = "".join(document.text[slice(*span)].split())
            values.append(Value(label, value_type, text, span))
            if value_type in _VALID and not _VALID[value_type][0](match[1]):
                reason, where = _VALID[value_type][1], document.place(span[0])
                doubts.append(
                    Finding(FindingKind.INVALID, reason, False, label, text, (0, 0), span, where)
                )
        elif at < 2 and not back_only:
            top = (0, 0), (0, 0), document.place(0)
            doubts.append(Finding(FindingKind.UNFILLED, Reason.EMPTY, False, label, "", *top))
    return values, doubts


def holder_conflicts(
    name: str, shown: Sequence[Value], forms: Mapping[str, Sequence[Value]]
) -> Iterator[Discrepancy]:
    """Where the forms do not bear out the credential `name`.

    Forms name other people too, and not every form names the holder. So a value conflicts only
    if no form has it although one has a value of its type.
    """
    written = [(file, value) for file, values in forms.items() for value in values]
    for own in shown[:2]:
        text = plain(own.text)
        if own.type is ValueType.TEXT or any(text in plain(value.text) for _, value in written):
            continue
        rivals = [
            (alike, file, value.text)
            for file, value in written
            if (alike := SequenceMatcher(None, text, plain(value.text)).ratio()) >= _ALIKE
            or value.type is own.type
            or (
                alike >= _ALIKE_NAME and own.type is ValueType.NAME and len(value.text) == len(text)
            )
        ]
        if rivals:
            _, file, rival = max(rivals)
            yield Discrepancy(own.type, name, own.text, file, rival)
