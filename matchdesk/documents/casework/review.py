"""A checked file, or a whole case, with what the clerk has decided about it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, Self

from matchdesk.documents.cases import Discrepancy, find_conflicts
from matchdesk.documents.casework.credentials import Credential, holder_conflicts
from matchdesk.documents.casework.examination import Examination
from matchdesk.documents.casework.quotes import Quote
from matchdesk.documents.casework.seals import SealPlace
from matchdesk.documents.findings import CheckResult, DocumentVerdict, Finding, verdict_of
from matchdesk.language import tr

LARGEST_CASE = 30  # files; a fuller folder is a pile of many applicants' files


class Mending(NamedTuple):
    """A file's findings against those of the one that it replaced."""

    mended: Sequence[Finding] = ()  # the earlier file's
    remaining: Sequence[Finding] = ()
    new: Sequence[Finding] = ()

    def describe(self) -> str:
        counts = {name: len(findings) for name, findings in self._asdict().items()}
        return tr("Handed in again: {mended} mended, {remaining} remaining, {new} new.", **counts)


@dataclass(frozen=True)
class CheckedFile:
    """One document of an applicant: what the check found, and what the clerk decided."""

    name: str
    case: str
    result: CheckResult
    id: int = 0  # 0 outside a project
    decisions: Mapping[str, bool] = field(default_factory=dict)  # by key: accepted, or dismissed
    own_verdict: DocumentVerdict | None = None
    note: str = ""
    credential: Credential | None = None
    seals: Sequence[SealPlace] = ()
    quotes: Mapping[str, Quote] = field(default_factory=dict)
    digest: str = ""
    hand_in: int = 1  # which of the case's hand-ins it came with
    earlier: "CheckedFile | None" = None  # the file that it replaced

    @classmethod
    def of(cls, name: str, case: str, examined: Examination, digest: str) -> Self:
        return cls(name, case, digest=digest, **vars(examined))

    @property
    def kind(self) -> str | None:
        """The template that it follows, or what credential it is."""
        return self.credential.describe() if self.credential else self.result.template

    @property
    def versions(self) -> list["CheckedFile"]:
        """Each hand-in of it, the latest last."""
        return [*(self.earlier.versions if self.earlier else ()), self]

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

    @property
    def seals_wanted(self) -> list[SealPlace]:
        """Those that the clerk has confirmed to be lacking."""
        return [place for place in self.seals if self.decisions.get(place.key)]

    @property
    def verdict(self) -> DocumentVerdict:
        if self.own_verdict:
            return self.own_verdict
        if self.kind is None:
            return self.result.verdict
        if self.seals_wanted:
            return DocumentVerdict.FAIL
        return verdict_of(self.decisions.get(f.key, f.sure) for f in self.standing)

    @cached_property
    def mending(self) -> Mending | None:
        """A fault is the same if it is of one kind, at one place of the template."""
        if not self.earlier:
            return None

        def among(finding: Finding, others: Sequence[Finding]) -> bool:
            (start, end), alike = finding.in_template, (o for o in others if o.kind is finding.kind)
            return any(o.in_template[0] <= end and start <= o.in_template[1] for o in alike)

        before = self.earlier.result.findings if self.earlier.kind == self.kind else ()
        return Mending(
            [f for f in self.earlier.standing if not (before and among(f, self.standing))],
            [f for f in self.standing if among(f, before)],
            [f for f in self.standing if not among(f, before)],
        )

    def status(self, finding: Finding) -> str:
        if finding.key in self.decisions:
            return tr("Accepted") if self.decisions[finding.key] else tr("Dismissed")
        return tr("Certain") if finding.sure else tr("In doubt")

    def place(self, finding: Finding) -> str:
        """By the form's own headings and labels, where it has any."""
        quoted = self.quotes.get(finding.key)
        return quoted.place if quoted and quoted.place else finding.where.describe()


@dataclass(frozen=True)
class Case:
    """One applicant's files, with what is missing and where they disagree."""

    name: str
    files: Sequence[CheckedFile]
    conflicts: Sequence[Discrepancy] = ()
    matter: str | None = None
    missing: Sequence[str] = ()  # templates that the matter requires, and no file follows
    number: str = ""

    @property
    def hand_ins(self) -> int:
        return max((file.hand_in for file in self.files), default=1)

    @property
    def mending(self) -> Mending | None:
        """What the latest hand-in changed. The faults of files that it left out remain."""
        if self.hand_ins == 1:
            return None
        parts = (
            Mending(remaining=file.standing if file.verdict is not DocumentVerdict.PASS else ())
            if file.hand_in < self.hand_ins
            else file.mending or Mending(new=file.standing)
            for file in self.files
        )
        return Mending(*([f for one in lists for f in one] for lists in zip(*parts, strict=True)))

    @property
    def doubts(self) -> int:
        """How many findings still wait for the clerk. A notice leaves them out."""
        files = (file for file in self.files if file.verdict is not DocumentVerdict.PASS)
        return sum(len(file.standing) - len(file.faults) for file in files)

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

    def for_matter(self, matter: str | None, required: Mapping[str, Sequence[str]]) -> Self:
        missing = [name for name in required.get(matter or "", ()) if name not in self._followed]
        return replace(self, matter=matter, missing=missing)

    def likeliest_matter(self, required: Mapping[str, Sequence[str]]) -> str | None:
        """The one that most of its files belong to."""

        def fit(matter: str) -> tuple[int, int]:
            return len(self._followed.intersection(required[matter])), -len(required[matter])

        return max((m for m in required if self.name and fit(m)[0]), key=fit, default=None)

    @cached_property
    def _followed(self) -> set[str]:
        return {name for file in self.files for name in file.result.follows}


def as_cases(files: Iterable[CheckedFile]) -> list[Case]:
    cases = []
    for name, grouped in groupby(sorted(files, key=lambda f: f.case), key=lambda f: f.case):
        together = list(grouped)
        compared = together if name and len(together) <= LARGEST_CASE else []
        cases.append(Case(name, together, _conflicts(compared)))
    return cases


def _conflicts(files: Sequence[CheckedFile]) -> list[Discrepancy]:
    """A file that the clerk has passed is left out."""
    compared = [file for file in files if file.own_verdict is not DocumentVerdict.PASS]
    forms = {file.name: file.result.values for file in compared if not file.credential}
    credentials = {file.name: file.result.values for file in compared if file.credential}
    held = (c for name, shown in credentials.items() for c in holder_conflicts(name, shown, forms))
    return find_conflicts(forms, credentials, held)
