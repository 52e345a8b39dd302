"""From labels to a saved model."""

import hashlib
import json
import random
import time
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import torch

from matchdesk import __version__
from matchdesk.evaluation.metrics import auc, best_threshold, measure_categories, measure_pairs
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.catalogue import full_name
from matchdesk.models.encoders.devices import choose_device
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.networks.base import Blueprint, Network
from matchdesk.models.protocols import Floats
from matchdesk.models.training import prerequisites
from matchdesk.models.training.blend import Blend
from matchdesk.models.training.card import ModelCard
from matchdesk.models.training.checkpoints import Checkpoint
from matchdesk.models.training.data import TrainingData, prepare_data
from matchdesk.models.training.loop import Loop, Outcome
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.runner import Runner
from matchdesk.models.training.saved import check_output, network_class, save_model
from matchdesk.models.training.splits import Example
from matchdesk.models.training.trained import probabilities

_SECONDS_TO_START_AND_SAVE = 15  # the program's own start included
_FEW_FOR_THE_BASE = 60


def train(
    recipe: Recipe,
    examples: Sequence[Example],
    output: Path,
    *,
    validation: Sequence[Example] | None = None,
    unlabelled: Sequence[str] = (),
    checkpoints: Path | None = None,
    job: Job = UNWATCHED,
) -> ModelCard:
    """Train a model and save it in `output`, whole or not at all.

    Without `validation`, some of `examples` are held out. `unlabelled` texts help word vectors.
    A run that was cancelled or killed goes on from the folder `checkpoints` when it is called
    again with the same data and settings. The job is given each `CurvePoint`.
    """
    prerequisites.check_labels(recipe, examples)
    device = choose_device(recipe.device)
    check_output(output)
    folder = prerequisites.choose_encoder(recipe, job.part(0, 0.02))
    started, allowed = time.monotonic(), recipe.minutes * 60
    job.part(0.02, 0.02).report(tr("Preparing the labels"))
    data = prepare_data(recipe, examples, validation, unlabelled)

    settings = recipe.settings
    encoder = Encoder(folder, device, settings.get("tuned_layers", 0)) if folder else None
    blueprint = Blueprint(settings, recipe.words, len(data.answers), encoder)
    torch.manual_seed(recipe.seed)
    untrained = network_class(recipe.kind).untrained
    network = untrained(blueprint, data.corpus, recipe.seed, job.part(0.02, 0.08)).to(device)
    runner = Runner(network)
    blend = _start_blend(runner, data, job.part(0.08, 0.1)) if settings["base_score"] else None

    checkpoint = Checkpoint(checkpoints, _identity(recipe, network, data)) if checkpoints else None
    deadline = started + allowed - min(_SECONDS_TO_START_AND_SAVE, allowed / 4)
    loop = Loop(runner, data.training, data.validation, recipe.seed, checkpoint)
    outcome = loop.run(deadline, job.part(0.1, 0.98))
    del loop, runner  # the optimiser and the readings, before saving needs the memory

    finishing = job.part(0.98, 0.98)
    finishing.report(tr("Saving the model"))
    if blend:
        blend = _finish_blend(blend, network, data, outcome, finishing)
    parts = probabilities(blend, data.validation, outcome.validation, finishing)
    card = _card(recipe, network, data, outcome, parts, time.monotonic() - started)
    save_model(output, card, network, blend)
    if checkpoint:
        checkpoint.discard()
    return card


def _start_blend(runner: Runner, data: TrainingData, job: Job) -> Blend:
    """A base that training leaves alone is fitted first, on labels that are not held out."""
    blend = Blend.unfitted(data.corpus, len(data.answers))
    if data.categories:
        return blend.with_type_base(data.training)
    if _tunes_encoder(runner.network):
        return blend
    # No more than the validation labels, which fit the time limit, unless that is very few.
    count = min(len(data.training), max(len(data.validation), _FEW_FOR_THE_BASE))
    instances = random.Random(0).sample(data.training, count)
    scores = runner.score(instances, tr("Preparing the labels"), job)
    return blend.with_pair_base(
        instances, scores, runner.network.encoder is not None, job.part(1, 1)
    )


def _finish_blend(
    blend: Blend, network: Network[Any], data: TrainingData, outcome: Outcome, job: Job
) -> Blend:
    if not data.categories and _tunes_encoder(network):
        blend = blend.with_pair_base(data.validation, outcome.validation, True, job)
    return blend.with_trust(data.validation, outcome.validation, job)


def _tunes_encoder(network: Network[Any]) -> bool:
    return network.encoder is not None and network.encoder.backbone.tuned_layers > 0


def _identity(recipe: Recipe, network: Network[Any], data: TrainingData) -> str:
    encoder = network.encoder.folder.fingerprint if network.encoder else None
    settings = recipe.kind, recipe.settings, recipe.seed, recipe.words.to_json()
    described = json.dumps([__version__, settings, encoder, data.digest()])
    return hashlib.sha256(described.encode()).hexdigest()


def _card(
    recipe: Recipe,
    network: Network[Any],
    data: TrainingData,
    outcome: Outcome,
    parts: dict[str, Floats],
    seconds: float,
) -> ModelCard:
    answers = [instance.answer for instance in data.validation]
    if data.categories:
        threshold, results = None, _type_results(answers, parts)
    else:
        threshold = best_threshold(answers, parts["model"][:, 1])
        results = _pair_results(answers, parts, threshold)
    wanted = prerequisites.missing_encoder(recipe)
    return ModelCard(
        kind=recipe.kind,
        preset=recipe.preset,
        settings=recipe.settings,
        encoder=network.encoder.folder.name if network.encoder else None,
        encoder_wanted=full_name(wanted) if wanted else None,
        categories=data.categories,
        threshold=threshold,
        training=data.counts(data.training),
        validation=data.counts(data.validation),
        shared=data.shared,
        dropped=data.dropped,
        results=results,
        curve=outcome.curve,
        best_epoch=outcome.best_epoch,
        ending=outcome.ending,
        seconds=round(seconds, 1),
        seed=recipe.seed,
        device=network.device.type,
        created=datetime.now().astimezone().isoformat(timespec="seconds"),
        version=__version__,
    )


def _pair_results(
    answers: list[int], parts: dict[str, Floats], threshold: float
) -> dict[str, float]:
    figures = measure_pairs(answers, parts["model"][:, 1], threshold)
    names = ("accuracy", "precision", "recall", "f1")
    aucs = {
        f"{part}_auc".removeprefix("model_"): auc(answers, x[:, 1]) for part, x in parts.items()
    }
    return {name: getattr(figures, name).value for name in names} | aucs


def _type_results(answers: list[int], parts: dict[str, Floats]) -> dict[str, float]:
    chosen = {part: probability.argmax(axis=1) for part, probability in parts.items()}
    figures = measure_categories(list(map(str, answers)), list(map(str, chosen["model"])))
    return {"macro_f1": figures.macro_f1} | {
        f"{part}_accuracy".removeprefix("model_"): float(np.mean(guesses == answers))
        for part, guesses in chosen.items()
    }
