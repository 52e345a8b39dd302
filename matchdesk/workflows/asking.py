"""Which pair to show the clerk next, and which labels deserve a second look."""

from collections.abc import Sequence
from dataclasses import dataclass

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.progress import LabelProgress, Outlook
from matchdesk.labelling.questions import Question, is_drawn
from matchdesk.labelling.queue import Queue
from matchdesk.labelling.suspects import Contradiction, Suspect, find_contradictions, find_suspects
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.preferences import clerk_name
from matchdesk.store.keys import pair_key
from matchdesk.store.labels import Label, Source, Verdict, decided, list_labels, random_sample_keys
from matchdesk.store.matches import list_links
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_state
from matchdesk.tasks.basis import results_basis, stored_weights
from matchdesk.tasks.refresh import refresh_task
from matchdesk.tasks.results import count_bands, get_results, open_candidates
from matchdesk.tasks.snapshot import snapshot
from matchdesk.workflows.labels import LabelEdit, apply_labels

_ROWS_AT_ONCE = 10
_MOST_CANDIDATES = 50_000


@dataclass(frozen=True)
class SecondLook:
    """Labels worth checking: `suspects`, the worst first, and `contradictions`."""

    suspects: list[Suspect]
    contradictions: list[Contradiction]


def next_question(project: Project, task_id: int) -> Question | None:
    """The row to label next with its candidates, by the last refresh; None when none is left."""
    if results_basis(project, get_task(project, task_id)) is None:
        refresh_task(project, task_id)
    row_ids = read_state(project, task_id, "to_ask") or []
    for start in range(0, len(row_ids), _ROWS_AT_ONCE):
        for result in get_results(project, task_id, row_ids[start : start + _ROWS_AT_ONCE]):
            if candidates := open_candidates(result):
                return Question(result.row, candidates)
    return None


def answer_question(
    project: Project, task_id: int, question: Question, verdicts: Sequence[Verdict]
) -> LabelEdit:
    """Store one verdict for each of the question's candidates, as one undo step."""
    if len(verdicts) != len(question.candidates):
        raise UserError(tr("Give one verdict for each candidate."))
    source = Source.RANDOM if is_drawn(question.row.text) else Source.QUEUE
    labels = (
        Label(question.row.text, candidate.text, Verdict(verdict), "", clerk_name(), source)
        for candidate, verdict in zip(question.candidates, verdicts, strict=True)
    )
    return apply_labels(project, task_id, labels)


def label_progress(project: Project, task_id: int) -> LabelProgress:
    """As of the last refresh."""
    counts = count_bands(project, task_id)
    weights = stored_weights(project, get_task(project, task_id))
    outlook = Outlook.of(read_state(project, task_id, "settled") or [])
    rightly = weights.rightly if weights else None
    return LabelProgress(counts.total(), counts.total() - counts[Band.CHECK], rightly, outlook)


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
    queue = Queue(chosen, now.zero_label.vectorizer, job=job)
    refit_queue(project, task_id, queue)
    return queue


def refit_queue(project: Project, task_id: int, queue: Queue, job: Job = UNWATCHED) -> None:
    queue.refit(learnable_labels(project, task_id), job)


def learnable_labels(project: Project, task_id: int) -> list[LabelledPair]:
    """Oldest first, without the random sample."""
    drawn = random_sample_keys(project, task_id)
    return decided(label for label in list_labels(project, task_id) if label.key not in drawn)


def second_look(project: Project, task_id: int, job: Job = UNWATCHED) -> SecondLook:
    """The labels that the others speak against, and those that contradict each other."""
    labels = decided(list_labels(project, task_id))
    vectorizer = snapshot(project, task_id).zero_label.vectorizer
    return SecondLook(find_suspects(labels, vectorizer, job), find_contradictions(labels))
