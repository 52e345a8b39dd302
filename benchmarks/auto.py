"""`auto` against no labels, from the first rows of each training file. Seeds take the next rows."""

import argparse
import json
import tempfile
import time
from itertools import product
from pathlib import Path

from benchmarks.data import read_pairs, read_texts
from benchmarks.machine import MINUTES
from matchdesk.models.auto.auto import train_auto
from matchdesk.models.loading import load_model, named_engine
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import texts_of
from matchdesk.models.training.studies import figures_of
from matchdesk.paths import home_folder

TEST_ROWS = 3_000


def run(
    data: Path, name: str, split: str, count: int, seed: int, minutes: float
) -> dict[str, object]:
    pairs, cache = (data / "pairs" / name).is_dir(), home_folder("cache", "benchmarks")
    read = read_pairs if pairs else read_texts
    labels = read(data, f"{name}/train", (seed + 1) * count)[seed * count :]
    test = read(data, f"{name}/{split}", TEST_ROWS)
    with tempfile.TemporaryDirectory() as scratch:
        folder, started = Path(scratch) / "model", time.monotonic()
        card = train_auto(Recipe("auto", minutes=minutes, seed=seed), labels, folder)
        seconds = time.monotonic() - started
        figures = figures_of(load_model(folder, cache), test)
    if pairs:
        untrained = named_engine(
            None, [text for one in test for text in texts_of(one)], cache=cache
        )
        figures["auc with no labels"] = figures_of(untrained.matcher, test)["auc"]
    rounded = {key: round(float(value), 4) for key, value in figures.items()}
    return {"labels": len(labels), "seconds": round(seconds)} | rounded | dict(card.settings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--sets", nargs="+", default=["lcqmc", "bq"], help="of pairs or categories")
    parser.add_argument("--labels", nargs="+", type=int, default=[50, 200, 500, 2_000])
    parser.add_argument("--seeds", nargs="+", type=int, default=[0])
    parser.add_argument("--minutes", type=float, default=MINUTES)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    given = parser.parse_args()
    for name, count, seed in product(given.sets, given.labels, given.seeds):
        result = run(given.data, name, given.split, count, seed, given.minutes)
        print(json.dumps({"data": name, "seed": seed} | result), flush=True)


if __name__ == "__main__":
    main()
