"""Which pair to show the clerk next, and which labels deserve a second look."""

from dataclasses import dataclass

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.queue import Queue
from matchdesk.labelling.suspects import Contradiction, Suspect, find_contradictions, find_suspects
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import decided, list_labels, yardstick_keys
from matchdesk.store.matches import list_links
from matchdesk.store.project import Project
from matchdesk.workflows.snapshots import snapshot

_MOST_CANDIDATES = 50_000


@dataclass(frozen=True)
class SecondLook:
    suspects: list[Suspect]
    contradictions: list[Contradiction]


def build_queue(project: Project, task_id: int, job: Job = UNWATCHED) -> Queue:
    """A queue over the task's stored matches, fitted to its labels so far."""
    now = snapshot(project, task_id)
    texts = {row.id: row.text for row in (*now.rows, *now.searched_rows)}
    candidates = {
        pair_key(texts[row], texts[match]): (texts[row], texts[match])
        for row, match, _ in list_links(project, task_id)
        if row in texts and match in texts and texts[row] != texts[match]
    }
    # The keys are hashes, so the lowest are a fair sample that stays as the table grows.
    chosen = [candidates[key] for key in sorted(candidates)[:_MOST_CANDIDATES]]
    queue = Queue(chosen, now.zero_label.senses, job=job)
    refit_queue(project, task_id, queue)
    return queue


def refit_queue(project: Project, task_id: int, queue: Queue, job: Job = UNWATCHED) -> None:
    queue.refit(learnable_labels(project, task_id), job)


def learnable_labels(project: Project, task_id: int) -> list[LabelledPair]:
    """Oldest first, without the random sample."""
    yardstick = yardstick_keys(project, task_id)
    return decided(label for label in list_labels(project, task_id) if label.key not in yardstick)


def second_look(project: Project, task_id: int, job: Job = UNWATCHED) -> SecondLook:
    labels = decided(list_labels(project, task_id))
    senses = snapshot(project, task_id).zero_label.senses
    return SecondLook(find_suspects(labels, senses, job), find_contradictions(labels))
