"""What a task can teach a model beside its labels, and what is kept back to judge the model."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from matchdesk.examples import Cluster, LabelledPair, other_wordings
from matchdesk.language import tr
from matchdesk.models.auto.advice import FEWEST_TEXTS
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.clusters import join, library_clusters, linked_clusters, without
from matchdesk.models.training.splits import Example
from matchdesk.store.datasets import get_dataset, list_rows
from matchdesk.store.keys import text_key
from matchdesk.store.labels import Source, decided, list_labels
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.holdout import Sides

_CANDIDATES_OF_A_QUESTION = 3
_HELD_OUT_SHARE, _MOST_HELD_OUT = 0.15, 400


class Origin(StrEnum):
    """Of matches that nobody had to label for training's sake."""

    WORDINGS = "wordings"
    ANSWERED = "answered"
    LINKED = "linked"
    CONFIRMED = "confirmed"

    def describe(self) -> str:
        return {
            Origin.WORDINGS: tr("Other wordings in the library"),
            Origin.ANSWERED: tr("Questions answered from the library"),
            Origin.LINKED: tr("Tickets that a column ties together"),
            Origin.CONFIRMED: tr("Tickets in groups that you confirmed"),
        }[self]


class JudgingRows(NamedTuple):
    answers: dict[str, set[str]]  # for each text, the rows' texts that are right; none: no match
    covers: str
    partly_known: Collection[str] = ()  # labelled with too few candidates to tell all of that


@dataclass(frozen=True)
class Supervision:
    examples: list[Example]
    clusters: list[Cluster]
    origins: Mapping[Origin, Sequence[Cluster]]
    labels_held_out: int
    wordings_held_out: int  # or linked tickets


def suitable_kinds(task: TaskKind) -> list[str]:
    """The models that can learn this kind of task, `auto` first."""
    unfit = registry.LearnsFrom.PAIRS if task is TaskKind.SORTING else registry.LearnsFrom.TEXTS
    return [kind.name for kind in registry.every_kind() if kind.learns_from is not unfit]


def supervision(project: Project, task: Task) -> Supervision:
    """What a run that starts now would learn from."""
    sides = Sides.planned(project, task)
    examples = sides.learnable()
    held_out = len(sides.examples) - len(examples)
    if task.kind is TaskKind.SORTING:
        return Supervision(examples, [], {}, held_out, 0)
    listed = _listed_clusters(project, task)
    judged = sides.rows(sides.held_out())
    hidden = set() if len(judged) >= FEWEST_TEXTS else set(_held_out(task, listed, sides.searched))
    # The library's text first, so that it stays its cluster's standard wording.
    same = [one[1::-1] for one in examples if isinstance(one, LabelledPair) and one.same]
    clusters = without(join([*listed, *same]), hidden.union(judged))
    if task.kind is TaskKind.ANSWERS:
        origins = {Origin.WORDINGS: listed, Origin.ANSWERED: join(same)}
    else:
        confirmed = decided(
            one for one in list_labels(project, task.id) if one.source is Source.GROUP
        )
        origins = {
            Origin.LINKED: listed,
            Origin.CONFIRMED: join(p[:2] for p in confirmed if p.same),
        }
    found = {origin: own for origin, own in origins.items() if other_wordings(own)}
    return Supervision(examples, clusters, found, held_out, len(hidden))


def too_little(task: Task, given: Supervision) -> str | None:
    """How many more labels of which answer training needs, if any."""
    if task.kind is TaskKind.SORTING and not given.examples:
        return tr("No row has a type yet. Give some rows of at least two types their type.")
    if prerequisites.enough_clusters(given.clusters):
        return None
    return prerequisites.missing_labels(given.examples)


def judging_rows(project: Project, task: Task, seen: Collection[int]) -> JudgingRows:
    """The clerk's held-out rows or, if those are too few, held-out wordings or linked tickets.
    None of them has a text key in `seen`."""
    sides, listed = Sides.stored(project, task), _listed_clusters(project, task)
    same = [one[:2] for one in sides.examples if isinstance(one, LabelledPair) and one.same]
    mates = {text: cluster for cluster in join([*listed, *same]) for text in cluster}
    labelled = Counter(row for one in sides.examples for row in sides.rows([one]))
    partly = {row for row, count in labelled.items() if count < _CANDIDATES_OF_A_QUESTION}

    def answers(texts: Sequence[str]) -> dict[str, set[str]]:
        found = {}
        for text in texts:
            right = set(mates.get(text, ())) - {text}
            if text_key(text) not in seen and (
                right & sides.searched or not (right or text in partly)
            ):
                found[text] = right & sides.searched
            if len(found) == _MOST_HELD_OUT:
                break
        return found

    if len(rows := answers(sides.rows(sides.drawn_at_random()))) >= FEWEST_TEXTS:
        covers = tr(
            "Judged on {count} rows that were drawn at random for you to label.", count=len(rows)
        )
        return JudgingRows(rows, covers, partly)
    rows, spare = (
        answers(sides.rows(sides.unseen())),
        answers(_held_out(task, listed, sides.searched)),
    )
    if len(rows) >= min(FEWEST_TEXTS, len(spare)):
        covers = tr(
            "Judged on {count} labelled rows that were kept out of training. They were not drawn "
            "at random, so other rows may fare differently.",
            count=len(rows),
        )
        if not partly.isdisjoint(rows):
            covers += " " + tr(
                "A best match that nobody labelled is counted as neither right nor wrong."
            )
        return JudgingRows(rows, covers, partly)
    covers = tr(
        "There are too few labels to judge by, so {count} other wordings or linked tickets were "
        "kept out of training and looked up. New rows may be harder, and some have no match.",
        count=len(spare),
    )
    return JudgingRows(spare, covers)


def _listed_clusters(project: Project, task: Task) -> list[Cluster]:
    """What the searched table says of itself."""
    table, rows = get_dataset(project, task.searched_id), list_rows(project, task.searched_id)
    texts = [row.text for row in rows]
    if task.kind is not TaskKind.ANSWERS:
        return linked_clusters(texts, table.columns, [table.cells(row) for row in rows])
    wordings = [[table.cell(row, name) for name in table.roles.wordings] for row in rows]
    return library_clusters(texts, wordings, [table.cell(row, table.roles.answer) for row in rows])


def _held_out(task: Task, listed: Sequence[Cluster], searched: Collection[str]) -> list[str]:
    """Single wordings of a library, but whole incidents, as tomorrow's will be new. They go by
    their keys, so that nearly the same are held out as the table grows."""
    units: Sequence[Cluster] = listed
    if task.kind is TaskKind.ANSWERS:
        units = [[text] for text in other_wordings(listed) if text not in searched]
    total = sum(map(len, units))
    wanted = min(max(_HELD_OUT_SHARE * total, FEWEST_TEXTS), _MOST_HELD_OUT)
    chosen: list[str] = []
    for unit in sorted(units, key=lambda unit: text_key(unit[0])):
        if len(chosen) < wanted and len(unit) <= wanted:
            chosen += unit
    left = without(listed, set(chosen))
    return chosen if prerequisites.enough_clusters(left) else []
