"""Results and marks as the plain JSON that a project stores."""

from dataclasses import asdict
from typing import Any

from matchdesk.checking.findings import Candidate, Finding, Kind, Reason, Result, Value, Verdict
from matchdesk.checking.review import CheckedFile
from matchdesk.checking.slots import Marks, Need, ValueType
from matchdesk.documents.model import Place, PlaceKind
from matchdesk.store.documents import StoredUpload


def result_record(result: Result) -> dict[str, Any]:
    return {
        "template": result.template,
        "score": result.score,
        "cause": result.cause,
        "candidates": result.candidates,
        "findings": [asdict(finding) for finding in result.findings],
        "twins": result.twins,
        "values": result.values,
    }


def checked_file(upload: StoredUpload) -> CheckedFile:
    record = upload.result
    result = Result(
        record["template"],
        record["score"],
        [Candidate(*candidate) for candidate in record["candidates"]],
        [_finding(**finding) for finding in record["findings"]],
        [
            Value(label, ValueType(kind), text, tuple(at))
            for label, kind, text, at in record["values"]
        ],
        cause=record["cause"],
        twins=record["twins"],
    )
    own = Verdict(upload.verdict) if upload.verdict else None
    return CheckedFile(
        upload.name, upload.case, result, upload.id, upload.decisions, own, upload.note
    )


def marks_of(record: dict[str, Any]) -> Marks:
    return Marks(
        {int(start): Need(need) for start, need in record.get("needs", {}).items()},
        {int(start): ValueType(kind) for start, kind in record.get("types", {}).items()},
        tuple((start, end) for start, end in record.get("free", ())),
    )


def _finding(
    kind: str, reason: str, in_template: Any, in_upload: Any, where: Any, **rest: Any
) -> Finding:
    return Finding(
        Kind(kind),
        Reason(reason),
        in_template=tuple(in_template),
        in_upload=tuple(in_upload),
        where=Place(PlaceKind(where[0]), tuple(where[1])),
        **rest,
    )
