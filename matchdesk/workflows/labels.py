"""Giving labels and types, and taking them back. Each call is one transaction and one undo step."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from matchdesk.preferences import clerk_name
from matchdesk.store.database import now
from matchdesk.store.labels import Label, Source, Verdict, add_labels, labels_of
from matchdesk.store.project import Project
from matchdesk.store.types import add_types, given_types


@dataclass(frozen=True)
class LabelEdit:
    task_id: int
    before: list[Label]
    after: list[Label]

    @property
    def count(self) -> int:
        """How many labels it set, not counting second opinions."""
        return sum(label.stands for label in self.after)


@dataclass(frozen=True)
class TypeEdit:
    task_id: int
    before: Mapping[str, str | None]
    after: Mapping[str, str | None]


Edit = LabelEdit | TypeEdit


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
    """Restore what was there before, as new history. Undoing the result is a redo."""
    if isinstance(edit, TypeEdit):
        return give_types(project, edit.task_id, edit.before)
    add_labels(project, edit.task_id, [replace(old, at=now()) for old in reversed(edit.before)])
    return LabelEdit(edit.task_id, edit.after[::-1], edit.before[::-1])
