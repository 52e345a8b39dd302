"""A row for each file, each finding, each value read from a slot, and each case."""

from collections.abc import Iterator, Sequence

from matchdesk.documents.findings import not_verified
from matchdesk.documents.review import Case, CheckedFile
from matchdesk.language import tr
from matchdesk.reports.about import about_sheet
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
            [tr("Case"), tr("Matter"), tr("Verdict"), tr("Missing documents"), tr("Differences")],
            _case_rows(cases),
        ),
        about_sheet(scorer, None, [], {tr("Note"): not_verified()}),
    ]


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
            result.template,
            score,
            faults,
            doubts,
            note,
        )


def _finding_rows(files: Sequence[CheckedFile]) -> Rows:
    for file in files:
        for finding in file.result.findings:
            where, title, status = (
                finding.where.describe(),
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
            )
