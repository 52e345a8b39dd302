"""Training many times to compare: cross-validation, grid search, learning curve, ablations.

Each run has the recipe's whole time limit. Its figures come from labels that took no part in it,
neither in choosing the epoch nor in setting the threshold.
"""

import itertools
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from matchdesk.errors import UserError
from matchdesk.evaluation.metrics import measure_categories, measure_pairs
from matchdesk.files import scratch_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.preloading import preload_torch
from matchdesk.models.protocols import Classifier, Matcher
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import Example, Split, folds, split, texts_of
from matchdesk.paths import home_folder

MOST_RUNS = 200
WHOLE_MODEL = "whole"
_HELD_OUT = 0.2
_CURVE_SIZES = (100, 200, 500, 1_000, 2_000, 5_000, 10_000)


class Method(StrEnum):
    CROSS_VALIDATION = "cross-validation"
    GRID = "grid"
    LEARNING_CURVE = "learning-curve"
    ABLATIONS = "ablations"

    def describe(self) -> str:
        return {
            Method.CROSS_VALIDATION: tr("Cross-validation"),
            Method.GRID: tr("Grid search"),
            Method.LEARNING_CURVE: tr("Learning curve"),
            Method.ABLATIONS: tr("Ablations: leave each part out"),
        }[self]


@dataclass(frozen=True)
class Study:
    method: Method
    folds: int = 10
    grid: Mapping[str, Sequence[object]] = field(default_factory=dict)
    sizes: Sequence[int] = ()  # for the learning curve; none means a fitting series

    def run(
        self, recipe: Recipe, examples: Sequence[Example], job: Job = UNWATCHED
    ) -> "list[StudyRun]":
        if recipe.kind == registry.AUTO:
            raise UserError(tr("A study needs a model chosen by name, not auto."))
        match self.method:
            case Method.CROSS_VALIDATION:
                return cross_validate(recipe, examples, self.folds, job)
            case Method.GRID if not self.grid:
                raise UserError(tr("Give the settings to try, such as: dropout=0.1,0.3"))
            case Method.GRID:
                return grid_search(recipe, examples, self.grid, job)
            case Method.LEARNING_CURVE:
                return learning_curve(recipe, examples, self.sizes, job)
            case Method.ABLATIONS:
                return ablations(recipe, examples, job)


@dataclass(frozen=True)
class StudyRun:
    """One row of a study. The job is given each as it is finished."""

    name: str  # the fold's number, the settings, the number of labels or the ablation
    trained_on: int
    tested_on: int
    shared: int  # tested examples with a text that was also trained on
    figures: Mapping[str, float]
    seconds: float


def parse_grid(assignments: Iterable[str]) -> dict[str, list[str]]:
    """From such as `dropout=0.1,0.3`."""
    given = registry.parse_overrides(assignments)
    return {key: values.replace("，", ",").split(",") for key, values in given.items()}


def cross_validate(
    recipe: Recipe, examples: Sequence[Example], count: int = 10, job: Job = UNWATCHED
) -> list[StudyRun]:
    prerequisites.check_labels(recipe, examples)
    parts = folds(prerequisites.usable(examples), count, recipe.seed)
    return _run([(str(at), recipe, part) for at, part in enumerate(parts, start=1)], job)


def grid_search(
    recipe: Recipe,
    examples: Sequence[Example],
    grid: Mapping[str, Sequence[object]],
    job: Job = UNWATCHED,
) -> list[StudyRun]:
    """Every combination of the values in `grid`, on one split."""
    divided, runs = _split(recipe, examples), []
    for values in itertools.islice(itertools.product(*grid.values()), MOST_RUNS + 1):
        chosen = dict(zip(grid, values, strict=True))
        name = " ".join(f"{key}={value}" for key, value in chosen.items())
        runs.append((name, _changed(recipe, chosen), divided))
    return _run(runs, job)


def learning_curve(
    recipe: Recipe, examples: Sequence[Example], sizes: Sequence[int] = (), job: Job = UNWATCHED
) -> list[StudyRun]:
    """Quality against the number of labels. Each set holds the smaller ones, in like shares."""
    divided = _split(recipe, examples)
    ordered, most = _interleaved(divided.training, recipe.seed), len(divided.training)
    if not sizes:
        smaller = [size for size in (most // 4, most // 2) if most < 400] or _CURVE_SIZES
        sizes = [n for n in smaller if n and not prerequisites.missing_labels(ordered[:n])] + [most]
    counts = sorted({min(max(size, 0), most) for size in sizes})
    return _run([(str(n), recipe, Split(ordered[:n], divided.held_out)) for n in counts], job)


def ablations(recipe: Recipe, examples: Sequence[Example], job: Job = UNWATCHED) -> list[StudyRun]:
    """The whole model, and then each variant that its preset file lists, on one split."""
    divided = _split(recipe, examples)
    variants = {WHOLE_MODEL: {}, **registry.kind(recipe.kind).ablations}
    return _run([(name, _changed(recipe, off), divided) for name, off in variants.items()], job)


def figures_of(
    model: Matcher | Classifier, examples: Sequence[Example], job: Job = UNWATCHED
) -> dict[str, float]:
    texts = [texts_of(example) for example in examples]
    if isinstance(model, Classifier):
        chosen = model.predict([text for (text,) in texts], job).argmax(axis=1)
        truth = [str(example[-1]) for example in examples]
        types = measure_categories(truth, [model.categories[at] for at in chosen])
        return {"accuracy": types.accuracy.value, "macro_f1": types.macro_f1}
    scores = model.score([(a, b) for a, b in texts], job)
    pairs = measure_pairs([bool(example[-1]) for example in examples], scores, model.threshold)
    names = ("accuracy", "precision", "recall", "f1", "auc")
    return {name: figure.value for name in names if (figure := getattr(pairs, name))}


def _run(runs: Sequence[tuple[str, Recipe, Split[Example]]], job: Job) -> list[StudyRun]:
    if len(runs) > MOST_RUNS:
        raise UserError(tr("That would train more than {most} models.", most=MOST_RUNS))
    for _, recipe, divided in runs:
        prerequisites.check_labels(recipe, divided.training)
    job.report(tr("Getting ready to train"))
    preload_torch()
    from matchdesk.models.training.saved import load_model
    from matchdesk.models.training.train import train

    finished = []
    for at, (name, recipe, divided) in enumerate(runs):
        part = job.part(at / len(runs), (at + 1) / len(runs))
        with scratch_folder(home_folder("cache")) as scratch:
            folder = scratch / "model"
            card = train(recipe, divided.training, folder, job=part.part(0, 0.9))
            figures = figures_of(
                load_model(folder, recipe.device), divided.held_out, part.part(0.9, 1)
            )
        sizes = len(divided.training), len(divided.held_out), divided.shared
        finished.append(StudyRun(name, *sizes, figures, card.seconds))
        job.publish(finished[-1])
    return finished


def _split(recipe: Recipe, examples: Sequence[Example]) -> Split[Example]:
    prerequisites.check_labels(recipe, examples)
    return split(prerequisites.usable(examples), _HELD_OUT, recipe.seed)


def _changed(recipe: Recipe, overrides: Mapping[str, object]) -> Recipe:
    return replace(recipe, overrides={**recipe.overrides, **overrides})


def _interleaved(examples: Sequence[Example], seed: int) -> list[Example]:
    """A random order in which every beginning has the answers in their overall shares."""
    totals = Counter(example[-1] for example in examples)
    seen: Counter[object] = Counter()
    ranked = []
    for example in random.Random(seed).sample(examples, len(examples)):
        ranked.append((seen[example[-1]] / totals[example[-1]], example))
        seen[example[-1]] += 1
    return [example for _, example in sorted(ranked, key=lambda entry: entry[0])]
