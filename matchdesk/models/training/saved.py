"""A model's folder: JSON and safetensors, with all that it needs to load on an offline PC."""

import importlib
import json
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from matchdesk.errors import UserError
from matchdesk.files import check_writable, disk_errors, replacing_folder
from matchdesk.language import tr
from matchdesk.models.encoders.devices import choose_device
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.encoders.tensor_files import write_tensors
from matchdesk.models.networks.base import Blueprint, Network
from matchdesk.models.training import registry
from matchdesk.models.training.blend import Blend
from matchdesk.models.training.card import CARD, SEEN, ModelCard, Seen, damaged_model, read_card
from matchdesk.models.training.checkpoints import prefixed, under
from matchdesk.models.training.trained import TrainedClassifier, TrainedMatcher
from matchdesk.text.wordlists import WordLists

WEIGHTS = "weights.safetensors"
WORDS = "words.json"
ENCODER = "encoder"
MEMBERS = "members"  # the models that a blend is made of


def network_class(kind: str) -> type[Network[Any]]:
    """Only the registry names code. A model's folder names a kind and nothing more."""
    module, _, name = registry.kind(kind).network.partition(":")
    found: type[Network[Any]] = getattr(
        importlib.import_module(f"matchdesk.models.networks.{module}"), name
    )
    return found


def check_output(folder: Path) -> None:
    """Refuse, before any training, a place that cannot be written or holds other people's files."""
    with disk_errors(folder):
        ours = (
            {CARD, SEEN, WEIGHTS, WORDS, ENCODER, MEMBERS} if (folder / CARD).is_file() else set()
        )
        if folder.is_file() or (folder.exists() and {f.name for f in folder.iterdir()} - ours):
            raise UserError(
                tr("{path} already holds other files. Choose a new or empty folder.", path=folder)
            )
        folder.absolute().parent.mkdir(parents=True, exist_ok=True)
    check_writable(folder)


def save_model(
    folder: Path, card: ModelCard, seen: Seen, network: Network[Any], blend: Blend | None
) -> None:
    check_output(folder)
    tensors = prefixed("network", network.own_state())
    tensors |= prefixed("blend", blend.tensors() if blend else {})
    words = {"lists": network.blueprint.words.to_json(), "vocabulary": network.blueprint.vocabulary}
    with replacing_folder(folder) as draft:
        if network.encoder:
            network.encoder.save(draft / ENCODER)
        write_tensors(draft / WEIGHTS, tensors)
        (draft / WORDS).write_text(json.dumps(words, ensure_ascii=False), encoding="utf-8")
        card.write(draft)
        seen.write(draft)


def load_model(
    folder: Path, device: str = "auto", cache_folder: Path | None = None
) -> TrainedMatcher | TrainedClassifier:
    card, chosen = read_card(folder), choose_device(device)
    pairs = registry.kind(card.kind).learns_from is registry.LearnsFrom.PAIRS
    encoder = Encoder(EncoderFolder.open(folder / ENCODER), chosen) if card.encoder else None
    try:
        words = json.loads((folder / WORDS).read_text(encoding="utf-8"))
        blueprint = Blueprint(
            registry.kind(card.kind).resolve(card.preset, card.settings),
            WordLists.from_json(words["lists"]),
            2 if pairs else len(card.categories),
            encoder,
            words["vocabulary"],
        )
        tensors = {key: value.clone() for key, value in load_file(folder / WEIGHTS).items()}
        # On the meta device it draws no random numbers, which a training run may be using.
        with torch.device("meta"):
            network = network_class(card.kind)(blueprint)
        if under("network", tensors).keys() != network.own_state().keys():
            raise ValueError("the weights do not fit the settings")
        network.load_state_dict(under("network", tensors), strict=False, assign=True)
        blend = Blend.from_tensors(under("blend", tensors)) if card.settings["base_score"] else None
    except (OSError, ValueError, LookupError, TypeError, RuntimeError, SafetensorError) as error:
        raise damaged_model(folder) from error
    network.to(chosen).eval()
    if not pairs:
        return TrainedClassifier(card, network, blend)
    embedder = None
    if encoder and card.tuned_for_search:
        embedder = EncoderMatcher(encoder.folder, blueprint.words, cache_folder, device)
    return TrainedMatcher(card, network, blend, embedder)
