"""Choices that cannot stand: options that exclude each other, or one that is not offered."""

import re
from collections.abc import Iterator
from itertools import combinations

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import Answer, Answers
from matchdesk.documents.findings import Finding, FindingKind, Reason
from matchdesk.documents.templates.choices import takes_one
from matchdesk.documents.templates.slots import FormQuestion, Slot
from matchdesk.documents.templates.template import Template
from matchdesk.documents.wording import (
    EMPTY_BOXES,
    PHRASE,
    TICKS,
    letters,
    letters_in,
    quote,
    sentence_around,
    squeeze,
)
from matchdesk.text.document import Document

_FORUMS = ("仲裁", "法院")
_TICKS = set(TICKS)
_BRACKETED = (
    re.compile(rf"[{TICKS}]?【[^【】\n]{{1,24}}】"),
    re.compile(rf"\w{{1,6}}[（(][ 　{TICKS}]{{1,6}}[）)]"),
    re.compile(rf"[（(][{TICKS}]?\w{{1,3}}[{TICKS}]?[）)]"),
)


def wrong_choices(template: Template, document: Document, answers: Answers) -> Iterator[Finding]:
    blank = template.document.text
    for question in template.questions:
        chosen = answers.chosen(question)
        if question.options and not question.chooser:
            yield from _both_ticked(blank, document, question, chosen, answers)
        elif question.chooser and (answer := _given(answers, question.chooser)):
            offered = range(1, len(question.options) + 1)
            lettered = re.fullmatch(r"\W?[a-h]\W?", answer.words)
            if not (chosen or lettered) or (offered and not set(chosen) <= set(offered)):
                yield _invalid(blank, answer, Reason.NOT_OFFERED)
            elif (question.single and len(chosen) > 1) or (
                offered
                and _both_forums([letters_in(blank, question.options[at - 1]) for at in chosen])
            ):
                yield _invalid(blank, answer, Reason.SEVERAL_CHOSEN)
    yield from _ticked_in_brackets(template, document)
    yield from _left_standing(template, document, answers)
    for answer in answers:
        if answer.slot.offered and answer.own and answer.text:
            standing = letters_in(document.text, answer.span).endswith("".join(answer.slot.offered))
            if standing and re.search(r"\d{3}", answer.text):
                yield _invalid(blank, answer, Reason.NOT_CHOSEN)
            elif reason := _fault_in_words(answer):
                yield _invalid(blank, answer, reason)
        elif answer.given and _names_both(answer, document):
            yield _invalid(blank, answer, Reason.SEVERAL_CHOSEN)


def _names_both(answer: Answer, document: Document) -> bool:
    """是/否 typed as an answer, or 国产、进口 beside the label 国产/进口."""
    start, end = answer.span
    start -= answer.text.startswith("/")  # the first may be printed
    both = re.fullmatch(r"(\w{1,4})[/,](\w{1,4})\.?", squeeze(document.text[start:end]))
    words = both.groups() if both else ()
    return bool(words) and (
        vocabulary.are_opposites(*words) or "/".join(words) in answer.slot.label
    )


def _given(answers: Answers, slot: Slot) -> Answer | None:
    answer = answers.by_slot.get(slot)
    return answer if answer and answer.given and answer.own else None


def _both_ticked(
    blank: str, document: Document, question: FormQuestion, chosen: list[int], answers: Answers
) -> Iterator[Finding]:
    for pair in combinations(chosen[:12], 2):
        names = [question.names[at - 1] for at in pair]
        texts = [letters_in(blank, question.options[at - 1]) for at in pair]
        opposed = vocabulary.are_opposites(*names) or names[1].startswith(f"不{names[0]}")
        if opposed or question.single or _both_forums(texts):
            first, last = (answers.by_slot[question.boxes[at - 1]] for at in pair)
            span = question.options[pair[0] - 1][0], question.options[pair[1] - 1][1]
            found = " ".join(f"☑{name}" for name in names)
            # Boxes on lines of their own may belong to two questions.
            between = blank[first.slot.start : last.slot.start]
            one_line = "\n" not in between + document.text[first.span[0] : last.span[0]]
            yield Finding(
                FindingKind.INVALID,
                Reason.SEVERAL_CHOSEN,
                opposed and one_line and not document.printed,
                quote(blank, span, PHRASE),
                found,
                span,
                (first.span[0], max(first.span[0], last.span[1])),
            )
            return


def _ticked_in_brackets(template: Template, document: Document) -> Iterator[Finding]:
    """Options with no boxes: 【√已】【未】, and 按月（√）、按季（ ）."""
    blank, text = template.document.text, document.text
    for option in _BRACKETED:
        for run in re.finditer(rf"(?:{option.pattern}[ 　、/]*){{2,}}", text):
            options = [one[0] for one in option.finditer(run[0])]
            names = [letters(squeeze(one)) for one in options]
            ticked = [name for name, one in zip(names, options, strict=True) if set(one) & _TICKS]
            if len(ticked) < 2:
                continue
            printed = re.search(r"[^\w\n□☐]*".join(map(re.escape, "".join(names))), blank)
            opposed = any(vocabulary.are_opposites(*two) for two in combinations(ticked, 2))
            if printed and (opposed or takes_one(text, run.span(), names)):
                yield Finding(
                    FindingKind.INVALID,
                    Reason.SEVERAL_CHOSEN,
                    False,
                    quote(blank, printed.span(), PHRASE),
                    quote(text, run.span()),
                    printed.span(),
                    run.span(),
                )


def _left_standing(template: Template, document: Document, answers: Answers) -> Iterator[Finding]:
    """【已】【未】 or 方式：【现金】【转账】, with nothing ticked or deleted."""
    blank, text = template.document.text, document.text
    for run in re.finditer(r"(?:【[^【】\n]+】[ 　]*){2,}", text):
        start, end = sentence_around(text, run.span())
        names = [letters(squeeze(one)) for one in run[0].split("】")[:-1]]
        within = [one for one in answers if start <= one.span[0] <= end]
        if re.search(f"[{TICKS}{EMPTY_BOXES}]", text[start:end]) or any(
            one.given and run.start() <= one.span[0] < run.end() for one in within
        ):
            continue
        opposed = len(names) == 2 and vocabulary.are_opposites(*names)
        declined = within and not any(one.given for one in within)
        whole = text[: run.start()].rstrip().endswith("：") and not text[run.end() : end].strip(
            "； "
        )
        printed = re.search(r"[\W_]*".join(map(re.escape, "".join(names[:2]))), blank)
        if printed and (whole or (opposed and not declined)):
            quoted = quote(text, run.span(), PHRASE)
            yield Finding(
                FindingKind.UNFILLED,
                Reason.NOT_CHOSEN,
                False,
                quoted,
                "",
                printed.span(),
                run.span(),
            )


def _both_forums(options: list[str]) -> bool:
    """A dispute goes to arbitration or to court, never to both."""
    named = {tuple(forum in option for forum in _FORUMS) for option in options}
    return named >= {(True, False), (False, True)}


def _fault_in_words(answer: Answer) -> Reason | None:
    offered, written = answer.slot.offered, letters(answer.words)
    if re.search(r"[\da-z]{3}", written):
        return None  # the choice stands beside a number's blank, and not for it
    if not written:
        return Reason.NOT_OFFERED if "□" in answer.words else None
    if len(offered) > 2 or not vocabulary.are_opposites(*offered):
        return None  # a list such as 年/季/月 is often added to
    rest = re.sub("|".join(sorted(offered, key=len, reverse=True)), "", written, count=1)
    if rest in offered:
        return Reason.SEVERAL_CHOSEN
    same = {"没有", "未", "不", "性", "的", "无", "有", "是", "否"}
    return None if not rest or rest in same else Reason.NOT_OFFERED


def _invalid(blank: str, answer: Answer, reason: Reason) -> Finding:
    span = answer.slot.span
    expected = quote(blank, span, 2 * PHRASE)
    return Finding(FindingKind.INVALID, reason, False, expected, answer.text, span, answer.span)
