"""Which pair to show the clerk next, and which labels deserve a second look."""

from collections.abc import Sequence
from dataclasses import dataclass

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.progress import LabelProgress
from matchdesk.labelling.questions import Question
from matchdesk.labelling.queue import Queue
from matchdesk.labelling.suspects import Contradiction, Suspect, find_contradictions, find_suspects
from matchdesk.language import tr
from matchdesk.matching.verdicts import Band
from matchdesk.preferences import clerk_name
from matchdesk.store.keys import pair_key, text_key
from matchdesk.store.labels import Label, Source, Verdict, decided, list_labels, random_sample_keys
from matchdesk.store.matches import list_links
from matchdesk.store.project import Project
from matchdesk.tasks.results import count_bands, find_result_ids, get_results
from matchdesk.tasks.snapshot import snapshot
from matchdesk.workflows.labels import LabelEdit, apply_labels

_MOST_CANDIDATES = 50_000


@dataclass(frozen=True)
class SecondLook:
    suspects: list[Suspect]
    contradictions: list[Contradiction]


def next_question(project: Project, task_id: int) -> Question | None:
    """The row whose answer would teach the most, by the last refresh; None when none is left."""
    row_ids = sorted(find_result_ids(project, task_id), key=lambda row_id: text_key(str(row_id)))
    for row_id in row_ids:
        (result,) = get_results(project, task_id, [row_id])
        if result.matches and not any(match.verdict for match in result.matches):
            return Question(result.row, [match.match for match in result.matches])
    return None


def answer_question(
    project: Project, task_id: int, question: Question, verdicts: Sequence[Verdict]
) -> LabelEdit:
    """Store one verdict for each of the question's candidates, as one undo step."""
    if len(verdicts) != len(question.candidates):
        raise UserError(tr("Give one verdict for each candidate."))
    labels = (
        Label(question.row.text, candidate.text, Verdict(verdict), "", clerk_name(), Source.QUEUE)
        for candidate, verdict in zip(question.candidates, verdicts, strict=True)
    )
    return apply_labels(project, task_id, labels)


def label_progress(project: Project, task_id: int) -> LabelProgress:
    """As of the last refresh."""
    counts = count_bands(project, task_id)
    return LabelProgress(counts.total(), counts.total() - counts[Band.CHECK])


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
    yardstick = random_sample_keys(project, task_id)
    return decided(label for label in list_labels(project, task_id) if label.key not in yardstick)


def second_look(project: Project, task_id: int, job: Job = UNWATCHED) -> SecondLook:
    labels = decided(list_labels(project, task_id))
    vectorizer = snapshot(project, task_id).zero_label.vectorizer
    return SecondLook(find_suspects(labels, vectorizer, job), find_contradictions(labels))
