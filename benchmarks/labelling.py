"""What the queue of pairs and the suspects are worth, with training labels as the clerk."""

import argparse
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import read_pairs
from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair
from matchdesk.labelling.questions import Strategy, in_order
from matchdesk.labelling.queue import Queue
from matchdesk.labelling.suspects import find_suspects
from matchdesk.models.gaussian_process import fit_labels
from matchdesk.models.loading import named_engine
from matchdesk.models.pair_features import describe_pairs, remembering
from matchdesk.models.vectors import Vectorizer
from matchdesk.paths import home_folder

Labels = Sequence[LabelledPair]
SEEDS = range(3)
POOL = 5_000  # training rows that stand for a task's candidates
REFIT_EVERY = 10
TEST_ROWS = 3_000


def spread(values: Sequence[float], digits: int) -> str:
    return f"{np.mean(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


def clerk(
    pool: Labels, vectorizer: Vectorizer, seed: int, most: int
) -> Iterator[tuple[list[bool], Labels]]:
    """After each question: all answers so far, and the labels that may be trained on."""
    truth = {in_order(*label[:2]): label.same for label in pool}
    queue, answered, trainable = Queue(list(truth), vectorizer, seed), {}, []
    while len(answered) < most and (question := queue.next(answered)):
        answered[question.pair] = truth[question.pair]
        if question.reason is not Strategy.RANDOM:
            trainable.append(LabelledPair(*question.pair, truth[question.pair]))
        if len(answered) % REFIT_EVERY == 0:
            queue.refit(trainable)
        yield list(answered.values()), trainable


def measure_queue(train: Labels, test: Labels, vectorizer: Vectorizer) -> dict[str, object]:
    """The queue's labels are counted with the random fifth, which teach nothing."""
    pairs = describe_pairs([label[:2] for label in test], vectorizer)

    def quality(labels: Labels) -> float:
        return auc(
            [one.same for one in test], fit_labels(labels, vectorizer).learner.margins(pairs)
        )

    at_random = [quality(train[start : start + 500]) for start in range(0, POOL, 500)]
    asked: dict[int, list[float]] = {}
    for seed in SEEDS:
        for answers, trainable in clerk(train[:POOL], vectorizer, seed, 500):
            if len(answers) % 50 == 0:
                asked.setdefault(len(answers), []).append(quality(trainable))
    short = [count for count, values in asked.items() if np.mean(values) < np.mean(at_random)]
    return {
        "no labels": round(quality([]), 4),
        "500 random": spread(at_random, 4),
        "queue": {count: spread(values, 4) for count, values in asked.items()},
        "matched from": next((count for count in asked if count > max(short, default=0)), None),
    }


def measure_rare(train: Labels, _test: Labels, vectorizer: Vectorizer) -> dict[str, object]:
    different, same = ([label for label in train if label.same == answer] for answer in (0, 1))
    count, found = len(different) // 99, []
    for seed in SEEDS:
        pool = different + random.Random(seed).sample(same, count)
        found.append(sum(list(clerk(pool, vectorizer, seed, 100))[-1][0]))
    return {"candidates": len(pool), "true": count, "found in 100 questions": spread(found, 1)}


def measure_suspects(train: Labels, _test: Labels, vectorizer: Vectorizer) -> dict[str, object]:
    caught = []
    for seed in SEEDS:
        flips = set(random.Random(seed).sample(range(2_000), 100))
        labels = [
            one._replace(same=one.same != (at in flips)) for at, one in enumerate(train[:2_000])
        ]
        first = {suspect.label for suspect in find_suspects(labels, vectorizer)[:100]}
        caught.append(sum(labels[at] in first for at in flips))
    return {"flipped among the first 100": spread(caught, 1)}


def measure_speed(train: Labels, _test: Labels, vectorizer: Vectorizer) -> dict[str, object]:
    """On 50,000 candidates, in CPU seconds, with the encoder's vectors at hand."""
    texts, rng = [text for label in train for text in label[:2]], random.Random(0)
    vectorizer.vectors(texts)
    candidates = [label[:2] for label in train]
    candidates += [(rng.choice(texts), rng.choice(texts)) for _ in range(50_000 - len(train))]
    started = time.process_time()
    queue = Queue(candidates, vectorizer)
    result = {"build": time.process_time() - started}
    for count in (200, 2_000):
        answered = {in_order(*label[:2]): label.same for label in train[:count]}
        started = time.process_time()
        queue.refit(train[:count])
        result[f"refit, {count} labels"] = (refitted := time.process_time()) - started
        for _ in range(100):
            queue.next(answered)
        result[f"next, {count} labels"] = (time.process_time() - refitted) / 100
    return {name: round(seconds, 4) for name, seconds in result.items()}


MEASURES = {
    "queue": measure_queue,
    "rare": measure_rare,
    "suspects": measure_suspects,
    "speed": measure_speed,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--measures", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--sets", nargs="+", default=["lcqmc", "bq"])
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()
    for name in arguments.sets:
        train = read_pairs(arguments.data, f"{name}/train", POOL)
        test = read_pairs(arguments.data, f"{name}/{arguments.split}", TEST_ROWS)
        texts = [text for label in train for text in label[:2]]
        engine = named_engine(None, texts, cache=home_folder("cache", "benchmarks"))
        vectorizer = remembering(engine.vectorizer)
        for measure in arguments.measures:
            print(name, measure, MEASURES[measure](train, test, vectorizer), flush=True)


if __name__ == "__main__":
    main()
