"""One button: from labels to the best model that the time allows."""

import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from matchdesk import __version__
from matchdesk.autotrain import plan
from matchdesk.autotrain.choice import Choice
from matchdesk.autotrain.loading import save_auto
from matchdesk.autotrain.start import Start, fetch_encoders, start
from matchdesk.autotrain.trials import Trials
from matchdesk.autotrain.verdict import Verdict, judge_pairs, judge_types
from matchdesk.encoders.catalogue import full_name
from matchdesk.encoders.devices import choose_device
from matchdesk.errors import UserError
from matchdesk.examples import LabelledText
from matchdesk.files import disk_errors
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.training import needs
from matchdesk.training.card import CurvePoint, Ending, ModelCard
from matchdesk.training.recipe import Recipe
from matchdesk.training.registry import AUTO
from matchdesk.training.saved import check_output
from matchdesk.training.splits import Example, texts_of

_SECONDS_TO_START_AND_SAVE = 10  # the program's own start included
_READING_PART = 0.4  # of the time, at most, for the base's encoder


def train_auto(
    recipe: Recipe,
    examples: Sequence[Example],
    output: Path,
    *,
    validation: Sequence[Example] | None = None,
    unlabelled: Sequence[str] = (),
    checkpoints: Path | None = None,
    job: Job = UNWATCHED,
) -> ModelCard:
    """As `training.train.train`, for pairs or for texts with a type.

    Any pairs give a usable matcher: the zero-label one, if nothing that is learnt beats it.
    """
    kept, device = needs.usable(examples), choose_device(recipe.device)
    types = _types(examples, validation or ())
    check_output(output)
    planned = plan.trials_for(recipe, kept)
    encoder = fetch_encoders(recipe, planned, job.part(0, 0.02))
    started, allowed = time.monotonic(), recipe.minutes * 60
    deadline = started + allowed - min(_SECONDS_TO_START_AND_SAVE, allowed / 4)
    job.part(0.02, 0.02).report(tr("Preparing the labels"))
    divided = plan.divide(recipe, kept, validation)
    planned = planned if plan.can_judge(divided) else []

    middle = 0.1 if planned else 0.98
    reading = started + _READING_PART * allowed
    begun = start(
        recipe,
        divided,
        types,
        unlabelled,
        encoder,
        validation is None,
        reading,
        job.part(0.02, middle),
    )
    with _workshop(output, checkpoints) as workshop:
        trials = Trials(recipe, divided, unlabelled, workshop, short_of_time=not begun.whole)
        _publish(_judge(begun, trials, types)[0], trials.curve, job)
        trials.run(
            [one for one in planned if plan.has_encoder(recipe, one)],
            deadline,
            job.part(middle, 0.98),
        )
        job.part(0.98, 0.98).report(tr("Saving the model"))
        verdict, judged = _judge(begun, trials, types)
        if trials.tried:
            _publish(verdict, trials.curve, job)
        members = {name: one for name, one in trials.tried.items() if name in verdict.shares}
        encoders = [
            encoder.name if encoder else None,
            *(one.card.encoder for one in members.values()),
        ]
        wanted = needs.missing_encoder(recipe)
        given = [*examples, *(validation or ())]
        card = ModelCard(
            kind=AUTO,
            preset=recipe.preset,
            settings=_choice(verdict, trials).to_settings(),
            encoder=", ".join(dict.fromkeys(filter(None, encoders))) or None,
            encoder_wanted=wanted and full_name(wanted),
            categories=types,
            threshold=verdict.threshold,
            training=_counts(divided.training if trials.tried else kept, types),
            validation=_counts(judged, types),
            shared=divided.shared if trials.tried else _entangled(judged),
            dropped=len(given) - len(needs.usable(given)),
            results=verdict.results,
            curve=trials.curve,
            best_epoch=trials.curve[-1].epoch if trials.curve else 0,
            ending=Ending.OUT_OF_TIME if trials.short_of_time else Ending.ALL_EPOCHS,
            seconds=round(time.monotonic() - started, 1),
            seed=recipe.seed,
            device=device.type,
            created=datetime.now().astimezone().isoformat(timespec="seconds"),
            version=__version__,
        )
        folders = {name: one.folder for name, one in members.items()}
        save_auto(output, card, begun.base, encoder, verdict.mixes, folders)
    return card


def _types(examples: Sequence[Example], validation: Sequence[Example]) -> list[str]:
    """Empty for pairs. A classifier has nothing to fall back on, so it needs some labels."""
    shapes = {type(example) for example in (*examples, *validation)}
    if len(shapes) > 1:
        raise UserError(tr("The training and the validation labels must have the same columns."))
    if shapes != {LabelledText}:
        return []
    if message := needs.missing_labels(examples or validation[:1]):
        raise UserError(message)
    return sorted({str(example[-1]) for example in needs.usable(examples)})


def _judge(begun: Start, trials: Trials, types: Sequence[str]) -> tuple[Verdict, list[Example]]:
    """The verdict, and the labels it rests on: all, until a network has learnt from some."""
    judged = begun.examples[: len(trials.divided.held_out) if trials.tried else None]
    opinions = {begun.base.name: begun.opinion[: len(judged)]}
    opinions |= {name: one.opinion for name, one in trials.tried.items()}
    if types:
        return judge_types(opinions, [types.index(str(one[-1])) for one in judged]), judged
    return judge_pairs(opinions, [int(one[-1]) for one in judged], begun.usual_threshold), judged


def _publish(verdict: Verdict, curve: list[CurvePoint], job: Job) -> None:
    if verdict.loss is not None:
        last = curve[-1] if curve else CurvePoint(-1, 0, verdict.loss)
        quality = verdict.results.get("auc", verdict.results["accuracy"])
        curve.append(CurvePoint(last.step + 1, last.epoch, last.loss, verdict.loss, quality))
        job.publish(curve[-1])


def _choice(verdict: Verdict, trials: Trials) -> Choice:
    passed_over = [name for name in (*trials.tried, *trials.failed) if name not in verdict.shares]
    return Choice(verdict.shares, passed_over, trials.short_of_time)


def _counts(examples: Sequence[Example], types: Sequence[str]) -> dict[str, int]:
    counts = Counter(example[-1] for example in examples)
    return {name: counts[name] for name in types} or {
        "different": counts[False],
        "same": counts[True],
    }


def _entangled(examples: Sequence[Example]) -> int:
    """How many share a text with another, which the base has seen when that one is left out."""
    uses = Counter(text for example in examples for text in set(texts_of(example)))
    return sum(any(uses[text] > 1 for text in texts_of(example)) for example in examples)


@contextmanager
def _workshop(output: Path, checkpoints: Path | None) -> Iterator[Path]:
    """Among the checkpoints, it outlives a run that is cancelled. Otherwise it never does."""
    with disk_errors(checkpoints or output):
        if checkpoints:
            yield checkpoints / AUTO
            shutil.rmtree(checkpoints / AUTO, ignore_errors=True)
        else:
            beside = output.absolute().parent
            with tempfile.TemporaryDirectory(
                prefix=".draft-", dir=beside, ignore_cleanup_errors=True
            ) as folder:
                yield Path(folder)
