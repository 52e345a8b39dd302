"""Which networks suit the labels, and how the time is shared among them. Free of torch."""

import random
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from matchdesk.examples import Cluster, LabelledPair
from matchdesk.models.auto.selection import SEARCH_ENCODER
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.clusters import NEGATIVES_PER_TEXT
from matchdesk.models.training.data import clusters_lead, unlabelled_wordings
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.splits import E, Example, Split, split, texts_of

_LONG = 96  # characters, from which a text is a passage and no longer a sentence
_VALIDATION_SHARE, _FEWEST_VALIDATION, _MOST_VALIDATION = 0.15, 60, 600
_VALIDATION_CHARACTERS_PER_MINUTE, _FEWEST_READ = 15_000, 20
_FEWEST_RARER = 8  # held-out labels with another answer than the commonest
_ENOUGH_LABELS = 2_000  # a network that has time for this many is worth starting on any number
_LEAST_PART = 0.35  # of the time that a network would like
_SECONDS_TO_LOAD_AND_SAVE = 12


class Trial(NamedTuple):
    kind: str
    fewest_labels: int
    spare_time_only: bool = False


def workload(examples: Sequence[Example], clusters: Sequence[Cluster]) -> list[Example]:
    """`examples`, with stand-ins for the pairs that a network will mine from `clusters`."""
    unlabelled = unlabelled_wordings(examples, clusters)
    pairs = [
        LabelledPair(text, one[0], True) for one in clusters for text in one if text in unlabelled
    ]
    return [*examples, *pairs * (1 + NEGATIVES_PER_TEXT)]


def trials_for(
    recipe: Recipe, examples: Sequence[Example], clusters: Sequence[Cluster] = ()
) -> list[Trial]:
    """The likeliest to help first. Those that lack their encoder are left out."""
    led, examples = clusters_lead(examples, clusters), workload(examples, clusters)
    if not examples:
        return []
    search = Trial(SEARCH_ENCODER, 0 if prerequisites.enough_clusters(clusters) else 300)
    if not isinstance(examples[0], LabelledPair):
        trials = [Trial("bert-bilstm-attn", 150)]
    elif statistics.median(len(text) for one in examples for text in texts_of(one)) >= _LONG:
        trials = [Trial("do-bilstm", 200), search]
    elif led:
        trials = [search]
    else:
        trials = [
            search,
            Trial("cross-encoder", 800),
            Trial("feature-enhanced", 800, spare_time_only=True),
            Trial("bert-mvlstm", 800, spare_time_only=True),
        ]
    if prerequisites.encoder_choices(recipe)[0] == prerequisites.NO_ENCODER:
        trials = [trial for trial in trials if trial.kind != SEARCH_ENCODER]
    trials = [trial for trial in trials if len(examples) >= trial.fewest_labels]
    return [trial for trial in trials if recipe.allow_download or has_encoder(recipe, trial)]


def has_encoder(recipe: Recipe, trial: Trial) -> bool:
    return not prerequisites.needs_download(member_recipe(recipe, trial.kind))


def member_recipe(recipe: Recipe, kind: str) -> Recipe:
    """The encoder that is tuned for the search is the one that `recipe` names, and no other is."""
    named = [
        name for name in prerequisites.encoder_choices(recipe) if name != prerequisites.NO_ENCODER
    ]
    overrides: dict[str, object] = {}
    if kind == SEARCH_ENCODER:
        overrides["encoder"] = ",".join(named)
    elif "cluster_epochs" in registry.kind(kind).settings:
        overrides["cluster_epochs"] = 0
    return replace(recipe, kind=kind, overrides=overrides, allow_download=False)


def divide(recipe: Recipe, examples: list[E], validation: Sequence[E] | None) -> Split[E]:
    """No more are held out than every member can score in a small part of the time."""
    size = sum(len(text) for one in examples for text in texts_of(one)) / max(len(examples), 1)
    affordable = recipe.minutes * _VALIDATION_CHARACTERS_PER_MINUTE / max(size, 1)
    most = int(min(max(affordable, _FEWEST_READ), _MOST_VALIDATION))
    if validation is not None:
        answers = {example[-1] for example in examples} | {True, False}
        known = [example for example in prerequisites.usable(validation) if example[-1] in answers]
        return Split(examples, random.Random(recipe.seed).sample(known, min(len(known), most)))
    count = min(max(_VALIDATION_SHARE * len(examples), _FEWEST_VALIDATION), most)
    return split(examples, min(count / max(len(examples), 1), 0.25), recipe.seed)


def can_judge(divided: Split[E], clusters: Sequence[Cluster]) -> bool:
    """Whether a network can be trained on one side and told from luck on the other."""
    counts = sorted(Counter(example[-1] for example in divided.held_out).values())
    labelled = prerequisites.missing_labels(divided.training) is None
    return prerequisites.enough_clusters(clusters) or (
        labelled and sum(counts[:-1]) >= _FEWEST_RARER
    )


def seconds_for(waiting: Sequence[Trial], examples: Sequence[Example], left: float) -> float:
    """What the first of `waiting` gets of the seconds `left`; 0 if too few to be of use."""
    first, *later = waiting
    wanted = seconds_wanted(first, examples[:_ENOUGH_LABELS])
    others = [
        seconds_wanted(one, examples[:_ENOUGH_LABELS]) for one in later if not one.spare_time_only
    ]
    if left < wanted * (1 if first.spare_time_only else _LEAST_PART):
        return 0
    share = left * wanted / (wanted + sum(others))
    # Where sharing would leave each too little, the likeliest gets it all.
    return share if share >= wanted * _LEAST_PART else left


def seconds_wanted(trial: Trial, examples: Sequence[Example]) -> float:
    """On the PC that the presets' paces are from. It shares out the time, and is never shown."""
    recipe = Recipe(trial.kind)
    characters = sum(len(text) for example in examples for text in texts_of(example))
    return _SECONDS_TO_LOAD_AND_SAVE + characters * recipe.seconds_per_character(
        recipe.settings["epochs"]
    )
