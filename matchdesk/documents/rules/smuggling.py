"""Conditions and disclaimers that are typed into a blank which asks for a plain value."""

import re
from collections.abc import Iterator

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.templates.slots import Shape, Slot
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, quote
from matchdesk.text.document import Document

_PARTY = rf"(?:{vocabulary.PARTY.pattern}|本[人所局店司]|[我该]\w{{1,2}})"
_PERMISSION = re.compile(
    rf"{_PARTY}\w{{0,6}}(?<![认许])(?:可|(?<![所共])有权|不[得能可]|无[需须]|自愿)"
    r"|^但|否则|(?<![认许])可(?:自行|随|直接)|(?<![所共享国])有权|准予"
)
_CONDITION = re.compile(
    r"除.{2,}外|(?<![认许])可(?:以|提前)|不[得予再]|无[需须]|永久|一律|任[何意]|一切|视为|未经|无条件|免[予于收征交缴]"
)
_STATEMENT = re.compile(
    r"(?<![认许])可(?![乐口])|(?<![供相适反效])应(?![急用])|须|不[计含作能受属在算影]|[承负][担责]|同意|享[有受]|已经?\w{2}"
    r"|^[如若且并其该请系]|均|仅|由.{1,8}(?:处|负|承|继|代|保|决|赔)|无\w{2,}[,.]?$|归.{1,6}所有|属于|实际"
    rf"|另[行收付计加]|{_PARTY}\w{{3}}"
)
_AFTERTHOUGHT = re.compile("一[律概]|永久|另[收付]|不享受|[方人](?:认定|同意)|归.{1,8}所有")
_OF_A_BARGAIN = re.compile("为准$|^按|^(?:其中|不)?含|^[^另]*[费价][^另]*$")
_ABOUT_THE_PAPER = re.compile(r"本(?:证明|件)\w{0,6}(?:[有无]效|可|仅|作废)")
_SPECIFICATION = re.compile("不[得应]?(?:超|[高低少多大小晚迟早]于|含?有)")
_PLAIN_VALUES = (
    ValueType.NAME,
    ValueType.COMPANY,
    ValueType.SEX,
    ValueType.IDENTITY,
    ValueType.CREDIT_CODE,
    ValueType.PHONE,
)
_PART_OF_A_VALUE = re.compile(r"\d|[省市县区镇乡村路街巷楼层室侧旁口内面]$|原名|简称|曾用")
_LEAST_CLAUSE = 4  # letters
_LEAST_REMARK = 6
_LONGEST_NAME = 10


def smuggled_terms(template: Template, document: Document, answers: Answers) -> Iterator[Finding]:
    inviting = {answer.span for answer in answers if _is_for_terms(answer.slot)}
    for answer in {answer.span: answer for answer in answers if answer.given}.values():
        slot = answer.slot
        a_printed_hint = answer.text.startswith("（") and answer.text in template.document.text
        invited = answer.span in inviting and not _ABOUT_THE_PAPER.search(answer.words)
        if invited or slot.shape is Shape.BOX or a_printed_hint:
            continue
        if template.lenient and slot.type in (ValueType.PASSAGE, ValueType.TEXT):
            continue  # such a form asks for the applicant's own account throughout
        if _adds_terms(template, answer):
            found = quote(document.text, answer.span)
            yield Finding(
                FindingKind.ADDED, Reason.SMUGGLED, False, slot.label, found, slot.span, answer.span
            )


def _is_for_terms(slot: Slot) -> bool:
    """Remarks and descriptions may be long, but they are no place to give up a right."""
    return slot.takes_terms and not re.search(
        "(?:备注|(?<!责任)标准|方式结算)$|(?:情况|设施|设备|物品|清单|明细)如下$", slot.label
    )


def _adds_terms(template: Template, answer: Answer) -> bool:
    slot, blank = answer.slot, template.document.text
    phrases = re.split(r"[,;()]|(?<!\d)\.", answer.words)
    # On a printed page, some of the wording itself may fall into a blank.
    own = [
        (at, _SPECIFICATION.sub("", phrase))
        for at, phrase in enumerate(phrases)
        if len(letters(phrase)) >= _LEAST_CLAUSE and not _is_wording(template, phrase)
    ]
    after_sentence = slot.shape is Shape.ROOM and blank[: slot.start].rstrip(" 　").endswith(
        ("。", "；")
    )
    if after_sentence and not template.document.block_at(slot.start).cell:
        return any(
            not re.search(r"\d|签|章", phrase) or _CONDITION.search(phrase) or _waives(phrase)
            for _, phrase in own
        )
    # 方式, 标准 and the like are answered in sentences, which may well say who does what.
    descriptive = slot.type is ValueType.PASSAGE and (
        vocabulary.INVITES_PASSAGE.search(slot.label) or slot.shape is not Shape.CELL
    )
    descriptive = (
        descriptive or blank[slot.start - 1 : slot.start] + blank[slot.end :][:1] == "，。"
    )
    short_form = template.is_short
    for at, phrase in own:
        ordered = template.is_certificate and re.search("须|应当|不得", phrase)
        if _waives(phrase) or (at and (ordered or _AFTERTHOUGHT.search(phrase))):
            return True
        if descriptive:
            continue
        if _CONDITION.search(phrase):
            return True
        priced = not short_form and _OF_A_BARGAIN.search(phrase)
        if at and _STATEMENT.search(phrase) and not priced:
            return True
        plain = slot.type in _PLAIN_VALUES or (short_form and slot.type is not ValueType.PASSAGE)
        remark = len(phrase) >= (_LEAST_REMARK if at else _LONGEST_NAME)
        if (plain if at else slot.type is ValueType.NAME) and remark and not _is_a_value(phrase):
            return True
    return False


def _waives(phrase: str) -> bool:
    return any(words.search(phrase) for words in (vocabulary.WAIVER, _PERMISSION, _ABOUT_THE_PAPER))


def _is_a_value(phrase: str) -> bool:
    named = vocabulary.ORGANISATION.search(phrase) or re.search(r"[a-z]", phrase)
    return bool(named or _PART_OF_A_VALUE.search(phrase))


def _is_wording(template: Template, phrase: str) -> bool:
    return len(letters(phrase)) > _LEAST_REMARK + 1 and letters(phrase) in template.letters
