"""What a check says about one upload."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from matchdesk.documents.vocabulary import ValueType
from matchdesk.language import tr
from matchdesk.text.document import Place, PlaceKind, Span

_TOP = Place(PlaceKind.PARAGRAPH, (1,))


class FindingKind(StrEnum):
    UNFILLED = "unfilled"
    CHANGED = "changed"
    MISSING = "missing"
    ADDED = "added"
    INVALID = "invalid"

    def describe(self) -> str:
        return {
            FindingKind.UNFILLED: tr("Not filled in"),
            FindingKind.CHANGED: tr("Wording changed"),
            FindingKind.MISSING: tr("Wording missing"),
            FindingKind.ADDED: tr("Wording added"),
            FindingKind.INVALID: tr("Invalid value"),
        }[self]


class Reason(StrEnum):
    NEGATION = "negation"
    PARTY = "party"
    AMOUNT = "amount"
    DEADLINE = "deadline"
    NUMBER = "number"
    WORDING = "wording"
    EMPTY = "empty"
    NOT_TICKED = "not-ticked"
    BLANK_FORM = "blank-form"
    MASKED = "masked"
    IDENTITY = "identity"
    CREDIT_CODE = "credit-code"
    DATE = "date"
    PHONE = "phone"
    CAPITALS = "capitals"
    MARGIN = "margin"
    SMUGGLED = "smuggled"
    STRUCK_OUT = "struck-out"
    NOT_CHOSEN = "not-chosen"
    SEVERAL_CHOSEN = "several-chosen"
    NOT_OFFERED = "not-offered"
    WRONG_KIND = "wrong-kind"
    RANGE = "range"
    POSTCODE = "postcode"
    EMAIL = "email"
    ARITHMETIC = "arithmetic"
    LIMIT = "limit"
    DATE_ORDER = "date-order"
    DURATION = "duration"
    HOLDER = "holder"
    TWO_NAMES = "two-names"
    ONE_NUMBER = "one-number"
    TWO_NUMBERS = "two-numbers"
    PART = "part"
    VEHICLE = "vehicle"

    @property
    def alters_meaning(self) -> bool:
        return self in (Reason.NEGATION, Reason.PARTY, Reason.AMOUNT, Reason.DEADLINE)

    def describe(self) -> str:
        return {
            Reason.NEGATION: tr("What is allowed or required has changed"),
            Reason.PARTY: tr("A party has changed"),
            Reason.AMOUNT: tr("An amount has changed"),
            Reason.DEADLINE: tr("A time limit has changed"),
            Reason.NUMBER: tr("A number has changed"),
            Reason.WORDING: tr("Differs from the template"),
            Reason.EMPTY: tr("Left empty"),
            Reason.NOT_TICKED: tr("No box is ticked"),
            Reason.BLANK_FORM: tr("Nothing at all is filled in"),
            Reason.MASKED: tr("The value is masked"),
            Reason.IDENTITY: tr("Not a valid identity number"),
            Reason.CREDIT_CODE: tr("Not a valid unified social credit code"),
            Reason.DATE: tr("There is no such date"),
            Reason.PHONE: tr("Not a valid phone number"),
            Reason.CAPITALS: tr("The amount in capitals differs from the figures"),
            Reason.MARGIN: tr("Text added in a header, footer or note"),
            Reason.SMUGGLED: tr("A condition or disclaimer is typed into a blank"),
            Reason.STRUCK_OUT: tr("A value that is needed is struck out"),
            Reason.NOT_CHOSEN: tr("None of the alternatives is chosen"),
            Reason.SEVERAL_CHOSEN: tr("Options that exclude each other are both chosen"),
            Reason.NOT_OFFERED: tr("The answer is not one of the options"),
            Reason.WRONG_KIND: tr("Not the kind of value that is asked for"),
            Reason.RANGE: tr("The number is too large for what it counts"),
            Reason.POSTCODE: tr("A postcode has six digits"),
            Reason.EMAIL: tr("Not a valid e-mail address"),
            Reason.ARITHMETIC: tr("The figures do not add up"),
            Reason.LIMIT: tr("Beyond the limit that the form states"),
            Reason.DATE_ORDER: tr("The dates are in the wrong order"),
            Reason.DURATION: tr("The dates do not match the stated length of time"),
            Reason.HOLDER: tr("Sex or date of birth differs from the identity number"),
            Reason.ONE_NUMBER: tr("Two people are given one identity number"),
            Reason.TWO_NUMBERS: tr("One person is given two identity numbers"),
            Reason.PART: tr("A part is larger than its whole"),
            Reason.VEHICLE: tr("A vehicle identification number has 17 characters"),
            Reason.TWO_NAMES: tr("One party is given two names"),
        }[self]


class DocumentVerdict(StrEnum):
    """What a check says of one file, or of a whole case."""

    FAIL = "fail"
    REVIEW = "review"
    NO_TEMPLATE = "no_template"
    UNREADABLE = "unreadable"
    PASS = "pass"

    def describe(self) -> str:
        return {
            DocumentVerdict.FAIL: tr("Must be fixed"),
            DocumentVerdict.REVIEW: tr("Needs a look"),
            DocumentVerdict.NO_TEMPLATE: tr("No template fits"),
            DocumentVerdict.UNREADABLE: tr("Unreadable"),
            DocumentVerdict.PASS: tr("Passed"),
        }[self]


@dataclass(frozen=True)
class Finding:
    """One thing wrong with a file: a fault if it is `sure`, and else a doubt."""

    kind: FindingKind
    reason: Reason
    sure: bool
    expected: str  # the template's words, with the phrase around them
    found: str
    in_template: Span
    in_upload: Span
    where: Place = _TOP

    @property
    def key(self) -> str:
        """The same for the same fault in the same file, whenever it is checked."""
        fault = f"{self.kind}|{self.in_upload[0]}|{self.expected}|{self.found}"
        return hashlib.sha256(fault.encode()).hexdigest()[:16]

    def describe(self) -> str:
        return _describe(self.kind, self.reason)


def _describe(kind: FindingKind, reason: Reason) -> str:
    whole = kind in (FindingKind.MISSING, FindingKind.ADDED)
    plain = reason is Reason.WORDING or (
        whole and (reason.alters_meaning or reason is Reason.NUMBER)
    )
    return kind.describe() if plain else reason.describe()


class Excuse(StrEnum):
    """The rules under which a difference from the template is no fault."""

    PUNCTUATION = "punctuation"
    NUMBERING = "numbering"
    SEAL = "seal"
    MARGIN = "margin"
    REPEATED = "repeated"
    SPARE_ROWS = "spare-rows"
    CHOICE = "choice"
    PROMPT = "prompt"
    INSTRUCTIONS = "instructions"
    UNUSED_PART = "unused-part"
    NOT_APPLICABLE = "not-applicable"
    NOTATION = "notation"
    MOVED = "moved"
    FREE = "free"
    DISMISSED = "dismissed"

    def describe(self) -> str:
        return {
            Excuse.PUNCTUATION: tr("Punctuation only"),
            Excuse.NUMBERING: tr("Automatic numbering"),
            Excuse.SEAL: tr("The note for a seal or signature"),
            Excuse.MARGIN: tr("The template's header or footer"),
            Excuse.REPEATED: tr("A section copied for another party"),
            Excuse.SPARE_ROWS: tr("Spare rows"),
            Excuse.CHOICE: tr("A choice made by deleting"),
            Excuse.PROMPT: tr("A prompt typed over or deleted"),
            Excuse.INSTRUCTIONS: tr("Filling instructions deleted"),
            Excuse.UNUSED_PART: tr("An unused annex or option deleted"),
            Excuse.NOT_APPLICABLE: tr("A whole part left empty, as not applying"),
            Excuse.NOTATION: tr("A date or address written another way"),
            Excuse.MOVED: tr("The same text in another order on the page"),
            Excuse.FREE: tr("A passage that may be changed"),
            Excuse.DISMISSED: tr("Dismissed for this template"),
        }[self]


@dataclass(frozen=True)
class Excused:
    """A difference from the template that is no fault, and the rule that says so."""

    rule: Excuse
    expected: str
    found: str
    in_template: Span
    in_upload: Span
    where: Place = _TOP


class Dismissal(NamedTuple):
    """A finding that the clerk has excused for every upload of one template."""

    kind: FindingKind
    reason: Reason
    span: Span  # in the template
    expected: str
    found: str  # a change of wording is excused only when it is made in the same words

    @classmethod
    def of(cls, finding: Finding) -> Self | None:
        """None for what is never excused: a blank form, or a change of meaning."""
        if finding.reason is Reason.BLANK_FORM or (
            finding.kind is FindingKind.CHANGED and finding.reason is not Reason.WORDING
        ):
            return None
        reworded = finding.kind in (FindingKind.CHANGED, FindingKind.ADDED)
        found = finding.found if reworded else ""
        return cls(finding.kind, finding.reason, finding.in_template, finding.expected, found)

    def describe(self) -> str:
        texts = " → ".join(filter(None, [self.expected, self.found]))
        return tr("{what}: {texts}", what=_describe(self.kind, self.reason), texts=texts)


class Aspect(StrEnum):
    WORDING = "wording"
    BLANKS = "blanks"
    CHOICES = "choices"
    NUMBERS = "numbers"
    DATES = "dates"
    SUMS = "sums"


class Checked(NamedTuple):
    """How many things of one kind were looked at."""

    check: Aspect
    number: int

    def describe(self) -> str:
        return {
            Aspect.WORDING: tr("characters of fixed wording: {n}", n=self.number),
            Aspect.BLANKS: tr("blanks: {n}", n=self.number),
            Aspect.CHOICES: tr("choices: {n}", n=self.number),
            Aspect.NUMBERS: tr("identity, credit and phone numbers: {n}", n=self.number),
            Aspect.DATES: tr("dates: {n}", n=self.number),
            Aspect.SUMS: tr("sums and limits: {n}", n=self.number),
        }[self.check]


class Value(NamedTuple):
    """What was written into a slot."""

    label: str
    type: ValueType
    text: str
    in_upload: Span


class TemplateScore(NamedTuple):
    template: str
    score: float


@dataclass(frozen=True)
class CheckResult:
    template: str | None
    score: float
    candidates: Sequence[TemplateScore] = ()  # best first, one for each distinct wording
    findings: Sequence[Finding] = ()  # the gravest first
    values: Sequence[Value] = ()
    landmarks: Sequence[tuple[int, int]] = ()  # offsets that correspond: (template, upload)
    cause: str | None = None  # why the file could not be read
    twins: Sequence[str] = ()  # other templates with the same wording
    excused: Sequence[Excused] = ()
    checked: Sequence[Checked] = ()

    def describe_checked(self) -> str:
        """What a pass rests on, as one sentence."""
        parts = tr("; ").join(checked.describe() for checked in self.checked)
        return tr("Checked: {parts}.", parts=parts) if parts else ""

    @property
    def follows(self) -> list[str]:
        return [self.template, *self.twins] if self.template else []

    @property
    def verdict(self) -> DocumentVerdict:
        if self.cause is not None:
            return DocumentVerdict.UNREADABLE
        if self.template is None:
            return DocumentVerdict.NO_TEMPLATE
        return verdict_of(finding.sure for finding in self.findings)


def verdict_of(sureness: Iterable[bool]) -> DocumentVerdict:
    sure = set(sureness)
    return (
        DocumentVerdict.FAIL
        if True in sure
        else DocumentVerdict.REVIEW
        if sure
        else DocumentVerdict.PASS
    )


def not_verified() -> str:
    return tr("Seals and signatures are not verified. Check them on the original.")
