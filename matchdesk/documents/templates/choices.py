"""Slots that depend on each other: tick boxes, the blanks of an option, and alternatives."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter

from matchdesk.documents.templates.slots import Need, Option, Shape, Slot
from matchdesk.documents.wording import line_end, squeeze

_FURTHEST_OPTION = 300  # characters from one box to the next of the same question
_LONGEST_OPTION_NAME = 14
_NEW_TOPIC = re.compile(r"\n\s*(?:第.{1,4}[条章]|[一二三四五六七八九十]+、)")
_CHOOSE_BY_NUMBER = re.compile(r"\s*[）)]?\s*[种项款]")
_ITEM = re.compile(r"(?<![^\s；;。：:])[（(]?(\d|[一二三四五六七八九])[.．、）)](?!\d)")


def link_choices(text: str, slots: Sequence[Slot]) -> None:
    for question in _questions(text, [slot for slot in slots if slot.shape is Shape.BOX]):
        _link_question(text, question, slots)
    for slot, following in pairwise(slots):
        between = squeeze(text[slot.end : following.start][:80])
        if re.fullmatch(r"\w{0,3}[(,]?或者?\w{0,8}:?", between):
            slot.unless, following.unless = [*slot.unless, following], [*following.unless, slot]
    for slot in slots:
        if text[max(slot.start - 3, 0) : slot.start].rstrip("（( ").endswith("第"):
            _link_numbered_options(text, slot, slots)


def _questions(text: str, boxes: list[Slot]) -> list[list[Slot]]:
    questions: list[list[Slot]] = []
    for box in boxes:
        if questions and _continues(text, questions[-1], box):
            questions[-1].append(box)
        else:
            questions.append([box])
    return questions


def _continues(text: str, question: list[Slot], box: Slot) -> bool:
    between = text[question[-1].end : box.start]
    if len(between) > _FURTHEST_OPTION or _NEW_TOPIC.search(between):
        return False
    if "\n" not in between:
        return not re.search(r"[:：][^\s_]{0,4}\s?$", between)
    *above, lead = map(squeeze, between.split("\n"))
    complete = len(question) > 1 and "\n" not in text[question[0].end : question[-1].start]
    if complete and any(above[1:]):
        return False
    if re.match(r"\(?[一二三四五六七八九十]+[),]\w", lead):
        return False
    return (
        len(lead) <= _LONGEST_OPTION_NAME
        and ":" not in lead
        and (len(above) == 1 or not re.search(r"(?:下列|以下|如下|是否).*:$", above[-1]))
    )


def _link_question(text: str, boxes: list[Slot], slots: Sequence[Slot]) -> None:
    first, last = boxes[0], boxes[-1]
    if len(boxes) > 1:
        for box in boxes:
            box.label = first.label
        either_or = len(boxes) == 2 and "\n" not in text[first.end : last.start]
        first.need, first.unless = Need.REQUIRED if either_or else Need.EXPECTED, boxes
    ends = [box.start for box in boxes[1:]] + [_end_of_option(text, last)]
    for box, end in zip(boxes, ends, strict=True):
        line_start = text.rfind("\n", 0, box.start) + 1
        heads_its_line = box.start - line_start <= _LONGEST_OPTION_NAME
        if not heads_its_line or text[box.start - 1] == "【":  # then it rules no lines below
            end = min(end, _end_of_option(text, box))
        for slot in _between(slots, box.end, end):
            if slot not in boxes:
                slot.only_if = [box]


def _end_of_option(text: str, box: Slot) -> int:
    """An option runs to the end of its sentence, or of the bracket around it."""
    line = text[box.end : line_end(text, box.end)]
    depth = 0
    for at, character in enumerate(line):
        depth += (character in "（(【") - (character in "）)】")
        if depth < 0 or (character == "。" and not depth):
            return box.end + at
    return box.end + len(line)


def _link_numbered_options(text: str, chooser: Slot, slots: Sequence[Slot]) -> None:
    """After 按第__种方式, only the chosen one of the numbered items is filled."""
    if not _CHOOSE_BY_NUMBER.match(text, chooser.end):
        return
    limit = _NEW_TOPIC.search(text, chooser.end)
    starts: list[int] = []
    for item in _ITEM.finditer(text, chooser.end, limit.start() if limit else len(text)):
        if item[1] not in (str(len(starts) + 1), "一二三四五六七八九"[len(starts) % 9]):
            break
        starts.append(item.start())
    if len(starts) < 2 or starts[0] - chooser.end > _FURTHEST_OPTION:
        return
    end = line_end(text, starts[-1])
    for start, stop in pairwise([*starts, end + 1]):
        for slot in _between(slots, start, stop - 1):
            slot.option = Option(chooser, starts.index(start) + 1, len(starts))


def _between(slots: Sequence[Slot], first: int, last: int) -> Sequence[Slot]:
    start = attrgetter("start")
    return slots[bisect_left(slots, first, key=start) : bisect_right(slots, last, key=start)]
