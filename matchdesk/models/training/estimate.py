"""How long a run will take, before it starts. Once it runs, its job reports measured times."""

from collections.abc import Sequence

from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import Example, texts_of

_SECONDS_TO_LOAD_AND_SAVE = 12


def estimate_seconds(recipe: Recipe, examples: Sequence[Example]) -> float:
    """For two cores with bf16, if it does not stop early. Never more than the recipe allows."""
    characters = sum(len(text) for example in examples for text in texts_of(example))
    passes: int = recipe.settings["epochs"]
    seconds = _SECONDS_TO_LOAD_AND_SAVE + characters * recipe.seconds_per_character(passes)
    return min(seconds, recipe.minutes * 60)
