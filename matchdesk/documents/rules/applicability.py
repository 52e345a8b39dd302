"""Which blanks apply to this applicant, judged by the other answers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.rules.people import named_parties
from matchdesk.documents.templates.slots import FormQuestion, Need, Shape, Slot, slots_in
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, sentence_around, squeeze
from matchdesk.text.document import Span

_SEQUEL = re.compile(r".*(?:\n(?!\s*[（(第]?[\d一二三四五六七八九十])[^\n:：]{1,14}[:：].*){0,4}")
_REST_OF_CLAUSE = re.compile(r"[^。；;\n:：]*")
_PARTICULARS = re.compile(
    r"(?:[\W_]*(?:证件类型[^\n，]*|职务|国籍|关系|户籍所在地|(?:居民)?身份证|证件?|护照|(?:营业)?执照"
    r"|其[他它](?=\W)|号码?|(?:联系|通[讯信]|单位|家庭)?(?:电话|手机|方式|[地住]址|住所)|性别|传真"
    r"|邮政?编码?|(?:电子)?邮箱))*[\W_]*"
)
_LEADS_TO_A_BLANK = re.compile(r"(?!其[他它])\w{1,8}[】，]+(?:\w{0,4}号码?[:：]|为)")
_INCIDENTAL = re.compile(
    "费$|[押定订证约]金|预付|贷款|[丙丁]方|第三|保[证险]|曾用名|附属|免租|赠送"
)
_ESSENTIAL = re.compile(
    "租金|价[款格]|总[价额]|单价|报酬|合计|合同金额|收费标准|建筑面积|[坐座]落"
    "|(?:签[订约]|交[货付房车])(?:时间|日期|地点)|(?:租赁|合同|服务|有效)期"
    "|(?:服务|施工|工程|履行)(?:场所)?地[址点]"
)
_MINOR_LEVEL = re.compile(r"[路街道巷弄组栋幢座]|单元|小区|号楼|阳台")
_LEVEL = re.compile(rf"[市区县镇乡村号室]|{_MINOR_LEVEL.pattern}")
_MOBILE = re.compile("手机|移动")
_LEAD = 30  # characters
_FIELDS = 60  # characters that span a field or two
_ALWAYS_KNOWN = (ValueType.NAME, ValueType.IDENTITY, ValueType.ADDRESS, ValueType.SEX)


@dataclass(frozen=True)
class Applicability:
    template: Template
    answers: Answers
    _used: dict[int, bool] = field(default_factory=dict)

    def is_wanted(self, slot: Slot) -> bool:
        answered = self.answers.any_given if slot.option else self.answers.any_filled
        return (
            slot.need is not Need.OPTIONAL
            and not answered(slot.unless)
            and not self._chosen_by_deleting(slot)
            and not self._only_words_a_stroke(slot)
            and (slot.marked or self._applies(slot))
        )

    def is_indispensable(self, slot: Slot) -> bool:
        """Marked by the clerk, or a party, price or term that is given nowhere else."""
        label = vocabulary.bare_label(squeeze(slot.label))
        if slot.marked or self.is_incidental(slot):
            return slot.marked
        named = slot.type in (ValueType.NAME, ValueType.COMPANY) and len(self._parties) < 2
        # A word such as 原告 that the contract never uses again names none of its parties.
        party = vocabulary.PARTY.fullmatch(label) and (
            label[0] in "甲乙"
            or not self.template.is_contract
            or self.template.letters.count(label) > 1
        )
        if named or party:
            alike = [one for one in self.template.slots if one.label == slot.label]
        elif slot.unit != "%" and (essential := _ESSENTIAL.search(label)):
            labelled = (one for one in self.template.slots if essential[0] in one.label)
            alike = [one for one in labelled if one.unit in (slot.unit, "")]
        else:
            return False
        return not self.answers.any_given(alike)

    def is_incidental(self, slot: Slot) -> bool:
        """Its sentence is about something that many do without, such as a deposit or a loan."""
        text = self.template.document.text
        lead = text[sentence_around(text, slot.span)[0] : slot.start].rpartition("；")[2]
        return bool(_INCIDENTAL.search(slot.label) or _INCIDENTAL.search(lead[-_LEAD:]))

    def is_in_a_chosen_option(self, slot: Slot) -> bool:
        """Of a blank that is wanted."""
        ticked = (group for group in slot.only_if if len(group) == 1)
        return bool(slot.option) or any(group[0].shape is Shape.BOX for group in ticked)

    def cannot_be_declined(self, answer: Answer) -> bool:
        """A stroke says that something does not apply, which cannot be said of everything."""
        slot, text = answer.slot, self.template.document.text
        masked = re.fullmatch("[x×*]{2,}", answer.words)
        if slot.shape is Shape.BOX or slot.offered or masked or not self.is_wanted(slot):
            return False
        if slot.marked:
            return slot.need is Need.REQUIRED and not letters(answer.words)
        if self.template.lenient or slot.takes_terms or self.is_incidental(slot):
            return False
        if option := self._option_around(slot):
            blanks = slots_in(self.template.blanks, *option)
            own = [one for one in blanks if one.shape is not Shape.BOX]
            return not self.answers.any_given(own) and slot is own[0]
        if self.is_indispensable(slot):
            return not slot.only_if
        sentence = slots_in(self.template.blanks, *sentence_around(text, slot.span))
        return (
            self.template.is_short
            and slot.shape in (Shape.RULE, Shape.PLACEHOLDER)
            and (not letters(answer.words) or slot.type in _ALWAYS_KNOWN)
            and not re.match("[省市县区镇乡村街路号组室幢]", slot.followed_by)
            and (self.answers.any_given(sentence) or len(sentence) == 1)
        )

    @cached_property
    def mostly_filled(self) -> bool:
        asked = [one for one in self.answers if one.slot.need is Need.REQUIRED]
        wanted = [one for one in asked if one.text or self.is_wanted(one.slot)]
        return 2 * sum(bool(one.text) for one in wanted) > len(wanted)

    def _applies(self, slot: Slot) -> bool:
        option = slot.option
        return (
            all(self._in_use(group) for group in slot.only_if)
            and (
                not option
                or option.number in self.answers.chosen(FormQuestion((), (), option.chooser))
            )
            and not any(start < slot.start <= end for start, end in self._denied)
            and slot not in self._of_the_other_kind
            and not self._given_by_both_parties(slot)
            and not self._is_a_spare_level(slot)
            and not self._is_a_second_phone(slot)
        )

    def _in_use(self, group: Sequence[Slot]) -> bool:
        if id(group) not in self._used:
            self._used[id(group)] = self.answers.any_given(group)
        return self._used[id(group)]

    def _chosen_by_deleting(self, slot: Slot) -> bool:
        boxes = [self.answers.by_slot.get(box) for box in slot.unless if box.shape is Shape.BOX]
        return slot.shape is Shape.BOX and any(box and not box.own for box in boxes)

    def _only_words_a_stroke(self, slot: Slot) -> bool:
        """□车库□车位，编号：× says that there is neither."""
        if slot.shape is not Shape.BOX or slot.marked or not slot.unless:
            return False
        text, last = self.template.document.text, slot.unless[-1]
        lead = _LEADS_TO_A_BLANK.match(text, last.end)
        blanks = slots_in(self.template.blanks, last.end, lead.end()) if lead else ()
        answer = self.answers.by_slot.get(blanks[0]) if blanks else None
        return bool(answer and answer.text and not answer.given)

    def _is_a_spare_level(self, slot: Slot) -> bool:
        """No address has every one of __路__街__巷__号__栋__单元."""
        if not _MINOR_LEVEL.match(slot.followed_by):
            return False
        sentence = sentence_around(self.template.document.text, slot.span)
        levels = slots_in(self.template.blanks, *sentence)
        return self.answers.any_given([one for one in levels if _LEVEL.match(one.followed_by)])

    def _is_a_second_phone(self, slot: Slot) -> bool:
        """One of 电话 and 手机 is enough."""
        near = slots_in(self.template.slots, slot.start - _FIELDS, slot.end + _FIELDS)
        phones = [one for one in near if one.type is slot.type is ValueType.PHONE]
        mobile = bool(_MOBILE.search(slot.label))
        return self.answers.any_given(
            [p for p in phones if bool(_MOBILE.search(p.label)) != mobile]
        )

    def _given_by_both_parties(self, slot: Slot) -> bool:
        """A contract asks again for an address or a telephone, under the signatures."""
        return (
            self.template.is_contract
            and slot.type in (ValueType.PHONE, ValueType.ADDRESS)
            and sum(one.given and one.slot.label == slot.label for one in self.answers) > 1
        )

    @cached_property
    def _denied(self) -> list[Span]:
        """What follows from 不同意, 无 or a stroke, and the particulars of an unnamed agent."""
        spans = []
        for answer in self.answers:
            slot = answer.slot
            if slot.offered and re.fullmatch("不.*|[无否未]|没有", answer.words):
                sequel = _SEQUEL
            elif (
                re.search("代理人|监护人|共有人|配偶|担保[人方]|保证人", slot.label)
                and not answer.given
            ):
                sequel = _PARTICULARS
            elif answer.text and not answer.given and slot.shape is not Shape.BOX:
                sequel = _REST_OF_CLAUSE
            else:
                continue
            if match := sequel.match(self.template.document.text, slot.end):
                spans.append((slot.start, match.end()))
        return spans

    @cached_property
    def _parties(self) -> set[str]:
        return {letters(answer.words) for _, answer in named_parties(self.template, self.answers)}

    @cached_property
    def _of_the_other_kind(self) -> set[Slot]:
        """A person has no legal representative, and a company has no identity card."""
        names = self._parties
        companies = sum(bool(vocabulary.ORGANISATION.search(name)) for name in names)
        spare, allowed = Counter[str](), set()
        for answer in self.answers:
            label = squeeze(answer.slot.label)
            if not answer.given and (theirs := vocabulary.FOR_ORGANISATIONS.search(label)):
                asked, most = theirs[0], len(names) - companies
            elif not answer.given and re.search("身份证|性别|出生", label):
                asked, most = label, companies
            else:
                continue
            spare[asked] += 1
            if spare[asked] <= most and len(names) > 1:
                allowed.add(answer.slot)
        return allowed

    def _option_around(self, slot: Slot) -> Span | None:
        options = (option for question in self.template.questions for option in question.options)
        return next(((start, end) for start, end in options if start <= slot.start <= end), None)
