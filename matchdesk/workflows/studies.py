"""Training many times over to compare folds, settings, numbers of labels or a model's parts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import parse_overrides
from matchdesk.models.training.splits import Example

if TYPE_CHECKING:
    from matchdesk.models.training.studies import StudyRun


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


def run_study(
    study: Study,
    recipe: Recipe,
    examples: Sequence[Example],
    job: Job = UNWATCHED,
) -> "list[StudyRun]":
    """No model is kept. Each run has the recipe's minutes."""
    if recipe.kind == registry.AUTO:
        raise UserError(tr("A study needs a model chosen by name, not auto."))
    if study.method == Method.GRID and not study.grid:
        raise UserError(tr("Give the settings to try, such as: dropout=0.1,0.3"))
    job.report(tr("Getting ready to train"))
    from matchdesk.models.training import studies

    match Method(study.method):
        case Method.CROSS_VALIDATION:
            return studies.cross_validate(recipe, examples, study.folds, job)
        case Method.GRID:
            return studies.grid_search(recipe, examples, study.grid, job)
        case Method.LEARNING_CURVE:
            return studies.learning_curve(recipe, examples, study.sizes, job)
        case Method.ABLATIONS:
            return studies.ablations(recipe, examples, job)


def parse_grid(assignments: Iterable[str]) -> dict[str, list[str]]:
    """From such as `dropout=0.1,0.3`."""
    return {
        key: values.replace("，", ",").split(",")
        for key, values in parse_overrides(assignments).items()
    }
