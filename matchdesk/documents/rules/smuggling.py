"""Conditions and disclaimers that are typed into a blank which asks for a plain value."""

import re
from collections.abc import Iterator

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.templates.finder import SHORT_FORM
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, quote
from matchdesk.text.document import Document

_PERMISSION = re.compile(
    rf"(?:{vocabulary.PARTY.pattern}|本人|该\w{{1,2}})\w{{0,6}}(?<![认许])(?:可|有权|不[得能可]|同意|自愿|承诺)"
    r"|^但|除.{2,}外|否则|(?<![认许])可(?:以|自行|随|直接|单方|提前)|有权|准予"
)
_STATEMENT = re.compile(
    r"(?<![认许])可(?![乐口])|(?<![供相适反效])应(?![急用])|须|不[得计含作能再受]|[承负][担责]|同意|享[有受]|已经?\w{2}"
    r"|^[如若且并其该]|均|仅|由.{1,8}(?:处|负|承|继|代|保)|无\w{2,}[,.]?$|归.{1,6}所有|属于|实际"
)
_PLAIN_VALUES = (ValueType.NAME, ValueType.COMPANY, ValueType.SEX, ValueType.IDENTITY)
_LEAST_CLAUSE = 4  # letters
_LEAST_REMARK = 7


def smuggled_terms(template: Template, document: Document, answers: Answers) -> Iterator[Finding]:
    inviting = {answer.span for answer in answers if answer.slot.takes_terms}
    for answer in {answer.span: answer for answer in answers if answer.given}.values():
        slot = answer.slot
        if answer.span in inviting or slot.shape is Shape.BOX:
            continue
        if template.lenient and slot.type in (ValueType.PASSAGE, ValueType.TEXT):
            continue  # such a form asks for the applicant's own account throughout
        if _adds_terms(template, answer):
            found = quote(document.text, answer.span)
            yield Finding(
                FindingKind.ADDED, Reason.SMUGGLED, False, slot.label, found, slot.span, answer.span
            )


def _adds_terms(template: Template, answer: Answer) -> bool:
    slot, blank = answer.slot, template.document.text
    phrases = re.split(r"[,;()]|(?<!\d)\.", answer.words)
    # On a printed page, some of the wording itself may fall into a blank.
    own = [
        (at, phrase)
        for at, phrase in enumerate(phrases)
        if len(letters(phrase)) >= _LEAST_CLAUSE
        and (at < len(phrases) and not _is_wording(template, phrase))
    ]
    after_sentence = slot.shape is Shape.ROOM and blank[: slot.start].rstrip(" 　").endswith(
        ("。", "；")
    )
    if after_sentence and not template.document.block_at(slot.start).cell:
        return any(
            not re.search(r"\d|签|章", phrase) or vocabulary.WAIVER.search(phrase)
            for _, phrase in own
        )
    # 方式, 标准 and the like are answered in sentences, which may well say who does what.
    descriptive = slot.type is ValueType.PASSAGE and (
        vocabulary.INVITES_PASSAGE.search(slot.label) or slot.shape is not Shape.CELL
    )
    in_a_clause = slot.type is ValueType.TEXT and len(blank) > SHORT_FORM
    for at, phrase in own:
        if vocabulary.WAIVER.search(phrase) or _PERMISSION.search(phrase):
            return True
        if descriptive or not at:
            continue
        if _STATEMENT.search(phrase) and not (in_a_clause and re.search("费|价|为准", phrase)):
            return not re.search("为准$|^(?:其中)?含", phrase)
        if slot.type in _PLAIN_VALUES and len(phrase) >= _LEAST_REMARK:
            return not (re.search(r"\d", phrase) or vocabulary.ORGANISATION.search(phrase))
    return False


def _is_wording(template: Template, phrase: str) -> bool:
    return len(letters(phrase)) > _LEAST_REMARK and letters(phrase) in template.letters
