"""Labels that deserve a second look."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.labelling.inference import Inference
from matchdesk.models.gaussian_process import MOST_LABELS, chance_of_same, cross_check
from matchdesk.models.pair_features import describe_pairs, remembering
from matchdesk.models.vectors import Vectorizer

FEWEST_LABELS = 20
"""With fewer, a dispute says more about the matcher than about the label."""


class Suspect(NamedTuple):
    label: LabelledPair
    doubt: float  # from 0.5 to 1: how strongly the other labels point to the other answer


class Contradiction(NamedTuple):
    label: LabelledPair  # "different"
    chain: list[
        LabelledPair
    ]  # the fewest "same" labels that lead from its first text to its second


def find_suspects(
    labels: Sequence[LabelledPair], vectorizer: Vectorizer, job: Job = UNWATCHED
) -> list[Suspect]:
    """The labels that a learner disputes when fitted on the others, the worst first."""
    if len(labels) < FEWEST_LABELS:
        return []
    vectorizer, suspects = remembering(vectorizer), []
    parts = -(-len(labels) // MOST_LABELS)
    for at in range(parts):
        part = labels[at::parts]
        step, same = job.part(at / parts, (at + 1) / parts), [label.same for label in part]
        examples = describe_pairs([label[:2] for label in part], vectorizer, step.part(0, 0.7))
        margins = cross_check(examples, same, step.part(0.7, 1))
        doubts = chance_of_same(np.where(same, -margins, margins))
        suspects += [
            Suspect(*one) for one in zip(part, doubts.tolist(), strict=True) if one[1] > 0.5
        ]
    return sorted(suspects, key=lambda suspect: -suspect.doubt)


def find_contradictions(labels: Sequence[LabelledPair]) -> list[Contradiction]:
    """Each "different" label whose texts are joined by "same" ones, the shortest chain first."""
    links: dict[str, list[tuple[str, LabelledPair]]] = defaultdict(list)
    for label in labels:
        if label.same:
            links[label.text_a].append((label.text_b, label))
            links[label.text_b].append((label.text_a, label))
    follows = Inference({label[:2]: True for label in labels if label.same})
    found = [
        Contradiction(label, _chain(label.text_a, label.text_b, links))
        for label in labels
        if not label.same and follows.answer(label.text_a, label.text_b)
    ]
    return sorted(found, key=lambda contradiction: len(contradiction.chain))


def _chain(
    start: str, end: str, links: dict[str, list[tuple[str, LabelledPair]]]
) -> list[LabelledPair]:
    ways: dict[str, list[LabelledPair]] = {start: []}
    frontier = deque([start])
    while end not in ways:
        text = frontier.popleft()
        for other, label in links[text]:
            if other not in ways:
                ways[other] = [*ways[text], label]
                frontier.append(other)
    return ways[end]
