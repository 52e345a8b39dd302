"""Findings about slots that were left empty."""

import re
from collections.abc import Iterator

from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.templates.slots import Need, Option, Shape
from matchdesk.documents.templates.template import Template
from matchdesk.documents.wording import letters, squeeze
from matchdesk.text.numerals import whole_number

_QUOTED = 120  # characters
_ONE_BLANK = 1  # letters between the parts of one blank, such as the 年 of a date
_ONE_SECTION = 25  # letters between the fields of a section that was skipped


def unfilled(template: Template, answers: Answers) -> Iterator[Finding]:
    runs: list[list[Answer]] = []
    unbroken = False
    for answer in answers:
        if answer.text:
            unbroken = False
        elif _is_wanted(answer, answers):
            if unbroken and _belong_together(template, runs[-1][-1], answer):
                runs[-1].append(answer)
            else:
                runs.append([answer])
            unbroken = True
    yield from (_finding(template, run) for run in runs)
    drawn = [answer for answer in answers if answer.slot.shape not in (Shape.ROOM, Shape.FREE)]
    if drawn and not any(answer.text for answer in answers):
        first = drawn[0]
        label = first.slot.label
        yield Finding(
            FindingKind.UNFILLED,
            Reason.BLANK_FORM,
            bool(runs),
            label,
            "",
            first.slot.span,
            first.span,
        )


def _is_wanted(answer: Answer, answers: Answers) -> bool:
    slot = answer.slot
    return (
        slot.need is not Need.OPTIONAL
        and (not slot.only_if or answers.any_filled(slot.only_if))
        and not answers.any_filled(slot.unless)
        and (not slot.option or _may_be_chosen(slot.option, answers))
    )


def _may_be_chosen(option: Option, answers: Answers) -> bool:
    choice = answers.by_slot.get(option.chooser)
    number = whole_number(squeeze(choice.text)[:9]) if choice else 0
    return number == option.number or number > option.of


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
    end = max(slot.end for slot in [last.slot, *(last.slot.unless if choice else ())])
    return Finding(
        FindingKind.UNFILLED,
        Reason.NOT_TICKED if choice else Reason.EMPTY,
        first.slot.need is Need.REQUIRED,
        _quote(template, run, end),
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
