"""Findings about slots that were left empty."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.rules.people import named_parties
from matchdesk.documents.templates.finder import LONG_TEXT, SHORT_FORM
from matchdesk.documents.templates.slots import Need, Option, Question, Shape, Slot, slots_in
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import PHRASE, letters, quote, sentence_around, squeeze
from matchdesk.text.document import Span

_SEQUEL = re.compile(r".*(?:\n(?!\s*[（(第]?[\d一二三四五六七八九十])[^\n:：]{1,14}[:：].*){0,4}")
_PARTICULARS = re.compile(r"(?:[\s_＿，]*(?:职务|身份证号?码?|联系电话|关系)\s*[:：]?)+\s*")
_INCIDENTAL = re.compile("费$|[押定订证约]金|预付|[丙丁]方|第三|保证人|曾用名")
_ESSENTIAL = re.compile("租金|价款|总价|总额|报酬|合计|签[订约](?:时间|日期)")
_QUOTED = 120  # characters
_ONE_BLANK = 1  # letters between the parts of one blank, such as the 年 of a date
_ONE_SECTION = 25  # letters between the fields of a section that was skipped


def unfilled(template: Template, answers: Answers) -> Iterator[Finding]:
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
        for run in runs:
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
        )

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
        """What follows from 不同意 or 无, and the particulars of an agent who is not named."""
        text, spans = self.template.document.text, []
        for answer in self.answers:
            slot = answer.slot
            if slot.offered and re.fullmatch("不.*|[无否未]|没有", answer.words):
                sequel = _SEQUEL.match(text, slot.end)
                spans.append((slot.start, sequel.end() if sequel else slot.end))
            elif re.search("代理人|监护人", slot.label) and not answer.given:
                sequel = _PARTICULARS.match(text, slot.end)
                spans.append((slot.start, sequel.end() if sequel else slot.start))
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
        if vocabulary.PARTY.fullmatch(label) or slot.type in (ValueType.NAME, ValueType.COMPANY):
            alike = [one for one in self.template.slots if one.label == slot.label]
            return not self.answers.any_given(alike) and not slot.only_if
        if essential := _ESSENTIAL.search(label):
            alike = [one for one in self.template.slots if essential[0] in one.label]
            return not self.answers.any_given(alike)
        sentence = slots_in(self.template.blanks, *sentence_around(text, slot.span))
        return (
            len(text) < SHORT_FORM
            and slot.shape in (Shape.RULE, Shape.PLACEHOLDER)
            and not letters(answer.words)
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
    return "\n" not in between and len(letters(squeeze(between))) <= _ONE_BLANK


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
