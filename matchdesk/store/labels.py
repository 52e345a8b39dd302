"""Pair labels, kept as a history that only grows."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from matchdesk.examples import LabelledPair
from matchdesk.language import tr
from matchdesk.store.database import now, to_json
from matchdesk.store.erasing import erased_texts
from matchdesk.store.keys import pair_key
from matchdesk.store.project import Project

_FIELDS = "text_a, text_b, verdict, note, who, source, at, stands"


class Verdict(StrEnum):
    """A clerk's answer on a pair of texts."""

    SAME = "same"
    DIFFERENT = "different"
    UNSURE = "unsure"

    @classmethod
    def of(cls, same: bool) -> "Verdict":
        return cls.SAME if same else cls.DIFFERENT

    @property
    def same(self) -> bool | None:
        return None if self is Verdict.UNSURE else self is Verdict.SAME

    def describe(self) -> str:
        return {
            Verdict.SAME: tr("Same"),
            Verdict.DIFFERENT: tr("Different"),
            Verdict.UNSURE: tr("Unsure"),
        }[self]


class Source(StrEnum):
    """What proposed the pair."""

    QUEUE = "queue"
    RANDOM = "random"  # drawn at random, to judge trained models by
    CLERK = "clerk"  # picked from a list
    GROUP = "group"
    MERGE = "merge"  # it stands for the two texts' whole groups
    FILE = "file"

    def describe(self) -> str:
        return {
            Source.QUEUE: tr("Suggested pair"),
            Source.RANDOM: tr("Random sample"),
            Source.CLERK: tr("Picked from a list"),
            Source.GROUP: tr("Group review"),
            Source.MERGE: tr("Merged incidents"),
            Source.FILE: tr("Imported"),
        }[self]


@dataclass(frozen=True)
class Label:
    """A `verdict` on two texts, with `who` gave it, and `at` what time."""

    text_a: str
    text_b: str
    verdict: Verdict | None  # None takes a label back
    note: str = ""
    who: str = ""
    source: Source = Source.CLERK
    at: str = field(default_factory=now)
    stands: bool = True  # False: a second opinion, which leaves the pair's label as it is

    @property
    def pair(self) -> tuple[str, str]:
        return self.text_a, self.text_b

    @property
    def key(self) -> int:
        return pair_key(self.text_a, self.text_b)


def decided(labels: Iterable[Label]) -> list[LabelledPair]:
    """The labels that say "same" or "different"."""
    return [
        LabelledPair(*label.pair, label.verdict is Verdict.SAME)
        for label in labels
        if label.verdict in (Verdict.SAME, Verdict.DIFFERENT)
    ]


def add_labels(project: Project, task_id: int, labels: Iterable[Label]) -> None:
    """A note that quoted what was erased does not come back with an undo or an old file."""
    labels = list(labels)
    erased = erased_texts(project, (new.note for new in labels if new.note))
    project.db.run_each(
        f"INSERT INTO label_events (task_id, pair_key, {_FIELDS}) VALUES (?,?,?,?,?,?,?,?,?,?)",
        (
            (
                task_id,
                new.key,
                *new.pair,
                new.verdict,
                "" if new.note in erased else new.note,
                new.who,
                new.source,
                new.at,
                new.stands,
            )
            for new in labels
        ),
    )


def list_labels(project: Project, task_id: int) -> list[Label]:
    """Each labelled pair's present label, oldest first."""
    sql = f"SELECT {_FIELDS} FROM labels WHERE task_id = ? ORDER BY id"
    return [_label(*row) for row in project.db.all(sql, [task_id])]


def answers(project: Project, task_id: int) -> dict[tuple[str, str], bool | None]:
    """Whether each labelled pair is the same, keyed by its texts in order. None is "unsure"."""
    # As one value, since fetching each row hands the GIL to a busy job, and this runs at every key.
    sql = (
        "SELECT json_group_array(json_array(text_a, text_b, verdict)) FROM labels WHERE task_id = ?"
    )
    same = {verdict.value: verdict.same for verdict in Verdict}
    found = json.loads(project.db.value(sql, [task_id]))
    return {(min(a, b), max(a, b)): same[said] for a, b, said in found}


def labels_of(project: Project, task_id: int, keys: Sequence[int]) -> dict[int, Label]:
    sql = f"""SELECT pair_key, {_FIELDS} FROM labels
              WHERE task_id = ? AND pair_key IN (SELECT value FROM json_each(?))"""
    return {key: _label(*row) for key, *row in project.db.all(sql, [task_id, to_json(keys)])}


def label_history(project: Project, task_id: int) -> list[Label]:
    """Every event, oldest first, with second opinions and labels that were taken back."""
    sql = f"SELECT {_FIELDS} FROM label_events WHERE task_id = ? ORDER BY id"
    return [_label(*row) for row in project.db.all(sql, [task_id])]


def last_event(project: Project, task_id: int) -> int:
    """A number that changes with every label that is given or taken back."""
    return project.db.value("SELECT max(id) FROM label_events WHERE task_id = ?", [task_id]) or 0


def random_sample_keys(project: Project, task_id: int) -> set[int]:
    """The pairs that were ever drawn at random. Relabelling one does not release it."""
    sql = "SELECT pair_key FROM label_events WHERE task_id = ? AND source = ?"
    return set(project.db.column(sql, [task_id, Source.RANDOM]))


def _label(text_a: str, text_b: str, verdict: str | None, *rest: Any) -> Label:
    note, who, source, at, stands = rest
    said = Verdict(verdict) if verdict else None
    return Label(text_a, text_b, said, note, who, Source(source), at, bool(stands))
