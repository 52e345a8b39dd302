"""Findings about slots that were left empty."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Excuse, Excused, Finding, FindingKind, Reason
from matchdesk.documents.rules.people import named_parties
from matchdesk.documents.templates.finder import LONG_TEXT, SHORT_FORM
from matchdesk.documents.templates.slots import Need, Option, Question, Shape, Slot, slots_in
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import (
    PHRASE,
    letters,
    line_end,
    line_start,
    quote,
    sentence_around,
    squeeze,
)
from matchdesk.text.document import Span

_SEQUEL = re.compile(r".*(?:\n(?!\s*[（(第]?[\d一二三四五六七八九十])[^\n:：]{1,14}[:：].*){0,4}")
_REST_OF_CLAUSE = re.compile(r"[^。；;\n:：]*")
_ALWAYS_KNOWN = (ValueType.NAME, ValueType.IDENTITY, ValueType.ADDRESS, ValueType.SEX)
_LEAST_FIELDS = 2
_PARTICULARS = re.compile(r"(?:[\s_＿，]*(?:职务|身份证号?码?|联系电话|关系)\s*[:：]?)+\s*")
_INCIDENTAL = re.compile("费$|[押定订证约]金|预付|[丙丁]方|第三|保证人|曾用名")
_ESSENTIAL = re.compile(
    "租金|价款|总价|总额|报酬|合计|单价|(?:签[订约]|交[货付房车])(?:时间|日期|地点)|(?:租赁|合同|服务|有效)期|[坐座]落"
)
_QUOTED = 120  # characters
_ONE_BLANK = re.compile(".?|日起?[至到]")  # what stands between the parts of a date or a period
_ONE_SECTION = 25  # letters between the fields of a section that was skipped


def unfilled(template: Template, answers: Answers) -> Iterator[Finding | Excused]:
    needs = _Needs(template, answers)
    stretches: list[list[list[Answer]]] = [[]]  # runs of blanks, with nothing filled between them
    for answer in answers:
        runs = stretches[-1]
        if answer.text:
            stretches += [[]] * bool(runs)
            if not answer.given and answer.own and needs.cannot_be_declined(answer):
                finding = _finding(template, [answer])
                yield replace(finding, reason=Reason.STRUCK_OUT, sure=False, found=answer.text)
        elif needs.is_wanted(answer.slot):
            if runs and _belong_together(template, runs[-1][-1], answer):
                runs[-1].append(answer)
            else:
                runs.append([answer])
    long = len(template.document.text) > LONG_TEXT
    for runs in stretches:
        # In a long form, a whole stretch that was passed over may be a part that does not apply.
        skipped = long and len(runs) > 1 and needs.mostly_filled
        part = needs.unused_part(runs) if long and needs.mostly_filled else []
        if part:
            ours, theirs = (part[0].slot.start, part[-1].slot.end), part[0].span
            expected = quote(template.document.text, ours, PHRASE)
            yield Excused(Excuse.NOT_APPLICABLE, expected, "", ours, theirs)
        for run in (run for run in runs if run[0] not in part):
            finding = _finding(template, run)
            yield replace(finding, sure=False) if skipped and not run[0].slot.marked else finding
    drawn = [answer for answer in answers if answer.slot.shape not in (Shape.ROOM, Shape.FREE)]
    if drawn and not any(answer.text for answer in answers):
        slot, span = drawn[0].slot, drawn[0].span
        sure = any(answer.slot.need is not Need.OPTIONAL for answer in drawn)
        yield Finding(
            FindingKind.UNFILLED, Reason.BLANK_FORM, sure, slot.label, "", slot.span, span
        )


@dataclass
class _Needs:
    """Which blanks apply to this applicant, judged by the other answers."""

    template: Template
    answers: Answers

    def is_wanted(self, slot: Slot) -> bool:
        return (
            slot.need is not Need.OPTIONAL
            and not self._answered_elsewhere(slot)
            and not self._chosen_by_deleting(slot)
            and (slot.marked or self._applies(slot))
        )

    def _answered_elsewhere(self, slot: Slot) -> bool:
        answered = self.answers.any_given if slot.option else self.answers.any_filled
        return answered(slot.unless)

    def _applies(self, slot: Slot) -> bool:
        return (
            all(self._in_use(group) for group in slot.only_if)
            and (not slot.option or self._may_be_chosen(slot.option))
            and not any(start < slot.start <= end for start, end in self._denied)
            and slot not in self._of_the_other_kind
            and not self._given_by_both_parties(slot)
        )

    def _given_by_both_parties(self, slot: Slot) -> bool:
        """A contract asks again for an address or a telephone, under the signatures."""
        return (
            len(self.template.document.text) > LONG_TEXT
            and slot.type in (ValueType.PHONE, ValueType.ADDRESS)
            and sum(one.given and one.slot.label == slot.label for one in self.answers) > 1
        )

    def unused_part(self, runs: list[list[Answer]]) -> list[Answer]:
        """Several blanks of one article, on lines where nothing at all is written."""
        text = self.template.document.text
        whole = [run for run in runs if not self._shares_a_line(run[0].slot)]
        part = [answer for run in whole for answer in run]
        fields = sum(answer.slot.unit not in ("月", "日") for answer in part)
        if fields < _LEAST_FIELDS or vocabulary.ARTICLE.search(
            text, part[0].slot.end, part[-1].slot.start
        ):
            return []
        return [] if any(self._is_indispensable(answer.slot) for answer in part) else part

    def _shares_a_line(self, slot: Slot) -> bool:
        document = self.template.document
        line = line_start(document.text, slot.start), line_end(document.text, slot.end)
        return bool(slot.only_if or slot.option) or self.answers.any_given(
            slots_in(self.template.slots, *line)
        )

    def _is_indispensable(self, slot: Slot) -> bool:
        """Marked by the clerk, or a party, price or term that is given nowhere else."""
        label = vocabulary.bare_label(squeeze(slot.label))
        if _INCIDENTAL.search(label) and not slot.marked:
            return False
        if vocabulary.PARTY.fullmatch(label) or slot.type in (ValueType.NAME, ValueType.COMPANY):
            alike = [one for one in self.template.slots if one.label == slot.label]
        elif essential := _ESSENTIAL.search(label):
            alike = [
                one
                for one in self.template.slots
                if essential[0] in one.label and (one.unit == slot.unit or not one.unit)
            ]
        else:
            return slot.marked
        return slot.marked or not self.answers.any_given(alike)

    def _in_use(self, group: Sequence[Slot]) -> bool:
        if id(group) not in self._used:
            self._used[id(group)] = self.answers.any_given(group)
        return self._used[id(group)]

    @cached_property
    def _used(self) -> dict[int, bool]:
        return {}

    def _may_be_chosen(self, option: Option) -> bool:
        return option.number in self.answers.chosen(Question((), chooser=option.chooser))

    def _chosen_by_deleting(self, slot: Slot) -> bool:
        boxes = [self.answers.by_slot.get(box) for box in slot.unless if box.shape is Shape.BOX]
        return slot.shape is Shape.BOX and any(box and not box.own for box in boxes)

    @cached_property
    def mostly_filled(self) -> bool:
        required = [one for one in self.answers if one.slot.need is Need.REQUIRED]
        return 2 * sum(bool(one.text) for one in required) > len(required)

    @cached_property
    def _denied(self) -> list[Span]:
        """What follows from 不同意, 无 or a stroke, and the particulars of an unnamed agent."""
        text, spans = self.template.document.text, []
        for answer in self.answers:
            slot = answer.slot
            if slot.offered and re.fullmatch("不.*|[无否未]|没有", answer.words):
                sequel = _SEQUEL.match(text, slot.end)
                spans.append((slot.start, sequel.end() if sequel else slot.end))
            elif re.search("代理人|监护人", slot.label) and not answer.given:
                sequel = _PARTICULARS.match(text, slot.end)
                spans.append((slot.start, sequel.end() if sequel else slot.start))
            elif answer.text and not answer.given and slot.shape is not Shape.BOX:
                rest = _REST_OF_CLAUSE.match(text, slot.end)
                spans.append((slot.start, rest.end() if rest else slot.end))
        return spans

    @cached_property
    def _of_the_other_kind(self) -> set[Slot]:
        """A person has no legal representative, and a company has no identity card."""
        names = {letters(answer.words) for _, answer in named_parties(self.template, self.answers)}
        companies = sum(bool(vocabulary.ORGANISATION.search(name)) for name in names)
        spare, allowed = Counter[str](), set()
        for answer in self.answers:
            label = squeeze(answer.slot.label)
            if not answer.given and (theirs := vocabulary.FOR_ORGANISATIONS.search(label)):
                field, most = theirs[0], len(names) - companies
            elif not answer.given and re.search("身份证|性别|出生", label):
                field, most = label, companies
            else:
                continue
            spare[field] += 1
            if spare[field] <= most and len(names) > 1:
                allowed.add(answer.slot)
        return allowed

    def cannot_be_declined(self, answer: Answer) -> bool:
        """A stroke says that something does not apply, which cannot be said of everything."""
        slot, text = answer.slot, self.template.document.text
        masked = re.fullmatch("[x×*]{2,}", answer.words)
        if slot.shape is Shape.BOX or slot.offered or masked or not self.is_wanted(slot):
            return False
        label = vocabulary.bare_label(squeeze(slot.label))
        if slot.marked:
            return slot.need is Need.REQUIRED and not letters(answer.words)
        if self.template.lenient or slot.takes_terms or _INCIDENTAL.search(label):
            return False
        if option := self._option_around(slot):
            own = [
                one for one in slots_in(self.template.blanks, *option) if one.shape is not Shape.BOX
            ]
            return not self.answers.any_given(own) and slot is own[0]
        if self._is_indispensable(slot):
            return not slot.only_if
        sentence = slots_in(self.template.blanks, *sentence_around(text, slot.span))
        return (
            len(text) < SHORT_FORM
            and slot.shape in (Shape.RULE, Shape.PLACEHOLDER)
            and (not letters(answer.words) or slot.type in _ALWAYS_KNOWN)
            and not re.match(r"\s*[省市县区镇乡村街路号组室幢]", text[slot.end :])
            and (self.answers.any_given(sentence) or len(sentence) == 1)
        )

    def _option_around(self, slot: Slot) -> Span | None:
        options = (option for question in self.template.questions for option in question.options)
        return next(((start, end) for start, end in options if start <= slot.start <= end), None)


def _belong_together(template: Template, earlier: Answer, later: Answer) -> bool:
    between = template.document.text[earlier.slot.end : later.slot.start]
    if earlier.slot.need is not later.slot.need:
        return False
    if later.slot.need is Need.EXPECTED:
        return len(letters(squeeze(between))) <= _ONE_SECTION
    return "\n" not in between and bool(_ONE_BLANK.fullmatch(letters(squeeze(between))))


def _finding(template: Template, run: list[Answer]) -> Finding:
    first, last = run[0], run[-1]
    choice = len(run) == 1 and first.slot.shape is Shape.BOX
    unchosen = len(run) == 1 and first.slot.offered and first.slot.shape is Shape.PLACEHOLDER
    end = max(slot.end for slot in [last.slot, *(last.slot.unless if choice else ())])
    return Finding(
        FindingKind.UNFILLED,
        Reason.NOT_TICKED if choice else Reason.NOT_CHOSEN if unchosen else Reason.EMPTY,
        first.slot.need is Need.REQUIRED,
        quote(template.document.text, first.slot.span, PHRASE)
        if unchosen
        else _quote(template, run, end),
        "",
        (first.slot.start, end),
        (first.span[0], max(first.span[0], last.span[1])),
    )


def _quote(template: Template, run: list[Answer], end: int) -> str:
    """The blanks as the template prints them, in their phrase."""
    text, start = template.document.text, run[0].slot.start
    if run[0].slot.shape is Shape.CELL:
        return "、".join(dict.fromkeys(answer.slot.label for answer in run))[:_QUOTED]
    lead = re.split(r"[\n，。；_]|\s{3,}(?=\S\S)", text[max(start - 24, 0) : start])[-1]
    tail = re.split(r"[\n，。；_]|\s{2}|\S*[:：]", text[end : end + 12])[0]
    quoted, at = lead if letters(lead + tail) else run[0].slot.label, start
    for slot in (answer.slot for answer in run if answer.slot.shape is not Shape.BOX):
        quoted, at = quoted + text[at : slot.start] + "____", slot.end
    return " ".join((quoted + text[at:end] + tail).split())[:_QUOTED]
