"""Headers, footers and notes, which are compared line by line, apart from the text."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from matchdesk.documents import vocabulary
from matchdesk.documents.findings import Excuse, Excused, Finding, FindingKind, Reason
from matchdesk.documents.templates.template import Template, margins
from matchdesk.documents.wording import letters, letters_in, quote, squeeze
from matchdesk.text.document import Document, Part

_PAGE_NUMBER = re.compile(r"第?\d*页|共\d+页|page\d*|of\d+|^[\divx]+$")
_ALIKE = 70  # per cent


def in_margins(template: Template, document: Document) -> Iterator[Finding | Excused]:
    blank, text = template.document.text, document.text
    ours = {span: _words(blank[slice(*span)]) for span in margins(template.document)}
    theirs = {span: _words(text[slice(*span)]) for span in margins(document)}
    if not (ours or theirs):
        return
    known, present = template.letters + "".join(ours.values()), letters(squeeze(text))
    gone = {span: words for span, words in ours.items() if words not in present}
    seen: set[str] = set()
    for span, words in theirs.items():
        if words in known or words in seen:
            continue
        seen.add(words)
        found = quote(text, span)
        model = max(ours, key=lambda one: fuzz.ratio(ours[one], words), default=None)
        grave = bool(vocabulary.WAIVER.search(words) or vocabulary.CLAUSE.search(words))
        filled = [one for one in ours if ours[one] and _is_filled_in(blank[slice(*one)], words)]
        if filled and not grave:
            gone.pop(filled[0], None)
        elif model in gone and fuzz.ratio(ours[model], words) >= _ALIKE:
            del gone[model]
            expected, sure = quote(blank, model), not document.printed
            yield Finding(FindingKind.CHANGED, Reason.WORDING, sure, expected, found, model, span)
        else:
            sure = grave or document.block_at(span[0]).part is Part.NOTE
            yield Finding(FindingKind.ADDED, Reason.MARGIN, sure, "", found, (0, 0), span)
    end = len(text), len(text)
    for span in gone:
        if template.document.block_at(span[0]).part is Part.NOTE:
            expected, sure = quote(blank, span), not document.printed
            yield Finding(FindingKind.MISSING, Reason.WORDING, sure, expected, "", span, end)
        elif letters_in(blank, span) not in present:
            yield Excused(Excuse.MARGIN, quote(blank, span), "", span, end)


def _words(line: str) -> str:
    return _PAGE_NUMBER.sub("", letters(squeeze(line)))


def _is_filled_in(blank_line: str, words: str) -> bool:
    """A header may have a blank of its own, such as 合同编号：."""
    parts = [_words(part) for part in re.split(r"[:：_＿]+|\s{3,}", blank_line)]
    return len(parts) > 1 and bool(re.fullmatch(".{0,30}".join(parts), words))
