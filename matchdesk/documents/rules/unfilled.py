"""Findings about slots that were left empty."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Excuse, Excused, Finding, FindingKind, Reason
from matchdesk.documents.rules.applicability import Applicability
from matchdesk.documents.templates.slots import Need, Shape, Slot
from matchdesk.documents.templates.template import Template
from matchdesk.documents.wording import PHRASE, letters, quote, squeeze

_Run = list[Answer]  # empty blanks that make one finding

_QUOTED = 120  # characters
_ONE_BLANK = re.compile(".?|日起?[至到]|元?[大小]写|元?整?人民币")  # between the parts of a value
_ONE_SECTION = 25  # letters between the fields of a section that was skipped
_FEW_BLANKS = 20  # among more, some are always for other people's cases
_MOST_ARTICLES = 1  # that may begin within a part that does not apply


def unfilled(template: Template, answers: Answers) -> Iterator[Finding | Excused]:
    applicability = Applicability(template, answers)
    for answer in answers:
        if (
            answer.text
            and not answer.given
            and answer.own
            and applicability.cannot_be_declined(answer)
        ):
            finding = _finding(template, [answer])
            yield replace(finding, reason=Reason.STRUCK_OUT, sure=False, found=answer.text)
    stretches = _stretches(applicability)
    for runs in stretches:
        if template.is_contract and applicability.mostly_filled:
            alone = len(stretches) == len(runs) == 1 and len(template.blanks) <= _FEW_BLANKS
            yield from _in_a_contract(applicability, runs, alone)
        else:
            yield from (_finding(template, run) for run in runs)
    drawn = [answer for answer in answers if answer.slot.shape not in (Shape.ROOM, Shape.FREE)]
    if drawn and not any(answer.text for answer in answers):
        slot, span = drawn[0].slot, drawn[0].span
        sure = any(answer.slot.need is not Need.OPTIONAL for answer in drawn)
        yield Finding(
            FindingKind.UNFILLED, Reason.BLANK_FORM, sure, slot.label, "", slot.span, span
        )


def _stretches(applicability: Applicability) -> list[list[_Run]]:
    """The wanted blanks that are empty, cut wherever something is filled in between them."""
    stretches: list[list[_Run]] = [[]]
    for answer in applicability.answers:
        runs = stretches[-1]
        if answer.text:
            stretches.append([])
        elif applicability.is_wanted(answer.slot):
            if runs and _belong_together(applicability.template, runs[-1][-1], answer):
                runs[-1].append(answer)
            else:
                runs.append([answer])
    return [runs for runs in stretches if runs]


def _in_a_contract(
    applicability: Applicability, runs: list[_Run], alone: bool
) -> Iterator[Finding | Excused]:
    """A model contract provides for many cases. One blank is forgotten, but several are unused."""
    template, text = applicability.template, applicability.template.document.text
    empty = [answer.slot for run in runs for answer in run]
    values = 1 + sum(not _is_one_value(template, *pair) for pair in pairwise(empty))
    articles = vocabulary.ARTICLE.findall(text, empty[0].end, empty[-1].start)
    for run in runs:
        finding, slot = _finding(template, run), run[0].slot
        if slot.shape is Shape.BOX:
            single = any(one.single and slot in one.boxes for one in template.questions)
            unused = applicability.is_incidental(slot) or (values > 1 and not single)
        else:
            in_one_part = len(articles) <= _MOST_ARTICLES or bool(slot.only_if)
            unused = values > 1 and in_one_part and not applicability.is_in_a_chosen_option(slot)
        if any(applicability.is_indispensable(answer.slot) for answer in run):
            yield finding
        elif unused:
            spans = finding.in_template, finding.in_upload
            yield Excused(Excuse.NOT_APPLICABLE, finding.expected, "", *spans)
        else:
            yield replace(finding, sure=finding.sure and alone and slot.shape is not Shape.BOX)


def _is_one_value(template: Template, earlier: Slot, later: Slot) -> bool:
    between = template.document.text[earlier.end : later.start]
    return "\n" not in between and bool(_ONE_BLANK.fullmatch(letters(squeeze(between))))


def _belong_together(template: Template, earlier: Answer, later: Answer) -> bool:
    between = template.document.text[earlier.slot.end : later.slot.start]
    if earlier.slot.need is not later.slot.need:
        return False
    if later.slot.need is Need.EXPECTED:
        return len(letters(squeeze(between))) <= _ONE_SECTION
    return _is_one_value(template, earlier.slot, later.slot)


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
