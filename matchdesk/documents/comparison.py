"""One upload against one template."""

from dataclasses import replace
from functools import cached_property

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import AnswerReader
from matchdesk.documents.alignment.differences import Pairing
from matchdesk.documents.alignment.filled import FilledText
from matchdesk.documents.alignment.listing import list_values
from matchdesk.documents.findings import (
    Aspect,
    Checked,
    Dismissal,
    Excuse,
    Excused,
    Finding,
    FindingKind,
    Reason,
    Value,
)
from matchdesk.documents.rules.changes import changes
from matchdesk.documents.rules.choices import wrong_choices
from matchdesk.documents.rules.dates import wrong_dates
from matchdesk.documents.rules.margins import in_margins
from matchdesk.documents.rules.people import wrong_people
from matchdesk.documents.rules.smuggling import smuggled_terms
from matchdesk.documents.rules.sums import limits, sums
from matchdesk.documents.rules.tables import table_sums
from matchdesk.documents.rules.unfilled import unfilled
from matchdesk.documents.rules.values import invalid_values
from matchdesk.documents.templates.slots import Shape
from matchdesk.documents.templates.template import Template
from matchdesk.documents.vocabulary import ValueType
from matchdesk.documents.wording import letters, letters_in
from matchdesk.text.document import Document

_CLEARLY_READ = 0.95
_LONGEST_VALUE = 40  # characters
_NUMBERED = (ValueType.IDENTITY, ValueType.CREDIT_CODE, ValueType.PHONE)


class TemplateComparison:
    def __init__(self, template: Template, document: Document) -> None:
        self.template, self.document = template, document
        self._pairing = Pairing(template, document)
        self._answers = AnswerReader(self._pairing).read()
        self._differences = list(changes(self._pairing, self._answers))
        self._changes = [one for one in self._differences if isinstance(one, Finding)]

    @property
    def findings(self) -> list[Finding]:
        return [f for f in self._faults if Dismissal.of(f) not in self.template.marks.dismissed]

    @property
    def excused(self) -> list[Excused]:
        excused = [one for one in self._outcomes if isinstance(one, Excused)]
        excused += (
            Excused(Excuse.DISMISSED, f.expected, f.found, f.in_template, f.in_upload)
            for f in self._faults
            if Dismissal.of(f) in self.template.marks.dismissed
        )
        placed = (replace(one, where=self.document.place(one.in_upload[0])) for one in excused)
        return sorted(placed, key=lambda one: one.in_upload)

    @property
    def checked(self) -> list[Checked]:
        answers = [one for one in self._answers if one.slot.shape is not Shape.BOX]
        counts = {
            Aspect.WORDING: len(letters(self._pairing.wording.text)),
            Aspect.BLANKS: sum(one.slot.shape is not Shape.ROOM for one in answers),
            Aspect.CHOICES: len(self.template.questions),
            Aspect.NUMBERS: sum(
                one.given and one.own and one.slot.type in _NUMBERED for one in answers
            ),
            Aspect.DATES: len(self._filled.dates),
            Aspect.SUMS: len(self._sums),
        }
        return [Checked(check, number) for check, number in counts.items() if number]

    @cached_property
    def _filled(self) -> FilledText:
        return FilledText(self._pairing.upload, self._answers, self.document)

    @cached_property
    def _outcomes(self) -> list[Finding | Excused]:
        """Of the rules that may also excuse."""
        margins = in_margins(self.template, self.document)
        return [*self._differences, *margins, *unfilled(self.template, self._answers)]

    @cached_property
    def _sums(self) -> list[Finding | None]:
        filled = self._filled
        return [*sums(filled), *limits(filled), *table_sums(self.document, filled)]

    @cached_property
    def _faults(self) -> list[Finding]:
        template, answers, filled = self.template, self._answers, self._filled
        findings = [
            *(one for one in self._outcomes if isinstance(one, Finding)),
            *wrong_choices(template, self.document, answers),
            *invalid_values(self.document, answers),
            *smuggled_terms(template, self.document, answers),
            *wrong_dates(template, filled),
            *wrong_people(template, self.document, filled),
            *filter(None, self._sums),
        ]
        if self.document.scanned or template.document.scanned:
            findings = [replace(f, sure=f.sure and self._cannot_be_misread(f)) for f in findings]
        distinct = {(f.reason, f.key): f for f in findings}.values()
        placed = (replace(f, where=self.document.place(f.in_upload[0])) for f in distinct)
        return sorted(placed, key=lambda finding: (_gravity(finding), finding.in_upload))

    @cached_property
    def kept(self) -> int:
        """How many letters of the template the upload has, the hints in its slots included."""
        wording, blank = self._pairing.wording, self.template.document.text
        removed = "".join(
            wording.text[stretch.start : stretch.end] for stretch in self._pairing.stretches
        )
        hints = (
            hint
            for answer in self._answers
            if (hint := letters_in(blank, answer.slot.span))
            and hint in letters_in(self.document.text, answer.span)
        )
        return len(letters(wording.text)) - len(letters(removed)) + sum(map(len, hints))

    @cached_property
    def lost(self) -> int:
        blank = self.template.document.text
        lost = sum(len(letters_in(blank, change.in_template)) for change in self._changes)
        # Of two variants, one with an annex that the upload lacks, the other fits better.
        return lost + len(self._pairing.left_out)

    @cached_property
    def answered(self) -> int:
        """How many letters of the upload are values in the template's blanks."""
        lengths = {
            answer.span: max(map(len, answer.text.split()), default=0)
            for answer in self._answers
            if answer.slot.shape is not Shape.ROOM
        }
        values = (span for span, longest in lengths.items() if longest <= _LONGEST_VALUE)
        return sum(len(letters_in(self.document.text, span)) for span in values)

    @cached_property
    def gained(self) -> int:
        additions = (change for change in self._changes if change.kind is FindingKind.ADDED)
        return sum(len(letters_in(self.document.text, added.in_upload)) for added in additions)

    @property
    def shortened(self) -> bool:
        return [change.kind for change in self._changes] == [FindingKind.MISSING]

    @property
    def values(self) -> list[Value]:
        return list_values(self.template.document.text, self.document.text, self._answers)

    @property
    def landmarks(self) -> list[tuple[int, int]]:
        """Corresponding offsets at each difference, from which any other can be estimated."""
        wording, upload = self._pairing.wording, self._pairing.upload
        inner = (
            pair
            for stretch in self._pairing.stretches
            for pair in zip(wording.around(*stretch[:2]), upload.around(*stretch[2:]), strict=True)
        )
        return [(0, 0), *inner, (len(wording.original), len(upload.original))]

    def _cannot_be_misread(self, finding: Finding) -> bool:
        """OCR drops and confuses characters, but does not read 不得 as 可以."""
        before = letters_in(self.template.document.text, finding.in_template)
        after = letters_in(self.document.text, finding.in_upload)
        lines = [
            *self.document.blocks_in(finding.in_upload),
            *self.template.document.blocks_in(finding.in_template),
        ]
        return (
            finding.kind is FindingKind.CHANGED
            and all(
                len(word) > 1 and vocabulary.NEGATION.fullmatch(word) for word in (before, after)
            )
            and all((line.confidence or 1) >= _CLEARLY_READ for line in lines)
        )


def _gravity(finding: Finding) -> tuple[bool, ...]:
    altered = finding.kind is FindingKind.CHANGED and finding.reason.alters_meaning
    return (
        finding.reason is not Reason.BLANK_FORM,
        not finding.sure,
        not altered,
        finding.kind is FindingKind.UNFILLED,
    )
