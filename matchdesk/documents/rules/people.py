"""Whether a document agrees with itself about who is who."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.alignment.filled import FilledText
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.rules import numbers
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, line_start, squeeze
from matchdesk.text.document import Document, Span

_LAST_LABEL = re.compile(r"(?:^|:)(?:\([^()]*\))?([^:]+)(?::(?:\([^()]*\))?|(?<=[章字名]\)))$")
_ACTS_FOR_A_PARTY = re.compile("代[表理]|[负联经监][责系办护]|开户")
_SAME_ROLE = {"买受": "买", "出卖": "卖"}
_ROLE = re.compile(
    rf"(?:{vocabulary.PARTY.pattern}|\w{{1,6}}[人者方位行社]|\w{{2,4}}机构)(?:名称|姓名|[签盖][字章名])?"
)
_OFTEN = 8
_BESIDE = 30  # characters from a name to its identity number
_INTRODUCES = re.compile("(?:对|现将|兹有|兹证明|关于)$")


class _Fact(NamedTuple):
    """Something said of a person, which the identity number also says."""

    answer: Answer
    span: Span
    text: str
    value: object


def wrong_people(template: Template, document: Document, filled: FilledText) -> Iterator[Finding]:
    yield from _against_identity_numbers(document, filled)
    if template.is_short:
        yield from _before_birth(filled)
    if not template.lenient:  # such forms list several people under one role
        yield from _two_names(template, filled.answers)
    if template.is_contract:
        yield from _representatives(template, filled.answers)


def named_parties(template: Template, answers: Answers) -> Iterator[tuple[set[str], Answer]]:
    """Each name that is given for a party, with the roles that its label calls it by."""
    blank, edge = template.document.text, 0
    for answer in (answer for answer in answers if answer.text):
        slot = answer.slot
        before = blank[max(edge, line_start(blank, slot.start)) : slot.start]
        label = squeeze(f"{slot.label}:" if slot.shape is Shape.CELL else before)
        edge = slot.end
        last = _LAST_LABEL.search(label)
        if last and answer.given and answer.own and _looks_like_a_name(answer):
            bare = vocabulary.bare_label(last[1])
            words = {*vocabulary.PARTY.findall(last[1]), *re.findall(r"^\w{2,4}方$", bare)}
            own = re.findall(r"^(\w{2,4}[人社])(?:[签盖][字章名])?$", bare)
            if own and template.is_contract and template.letters.count(own[0]) >= _OFTEN:
                words |= set(own)  # 特许人, named in clause after clause
            words -= {"双方", "对方", "第三方"}
            roles = {_SAME_ROLE.get(word[:-1], word[:-1]) for word in words}  # 承租人 is 承租方
            if roles and _ROLE.fullmatch(bare) and not _ACTS_FOR_A_PARTY.search(bare):
                yield roles, answer


def _looks_like_a_name(answer: Answer) -> bool:
    name = _name(answer)
    return (
        len(name) < 40
        and "," not in answer.words
        and bool(vocabulary.ORGANISATION.search(name) or re.fullmatch(r"[^\W\d]{2,4}", name))
    )


def _name(answer: Answer) -> str:
    return letters(re.sub(r"\([^()]*[章字名印]\)", "", answer.words))


def _two_names(template: Template, answers: Answers) -> Iterator[Finding]:
    first: dict[str, Answer] = {}
    parties = list(named_parties(template, answers))
    for roles, answer in parties:
        # 甲方 and 乙方 tell parties apart, even where both are called 委托人.
        for role in {role for role in roles if role[0] in "甲乙丙丁"} & set(first) or roles:
            if (earlier := first.get(role)) and _differ(earlier, answer):
                yield _clash(earlier, answer)
                break
        first = dict.fromkeys(roles, answer) | first
    named = [answer for _, answer in parties]
    companies = [one for one in first.values() if vocabulary.ORGANISATION.search(_name(one))]
    for answer in answers:
        sealed = re.match(r"(?:单位)?名称\(\w?[盖签公]章", squeeze(answer.slot.label))
        stranger = sealed and answer.given and all(_differ(one, answer) for one in companies)
        if stranger and answer not in named and len(set(companies)) > 1:
            yield _clash(companies[-1], answer)
    if template.is_short:
        yield from _subject_and_particulars(answers)
    numbered = [
        one for one in answers if one.given and one.own and "合同编号" in squeeze(one.slot.label)
    ]
    if (
        len(numbered) == 2
        and numbered[0].words != numbered[1].words
        and min(len(one.words) for one in numbered) > 5
    ):
        yield _clash(*numbered)


def _representatives(template: Template, answers: Answers) -> Iterator[Finding]:
    """Whoever signs as legal representative is one of those who are named at the head."""
    named = [
        one
        for one in answers
        if one.own
        and vocabulary.bare_label(squeeze(one.slot.label)) == "法定代表人"
        and not re.search("[或/代][^表]", one.slot.label)
        and vocabulary.PERSON.fullmatch(one.words)
    ]
    head = [one for one in named if one.slot.start < len(template.document.text) / 2]
    foot = named[len(head) :]
    if len(head) == len(foot):
        names = {one.words for one in head}
        yield from (
            _clash(*two) for two in zip(head, foot, strict=True) if two[1].words not in names
        )


def _subject_and_particulars(answers: Answers) -> Iterator[Finding]:
    """A certificate names its subject in a sentence, and again in its table."""
    people = [one for one in answers if one.own and vocabulary.PERSON.fullmatch(one.words)]
    subjects = [one for one in people if _INTRODUCES.search(one.slot.label)]
    listed = [
        one
        for one in people
        if one.slot.type is ValueType.NAME and one.slot.shape is Shape.CELL and not one.slot.only_if
    ]
    if len(subjects) == len(listed) == 1 and _differ(subjects[0], listed[0]):
        yield _clash(subjects[0], listed[0])


def _differ(one: Answer, other: Answer) -> bool:
    """A person may sign for a company, and a name may be shortened."""
    names = _name(one), _name(other)
    company, signer = (bool(vocabulary.ORGANISATION.search(name)) for name in names)
    return not (names[0] in names[1] or names[1] in names[0] or (company and not signer))


def _clash(earlier: Answer, later: Answer) -> Finding:
    found, slot = f"{later.text} ≠ {earlier.text}", later.slot
    return Finding(
        FindingKind.INVALID, Reason.TWO_NAMES, False, slot.label, found, slot.span, later.span
    )


def _against_identity_numbers(document: Document, filled: FilledText) -> Iterator[Finding]:
    identities = [
        (filled.span(*match.span()), match[0])
        for match in numbers.LIKE_IDENTITY.finditer(filled.text)
        if numbers.is_identity_number(match[0])
    ]
    if not identities:
        return
    people = [one for one in filled.answers if vocabulary.PERSON.fullmatch(one.words)]
    names = [one.span[0] for one in people]
    yield from _shared_numbers(document, people, identities)
    for fact in [*_sexes(document, filled.answers), *_births(filled)]:
        own = _holders(document, fact.span[0], identities, names)
        if own and not any(_bears_out(number, fact) for number in own):
            found, slot = f"{fact.text} ≠ {own[0].upper()}", fact.answer.slot
            yield Finding(
                FindingKind.INVALID, Reason.HOLDER, False, slot.label, found, slot.span, fact.span
            )


def _bears_out(number: str, fact: _Fact) -> bool:
    born = numbers.birth_date(number)
    return fact.value in (numbers.sex_of(number), born, born and (born.year, born.month))


def _before_birth(filled: FilledText) -> Iterator[Finding]:
    """Nothing that is certified of people happened before the oldest of them was born."""
    identities = filter(numbers.is_identity_number, numbers.LIKE_IDENTITY.findall(filled.text))
    born = min(filter(None, map(numbers.birth_date, identities)), default=None)
    births = {fact.answer for fact in _births(filled)}
    for one in filled.dates if born and not re.search("[房土][产屋地]|[父母]", filled.text) else ():
        if born and one.day and one.day.year < born.year and one.answer not in births:
            found = f"{filled.written(one[:2])} < {born.isoformat()}"
            yield filled.invalid(one.answer, Reason.DATE_ORDER, False, one[:2], found)


def _shared_numbers(
    document: Document, people: Sequence[Answer], identities: Sequence[tuple[Span, str]]
) -> Iterator[Finding]:
    """A number belongs to the name just before it. A certificate of a change has two of either."""
    if re.search("[原现曾]用?(?:姓?名|身份|号码)|同一人|[重错]号", document.text):
        return
    holders: dict[str, Answer] = {}
    held: dict[str, str] = {}
    for span, number in identities:
        near = [
            one
            for one in people
            if 0 <= span[0] - one.span[1] < _BESIDE + _padding(document, one.span[1], span[0])
        ]
        if len(near) != 1:
            continue
        person, slot = near[0], near[0].slot
        if (first := holders.setdefault(number, person)).words != person.words:
            reason, found = Reason.ONE_NUMBER, f"{first.text}、{person.text}：{number.upper()}"
        elif (earlier := held.setdefault(person.words, number)) != number:
            reason, found = Reason.TWO_NUMBERS, f"{person.text}：{number} ≠ {earlier}".upper()
        else:
            continue
        yield Finding(FindingKind.INVALID, reason, False, slot.label, found, slot.span, span)


def _padding(document: Document, start: int, end: int) -> int:
    """What is left of the blanks between two places."""
    return len(re.findall(r"[ _＿　]", document.text[start:end])) if end - start < 200 else 0


def _sexes(document: Document, answers: Answers) -> Iterator[_Fact]:
    for answer in answers:
        sex = answer.words
        if answer.slot.shape is Shape.BOX and answer.given:
            start, end = answer.span
            postfix = re.search(
                "男[^女]{0,4}女\\s?[□☐☑☒√]", document.text[max(start - 6, 0) : end + 6]
            )
            sex = (
                document.text[:start].rstrip()[-1:]
                if postfix
                else document.text[end : end + 3].strip()[:1]
            )
        if answer.own and sex in ("男", "女"):
            yield _Fact(answer, answer.span, sex, sex)


def _births(filled: FilledText) -> Iterator[_Fact]:
    for one in filled.dates:
        said = re.search("出生|生于|生日", filled.lead(one.start, 8) + one.answer.slot.label)
        if one.day and (said or re.match("出?生(?![效育产])", filled.text[one.end : one.end + 3])):
            value = one.day if one.exact else (one.day.year, one.day.month)
            yield _Fact(one.answer, filled.span(*one[:2]), filled.written(one[:2]), value)


def _holders(
    document: Document, at: int, identities: Sequence[tuple[Span, str]], names: Sequence[int]
) -> list[str]:
    """The identity numbers between this person's name and the next, or in this row or column."""
    start = max((name for name in names if name <= at), default=0)
    end = min((name for name in names if name > at), default=len(document.text))
    own = [(span, number) for span, number in identities if start <= span[0] < end]
    if cell := document.block_at(at).cell:
        cells = {one: document.block_at(one[0][0]).cell for one in identities}
        table = {one: its for one, its in cells.items() if its and its.table == cell.table}
        side_by_side = len(table) > 1 and len({its.row for its in table.values()}) == 1
        row = [one for one, its in table.items() if its.row == cell.row]
        column = [one for one, its in table.items() if its.column == cell.column and side_by_side]
        own = row or column or own
    return [number for _, number in own] if own and abs(own[0][0][0] - at) < 300 else []
