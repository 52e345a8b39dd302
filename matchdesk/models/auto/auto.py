"""One button: from labels to the best model that the time allows."""

import shutil
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from matchdesk import __version__
from matchdesk.errors import UserError
from matchdesk.examples import Cluster, LabelledText
from matchdesk.files import disk_errors, scratch_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.auto import plan
from matchdesk.models.auto.ensemble import Ensemble, judge_pairs, judge_types
from matchdesk.models.auto.loading import save_auto
from matchdesk.models.auto.selection import Selection
from matchdesk.models.auto.start import Material, Start, fetch_encoders, start
from matchdesk.models.auto.trials import Trials
from matchdesk.models.encoders.catalogue import full_name
from matchdesk.models.encoders.devices import choose_device
from matchdesk.models.training import prerequisites
from matchdesk.models.training.card import CurvePoint, Ending, ModelCard, Seen
from matchdesk.models.training.data import affordable_clusters, clusters_lead, validation_from
from matchdesk.models.training.progress import RunJob
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import AUTO
from matchdesk.models.training.saved import check_output
from matchdesk.models.training.splits import Example, texts_of
from matchdesk.text.normalise import fold

_SECONDS_TO_START_AND_SAVE = 10  # the program's own start included
# The most of the time that the base's encoder gets: if a network is to follow, and if none is.
_READING_PART, _READING_PART_ALONE = 0.4, 0.65


def train_auto(
    recipe: Recipe,
    examples: Sequence[Example],
    output: Path,
    *,
    validation: Sequence[Example] | None = None,
    unlabelled: Sequence[str] = (),
    clusters: Sequence[Cluster] = (),
    checkpoints: Path | None = None,
    job: Job = UNWATCHED,
) -> ModelCard:
    """As `training.train.train`, for pairs or for texts with a type.

    Any pairs give a usable matcher: the zero-label one, if nothing that is learnt beats it.
    """
    choose_device(recipe.device)
    check_output(output)
    types, kept = _types(examples, validation or ()), _distinct(prerequisites.usable(examples))
    usable = affordable_clusters(recipe, clusters)
    planned = plan.trials_for(recipe, kept, usable)
    encoder = fetch_encoders(recipe, planned, job.part(0, 0.02))
    prerequisites.check_room(output, encoder)
    started, allowed = time.monotonic(), recipe.minutes * 60
    deadline = started + allowed - min(_SECONDS_TO_START_AND_SAVE, allowed / 4)
    run = RunJob(job.part(0.02, 1), deadline=started + allowed)
    run.report(tr("Preparing the labels"))
    given = [*examples, *(validation or ())]
    if validation is None and clusters_lead(kept, usable):
        validation = validation_from(recipe, kept, usable, run.part(0, 0))
    divided, work = plan.divide(recipe, kept, validation), plan.workload(kept, usable)
    judged = plan.can_judge(divided, usable)
    planned = [one for one in planned if judged and plan.has_encoder(recipe, one)]

    follows = any(plan.seconds_for([one], work, (1 - _READING_PART) * allowed) for one in planned)
    middle, part = (0.08, _READING_PART) if follows else (0.95, _READING_PART_ALONE)
    material = Material(divided, types, unlabelled, learn_held_out=validation is None)
    begun = start(recipe, material, encoder, started + part * allowed, run.part(0, middle))
    with _scratch(output, checkpoints) as scratch:
        trials = Trials(recipe, divided, unlabelled, usable, scratch, short_of_time=not begun.whole)
        _publish(ensemble := _judge(begun, trials), run)
        trials.run(planned, deadline, run.part(middle, 0.98))
        run.part(0.98, 0.98).report(tr("Saving the model"))
        if trials.tried:
            _publish(ensemble := _judge(begun, trials), run)
        dropped = len(given) - len(prerequisites.usable(given))
        card = _card(begun, trials, ensemble, run, dropped, time.monotonic() - started)
        members = {
            name: one.folder for name, one in trials.tried.items() if name in ensemble.shares
        }
        seen = Seen.of(given, clusters)
        save_auto(output, card, seen, begun.base, encoder, ensemble.mixes, members)
    return card


def _types(examples: Sequence[Example], validation: Sequence[Example]) -> list[str]:
    """Empty for pairs. A classifier has nothing to fall back on, so it needs some labels."""
    shapes = {type(example) for example in (*examples, *validation)}
    if len(shapes) > 1:
        raise UserError(tr("The training and the validation labels must have the same columns."))
    if shapes != {LabelledText}:
        return []
    if message := prerequisites.missing_labels(examples or validation[:1]):
        raise UserError(message)
    return sorted({str(example[-1]) for example in prerequisites.usable(examples)})


def _distinct(examples: Sequence[Example]) -> list[Example]:
    """A label that is given twice would vouch for itself when it is left out."""
    return list({(frozenset(map(fold, texts_of(one))), one[-1]): one for one in examples}.values())


def _judge(begun: Start, trials: Trials) -> Ensemble:
    judged = trials.unseen(begun.examples)
    outputs = {begun.base.name: begun.margins[: len(judged)]}
    outputs |= {name: one.margins for name, one in trials.tried.items()}
    if begun.types:
        return judge_types(outputs, [begun.types.index(str(one[-1])) for one in judged])
    # A few pairs cannot show what an encoder does for the search. The task's comparison will.
    sure = [name for name, one in trials.tried.items() if one.card.tuned_for_search]
    return judge_pairs(outputs, [int(one[-1]) for one in judged], begun.usual_threshold, sure)


def _publish(ensemble: Ensemble, run: RunJob) -> None:
    if ensemble.loss is not None:
        last = run.curve[-1] if run.curve else CurvePoint(-1, 0, ensemble.loss)
        quality = ensemble.results.get("auc", ensemble.results["accuracy"])
        run.publish(CurvePoint(last.step + 1, last.epoch, last.loss, ensemble.loss, quality))


@contextmanager
def _scratch(output: Path, checkpoints: Path | None) -> Iterator[Path]:
    """Among the checkpoints, it outlives a run that is cancelled. Otherwise it never does."""
    if checkpoints:
        with disk_errors(checkpoints):
            yield checkpoints / AUTO
        shutil.rmtree(checkpoints / AUTO, ignore_errors=True)
    else:
        with scratch_folder(output.absolute().parent) as folder:
            yield folder


def _card(
    begun: Start, trials: Trials, ensemble: Ensemble, run: RunJob, dropped: int, seconds: float
) -> ModelCard:
    recipe, judged, shares = trials.recipe, trials.unseen(begun.examples), ensemble.shares
    passed_over = [name for name in (*trials.tried, *trials.failed) if name not in shares]
    chosen = [one.card for name, one in trials.tried.items() if name in shares]
    encoders = [begun.encoder, *(card.encoder for card in chosen)]
    wanted, wordings = prerequisites.missing_encoder(recipe), [card.wordings for card in chosen]
    ending = Ending.OUT_OF_TIME if trials.short_of_time else Ending.ALL_EPOCHS
    return ModelCard(
        kind=recipe.kind,
        preset=recipe.preset,
        settings=Selection(shares, passed_over, trials.short_of_time).to_settings(),
        encoder=", ".join(dict.fromkeys(filter(None, encoders))) or None,
        encoder_wanted=wanted and full_name(wanted),
        categories=begun.types,
        threshold=ensemble.threshold,
        training=_counts(trials.divided.training if trials.tried else begun.learnt, begun.types),
        validation=_counts(judged, begun.types),
        shared=trials.divided.shared if trials.tried else _entangled(judged),
        dropped=dropped,
        results=ensemble.results,
        curve=run.curve,
        best_epoch=run.curve[-1].epoch if run.curve else 0,
        ending=Ending.STOPPED if run.stop.is_set() else ending,
        seconds=round(seconds, 1),
        seed=recipe.seed,
        device=choose_device(recipe.device).type,
        created=datetime.now().astimezone().isoformat(timespec="seconds"),
        version=__version__,
        wordings=max(wordings, default=0),
        tuned_for_search=any(card.tuned_for_search for card in chosen),
    )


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
