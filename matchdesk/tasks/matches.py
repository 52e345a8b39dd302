"""A task's rows, labels and model put through matching: for good, or only on trial."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from matchdesk.evaluation.calibration import Doubles
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.candidates import POOL, TableSearch
from matchdesk.matching.linkage import Linkage
from matchdesk.matching.ranking import Judgement
from matchdesk.matching.records import Record
from matchdesk.matching.verdicts import Band
from matchdesk.models.protocols import Pair
from matchdesk.models.training.card import read_seen
from matchdesk.store.datasets import Row
from matchdesk.store.keys import pair_key, text_key
from matchdesk.store.labels import Label, Source, list_labels
from matchdesk.store.matches import Match
from matchdesk.store.models import get_model, sides
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, get_task
from matchdesk.tasks.basis import present_basis, stored_weights
from matchdesk.tasks.results import RowResult, labelled_result, with_present_labels
from matchdesk.tasks.snapshot import Snapshot, snapshot


class HeldOutResult(NamedTuple):
    """What the clerk would get for one text."""

    right: bool  # its best match is one of the right ones
    band: Band


def judgements(project: Project, task: Task) -> list[Judgement]:
    labels = list_labels(project, task.id)
    trained = _trained_on(project, task.model_id, labels) if task.model_id else set()
    return [
        Judgement(
            *label.pair,
            label.verdict.same,
            teaches=label.source not in (Source.GROUP, Source.MERGE),
            trained_on=bool(trained) and label.key in trained,
            merges=label.source is Source.MERGE,
        )
        for label in labels
        if label.verdict
    ]


def _trained_on(project: Project, model_id: int, labels: Sequence[Label]) -> set[int]:
    model = get_model(project, model_id)
    if seen := read_seen(model.folder):
        return {one.key for one in labels if all(text_key(text) in seen.texts for text in one.pair)}
    return {key for key, held_out in sides(project, model.task_id).items() if not held_out}


def link_task(project: Project, task: Task, now: Snapshot, job: Job = UNWATCHED) -> Linkage:
    search = now.search(job.part(0, 0.7))
    return Linkage(
        search, judgements(project, task), task.precision, task.threshold, job.part(0.7, 1)
    )


def match_typed(project: Project, task_id: int, text: str, top: int, job: Job) -> RowResult:
    """The text stands in each match as row 0."""
    task, now, typed = (
        get_task(project, task_id),
        snapshot(project, task_id),
        Row(0, 0, text.strip(), []),
    )
    if not typed.text:
        return labelled_result(typed, [], Band.DIFFERENT)
    search = now.search(job)
    linkage = Linkage(
        search,
        judgements(project, task),
        task.precision,
        task.threshold,
        job,
        queries=search.items_of([typed.text]),
        weights=stored_weights(project, task),
        pool=max(top, POOL),
    )
    found = [
        Match(typed, now.searched_rows[place], 0, score, None)
        for place, score in linkage.hits(top)[0]
    ]
    return labelled_result(typed, with_present_labels(project, task_id, found), linkage.bands[0])


def on_trial(project: Project, task_id: int, model_id: int | None) -> tuple[Task, Snapshot]:
    """The task as it would be with this model in use."""
    task = get_task(project, task_id)
    if model_id == task.model_id:
        return task, snapshot(project, task_id)
    task = replace(task, model_id=model_id, threshold=None)
    return task, Snapshot(project, task, present_basis(project, task))


def judge_model(
    project: Project,
    task_id: int,
    model_id: int | None,
    answers: Mapping[str, Collection[str]],
    job: Job = UNWATCHED,
) -> dict[str, HeldOutResult]:
    """How a model does on held-out texts, each given with the texts that are right for it.

    Their labels are hidden from the task, and so are they themselves among a library's wordings.
    """
    task, now = on_trial(project, task_id, model_id)
    library = now.library and [
        one._replace(wordings=tuple(own for own in one.wordings if own not in answers))
        for one in now.library
    ]
    records, search = _searched(now, list(answers), library, job.part(0, 0.7))
    labels = [
        one
        for one in judgements(project, task)
        if one.text_a not in answers and one.text_b not in answers
    ]
    linkage = Linkage(search, labels, task.precision, task.threshold, job.part(0.7, 1))
    searched, hits = library or records, linkage.hits(1)
    outcomes = dict.fromkeys(answers, HeldOutResult(False, Band.DIFFERENT))
    for item, text in enumerate(search.queries.texts):
        if text in answers and hits[item]:
            best = searched[hits[item][0][0]]
            right = any(own in answers[text] for own in (best.text, *best.wordings))
            outcomes[text] = HeldOutResult(right, linkage.bands[item])
    return outcomes


def score_held_out(
    project: Project,
    task_id: int,
    model_id: int | None,
    pairs: Sequence[Pair],
    job: Job = UNWATCHED,
) -> tuple[Doubles, float]:
    """The pairs' scores as the screen would show them unlabelled, and the threshold for those."""
    task, now = on_trial(project, task_id, model_id)
    asked, library = [text for pair in pairs for text in pair], now.library
    if library is not None:
        entries = {text for one in library for text in (one.text, *one.wordings)}
        turned = [(b, a) if a in entries else (a, b) for a, b in pairs]
        asked, library = (
            [a for a, _ in turned],
            _with(library, [b for _, b in turned if b not in entries]),
        )
    _, search = _searched(now, asked, library, job.part(0, 0.7))
    hidden = {pair_key(*pair) for pair in pairs}
    labels = [Judgement(*pair, None) for pair in pairs]
    labels += [one for one in judgements(project, task) if pair_key(*one[:2]) not in hidden]
    linkage = Linkage(search, labels, task.precision, task.threshold, job.part(0.7, 1))
    return linkage.label_scores()[: len(pairs)], linkage.weights.scale.threshold


def _searched(
    now: Snapshot, texts: Sequence[str], library: list[Record] | None, job: Job
) -> tuple[list[Record], TableSearch]:
    """The task's rows with `texts` among them, and their search."""
    records = _with(now.records, texts)
    unchanged = len(records) == len(now.records) and library == now.library
    return records, now.search(job) if unchanged else now.search_among(records, library, job)


def _with(records: list[Record], texts: Sequence[str]) -> list[Record]:
    known, rest = {one.text for one in records}, [""] * len(records[0].texts[1:]) if records else []
    return records + [Record((text, *rest)) for text in dict.fromkeys(texts) if text not in known]
