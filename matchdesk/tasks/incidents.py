"""A task's groups as the clerk knows them: incidents, each with its number and name."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import numpy as np

from matchdesk.labelling.inference import Inference
from matchdesk.models.lexical import LexicalMatcher
from matchdesk.store.datasets import Row, get_dataset, list_rows
from matchdesk.store.groups import group_row_ids, put_groups
from matchdesk.store.labels import answers
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_state, write_state
from matchdesk.tables.dates import parse_dates
from matchdesk.tasks.snapshot import snapshot
from matchdesk.text.phrases import shared_phrases


@dataclass(frozen=True)
class Group:
    number: int
    rows: list[Row]  # the typical one first
    key_words: list[str]
    dates: list[datetime]  # in order
    confirmed: bool  # labels tie all its rows together

    def describe_dates(self) -> str:
        ends = dict.fromkeys(f"{date:%Y-%m-%d}" for date in self.dates[:1] + self.dates[-1:])
        return " ~ ".join(ends)


def list_groups(project: Project, task_id: int) -> list[Group]:
    """The groups as they were last gathered."""
    dataset = get_dataset(project, get_task(project, task_id).dataset_id)
    rows = {row.id: row for row in list_rows(project, dataset.id)}
    dates = parse_dates(dataset.cell(row, dataset.roles.date) for row in rows.values())
    date_of = dict(zip(rows, dates, strict=True))
    words = read_state(project, task_id, "key_words")
    follows = Inference(answers(project, task_id))

    def group(number: int, ids: list[int]) -> Group:
        own = [rows[at] for at in ids]
        typical, *others = dict.fromkeys(row.text for row in own)
        confirmed = all(follows.answer(typical, other) for other in others)
        days = sorted(filter(None, map(date_of.get, ids)))
        return Group(number, own, words[number - 1], days, confirmed)

    return [group(*one) for one in group_row_ids(project, task_id).items()]


_TEXTS_FOR_KEY_WORDS = 60


def key_words(texts: Sequence[str], lexical: LexicalMatcher, count: int = 3) -> list[str]:
    """The phrases that these texts share and others mostly lack."""
    texts = list(dict.fromkeys(texts))[:_TEXTS_FOR_KEY_WORDS]
    shared = shared_phrases(texts, fewest=max(min(2, len(texts)), len(texts) // 4))
    phrases = [phrase for phrase in shared if lexical.words.prepare(phrase)]
    telling = np.array([shared[phrase] * len(phrase) ** 0.5 for phrase in phrases])
    chosen: list[str] = []
    for at in np.argsort(-telling * lexical.rarities(phrases), kind="stable"):
        pieces = map("".join, pairwise(phrases[at]))
        if not any(piece in taken for piece in pieces for taken in chosen):
            chosen.append(phrases[at])
    return chosen[:count]


def store_groups(project: Project, task_id: int, groups: Sequence[Sequence[Row]]) -> None:
    """Keep the groups that a refresh found: the largest first, each led by its typical row."""
    lexical = snapshot(project, task_id).lexical
    words = [key_words([row.text for row in rows], lexical) for rows in groups]
    with project.db.transaction():
        put_groups(project, task_id, [[row.id for row in rows] for rows in groups])
        write_state(project, task_id, "key_words", words)
