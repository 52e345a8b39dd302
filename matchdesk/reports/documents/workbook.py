"""A row for each file, finding, answer, case, excused difference and decision."""

from collections.abc import Iterator, Mapping, Sequence

from matchdesk.documents.casework.marking import StandingRule
from matchdesk.documents.casework.review import Case, CheckedFile
from matchdesk.documents.findings import not_verified
from matchdesk.language import tr
from matchdesk.reports.about import about_sheet
from matchdesk.reports.labels import local_time
from matchdesk.store.uploads import Signature
from matchdesk.tables.writing import Sheet, Value

Rows = Iterator[Sequence[Value]]


def document_sheets(cases: Sequence[Case], scorer: str) -> list[Sheet]:
    files = [file for case in cases for file in case.files]
    named = [tr("Case"), tr("File")]
    return [
        Sheet(
            tr("Files"),
            [
                *named,
                tr("Verdict"),
                tr("Template"),
                tr("Score"),
                tr("To fix"),
                tr("To look at"),
                tr("Note"),
            ],
            _file_rows(files),
            formats={tr("Score"): "0.000"},
        ),
        Sheet(
            tr("Findings"),
            [
                *named,
                tr("Where"),
                tr("Finding"),
                tr("Status"),
                tr("In the template"),
                tr("In the file"),
            ],
            _finding_rows(files),
        ),
        Sheet(
            tr("Values"),
            [*named, tr("Field"), tr("Type"), tr("What was written")],
            _value_rows(files),
        ),
        Sheet(
            tr("Cases"),
            [
                tr("Case"),
                tr("Matter"),
                tr("Verdict"),
                tr("Missing documents"),
                tr("Differences"),
                tr("Case number"),
                tr("Latest hand-in"),
            ],
            _case_rows(cases),
        ),
        Sheet(
            tr("Excused"),
            [*named, tr("Where"), tr("Rule"), tr("In the template"), tr("In the file")],
            _excused_rows(files),
        ),
        Sheet(tr("What was checked"), [*named, tr("Item"), tr("Details")], _checked_rows(files)),
        about_sheet(scorer, None, [], {tr("Note"): not_verified()}),
    ]


def decision_sheet(
    cases: Sequence[Case],
    signatures: Mapping[tuple[str, str], Signature],
    rules: Sequence[StandingRule],
) -> Sheet:
    """Who decided what, and when, in the order of time. Replaced files are in it too."""
    rows = [
        (file.case, file.name, about, decision, *signatures[file.digest, key])
        for case in cases
        for latest in case.files
        for file in latest.versions
        for key, about, decision in _decisions(file)
        if (file.digest, key) in signatures and decision
    ]
    for rule in rules:
        said = rule.dismissal.describe(), tr("Dismissed for this template")
        rows.append(("", rule.template, *said, rule.who, rule.at))
    return Sheet(
        tr("Decisions"),
        [tr("Case"), tr("File"), tr("Item"), tr("Decision"), tr("Decided by"), tr("Decided at")],
        [(*row, local_time(at)) for *row, at in sorted(rows, key=lambda row: row[-1])],
    )


def _decisions(file: CheckedFile) -> Iterator[tuple[str, str, str]]:
    """Each with its key, and what it is about."""
    yield "template", tr("Template"), file.kind or tr("No template fits")
    for finding in file.result.findings:
        texts = " → ".join(filter(None, [finding.expected, finding.found]))
        about = tr("{what}: {texts}", what=finding.describe(), texts=texts)
        yield finding.key, f"{file.place(finding)}  {about}", file.status(finding)
    for seal in file.seals:
        decided = tr("Accepted") if file.decisions.get(seal.key) else tr("Dismissed")
        yield seal.key, tr("{what}: {texts}", what=seal.describe(), texts=seal.label), decided
    said = [file.own_verdict and file.own_verdict.describe(), file.note]
    yield "verdict", tr("Verdict"), "  ".join(filter(None, said))


def _excused_rows(files: Sequence[CheckedFile]) -> Rows:
    for file in files:
        for one in file.result.excused:
            where, rule = one.where.describe(), one.rule.describe()
            yield file.case, file.name, where, rule, one.expected, one.found


def _checked_rows(files: Sequence[CheckedFile]) -> Rows:
    for file in files:
        if checked := file.result.describe_checked():
            yield file.case, file.name, file.kind, checked
        for seal in file.seals:
            yield file.case, file.name, seal.label, seal.describe()
        if file.mending:
            yield file.case, file.name, tr("Latest hand-in"), file.mending.describe()


def _file_rows(files: Sequence[CheckedFile]) -> Rows:
    for file in files:
        result, faults = file.result, len(file.faults)
        doubts = 0 if file.own_verdict else len(file.standing) - faults
        score = result.score if result.template else None
        note = " ".join(filter(None, [result.cause, file.note]))
        yield (
            file.case,
            file.name,
            file.verdict.describe(),
            file.kind,
            score,
            faults,
            doubts,
            note,
        )


def _finding_rows(files: Sequence[CheckedFile]) -> Rows:
    for file in files:
        for finding in file.result.findings:
            where, title, status = (
                file.place(finding),
                finding.describe(),
                file.status(finding),
            )
            yield file.case, file.name, where, title, status, finding.expected, finding.found


def _value_rows(files: Sequence[CheckedFile]) -> Rows:
    for file in files:
        for value in file.result.values:
            yield file.case, file.name, value.label, value.type.describe(), value.text


def _case_rows(cases: Sequence[Case]) -> Rows:
    for case in cases:
        if case.name:
            differences = "\n".join(conflict.describe() for conflict in case.conflicts)
            yield (
                case.name,
                case.matter,
                case.verdict.describe(),
                "\n".join(case.missing),
                differences,
                case.number,
                case.mending and case.mending.describe(),
            )
