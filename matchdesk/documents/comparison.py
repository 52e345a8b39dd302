"""One upload against one template."""

from dataclasses import replace
from functools import cached_property

from matchdesk.documents import vocabulary
from matchdesk.documents.alignment.answers import AnswerReader
from matchdesk.documents.alignment.differences import Pairing
from matchdesk.documents.extracts import values
from matchdesk.documents.findings import (
    Check,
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
from matchdesk.documents.rules.unfilled import unfilled
from matchdesk.documents.rules.values import ValueChecker
from matchdesk.documents.templates.template import Template
from matchdesk.documents.wording import letters, squeeze
from matchdesk.text.document import Document, Span

_CLEARLY_READ = 0.95


class TemplateComparison:
    def __init__(self, template: Template, document: Document) -> None:
        self.template, self.document = template, document
        self._pairing = Pairing(template, document)
        self._answers = AnswerReader(self._pairing).read()
        self._changes = list(changes(self._pairing, self._answers))

    @property
    def findings(self) -> list[Finding]:
        return [f for f in self._faults if Dismissal.of(f) not in self.template.marks.dismissed]

    @property
    def excused(self) -> list[Excused]:
        return [
            Excused(Excuse.DISMISSED, f.expected, f.found, f.in_template, f.in_upload, f.where)
            for f in self._faults
            if Dismissal.of(f) in self.template.marks.dismissed
        ]

    @property
    def checked(self) -> list[Checked]:
        return [Checked(Check.WORDING, self.kept), Checked(Check.BLANKS, len(self.template.blanks))]

    @cached_property
    def _faults(self) -> list[Finding]:
        findings = [
            *self._changes,
            *unfilled(self.template, self._answers),
            *ValueChecker(self._pairing.upload, self._answers).findings(),
        ]
        if self.document.scanned or self.template.document.scanned:
            findings = [replace(f, sure=f.sure and self._cannot_be_misread(f)) for f in findings]
        placed = (replace(f, where=self.document.place(f.in_upload[0])) for f in findings)
        return sorted(placed, key=lambda finding: (_gravity(finding), finding.in_upload))

    @cached_property
    def kept(self) -> int:
        """How many letters of the template the upload has, the hints in its slots included."""
        wording, blank = self.template.wording, self.template.document.text
        removed = "".join(
            wording.text[stretch.start : stretch.end] for stretch in self._pairing.stretches
        )
        hints = (
            hint
            for answer in self._answers
            if (hint := _letters_in(blank, answer.slot.span))
            and hint in _letters_in(self.document.text, answer.span)
        )
        return len(letters(wording.text)) - len(letters(removed)) + sum(map(len, hints))

    @cached_property
    def lost(self) -> int:
        blank = self.template.document.text
        return sum(len(_letters_in(blank, change.in_template)) for change in self._changes)

    @cached_property
    def gained(self) -> int:
        additions = (change for change in self._changes if change.kind is FindingKind.ADDED)
        return sum(len(_letters_in(self.document.text, added.in_upload)) for added in additions)

    @property
    def shortened(self) -> bool:
        return [change.kind for change in self._changes] == [FindingKind.MISSING]

    @property
    def values(self) -> list[Value]:
        return values(self.document.text, self._answers)

    @property
    def landmarks(self) -> list[tuple[int, int]]:
        """Corresponding offsets at each difference, from which any other can be estimated."""
        wording, upload = self.template.wording, self._pairing.upload
        inner = (
            pair
            for stretch in self._pairing.stretches
            for pair in zip(wording.around(*stretch[:2]), upload.around(*stretch[2:]), strict=True)
        )
        return [(0, 0), *inner, (len(wording.original), len(upload.original))]

    def _cannot_be_misread(self, finding: Finding) -> bool:
        """OCR drops and confuses characters, but does not read 不得 as 可以."""
        before = _letters_in(self.template.document.text, finding.in_template)
        after = _letters_in(self.document.text, finding.in_upload)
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


def _letters_in(text: str, span: Span) -> str:
    return letters(squeeze(text[slice(*span)]))


def _gravity(finding: Finding) -> tuple[bool, ...]:
    altered = finding.kind is FindingKind.CHANGED and finding.reason.alters_meaning
    return (
        finding.reason is not Reason.BLANK_FORM,
        not finding.sure,
        not altered,
        finding.kind is FindingKind.UNFILLED,
    )
