"""Finding a task's matches, searching it for a typed text, and explaining a pair."""

from collections.abc import Sequence
from dataclasses import replace

from matchdesk.jobs import UNWATCHED, Job
from matchdesk.matching.linkage import SHOWN
from matchdesk.models.protocols import Explanation, Side
from matchdesk.store.datasets import Row
from matchdesk.store.matches import Match
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task
from matchdesk.tasks.basis import task_scale
from matchdesk.tasks.matches import link_task, match_typed, on_trial
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.results import (
    RowResult,
    find_result_ids,
    get_results,
)
from matchdesk.tasks.snapshot import snapshot
from matchdesk.text.tokens import Token


def list_results(project: Project, task_id: int, job: Job = UNWATCHED) -> list[RowResult]:
    """One result for each row of the task's table, in order, after `refresh_task`."""
    refresh_task(project, task_id, job)
    return get_results(project, task_id, find_result_ids(project, task_id))


def find_matches(project: Project, task_id: int, job: Job = UNWATCHED) -> None:
    """As `refresh_task`."""
    refresh_task(project, task_id, job)


def calibrate_task(project: Project, task_id: int, job: Job = UNWATCHED) -> bool:
    """As `refresh_task`, but returns whether the scores are now read differently."""
    before = task_scale(project, get_task(project, task_id))
    refresh_task(project, task_id, job)
    return task_scale(project, get_task(project, task_id)) != before


def preview_groups(
    project: Project, task_id: int, model_id: int | None, job: Job = UNWATCHED
) -> list[list[Row]]:
    """The groups that the task would have with this model in use. Nothing is stored."""
    task, now = on_trial(project, task_id, model_id)
    groups = [] if task.library_id else link_task(project, task, now, job).groups()
    return [[now.rows[at] for at in places] for places in groups]


def search_result(project: Project, task_id: int, text: str, job: Job = UNWATCHED) -> RowResult:
    """A typed text's result, as if it were a row."""
    return match_typed(project, task_id, text, SHOWN, job)


def search(
    project: Project, task_id: int, text: str, top: int = 20, job: Job = UNWATCHED
) -> list[Match]:
    """The rows most like a typed text, which stands in each match as row 0."""
    return match_typed(project, task_id, text, top, job).matches


def explain_pair(project: Project, task_id: int, text_a: str, text_b: str) -> Explanation:
    """Heatmaps of two texts under the model in use, with its score of the two on their own."""
    return snapshot(project, task_id).engine.matcher.explain(text_a, text_b)


def explain_passages(project: Project, task_id: int, a: Token, b: Token) -> Explanation:
    """Explain two passages of long texts, with offsets that point into the whole texts."""
    explanation = explain_pair(project, task_id, a.text, b.text)
    starts = {Side.A: a.start, Side.B: b.start, None: 0}

    def moved(tokens: Sequence[Token], side: Side | None) -> list[Token]:
        return [
            Token(text, start + starts[side], end + starts[side]) for text, start, end in tokens
        ]

    maps = [
        replace(
            one, rows=moved(one.rows, one.row_side), columns=moved(one.columns, one.column_side)
        )
        for one in explanation.maps
    ]
    return replace(explanation, maps=maps)
