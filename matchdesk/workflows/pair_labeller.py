"""A clerk working through the queue: the pair on show, answering it, and going back."""

from collections import Counter

from matchdesk.labelling.questions import PairQuestion, Strategy, in_order
from matchdesk.labelling.queue import Queue
from matchdesk.models.protocols import Pair
from matchdesk.store.datasets import rows_with_texts
from matchdesk.store.labels import Label, Source, Verdict, answers, list_labels
from matchdesk.store.project import Project
from matchdesk.store.tasks import get_task, read_state, write_state
from matchdesk.workflows.labels import LabelEdit, label_pair

_LABELS_BETWEEN_FITS = 5


class PairLabeller:
    """The pair on show is stored, so that reopening the project resumes at it."""

    def __init__(self, project: Project, task_id: int, queue: Queue) -> None:
        self._project, self._task_id, self.queue = project, task_id, queue
        stored = read_state(project, task_id, "question")
        searched = get_task(project, task_id).searched_id
        resumed = stored and rows_with_texts(project, searched, stored[:2])
        self._asked = [PairQuestion(stored[0], stored[1], Strategy(stored[2]))] if resumed else []
        self._earlier: list[
            Label
        ] = []  # while going back: from the newest label to the one on show
        self._answered = answers(project, task_id)
        self._fitted_at = len(self._answered)
        self.catch_up()

    @property
    def question(self) -> PairQuestion | None:
        """The next new pair; None when none is left."""
        return (
            self._asked[-1] if self._asked and self._asked[-1].pair not in self._answered else None
        )

    @property
    def revisited(self) -> Label | None:
        """The earlier label on show, while the clerk is going back."""
        return self._earlier[-1] if self._earlier else None

    @property
    def pair(self) -> Pair | None:
        shown = self.revisited or self.question
        return shown.pair if shown else None

    @property
    def counts(self) -> dict[Verdict, int]:
        given = Counter(self._answered.values())
        return {verdict: given[verdict.same] for verdict in Verdict}

    def answer(self, verdict: Verdict, note: str) -> LabelEdit | None:
        """Store the answer to the pair on show. `catch_up` then moves on."""
        if old := self.revisited:
            pair, source = old.pair, old.source
        elif question := self.question:
            pair, source = (
                question.pair,
                Source.RANDOM if question.reason is Strategy.RANDOM else Source.QUEUE,
            )
        else:
            return None
        edit = label_pair(self._project, self._task_id, *pair, verdict, note, source)
        self.forward()
        return edit

    def back(self) -> None:
        seen = {label.key for label in self._earlier}
        asked = (Source.QUEUE, Source.RANDOM)
        labels = reversed(list_labels(self._project, self._task_id))
        if found := next(
            (one for one in labels if one.source in asked and one.key not in seen), None
        ):
            self._earlier.append(found)

    def forward(self) -> None:
        del self._earlier[-1:]

    def catch_up(self) -> None:
        """After any change of labels. A question whose answer was undone is asked again."""
        self._answered = answered = answers(self._project, self._task_id)
        self._earlier = [label for label in self._earlier if in_order(*label.pair) in answered]
        open_at = next((at for at, one in enumerate(self._asked) if one.pair not in answered), None)
        if open_at is not None:
            del self._asked[open_at + 1 :]
        elif question := self.queue.next(answered):
            self._asked.append(question)
        write_state(self._project, self._task_id, "question", self.question)

    def take_refit(self) -> bool:
        """Whether enough labels have come since the queue was last fitted to fit it again."""
        if due := abs(len(self._answered) - self._fitted_at) >= _LABELS_BETWEEN_FITS:
            self._fitted_at = len(self._answered)
        return due
