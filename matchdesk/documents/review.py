"""A checked file, or a whole case, with what the clerk has decided about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from matchdesk.documents.cases import Discrepancy
from matchdesk.documents.findings import CheckResult, DocumentVerdict, Finding, verdict_of
from matchdesk.language import tr


@dataclass(frozen=True)
class CheckedFile:
    name: str
    case: str
    result: CheckResult
    id: int = 0  # 0 outside a project
    decisions: Mapping[str, bool] = field(default_factory=dict)  # by key: accepted, or dismissed
    own_verdict: DocumentVerdict | None = None
    note: str = ""

    @property
    def standing(self) -> list[Finding]:
        """The findings that were not dismissed."""
        return [f for f in self.result.findings if self.decisions.get(f.key, True)]

    @property
    def faults(self) -> list[Finding]:
        """What the applicant must fix: the findings that are sure or were accepted."""
        if self.own_verdict is DocumentVerdict.PASS:
            return []
        return [f for f in self.result.findings if self.decisions.get(f.key, f.sure)]

    def status(self, finding: Finding) -> str:
        if finding.key in self.decisions:
            return tr("Accepted") if self.decisions[finding.key] else tr("Dismissed")
        return tr("Certain") if finding.sure else tr("In doubt")

    @property
    def verdict(self) -> DocumentVerdict:
        if self.own_verdict:
            return self.own_verdict
        if self.result.template is None:
            return self.result.verdict
        return verdict_of(self.decisions.get(f.key, f.sure) for f in self.standing)


@dataclass(frozen=True)
class Case:
    """One applicant's folder."""

    name: str
    files: Sequence[CheckedFile]
    conflicts: Sequence[Discrepancy] = ()
    matter: str | None = None
    missing: Sequence[str] = ()  # templates that the matter requires, and no file follows

    @property
    def has_something_to_fix(self) -> bool:
        return self.verdict is DocumentVerdict.FAIL or bool(self.conflicts)

    @property
    def verdict(self) -> DocumentVerdict:
        verdicts = {file.verdict for file in self.files}
        if self.missing or verdicts & {DocumentVerdict.FAIL, DocumentVerdict.UNREADABLE}:
            return DocumentVerdict.FAIL
        return (
            DocumentVerdict.REVIEW
            if self.conflicts or verdicts - {DocumentVerdict.PASS}
            else DocumentVerdict.PASS
        )
