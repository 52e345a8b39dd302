"""The figures of the four published models.

    python -m benchmarks.models --data FOLDER [--results FILE] [--list] [PREFIX...]

Runs whose names start with a PREFIX are made, each in a process of its own so that its peak memory
is its own. Every result is one line of JSON, printed and appended to FILE as soon as it is there.
The encoders `minilm` and `bert` must be installed.
"""

import argparse
import json
import resource
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.data import read_pairs
from benchmarks.models_faithfulness import faithfulness
from benchmarks.models_runs import RUNS
from benchmarks.timing import apart
from matchdesk.evaluation.metrics import auc, measure_categories, measure_pairs
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.saved import load_model
from matchdesk.models.training.splits import Example, Split, texts_of
from matchdesk.models.training.train import train
from matchdesk.models.training.trained import TrainedClassifier, TrainedMatcher


def measure(name: str, data: Path, device: str, seed: int) -> dict[str, object]:
    run = RUNS[name]
    training, test = run.data(data)
    validation = read_pairs(data, run.validation) if run.validation else None
    recipe = Recipe(run.kind, run.preset, run.overrides, run.minutes, device, seed)
    with tempfile.TemporaryDirectory() as scratch:
        folder, started = Path(scratch) / "model", time.monotonic()
        card = train(recipe, training, folder, validation=validation)
        seconds, usage = time.monotonic() - started, resource.getrusage(resource.RUSAGE_SELF)
        megabytes = sum(file.stat().st_size for file in folder.rglob("*")) / 1e6
        model = load_model(folder, device)
    matcher = isinstance(model, TrainedMatcher)
    figures = _pair_figures(model, test) if matcher else _type_figures(model, test)
    if name.startswith("default/"):
        figures |= faithfulness(model, test)
    return {
        "run": name,
        **{key: round(float(value), 4) for key, value in figures.items()},
        "labels": len(training),
        "tested": len(test),
        "tested_with_a_trained_text": Split(list(training), list(test)).shared,
        "encoder": card.encoder,
        "epochs": round(card.curve[-1].epoch, 2),
        "best_epoch": round(card.best_epoch, 2),
        "ending": card.ending,
        "seconds": round(seconds),
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime),
        "peak_megabytes": usage.ru_maxrss // 1024,
        "model_megabytes": round(megabytes),
    }


def _pair_figures(model: TrainedMatcher, test: Sequence[Example]) -> dict[str, float]:
    labels = [example[-1] for example in test]
    parts = model.score_parts([texts_of(example) for example in test])
    figures = measure_pairs(labels, parts.pop("model"), model.threshold)
    return {
        **dict(zip(("auc", "auc_low", "auc_high"), figures.auc, strict=True)),
        **dict(zip(("f1", "f1_low", "f1_high"), figures.f1, strict=True)),
        "accuracy": figures.accuracy.value,
        **{f"{part}_auc": auc(labels, scores) for part, scores in parts.items()},
    }


def _type_figures(model: TrainedClassifier, test: Sequence[Example]) -> dict[str, float]:
    truth = [example[-1] for example in test]
    parts = {
        part: measure_categories(truth, np.take(model.categories, beliefs.argmax(axis=1)).tolist())
        for part, beliefs in model.predict_parts([example[0] for example in test]).items()
    }
    whole = parts.pop("model")
    return {
        **dict(zip(("accuracy", "accuracy_low", "accuracy_high"), whole.accuracy, strict=True)),
        "macro_f1": whole.macro_f1,
        **{f"{part}_accuracy": figures.accuracy.value for part, figures in parts.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--results", type=Path)
    parser.add_argument("--list", action="store_true")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for name in (name for name in RUNS if name.startswith(tuple(options.prefixes))):
        if options.list:
            print(name)
            continue
        line = json.dumps(apart(measure, name, options.data, options.device, options.seed))
        print(line, flush=True)
        if options.results:
            with options.results.open("a", encoding="utf-8") as stream:
                print(line, file=stream)


if __name__ == "__main__":
    main()
