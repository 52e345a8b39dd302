"""Every switch and ablation changes what a network computes, with the other weights held equal."""

import pytest
import torch

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.networks.base import Blueprint
from matchdesk.models.training import prerequisites, registry
from matchdesk.models.training.saved import network_class
from tests.support.encoders import install_tiny_encoder
from tests.support.training import labelled_texts, small_recipe

CORPUS = [f"{example.text}的了" for example in labelled_texts(30)]
ONLY_IN_TRAINING = {"base_score", "schedule", "tune_words"}


def variants():
    for kind in registry.kinds():
        for key, setting in kind.settings.items():
            value = kind.presets["default"][key]
            if setting.type is bool and key not in ONLY_IN_TRAINING:
                yield kind.name, {key: not value}
            elif setting.choices:
                yield kind.name, {key: setting.choices[-1]}
        yield from ((kind.name, dict(changes)) for changes in kind.ablations.values())
    yield "feature-enhanced", {"window": 0}
    yield "feature-enhanced", {"alignment_prior": 0}
    yield "bert-mvlstm", {"interaction_prior": 0}
    yield "bert-bilstm-attn", {"attention_prior": 0}


def build(kind, overrides):
    recipe = small_recipe(kind, overrides=overrides)
    folder = prerequisites.choose_encoder(recipe, UNWATCHED)
    blueprint = Blueprint(recipe.settings, recipe.words, 2, folder and Encoder(folder))
    torch.manual_seed(0)
    network = network_class(kind).untrained(blueprint, CORPUS, 0, UNWATCHED).eval()
    network.refit(network.read(CORPUS), UNWATCHED)
    return network


def logits(kind, network):
    sides = 2 if registry.kind(kind).learns_from is registry.LearnsFrom.PAIRS else 1
    return network(*(network.read(CORPUS[side : side + 4]) for side in range(sides))).logits


@pytest.mark.parametrize(("kind", "changes"), list(variants()), ids=str)
def test_a_switch_changes_the_output(kind, changes):
    install_tiny_encoder()
    whole, changed = build(kind, {}), build(kind, changes)
    weights = dict(whole.named_parameters())
    for key, parameter in changed.named_parameters():
        if key in weights and weights[key].shape == parameter.shape:
            parameter.data = weights[key].data
    assert not torch.allclose(logits(kind, whole), logits(kind, changed), rtol=0, atol=1e-7)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("feature-enhanced", {"match_cosine": 0, "match_projected": 0, "match_joined": 0}),
        ("do-bilstm", {"doc2vec": 0, "convolutions": 0}),
        ("bert-mvlstm", {"encoder": "none"}),
    ],
)
def test_switching_off_too_much_is_refused(kind, changes):
    install_tiny_encoder()
    with pytest.raises(UserError):
        build(kind, changes)
