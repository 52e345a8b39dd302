"""From labels to a saved model."""

import hashlib
import json
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
import torch

from matchdesk import __version__
from matchdesk.evaluation.metrics import auc, best_threshold, measure_categories, measure_pairs
from matchdesk.examples import Cluster, other_wordings
from matchdesk.files import disk_errors, scratch_folder
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.language import tr
from matchdesk.models.encoders.catalogue import full_name
from matchdesk.models.encoders.devices import choose_device
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.models.encoders.reading import PASSAGE
from matchdesk.models.networks.base import Blueprint, Network
from matchdesk.models.protocols import Floats
from matchdesk.models.training import contrastive, prerequisites
from matchdesk.models.training.blend import Blend
from matchdesk.models.training.card import Ending, ModelCard, Seen
from matchdesk.models.training.checkpoints import Checkpoint
from matchdesk.models.training.data import TrainingData, prepare_data
from matchdesk.models.training.loop import Loop, Outcome
from matchdesk.models.training.progress import RunJob
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.runner import Runner
from matchdesk.models.training.saved import check_output, network_class, save_model
from matchdesk.models.training.splits import Example
from matchdesk.models.training.stepping import naming_lack_of_memory
from matchdesk.models.training.trained import probabilities

_SECONDS_TO_START_AND_SAVE = 15  # the program's own start included
_FEW_FOR_THE_BASE = 60
# The clusters' most of the time: if the network will go on tuning the encoder, and if it will not.
_CLUSTERS_PART, _CLUSTERS_PART_ALONE = 0.4, 0.75


def train(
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
    """Train a model and save it in `output`, whole or not at all.

    Without `validation`, some of the data is held out. `unlabelled` texts help word vectors.
    A run that was cancelled or killed goes on from the folder `checkpoints` when it is called
    again with the same data and settings. The job is given each `CurvePoint`.
    """
    prerequisites.check_labels(recipe, examples, clusters)
    device = choose_device(recipe.device)
    check_output(output)
    folder = prerequisites.choose_encoder(recipe, job.part(0, 0.02))
    prerequisites.check_room(output, folder)
    started, allowed = time.monotonic(), recipe.minutes * 60
    deadline = started + allowed - min(_SECONDS_TO_START_AND_SAVE, allowed / 4)
    run = RunJob(job.part(0.02, 1), deadline=started + allowed)
    run.report(tr("Preparing the labels"))
    data = prepare_data(recipe, examples, validation, unlabelled, clusters, run.part(0, 0))

    with naming_lack_of_memory(), scratch_folder(output.absolute().parent) as scratch:
        kept: list[Checkpoint] = []

        def checkpoint(phase: str) -> Checkpoint | None:
            if checkpoints:
                kept.append(Checkpoint(checkpoints / phase, _identity(recipe, folder, data)))
            return kept[-1] if kept else None

        middle, whole = 0.0, True
        if folder and _tunes_on_clusters(recipe, data):
            alone = 2 * data.mined > len(data.training) or not recipe.settings.get("tuned_layers")
            middle = _CLUSTERS_PART_ALONE if alone else _CLUSTERS_PART
            encoder = Encoder(folder, device, contrastive.LAYERS)
            if alone and "tuned_layers" in recipe.settings:
                recipe = replace(recipe, overrides={**recipe.overrides, "tuned_layers": 0})
            phase = RunJob(run.part(0, middle), followed_by=_network_against_tuning(recipe, data))
            tuning = contrastive.ContrastiveLoop(encoder, data.rivals, recipe, checkpoint("search"))
            whole = tuning.run(started + middle * (deadline - started), phase)
            with disk_errors(output):
                folder = encoder.save(scratch / "encoder")
            del tuning, encoder

        phase = RunJob(run.part(middle, 1))
        network = _untrained(recipe, folder, data, phase.part(0, 0.06))
        fitted = bool(middle or recipe.settings.get("tuned_layers"))  # the encoder, to the labels
        runner, blend = Runner(network), None
        if recipe.settings["base_score"]:
            blend = _start_blend(runner, data, fitted, phase.part(0.06, 0.08))
        loop = Loop(runner, data.training, data.validation, recipe, checkpoint(""))
        outcome = loop.run(deadline, phase.part(0.08, 0.98))
        del loop, runner  # the optimiser and the readings, before saving needs the memory

        finishing = phase.part(0.98, 0.98)
        finishing.report(tr("Saving the model"))
        if blend and fitted and network.encoder and not data.categories:
            blend = blend.with_pair_base(data.validation, outcome.validation, True, finishing)
        if blend:
            blend = blend.with_trust(data.validation, outcome.validation, finishing)
        if not whole and outcome.ending is not Ending.STOPPED:
            outcome = replace(outcome, ending=Ending.OUT_OF_TIME)
        parts = probabilities(blend, data.validation, outcome.validation, finishing)
        card = _card(recipe, network, data, outcome, parts, time.monotonic() - started)
        card = replace(card, curve=run.curve, tuned_for_search=bool(middle))
        seen = Seen.of([*examples, *(validation or ())], clusters)
        save_model(output, card, seen, network, blend)
    for one in kept:
        one.discard()
    return card


def _tunes_on_clusters(recipe: Recipe, data: TrainingData) -> bool:
    epochs = recipe.settings.get("cluster_epochs")
    return bool(epochs) and prerequisites.enough_clusters(data.rivals.clusters)


def _network_against_tuning(recipe: Recipe, data: TrainingData) -> float:
    """How many times as long. Paces differ from PC to PC, but their ratio much less."""
    settings = recipe.settings
    clustered = sum(min(len(text), PASSAGE) for one in data.rivals.clusters for text in one)
    network = sum(one.size for one in data.training) * recipe.seconds_per_character(
        settings["epochs"]
    )
    return float(network / (clustered * settings["cluster_epochs"] * contrastive.PACE / 1000))


def _untrained(
    recipe: Recipe, folder: EncoderFolder | None, data: TrainingData, job: Job
) -> Network[Any]:
    settings, device = recipe.settings, choose_device(recipe.device)
    encoder = Encoder(folder, device, settings.get("tuned_layers", 0)) if folder else None
    blueprint = Blueprint(settings, recipe.words, len(data.answers), encoder)
    torch.manual_seed(recipe.seed)
    return network_class(recipe.kind).untrained(blueprint, data.corpus, recipe.seed, job).to(device)


def _start_blend(runner: Runner, data: TrainingData, encoder_is_fitted: bool, job: Job) -> Blend:
    """A base that training leaves alone is fitted first, on labels that are not held out."""
    blend, pretrained = Blend.unfitted(data.corpus.texts, len(data.answers)), runner.network.encoder
    if data.categories:
        return blend.with_type_base(data.training)
    if pretrained and encoder_is_fitted:
        return blend
    # No more than the validation labels, which fit the time limit, unless that is very few.
    count = min(len(data.training), max(len(data.validation), _FEW_FOR_THE_BASE))
    instances = random.Random(0).sample(data.training, count)
    scores = runner.score(instances, tr("Preparing the labels"), job)
    return blend.with_pair_base(instances, scores, pretrained is not None, job.part(1, 1))


def _identity(recipe: Recipe, encoder: EncoderFolder | None, data: TrainingData) -> str:
    settings = recipe.kind, recipe.settings, recipe.seed, recipe.words.to_json()
    described = json.dumps([__version__, settings, encoder and encoder.fingerprint, data.digest()])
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
    settings = recipe.settings
    if "word_vectors" in settings:  # a card travels, and a path tells of this PC and its user
        settings["word_vectors"] = Path(settings["word_vectors"]).name
    share = round(len(data.validation) / (len(data.training) + len(data.validation)), 2)
    return ModelCard(
        kind=recipe.kind,
        preset=recipe.preset,
        settings=settings,
        encoder=network.encoder.folder.name if network.encoder else None,
        encoder_wanted=full_name(wanted) if wanted else None,
        categories=data.categories,
        threshold=threshold,
        training=data.counts(data.training),
        validation=data.counts(data.validation),
        shared=data.shared,
        dropped=data.dropped,
        results=results,
        curve=[],
        best_epoch=outcome.best_epoch,
        ending=outcome.ending,
        seconds=round(seconds, 1),
        seed=recipe.seed,
        device=network.device.type,
        created=datetime.now().astimezone().isoformat(timespec="seconds"),
        version=__version__,
        wordings=len(other_wordings(data.rivals.clusters)),
        as_run=outcome.as_run | network.as_fitted() | {"validation_share": share},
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
    chosen = {part: chances.argmax(axis=1) for part, chances in parts.items()}
    figures = measure_categories(list(map(str, answers)), list(map(str, chosen["model"])))
    return {"macro_f1": figures.macro_f1} | {
        f"{part}_accuracy".removeprefix("model_"): float(np.mean(guesses == answers))
        for part, guesses in chosen.items()
    }
