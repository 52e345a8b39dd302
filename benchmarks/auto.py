"""`auto` against no labels, from the first rows of each training file. Seeds take the next rows."""

import argparse
import tempfile
import time
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.data import read_pairs, read_texts
from benchmarks.labelling_data import TEST_ROWS, partner_found, record, zero_label
from benchmarks.machine import MINUTES
from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.models.auto.auto import train_auto
from matchdesk.models.auto.loading import load_any
from matchdesk.models.auto.models import AutoClassifier, AutoMatcher
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.vectors import Vectorizer
from matchdesk.paths import home_folder


def measure_matcher(model: AutoMatcher, test: list[LabelledPair]) -> dict[str, object]:
    pairs, truth = [label[:2] for label in test], np.array([label.same for label in test])
    before, started = zero_label(test), time.monotonic()
    scores = model.score(pairs)
    result = {
        "seconds to score": round(time.monotonic() - started),
        "auc": round(auc(truth, scores), 4),
        "auc with no labels": round(auc(truth, before.matcher.score(pairs)), 4),
        "accuracy": round(float(np.mean((scores >= model.threshold) == truth)), 4),
    }
    if tuned := model.search_embedder:
        vectorizer = Vectorizer(before.vectorizer.lexical, tuned, before.vectorizer.embedder_share)
        result["partner found"] = round(partner_found(test, vectorizer), 3)
        result["partner found with no labels"] = round(partner_found(test, before.vectorizer), 3)
    return result


def measure_classifier(model: AutoClassifier, test: list[LabelledText]) -> dict[str, object]:
    chosen = model.predict([label.text for label in test]).argmax(axis=1)
    right = [model.categories[at] == label.category for at, label in zip(chosen, test, strict=True)]
    return {"accuracy": round(float(np.mean(right)), 4)}


def run(
    data: Path, name: str, split: str, count: int, seed: int, minutes: float
) -> dict[str, object]:
    pairs = (data / "pairs" / name).is_dir()
    read, measure = (read_pairs, measure_matcher) if pairs else (read_texts, measure_classifier)
    labels = read(data, f"{name}/train", (seed + 1) * count)[seed * count :]
    with tempfile.TemporaryDirectory() as scratch:
        folder, started = Path(scratch) / "model", time.monotonic()
        card = train_auto(Recipe("auto", minutes=minutes, seed=seed), labels, folder)
        result = {"labels": len(labels), "seconds": round(time.monotonic() - started)}
        model = load_any(folder, cache_folder=home_folder("cache", "benchmarks"))
        result |= measure(model, read(data, f"{name}/{split}", TEST_ROWS))
    held_out = {key: round(value, 3) for key, value in card.results.items()}
    return result | dict(card.settings) | {"held out": held_out}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", default=["lcqmc", "bq"], help="of pairs or categories")
    parser.add_argument("--labels", nargs="+", type=int, default=[50, 200, 500, 2_000])
    parser.add_argument("--seeds", nargs="+", type=int, default=[0])
    parser.add_argument("--minutes", type=float, default=MINUTES)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--results", type=Path, help="a file to append each result to")
    given = parser.parse_args()
    for name, count, seed in product(given.sets, given.labels, given.seeds):
        result = run(given.data, name, given.split, count, seed, given.minutes)
        record(given.results, data=name, split=given.split, seed=seed, **result)


if __name__ == "__main__":
    main()
