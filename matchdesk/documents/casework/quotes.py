"""A finding in words that an applicant can follow: its place in the form, and whole sentences."""

import re
from typing import NamedTuple

from matchdesk.documents.cases import plain
from matchdesk.documents.findings import Finding, FindingKind
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Document, Part, PlaceKind, Span

_COUNT = "[零〇一二三四五六七八九十百0-9０-９ ]"
_ARTICLE = re.compile(rf"\s*(第{_COUNT}{{1,7}}条|附\s*[件录表]\s*{_COUNT}{{0,3}}(?=[\s:：]|$))")
_SECTION = re.compile(rf"\s*([一二三四五六七八九十]{{1,3}}、|第{_COUNT}{{1,5}}(?:章|部分))")
_TITLE = re.compile(r"[\s:：、.．]*([^\s_＿，。；：:（(]{2,16})(?:\s*[:：]|\s*$|\s{2}|\s(?=\w{4}))")
_STOPS = "。；！？;"
_REACH = 120  # characters on either side, where a sentence does not end
_LONGEST = 400
_DRAWN = (Shape.RULE, Shape.GAP, Shape.LABEL)
_BLANK = "\0"


class Quote(NamedTuple):
    place: str  # such as 第三条，租金; empty where the form has no heading or label
    wording: str  # the template's sentence
    written: str  # the upload's; empty if all of it is missing
    after: str = ""  # the words before it, where there is no `place`


def quote(finding: Finding, template: Template, upload: Document) -> Quote:
    form = template.document
    start, end = _sentence(form, finding.in_template)
    wording = form.text[start:end]
    for slot in reversed(template.slots):
        if slot.shape in _DRAWN and start <= slot.start and slot.end <= end:
            wording = wording[: slot.start - start] + _BLANK + wording[slot.end - start :]
    first, last = _sentence(upload, finding.in_upload)
    whole = plain(form.text[start:end]) == plain(form.text[slice(*finding.in_template)])
    if whole and finding.kind is FindingKind.MISSING:
        first = last = finding.in_upload[0]
    aside = finding.where.kind in (PlaceKind.MARGIN, PlaceKind.NOTE)
    place = "" if aside else _place(finding, template)
    before = upload.text[max(first - _REACH, 0) : first].strip().rpartition("\n")[2]
    return Quote(
        place,
        _tidy(wording, form, unnumbered=first < last).replace(_BLANK, "____"),
        _tidy(re.sub("[_＿]+", " ", upload.text[first:last]), upload),
        "" if place or aside else re.split("[，。；](?=.{4})", _tidy(before, upload))[-1][-20:],
    )


def _place(finding: Finding, template: Template) -> str:
    start, end = finding.in_template
    number, title = _heading(template.document, template.document.line_at(start))
    if finding.kind in (FindingKind.UNFILLED, FindingKind.INVALID):
        slots = (s for s in template.blanks if s.start <= end and start <= s.end)
        title = next((s.label for s in slots if 1 < len(s.label) <= 16), title)
    return "，".join(filter(None, [number, title]))


def _heading(form: Document, line: int) -> tuple[str, str]:
    """The article that a line belongs to, or else its section: the number and the title."""
    if form.blocks[line].part in (Part.MARGIN, Part.NOTE):
        return "", ""
    above = [block.number + block.text for block in reversed(form.blocks[: line + 1])]
    for pattern in _ARTICLE, _SECTION:
        for text in above:
            if found := pattern.match(text):
                title = _TITLE.match(text, found.end())
                number, named = "".join(found[1].split()), title[1] if title else ""
                if number.endswith("、"):  # 三、 says nothing without its title
                    return (number + named) * bool(named), ""
                return number, named
    return "", ""


def _sentence(document: Document, span: Span) -> Span:
    """On a printed page a sentence runs on over the end of a line, if that line is full."""
    text, (start, end) = document.text, span

    def stops_at(at: int) -> bool:
        if text[at] != "\n":
            return text[at] in _STOPS
        return not document.block_at(at).wraps

    first, last = max(start - _REACH, 0), min(end + _REACH, len(text))
    before = next((at + 1 for at in range(start - 1, first - 1, -1) if stops_at(at)), first)
    after = next((at + 1 for at in range(max(start, end - 1), last) if stops_at(at)), last)
    return before, after


def _tidy(text: str, document: Document, *, unnumbered: bool = True) -> str:
    """The place already names the article."""
    if unnumbered and (number := _ARTICLE.match(text)) and len(text[number.end() :].strip()) > 1:
        text = text[number.end() :]
    text = " ".join((text.replace("\n", "") if document.printed else text).split())
    text = re.sub(r"(?<=[^\x01-\x7f]) | (?=[^\x01-\x7f])", "", text).rstrip("；;")
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 60]}……{text[-50:]}"
