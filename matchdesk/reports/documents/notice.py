"""The 一次性告知书: everything that one applicant must fix, as a Word file to edit and send."""

import re
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path, PurePosixPath
from xml.sax.saxutils import escape

from matchdesk.documents.findings import DocumentVerdict, Finding, FindingKind, Reason
from matchdesk.documents.review import Case, CheckedFile
from matchdesk.files import replacing
from matchdesk.language import tr

_OFFICE = "http://schemas.openxmlformats.org"
_PACKAGE = {
    "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.'
    'relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/'
    'vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships">'
    f'<Relationship Id="r1" Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument" '
    'Target="word/document.xml"/></Relationships>',
}
_A4 = (
    '<w:sectPr><w:pgSz w:w="11906" w:h="16838"/>'
    '<w:pgMar w:top="1700" w:right="1500" w:bottom="1600" w:left="1600"/></w:sectPr>'
)
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def write_notice(path: Path, case: Case, today: date) -> None:
    body = "".join(_paragraphs(case, today)) + _A4
    document = f'<w:document xmlns:w="{_OFFICE}/wordprocessingml/2006/main"><w:body>{body}'
    parts = _PACKAGE | {"word/document.xml": f"{document}</w:body></w:document>"}
    with replacing(path) as draft, zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>{xml}')


def _sections(case: Case) -> list[tuple[str, Sequence[str]]]:
    """Headings with their items. A doubtful finding is listed only once it is accepted."""
    sections = [
        (tr("Documents still to be handed in"), [_title(name) for name in case.missing]),
        *((file.name, _corrections(file)) for file in case.files),
        (
            tr("Details that differ between the documents"),
            [conflict.describe() for conflict in case.conflicts],
        ),
    ]
    return [(heading, items) for heading, items in sections if items]


def _paragraphs(case: Case, today: date) -> Iterator[str]:
    yield _paragraph(tr("Notice of All Corrections Needed"), "center", size=22, font="黑体")
    yield _paragraph(tr("To {applicant}:", applicant=PurePosixPath(case.name).name or "________"))
    yield _paragraph(
        tr(
            "We have examined the documents that you handed in for {matter}. Please correct all "
            "of the following, and hand them in again by ____________.",
            matter=case.matter or "________",
        ),
        indent=True,
    )
    for number, (heading, items) in enumerate(_sections(case), 1):
        yield _paragraph(f"{number}. {heading}", indent=True, font="黑体")
        for place, item in enumerate(items, 1):
            yield _paragraph(f"({place}) {item}", indent=True)
    yield _paragraph("")
    yield _paragraph(tr("Contact: ____________    Phone: ____________"), indent=True)
    yield _paragraph("")
    yield _paragraph(tr("Office (seal): ____________"), "right")
    dated = tr("{year}-{month}-{day}", year=today.year, month=today.month, day=today.day)
    yield _paragraph(dated, "right")


def _corrections(file: CheckedFile) -> list[str]:
    if file.verdict is DocumentVerdict.PASS:
        return []
    items = [_correction(fault) for fault in file.faults]
    if file.verdict is DocumentVerdict.UNREADABLE:
        items.append(tr("We could not read this file. Please send a clear copy with no password."))
    if file.own_verdict is DocumentVerdict.FAIL:
        items += [file.note] if file.note else [] if items else ["________"]
    return items


def _correction(fault: Finding) -> str:
    quoted = {"where": fault.where.describe(), "expected": fault.expected, "found": fault.found}
    if fault.reason is Reason.BLANK_FORM:
        return tr("The form is blank. Please fill it in.")
    return {
        FindingKind.UNFILLED: tr("{where}: please fill in “{expected}”.", **quoted),
        FindingKind.CHANGED: tr(
            "{where}: “{found}” must read “{expected}”, as in the template.", **quoted
        ),
        FindingKind.MISSING: tr("{where}: please restore the wording “{expected}”.", **quoted),
        FindingKind.ADDED: tr("{where}: please remove the added wording “{found}”.", **quoted),
        FindingKind.INVALID: tr(
            "{where}: please check “{found}”. {reason}.", reason=fault.reason.describe(), **quoted
        ),
    }[fault.kind]


def _title(template: str) -> str:
    return PurePosixPath(template).stem


def _paragraph(
    text: str, align: str = "left", *, indent: bool = False, size: int = 14, font: str = "仿宋"
) -> str:
    first_line = f'<w:ind w:firstLine="{40 * size}"/>' if indent else ""
    bold = "<w:b/>" if font == "黑体" else ""
    return (
        f'<w:p><w:pPr><w:spacing w:after="80" w:line="300" w:lineRule="auto"/>{first_line}'
        f'<w:jc w:val="{align}"/></w:pPr><w:r><w:rPr><w:rFonts w:hint="eastAsia" '
        f'w:ascii="Times New Roman" w:eastAsia="{font}"/>{bold}<w:sz w:val="{2 * size}"/></w:rPr>'
        f'<w:t xml:space="preserve">{escape(_NOT_IN_XML.sub("", text))}</w:t></w:r></w:p>'
    )
