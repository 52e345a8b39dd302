"""The 一次性告知书 and the 受理通知书, as Word files that can be handed over as they are."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import PurePosixPath

from matchdesk.documents.casework.hand_ins import applicant_of
from matchdesk.documents.casework.office import NoticeKind, Office
from matchdesk.documents.casework.quotes import Quote
from matchdesk.documents.casework.review import Case, CheckedFile
from matchdesk.documents.findings import DocumentVerdict, Finding, FindingKind, Reason
from matchdesk.documents.readers.reading import read_document
from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.reports.documents.word_form import FIELD, Paragraph, fill, plain_docx

_BY_HAND = "________"
# An office's form may name a field in either language, whichever the window is in.
_FIELDS = {
    "applicant": "申请人",
    "matter": "事项",
    "number": "编号",
    "date": "日期",
    "corrections": "补正内容",
    "documents": "材料清单",
    "days": "补正期限",
    "basis": "法律依据",
    "office": "受理单位",
    "contact": "联系人",
    "phone": "联系电话",
    "address": "地址",
}


def kind_of_notice(case: Case) -> NoticeKind | None:
    """None while nothing must be fixed, but doubts are left."""
    if case.has_something_to_fix:
        return NoticeKind.CORRECTIONS
    return NoticeKind.ACCEPTANCE if case.verdict is DocumentVerdict.PASS else None


def notice_name(case: Case, copy: int = 1) -> str:
    applicant = re.sub(r'[\\:*?"<>|\0-\x1f]', " ", case.name.rpartition("/")[2])[-60:]
    applicant += f" ({copy})" if copy > 1 else ""
    if kind_of_notice(case) is NoticeKind.ACCEPTANCE:
        return tr("Acceptance - {applicant}.docx", applicant=applicant)
    return tr("Notice - {applicant}.docx", applicant=applicant)


def notice(form: bytes, case: Case, office: Office, today: date) -> bytes:
    values: dict[str, str | Sequence[str]] = {
        "applicant": applicant_of(case.name),
        "matter": case.matter or "",
        "number": case.number,
        "date": tr("{year}-{month}-{day}", year=today.year, month=today.month, day=today.day),
        "days": str(office.days or ""),
        "office": office.name,
        "contact": office.contact,
        "phone": office.phone,
        "address": office.address,
    }
    values = {name: value or _BY_HAND for name, value in values.items()}
    values["basis"] = [line for line in office.basis.splitlines() if line.strip()]
    values["corrections"] = list(_corrections(case))
    values["documents"] = [f"{n}. {_title(file)}" for n, file in enumerate(case.files, 1)]
    return fill(form, values | {_FIELDS[name]: value for name, value in values.items()})


def built_in_form(kind: NoticeKind) -> bytes:
    """It is also what an office starts its own from."""
    if kind is NoticeKind.CORRECTIONS:
        body = [
            tr(
                "We have examined the documents that you handed in for {{{{matter}}}}. Please "
                "correct all of the following, and hand them in again within {{{{days}}}} working "
                "days of receiving this notice:"
            ),
            tr("{{{{corrections}}}}"),
        ]
    else:
        body = [
            tr(
                "The documents that you handed in for {{{{matter}}}} are complete and in the "
                "required form, and your application is accepted. We have received:"
            ),
            tr("{{{{documents}}}}"),
        ]
    return plain_docx(
        [
            Paragraph(kind.describe(), "center", False, 22, "黑体"),
            Paragraph(tr("No. {{{{number}}}}"), "right", False, 12),
            Paragraph(tr("To {{{{applicant}}}}:"), "left", False),
            *map(Paragraph, body),
            Paragraph(tr("Legal basis: {{{{basis}}}}")),
            Paragraph(tr("Contact: {{{{contact}}}}    Phone: {{{{phone}}}}"), "left"),
            Paragraph(tr("Address: {{{{address}}}}"), "left"),
            Paragraph(""),
            Paragraph(tr("{{{{office}}}} (seal)"), "right"),
            Paragraph(tr("{{{{date}}}}"), "right"),
            Paragraph(""),
            Paragraph(tr("Received by (signature): ____________    Date: ________"), "left", False),
        ]
    )


def check_form(kind: NoticeKind, data: bytes) -> None:
    """Refuse a form that would give a wrong notice."""
    if not data.startswith(b"PK"):
        raise UserError(tr("Save the notice template as a .docx file first."))
    fields = set(FIELD.findall(read_document(data).text))
    if unknown := fields - {*_FIELDS, *_FIELDS.values()}:
        raise UserError(
            tr(
                "The template has a field that is not known: {field}. The fields are: {known}.",
                field=min(unknown),
                known=", ".join(f"{chinese} ({name})" for name, chinese in _FIELDS.items()),
            )
        )
    needed = "corrections" if kind is NoticeKind.CORRECTIONS else "applicant"
    if fields.isdisjoint({needed, _FIELDS[needed]}):
        field = "{{" + _FIELDS[needed] + "}}"
        raise UserError(tr("The template must have the field {field}.", field=field))


def _corrections(case: Case) -> Iterator[str]:
    """Headings with their items. A doubtful finding is listed only once it is accepted."""
    titles = {file.name: _title(file) for file in case.files}
    differing = (
        tr(
            "{what} is “{text_a}” in {file_a}, but “{text_b}” in {file_b}. Please make them agree.",
            **vars(one) | {"file_a": titles[one.file_a], "file_b": titles[one.file_b]},
            what=one.type.describe(),
        )
        for one in case.conflicts
    )
    missing = [tr("Please hand in {title}.", title=_quoted(name)) for name in case.missing]
    sections = [
        (tr("Documents still to be handed in"), missing),
        *((titles[file.name], _to_fix(file)) for file in case.files),
        (tr("Details that differ between the documents"), list(differing)),
    ]
    for number, (heading, items) in enumerate((s for s in sections if s[1]), 1):
        yield f"{number}. {heading}"
        for place, item in enumerate(dict.fromkeys(items), 1):
            yield tr("({number}) {item}", number=place, item=item)


def _to_fix(file: CheckedFile) -> list[str]:
    if file.verdict is DocumentVerdict.PASS:
        return []
    if any(fault.reason is Reason.BLANK_FORM for fault in file.faults):
        return [tr("The form is blank. Please fill it in.")]
    faults = sorted(file.faults, key=lambda fault: fault.in_upload)
    items = [_correction(file, fault) for fault in faults]
    items += [tr("Please put the seal at “{place}”.", place=s.label) for s in file.seals_wanted]
    if file.verdict is DocumentVerdict.UNREADABLE:
        items.append(tr("We could not read this file. Please send a clear copy with no password."))
    if file.own_verdict is DocumentVerdict.FAIL:
        items += [file.note] if file.note else [] if items else [_BY_HAND]
    return items


def _correction(file: CheckedFile, fault: Finding) -> str:
    quoted = file.quotes.get(fault.key) or Quote("", fault.expected, fault.found)
    where = tr("After “{words}”", words=quoted.after) if quoted.after else file.place(fault)
    words = {"where": where, "wording": quoted.wording or fault.expected, "written": quoted.written}
    words |= {"found": " ".join(fault.found.split()), "reason": fault.describe()}
    if file.credential:
        return tr("Please hand in a clear copy that shows “{wording}”.", **words)
    match fault.kind:
        case FindingKind.UNFILLED if words["wording"].rstrip("_:：") in where:
            return tr("{where}: this is not filled in. Please fill it in.", **words)
        case FindingKind.UNFILLED:
            return tr("{where}: “{wording}” is not complete. Please fill it in.", **words)
        case FindingKind.CHANGED | FindingKind.MISSING if quoted.written:
            return tr("{where}: “{written}” must read “{wording}”, as in the template.", **words)
        case FindingKind.CHANGED | FindingKind.MISSING:
            return tr("{where}: the wording “{wording}” is missing. Please restore it.", **words)
        case FindingKind.ADDED:
            return tr("{where}: “{found}” is not in the template. Please remove it.", **words)
    return tr("{where}: please check “{found}”, and correct it. {reason}.", **words)


def _title(file: CheckedFile) -> str:
    """As the applicant knows it: by the name of the form, and of the file if that is another."""
    if not file.kind:
        return file.name
    title = file.kind if file.credential else _quoted(file.kind)
    if PurePosixPath(file.kind).stem in file.name:
        return title
    return tr("{title} (file {name})", title=title, name=file.name)


def _quoted(template: str) -> str:
    """Without the serial number that a download site adds to the name."""
    return tr("“{form}”", form=re.sub(r"[_-]\d{8,}$", "", PurePosixPath(template).stem))
