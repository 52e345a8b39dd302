import numpy as np
import pytest

from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair
from matchdesk.models.auto import plan
from matchdesk.models.auto.ensemble import Mix, choose_members, for_same, judge_pairs
from matchdesk.models.training.recipe import Recipe
from tests.support.encoders import install_tiny_encoder
from tests.support.labelled import ticket_pairs


def outputs_of(seed, count=300, **skills):
    random = np.random.default_rng(seed)
    answers = random.integers(2, size=count)
    made = {name: for_same(s * answers + random.normal(size=count)) for name, s in skills.items()}
    return made, answers.tolist()


def test_a_mix_beats_its_members_whatever_their_scales():
    outputs, answers = outputs_of(0, base=1.5, other=1.5)
    mix = Mix.fit(outputs, answers, with_offset=True)
    best = max(auc(answers, one[:, 1]) for one in outputs.values())
    assert auc(answers, mix.chances(outputs)[:, 1]) > best + 0.03
    cosines = outputs | {"other": for_same(0.8 + outputs["other"][:, 1] / 20)}
    rescaled = Mix.fit(cosines, answers, with_offset=True)
    assert rescaled.chances(cosines) == pytest.approx(mix.chances(outputs), abs=1e-3)


def test_a_slow_member_gets_a_place_when_it_helps_and_seldom_otherwise():
    chosen = [
        choose_members(
            *outputs_of(seed, base=1.5, idle=0, able=1), ["idle", "able"], with_offset=True
        )
        for seed in range(20)
    ]
    assert all("able" in names for names in chosen)
    assert sum("idle" in names for names in chosen) <= 3


def test_a_member_with_one_margins_on_everything_does_no_harm():
    outputs, answers = outputs_of(0, base=1.5)
    outputs["stuck"] = for_same(np.ones(300))
    chances = Mix.fit(outputs, answers, with_offset=True).chances(outputs)[:, 1]
    assert auc(answers, chances) == pytest.approx(auc(answers, outputs["base"][:, 1]))


def kinds_for(labels):
    return [trial.kind for trial in plan.trials_for(Recipe("auto"), labels)]


def test_the_networks_suit_the_labels_the_texts_and_what_is_installed():
    short, long = ticket_pairs(900), [LabelledPair("合同" * 200, "协议" * 200, True)] * 400
    assert (kinds_for(short), kinds_for(long)) == (["feature-enhanced"], ["do-bilstm"])
    install_tiny_encoder()
    assert kinds_for(short[:100]) == []
    assert kinds_for(short[:400]) == ["search-encoder"]
    assert kinds_for(short)[:2] == ["search-encoder", "cross-encoder"]


@pytest.mark.parametrize("left", [-5, 10, 100, 300, 3000])
def test_the_networks_never_get_more_time_than_is_left(left):
    install_tiny_encoder()
    labels = ticket_pairs(900)
    trials, given = plan.trials_for(Recipe("auto"), labels), []
    for at in range(len(trials)):
        given.append(plan.seconds_for(trials[at:], labels, left - sum(given)))
    assert min(given) >= 0
    assert sum(given) == pytest.approx(left if left > 10 else 0)


def test_the_figures_come_from_labels_that_did_not_choose_the_members():
    """Among many members that know nothing, some fit the labels by luck."""
    results = []
    for seed in range(4):
        outputs, answers = outputs_of(seed, 40, **{f"idle {at}": 0 for at in range(6)})
        ensemble = judge_pairs(outputs, answers, 0.5)
        flattered = auc(answers, ensemble.mixes["full"].chances(outputs)[:, 1])
        results.append(flattered - ensemble.results["auc"])
    assert np.mean(results) > 0.05
