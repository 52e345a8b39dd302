"""An `auto` model's folder, and loading a model of any kind.

The folder holds the card, the base with its encoder, and each member as a model of its own.
"""

import json
import shutil
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from matchdesk.files import replacing_folder
from matchdesk.models.auto.bases import PairBase, TypeBase
from matchdesk.models.auto.ensemble import Mix
from matchdesk.models.auto.models import AutoClassifier, AutoMatcher
from matchdesk.models.auto.selection import SEARCH_ENCODER, Selection
from matchdesk.models.encoders.folder import EncoderFolder
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.lexical import LexicalMatcher, Rarity
from matchdesk.models.protocols import Classifier, Matcher
from matchdesk.models.training import registry
from matchdesk.models.training.card import ModelCard, Seen, damaged_model, read_card
from matchdesk.models.training.registry import AUTO
from matchdesk.models.training.saved import (
    ENCODER,
    MEMBERS,
    WEIGHTS,
    WORDS,
    check_output,
    load_model,
)
from matchdesk.models.vectors import Vectorizer
from matchdesk.text.wordlists import WordLists


def load_any(
    folder: Path, device: str = "auto", cache_folder: Path | None = None
) -> Matcher | Classifier:
    """An `auto` model or a plain one. `cache_folder` keeps encoders' vectors between calls."""
    card = read_card(folder)
    if card.kind != AUTO:
        return load_model(folder, device, cache_folder)
    try:
        return _load_auto(folder, card, device, cache_folder)
    except (OSError, ValueError, LookupError, TypeError, SafetensorError) as error:
        raise damaged_model(folder) from error


def load_member(
    folder: Path, words: WordLists, device: str, cache_folder: Path | None = None
) -> Matcher | Classifier:
    """A tuned search encoder runs as a plain encoder, which reads each text once."""
    if read_card(folder).kind == SEARCH_ENCODER:
        return EncoderMatcher(EncoderFolder.open(folder / ENCODER), words, cache_folder, device)
    return load_model(folder, device)


def save_auto(
    folder: Path,
    card: ModelCard,
    seen: Seen,
    base: PairBase | TypeBase,
    encoder: EncoderFolder | None,
    mixes: Mapping[str, Mix],
    members: Mapping[str, Path],
) -> None:
    """The folders of `members` are moved in."""
    check_output(folder)
    lexical = base.vectorizer.lexical
    arrays = base.arrays() | lexical.rarity.arrays()
    described = {
        "lists": lexical.words.to_json(),
        "encoder_share": base.vectorizer.embedder_share,
        "mixes": {name: asdict(mix) for name, mix in mixes.items()},
    }
    with replacing_folder(folder) as draft:
        if encoder:
            encoder.copy_to(draft / ENCODER)
        (draft / WEIGHTS).write_bytes(save({k: np.ascontiguousarray(v) for k, v in arrays.items()}))
        (draft / WORDS).write_text(json.dumps(described, ensure_ascii=False), encoding="utf-8")
        card.write(draft)
        seen.write(draft)
        for name, source in members.items():
            (draft / MEMBERS).mkdir(exist_ok=True)
            shutil.move(source, draft / MEMBERS / name)


def _load_auto(
    folder: Path, card: ModelCard, device: str, cache_folder: Path | None
) -> AutoMatcher | AutoClassifier:
    described = json.loads((folder / WORDS).read_text(encoding="utf-8"))
    arrays, words = load_file(folder / WEIGHTS), WordLists.from_json(described["lists"])
    lexical, encoder = LexicalMatcher(Rarity.from_arrays(arrays), words), None
    if described["encoder_share"]:
        encoder = EncoderMatcher(EncoderFolder.open(folder / ENCODER), words, cache_folder, device)
    vectorizer = Vectorizer(lexical, encoder, described["encoder_share"])
    mixes = {name: Mix(**mix) for name, mix in described["mixes"].items()}
    shares = Selection.of(card).shares
    # Going through the registry keeps a card from naming a path.
    members: dict[str, Any] = {
        name: load_member(folder / MEMBERS / registry.kind(name).name, words, device, cache_folder)
        for name in list(shares)[1:]
    }
    if card.categories:
        return AutoClassifier(
            card, TypeBase.from_arrays(arrays, vectorizer), members, mixes["full"]
        )
    strongest = members[max(members, key=shares.__getitem__)] if members else encoder or lexical
    base = PairBase.from_arrays(arrays, vectorizer)
    return AutoMatcher(card, base, members, mixes["quick"], mixes["full"], strongest)
