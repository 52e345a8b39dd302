"""Giving labels and types, and taking them back. Each call is one transaction and one undo step."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from matchdesk.preferences import clerk_name
from matchdesk.store.database import now
from matchdesk.store.erasing import erased_texts
from matchdesk.store.labels import Label, Source, Verdict, add_labels, labels_of
from matchdesk.store.project import Project
from matchdesk.store.types import add_types, given_types
from matchdesk.tasks.results import RowResult


@dataclass(frozen=True)
class LabelEdit:
    """A change of labels, to hand to `undo`: each pair's label `before` and `after` it."""

    task_id: int
    before: list[Label]
    after: list[Label]

    @property
    def count(self) -> int:
        """How many labels it set, not counting second opinions."""
        return sum(label.stands for label in self.after)

    def revert(self, project: Project) -> "LabelEdit":
        erased = erased_texts(project, (text for label in self.after for text in label.pair))
        before, after = (
            [label for label in reversed(labels) if erased.isdisjoint(label.pair)]
            for labels in (self.before, self.after)
        )
        add_labels(project, self.task_id, [replace(old, at=now()) for old in before])
        return LabelEdit(self.task_id, after, before)


@dataclass(frozen=True)
class TypeEdit:
    """A change of types, to hand to `undo`: each text's given type `before` and `after` it."""

    task_id: int
    before: Mapping[str, str | None]
    after: Mapping[str, str | None]

    def revert(self, project: Project) -> "TypeEdit":
        erased = erased_texts(project, self.before)
        kept = {text: was for text, was in self.before.items() if text not in erased}
        return give_types(project, self.task_id, kept)


class Revertible(Protocol):
    def revert(self, project: Project) -> "Edit": ...


Edit = LabelEdit | TypeEdit | Revertible
"""What a change returns, to hand to `undo`."""


@dataclass(frozen=True)
class Edits:
    """Several changes that make one undo step."""

    parts: Sequence[Edit]

    def revert(self, project: Project) -> "Edits":
        with project.db.transaction():
            return Edits([part.revert(project) for part in reversed(self.parts)])


def label_pair(
    project: Project,
    task_id: int,
    text_a: str,
    text_b: str,
    verdict: Verdict | None,
    note: str | None = None,
    source: Source = Source.CLERK,
) -> LabelEdit:
    """On disk when this returns. None removes the label; with no `note`, the pair keeps its own."""
    label = Label(text_a, text_b, verdict and Verdict(verdict), note or "", clerk_name(), source)
    if note is None and (old := labels_of(project, task_id, [label.key]).get(label.key)):
        label = replace(label, note=old.note)
    return apply_labels(project, task_id, [label])


def apply_labels(project: Project, task_id: int, labels: Iterable[Label]) -> LabelEdit:
    after = list(labels)
    with project.db.transaction():
        old = labels_of(project, task_id, [label.key for label in after])
        add_labels(project, task_id, after)
    before = [
        old[new.key] if new.stands and new.key in old else replace(new, verdict=None, note="")
        for new in after
    ]
    return LabelEdit(task_id, before, after)


def reject_matches(project: Project, task_id: int, result: RowResult) -> LabelEdit:
    """Say that none of a row's candidates is its match."""
    texts = (one.match.text for one in result.matches if one.verdict is not Verdict.DIFFERENT)
    labels = (
        Label(result.row.text, text, Verdict.DIFFERENT, who=clerk_name())
        for text in dict.fromkeys(texts)
    )
    return apply_labels(project, task_id, labels)


def set_note(project: Project, task_id: int, label: Label, note: str) -> LabelEdit:
    """The label stays that of whoever gave it."""
    return apply_labels(project, task_id, [replace(label, note=note, at=now())])


def give_types(project: Project, task_id: int, types: Mapping[str, str | None]) -> TypeEdit:
    """Set each text's type, whatever its column or the model says. None takes that back."""
    with project.db.transaction():
        old = given_types(project, task_id)
        add_types(project, task_id, types, clerk_name())
    return TypeEdit(task_id, {text: old.get(text) for text in types}, dict(types))


def undo(project: Project, edit: Edit) -> Edit:
    """Restore what was there before, as new history. Undoing the result is a redo.

    What has been erased since does not come back.
    """
    return edit.revert(project)
