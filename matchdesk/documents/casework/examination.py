"""All that can be said about one document before a clerk has looked at it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from matchdesk.documents.casework.credentials import Credential, read_credential, recognise
from matchdesk.documents.casework.quotes import Quote, quote
from matchdesk.documents.casework.seals import Presence, SealPlace, check_seals
from matchdesk.documents.findings import CheckResult
from matchdesk.documents.records import result_of, result_record
from matchdesk.models.protocols import Matcher
from matchdesk.text.document import Document

if TYPE_CHECKING:
    from matchdesk.documents.library import Library

_SURELY_A_FORM = 0.85  # the score from which a template wins over a credential's labels


@dataclass(frozen=True)
class Examination:
    result: CheckResult
    credential: Credential | None = None
    seals: Sequence[SealPlace] = ()
    quotes: Mapping[str, Quote] = field(default_factory=dict)  # by the key of the finding

    def to_record(self) -> dict[str, Any]:
        more = {"credential": self.credential, "seals": self.seals, "quotes": self.quotes}
        return result_record(self.result) | more

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        return cls(
            result_of(record),
            Credential(record["credential"]) if record.get("credential") else None,
            [
                SealPlace(label, Presence(presence), tuple(ours), tuple(theirs))
                for label, presence, ours, theirs in record.get("seals", ())
            ],
            {key: Quote(*quoted) for key, quoted in record.get("quotes", {}).items()},
        )


def examine(
    library: "Library",
    document: Document,
    scorer: Matcher | None = None,
    chosen: str | None = None,
    *,
    untemplated: bool = False,
) -> Examination:
    """The clerk may have `chosen` the template, or said that none fits."""
    result = library.check(document, scorer, chosen)
    if untemplated:
        result = CheckResult(None, result.score, result.candidates)
    followed = result.template and (chosen or result.score >= _SURELY_A_FORM)
    if not followed and (credential := recognise(document)):
        values, doubts = read_credential(credential, document)
        return Examination(CheckResult(None, 0.0, result.candidates, doubts, values), credential)
    if result.template is None:
        return Examination(result)
    template = library.templates[result.template]
    return Examination(
        result,
        seals=check_seals(template.document, document, result.landmarks),
        quotes={finding.key: quote(finding, template, document) for finding in result.findings},
    )


def unreadable(cause: str | None) -> Examination:
    return Examination(CheckResult(None, 0.0, cause=cause))
