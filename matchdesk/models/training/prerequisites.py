"""What a run needs before it can start: enough examples, disk space, and perhaps an encoder."""

import re
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from matchdesk.errors import UserError
from matchdesk.examples import Cluster, LabelledPair, LabelledText, other_wordings
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.models.encoders import library
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import LearnsFrom
from matchdesk.models.training.splits import E, Example, texts_of

FEWEST_OF_EACH = 5
FEWEST_WORDINGS = 30
NO_ENCODER = "none"
_BYTES_WITHOUT_ENCODER = 50_000_000
_COPIES_OF_THE_ENCODER = 3  # as tuned, in the model, and in a checkpoint

# What a wrong decoding leaves behind.
_GARBLED = re.compile("[\ufffd\ue000-\uf8ff]|锟斤拷|烫烫烫")


def usable(examples: Sequence[E]) -> list[E]:
    """`examples` without those that have an empty or garbled text, or no type."""
    return [e for e in examples if e[-1] != "" and all(map(is_legible, texts_of(e)))]


def missing_labels(examples: Sequence[Example]) -> str | None:
    """A message that says how many more of which answer training needs, or None."""
    counts = Counter(example[-1] for example in usable(examples))
    if examples and isinstance(examples[0], LabelledText):
        return _missing_types(counts)
    same, different = (max(FEWEST_OF_EACH - counts[answer], 0) for answer in (True, False))
    if same and different:
        return tr(
            "Too few labels to train: label {same} more “same” and {different} more “different”.",
            same=same,
            different=different,
        )
    if same:
        return tr("Too few labels to train: label {count} more “same”.", count=same)
    if different:
        return tr("Too few labels to train: label {count} more “different”.", count=different)
    return None


def enough_clusters(clusters: Sequence[Cluster]) -> bool:
    """Whether they alone can train a matcher."""
    return len(clusters) > 1 and len(other_wordings(clusters)) >= FEWEST_WORDINGS


def check_labels(
    recipe: Recipe, examples: Sequence[Example], clusters: Sequence[Cluster] = ()
) -> None:
    check_shape(recipe, examples)
    if clusters:
        check_shape(recipe, [LabelledPair("", "", True)])
    if enough_clusters(clusters):
        return
    if clusters and not examples:
        raise UserError(
            tr(
                "Too few examples to train: {count} other wordings or linked tickets, where "
                "{fewest} are needed, of two entries or incidents at least.",
                count=len(other_wordings(clusters)),
                fewest=FEWEST_WORDINGS,
            )
        )
    empty_of_types = not examples and recipe.learns_from is LearnsFrom.TEXTS
    if message := _missing_types(Counter()) if empty_of_types else missing_labels(examples):
        raise UserError(message)


def check_shape(recipe: Recipe, examples: Sequence[Example]) -> None:
    if recipe.learns_from is LearnsFrom.EITHER:
        return
    pairs = recipe.learns_from is LearnsFrom.PAIRS
    if any(isinstance(example, LabelledPair) != pairs for example in examples):
        raise UserError(
            tr("{kind} learns from labelled pairs (text_a, text_b, label).", kind=recipe.kind)
            if pairs
            else tr("{kind} learns from texts with a type (text, category).", kind=recipe.kind)
        )


def check_room(output: Path, encoder: EncoderFolder | None) -> None:
    """Refuse now a run that could not be saved at its end."""
    needed = _BYTES_WITHOUT_ENCODER + (_COPIES_OF_THE_ENCODER * encoder.size if encoder else 0)
    if (free := shutil.disk_usage(output.absolute().parent).free) < needed:
        raise UserError(
            tr(
                "The disk is too full to train: it needs {needed} MB free and has {free} MB.",
                needed=needed // 10**6,
                free=free // 10**6,
            )
        )


def encoder_choices(recipe: Recipe) -> list[str]:
    """Names by preference. `NO_ENCODER` among them means that the model can go without."""
    listed = str(recipe.settings.get("encoder", NO_ENCODER))
    return [name.strip() for name in listed.split(",") if name.strip()] or [NO_ENCODER]


def missing_encoder(recipe: Recipe) -> str | None:
    """The encoder that `recipe` would rather have and that is not installed, for asking first."""
    first = encoder_choices(recipe)[0]
    return None if first == NO_ENCODER or library.find(first) else first


def needs_download(recipe: Recipe) -> bool:
    """Whether `recipe` cannot be trained at all with what is installed."""
    return not any(name == NO_ENCODER or library.find(name) for name in encoder_choices(recipe))


def choose_encoder(recipe: Recipe, job: Job) -> EncoderFolder | None:
    """The first of the recipe's encoders that can be had."""
    failures = []
    for name in encoder_choices(recipe):
        if name == NO_ENCODER:
            return None
        try:
            return library.obtain(name, job, allow_download=recipe.allow_download)
        except UserError as failure:
            failures.append(failure)
    raise failures[0]


def is_legible(text: str) -> bool:
    return bool(text.strip()) and len(_GARBLED.sub("", text)) * 2 > len(text)


def _missing_types(counts: Counter[str | bool]) -> str | None:
    commonest = counts.most_common(2)
    if len(commonest) < 2:
        return tr(
            "Too few labels to train: at least two types are needed, with {count} texts each.",
            count=FEWEST_OF_EACH,
        )
    wanted = [
        tr("{count} more of “{category}”", count=FEWEST_OF_EACH - count, category=category)
        for category, count in commonest
        if count < FEWEST_OF_EACH
    ]
    return tr("Too few labels to train: label {what}.", what=", ".join(wanted)) if wanted else None
