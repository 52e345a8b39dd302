"""Every switch and ablation changes what a network computes."""

import pytest
import torch

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED
from matchdesk.models.encoders.encoder import Encoder
from matchdesk.models.networks.base import Blueprint
from matchdesk.models.networks.bert_mvlstm import Highway, Interaction
from matchdesk.models.networks.do_bilstm import Convolutions
from matchdesk.models.networks.feature_enhanced import Fusion
from matchdesk.models.protocols import Corpus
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
    network = network_class(kind).untrained(blueprint, Corpus(CORPUS), 0, UNWATCHED).eval()
    network.refit(network.read(CORPUS), UNWATCHED)
    return network


def logits(kind, network):
    sides = 2 if registry.kind(kind).learns_from is registry.LearnsFrom.PAIRS else 1
    return network(*(network.read(CORPUS[side : side + 4]) for side in range(sides))).logits


def working_inputs(kind, network):
    """For each tensor, how many of its columns have a say in the output."""
    for tensor in network.buffers():
        tensor.requires_grad_(tensor.is_floating_point())
    logits(kind, network)[:, 1].sum().backward()
    return {
        key: int(one.grad.reshape(-1, one.shape[-1]).any(0).sum())
        for key, one in network.state_dict(keep_vars=True).items()
        if one.grad is not None
    }


@pytest.mark.parametrize(("kind", "changes"), list(variants()), ids=str)
def test_a_switch_changes_the_output(kind, changes):
    """With equal weights where the shapes agree. Where they differ, fresh weights would differ
    anyway, so what only one of the two networks has must be shown to reach its output."""
    install_tiny_encoder()
    whole, changed = build(kind, {}), build(kind, changes)
    if "keep_stop_words" in changes:
        assert whole.tokens(CORPUS[0]) != changed.tokens(CORPUS[0])
        return
    before, after = ({k: v.shape for k, v in one.own_state().items()} for one in (whole, changed))
    if all(before.get(key) == shape for key, shape in after.items()):
        changed.load_state_dict(whole.own_state(), strict=False)
        assert not torch.allclose(logits(kind, whole), logits(kind, changed), rtol=0, atol=1e-7)
        return
    for network, own, other in ((whole, before, after), (changed, after, before)):
        working = working_inputs(kind, network)
        for key, shape in own.items():
            if key not in other:
                assert working.get(key), key
            elif len(shape) == 2 and shape[1] > other[key][1]:
                assert working[key] > other[key][1], key


@pytest.mark.parametrize(
    ("kind", "switch", "block", "dead"),
    [
        ("bert-mvlstm", "highway", Highway, lambda _, z: z),
        (
            "bert-mvlstm",
            "interaction",
            Interaction,
            lambda _, u, v, prior: prior.repeat(1, 5, 1, 1),
        ),
        ("feature-enhanced", "fusion", Fusion, lambda _, one, other: (one + other) / 2),
        (
            "do-bilstm",
            "convolutions",
            Convolutions,
            lambda own, x, _: torch.zeros(len(x), own.width),
        ),
    ],
)
def test_a_block_that_is_built_but_does_nothing_is_noticed(kind, switch, block, dead, monkeypatch):
    monkeypatch.setattr(block, "forward", dead)
    with pytest.raises(AssertionError):
        test_a_switch_changes_the_output(kind, {switch: False})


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
