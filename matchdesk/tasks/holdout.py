"""Which of a task's labels models learn from, and which they are judged on.

An example keeps its side for good, so any two of the task's models can be compared fairly.
"""

from collections import Counter
from collections.abc import Sequence

from matchdesk.evaluation.calibration import FEWEST_OF_EACH
from matchdesk.examples import LabelledPair
from matchdesk.models.training.prerequisites import missing_labels
from matchdesk.models.training.splits import Example, Split, split, texts_of
from matchdesk.store.keys import pair_key, text_key
from matchdesk.store.labels import Source, decided, list_labels, random_sample_keys
from matchdesk.store.models import add_sides, sides
from matchdesk.store.project import Project
from matchdesk.store.tasks import Task, TaskKind
from matchdesk.tasks.assessments import Coverage
from matchdesk.tasks.types import known_types

_HELD_OUT_SHARE = 0.2


def learnable_examples(project: Project, task: Task) -> list[Example]:
    """What a model that is trained now may learn from, before any more is held out."""
    held = _sides(project, task)
    return [example for example in _examples(project, task) if not held.get(_key(example))]


def settle_sides(project: Project, task: Task) -> list[Example]:
    """Give every new example a side, and return those to learn from."""
    examples, held = _examples(project, task), _sides(project, task)
    fresh = [example for example in examples if _key(example) not in held]
    trained = [example for example in examples if held.get(_key(example)) is False]
    judging = [example for example in examples if held.get(_key(example))]
    enough = len(judging) >= 0.75 * _HELD_OUT_SHARE * len(examples)
    if task.kind is not TaskKind.SORTING:
        enough = enough and _has_both_answers(judging)
    chosen: set[Example] = set()
    if not enough:
        seen = {text for example in trained for text in texts_of(example)}
        unseen = [example for example in fresh if seen.isdisjoint(texts_of(example))]
        chosen = set(
            split(unseen if 2 * len(unseen) >= len(fresh) else fresh, _HELD_OUT_SHARE).held_out
        )
        if missing_labels([example for example in (*trained, *fresh) if example not in chosen]):
            chosen = set()
    add_sides(project, task.id, {_key(example): example in chosen for example in fresh})
    return learnable_examples(project, task)


def judging_examples(project: Project, task: Task) -> tuple[Split[Example], Coverage]:
    """What was trained on, beside the best labels that no model has seen, and what those cover."""
    examples, held = _examples(project, task), _sides(project, task)
    trained = [example for example in examples if held.get(_key(example)) is False]
    unseen = [example for example in examples if held.get(_key(example)) is not False]
    if task.kind is TaskKind.SORTING:
        return Split(trained, unseen), Coverage.TYPES
    drawn = random_sample_keys(project, task.id)
    imported = {label.key for label in list_labels(project, task.id) if label.source is Source.FILE}
    for keys, coverage in ((drawn, Coverage.RANDOM), (drawn | imported, Coverage.IMPORTED)):
        if _has_both_answers(fair := [example for example in unseen if _key(example) in keys]):
            return Split(trained, fair), coverage
    return Split(trained, unseen), Coverage.CHOSEN


def _examples(project: Project, task: Task) -> Sequence[Example]:
    if task.kind is TaskKind.SORTING:
        return known_types(project, task.id)
    return decided(list_labels(project, task.id))


def _sides(project: Project, task: Task) -> dict[int, bool]:
    return dict.fromkeys(random_sample_keys(project, task.id), True) | sides(project, task.id)


def _key(example: Example) -> int:
    return pair_key(*example[:2]) if isinstance(example, LabelledPair) else text_key(example.text)


def _has_both_answers(examples: Sequence[Example]) -> bool:
    counts = Counter(example[-1] for example in examples)
    return min(counts[True], counts[False]) >= FEWEST_OF_EACH
