"""Results and marks as the plain JSON that a project stores."""

from dataclasses import asdict
from typing import Any

from matchdesk.documents.findings import (
    Aspect,
    Checked,
    CheckResult,
    Dismissal,
    Excuse,
    Excused,
    Finding,
    FindingKind,
    Reason,
    TemplateScore,
    Value,
)
from matchdesk.documents.templates.slots import Marks, Need
from matchdesk.documents.vocabulary import ValueType
from matchdesk.text.document import Place, PlaceKind

CHECKER_VERSION = 3
"""Raised whenever the rules change, so that projects check their uploads again."""


def result_record(result: CheckResult) -> dict[str, Any]:
    return {
        "template": result.template,
        "score": result.score,
        "cause": result.cause,
        "candidates": result.candidates,
        "findings": [asdict(finding) for finding in result.findings],
        "twins": result.twins,
        "values": result.values,
        "excused": [asdict(excused) for excused in result.excused],
        "checked": result.checked,
    }


def result_of(record: dict[str, Any]) -> CheckResult:
    return CheckResult(
        record["template"],
        record["score"],
        [TemplateScore(*candidate) for candidate in record["candidates"]],
        [_finding(**_located(**finding)) for finding in record["findings"]],
        [
            Value(label, ValueType(kind), text, tuple(at))
            for label, kind, text, at in record["values"]
        ],
        cause=record["cause"],
        twins=record["twins"],
        excused=[_excused(**_located(**excused)) for excused in record.get("excused", ())],
        checked=[Checked(Aspect(check), number) for check, number in record.get("checked", ())],
    )


def marks_record(marks: Marks) -> dict[str, Any]:
    return asdict(marks)


def marks_of(record: dict[str, Any]) -> Marks:
    return Marks(
        {int(start): Need(need) for start, need in record.get("needs", {}).items()},
        {int(start): ValueType(kind) for start, kind in record.get("types", {}).items()},
        tuple((start, end) for start, end in record.get("free", ())),
        tuple(
            Dismissal(FindingKind(kind), Reason(reason), (start, end), expected, found)
            for kind, reason, (start, end), expected, found in record.get("dismissed", ())
        ),
    )


def _located(in_template: Any, in_upload: Any, where: Any, **rest: Any) -> dict[str, Any]:
    place = Place(PlaceKind(where[0]), tuple(where[1]))
    return rest | {"in_template": tuple(in_template), "in_upload": tuple(in_upload), "where": place}


def _finding(kind: str, reason: str, **rest: Any) -> Finding:
    return Finding(FindingKind(kind), Reason(reason), **rest)


def _excused(rule: str, **rest: Any) -> Excused:
    return Excused(Excuse(rule), **rest)
