import itertools
import json
import math
import random
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from matchdesk.errors import UserError
from matchdesk.evaluation.metrics import auc, best_threshold
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Job
from matchdesk.models.networks.feature_enhanced import FeatureEnhanced
from matchdesk.models.training import loop, progress, runner
from matchdesk.models.training import train as training
from matchdesk.models.training.card import Ending
from matchdesk.models.training.losses import Loss, cosent
from matchdesk.models.training.passages import Instance
from matchdesk.models.training.runner import Scores
from matchdesk.models.training.saved import load_model
from matchdesk.models.training.train import train
from matchdesk.text.wordlists import WordLists
from tests.support.training import labelled_pairs, labelled_texts, sentence, small_recipe

PAIRS = labelled_pairs(60)
UNSEEN = [pair[:2] for pair in labelled_pairs(20, seed=9)]


def offline(preset="default", overrides=None, **options):
    overrides = {"encoder": "minilm,none"} | (overrides or {})
    return small_recipe("feature-enhanced", preset, overrides, **options)


def scores_of(folder):
    return load_model(folder, "cpu").score(UNSEEN)


def test_it_trains_with_no_encoder_and_its_card_says_what_happened(tmp_path):
    shares, points = [], []
    examples = [*PAIRS, LabelledPair("", "停电", True)]
    job = Job(lambda each: shares.append(each.fraction), points.append)
    card = train(offline(), examples, tmp_path / "new" / "model", job=job)
    assert (card.encoder, card.dropped, card.shared) == (None, 1, 0)
    assert (card.training, card.validation) == (
        {"different": 24, "same": 24},
        {"different": 6, "same": 6},
    )
    assert "trained with no encoder" in card.notes()[0]
    assert points == card.curve
    assert sum(point.quality is not None for point in points) == 2
    assert shares[-1] == max(shares) > 0.9


def test_the_card_of_a_paper_preset_lists_what_did_not_run_as_written(tmp_path):
    note = train(offline("paper"), PAIRS, tmp_path / "m").notes()[-1]
    assert "batch_size 110 → 4" in note
    assert "epochs 70 → 2" in note
    assert "window" not in note


def test_a_full_disk_is_named_before_any_training(tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=3_000_000))
    points = []
    with pytest.raises(UserError, match="has 3 MB"):
        train(offline(), PAIRS, tmp_path / "m", job=Job(on_partial=points.append))
    assert points == []


def test_the_time_left_comes_from_timed_steps_and_counts_down(tmp_path, monkeypatch):
    now, learn, told = [0.0], loop.Stepper.learn, []

    def slow(*arguments):
        now[0] += 5
        return learn(*arguments)

    monkeypatch.setattr(loop.Stepper, "learn", slow)
    for module in (loop, training, progress, runner):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0]))
    job = Job(lambda step: told.append(now[0] + step.seconds_left) if now[0] > 15 else None)
    train(offline(), PAIRS, tmp_path / "m", job=job)
    assert told == pytest.approx([now[0]] * len(told), rel=0.3)
    assert len(told) > 15


def test_another_seed_gives_another_model(tmp_path):
    for seed in (0, 1):
        train(offline(seed=seed), PAIRS, tmp_path / str(seed))
    assert not np.array_equal(scores_of(tmp_path / "0"), scores_of(tmp_path / "1"))


def test_held_out_texts_set_the_threshold_and_stay_out_of_the_vocabulary(tmp_path):
    held_out = [p._replace(text_a=f"{p.text_a}水库") for p in labelled_pairs(20, seed=5)]
    unlabelled = ["果园今天", "果园晚上", *(pair.text_a for pair in held_out)]
    train(offline(), PAIRS, tmp_path / "m", validation=held_out, unlabelled=unlabelled)
    model = load_model(tmp_path / "m", "cpu")
    assert "果园" in model.network.blueprint.vocabulary
    assert "水库" not in model.network.blueprint.vocabulary
    scores = model.score([pair[:2] for pair in held_out])
    assert model.threshold == pytest.approx(best_threshold([p.same for p in held_out], scores))


def test_it_stops_early_and_keeps_the_best_epoch(tmp_path):
    contrary = [pair._replace(same=not pair.same) for pair in labelled_pairs(40, seed=5)]
    recipe = offline("paper", {"epochs": 30, "patience": 3})
    card = train(recipe, PAIRS, tmp_path / "m", validation=contrary)
    checks = {point.epoch: point.quality for point in card.curve if point.quality is not None}
    assert card.ending is Ending.NO_IMPROVEMENT
    assert max(checks) == card.best_epoch + 3
    scores = load_model(tmp_path / "m", "cpu").score([pair[:2] for pair in contrary])
    assert auc([pair.same for pair in contrary], scores) == pytest.approx(checks[card.best_epoch])


def test_a_network_that_learnt_nothing_does_not_spoil_the_base(tmp_path):
    recipe = offline(overrides={"learning_rate": 0, "overlap": False})
    train(recipe, labelled_pairs(40), tmp_path / "m")
    unseen = labelled_pairs(200, seed=7)
    parts = load_model(tmp_path / "m", "cpu").score_parts([pair[:2] for pair in unseen])
    model, base = (auc([pair.same for pair in unseen], parts[key]) for key in ("model", "base"))
    assert model > base - 0.01 > 0.9


@pytest.mark.parametrize("minutes", [0.001, 2])
def test_the_time_limit_ends_a_run_with_a_usable_model(minutes, tmp_path, monkeypatch):
    clock = SimpleNamespace(monotonic=itertools.count(0, 0.5).__next__)
    monkeypatch.setattr(loop, "time", clock)
    monkeypatch.setattr(training, "time", clock)
    card = train(
        offline(overrides={"epochs": 99, "patience": 99}, minutes=minutes), PAIRS, tmp_path / "m"
    )
    assert card.ending is Ending.OUT_OF_TIME
    assert card.seconds < max(minutes * 60, 15)
    assert np.isfinite(scores_of(tmp_path / "m")).all()


def test_running_out_of_memory_keeps_the_effective_batch(tmp_path, monkeypatch):
    recipe = offline(overrides={"dropout": 0, "epochs": 1})
    roomy, forward = train(recipe, PAIRS, tmp_path / "roomy"), FeatureEnhanced.forward

    def cramped(most):
        def limited(network, first, second):
            if network.training and len(first) > most:
                raise torch.OutOfMemoryError
            return forward(network, first, second)

        monkeypatch.setattr(FeatureEnhanced, "forward", limited)
        return train(recipe, PAIRS, tmp_path / "cramped")

    losses = [[point.loss for point in card.curve] for card in (roomy, cramped(2))]
    np.testing.assert_allclose(*losses, atol=1e-3)
    with pytest.raises(UserError, match="not enough memory"):
        cramped(0)


@pytest.mark.parametrize("then", ["same run", "other labels", "damaged file"])
def test_a_killed_run_resumes_only_from_its_own_whole_checkpoint(then, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", -1)

    def die(point):
        if point.epoch > 1.3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(offline(), PAIRS, tmp_path / "m", checkpoints=tmp_path / "c", job=Job(on_partial=die))
    if then == "damaged file":
        next((tmp_path / "c").iterdir()).write_bytes(b"\0" * 100)
    examples, stages = PAIRS[2:] if then == "other labels" else PAIRS, []
    job = Job(lambda progress: stages.append(progress.stage))
    train(offline(), examples, tmp_path / "m", checkpoints=tmp_path / "c", job=job)
    assert any("round 1" in stage for stage in stages) == (then != "same run")


def test_scores_are_the_same_in_small_blocks_with_no_room_for_readings(tmp_path, monkeypatch):
    train(offline(), PAIRS, tmp_path / "m")
    at_once = scores_of(tmp_path / "m")
    monkeypatch.setattr(runner, "_INSTANCES_AT_ONCE", 7)
    monkeypatch.setattr(runner, "_BYTES_TO_KEEP", 100)
    np.testing.assert_allclose(scores_of(tmp_path / "m"), at_once, atol=1e-5)


def test_a_model_carries_its_word_lists(tmp_path):
    train(offline(words=WordLists(synonyms=(("停电", "没电"),))), PAIRS, tmp_path / "m")
    first, second = load_model(tmp_path / "m").score([("没电", "线路跳闸"), ("停电", "线路跳闸")])
    assert first == second


def test_a_type_with_one_example_is_learnt_and_reported(tmp_path):
    examples = [*labelled_texts(45), LabelledText("感谢师傅热心服务", "表扬")]
    card = train(
        small_recipe("bert-bilstm-attn", overrides={"encoder": "none"}), examples, tmp_path / "m"
    )
    assert "no example to check on: 表扬" in card.notes()[-1]
    assert load_model(tmp_path / "m").explain("感谢师傅热心服务").category == "表扬"


def test_other_files_are_never_replaced_but_an_old_model_is(tmp_path):
    (tmp_path / "报表.xlsx").touch()
    for taken in (tmp_path, tmp_path / "报表.xlsx"):
        with pytest.raises(UserError, match="already holds other files"):
            train(offline(), PAIRS, taken)
    train(offline(), PAIRS, tmp_path / "m")
    train(offline(seed=3), PAIRS, tmp_path / "m")
    assert load_model(tmp_path / "m").card.seed == 3


def test_a_damaged_foreign_or_newer_model_gets_a_message(tmp_path):
    folder = tmp_path / "m"
    train(offline(), PAIRS, folder)
    card = json.loads((folder / "model.json").read_bytes())
    for name, content, message in [
        ("weights.safetensors", "cut", "damaged"),
        ("words.json", "[]", "damaged"),
        ("model.json", "{", "damaged"),
        ("model.json", json.dumps(card | {"format": 99}), "newer"),
        ("model.json", json.dumps(card | {"kind": "os:system"}), "no model"),
        ("model.json", json.dumps(card | {"settings": {"lstm_units": 9}}), "damaged"),
    ]:
        whole = (folder / name).read_bytes()
        (folder / name).write_text(content)
        with pytest.raises(UserError, match=message):
            load_model(folder)
        (folder / name).write_bytes(whole)
    with pytest.raises(UserError, match="not a MatchDesk model"):
        load_model(tmp_path)


def test_each_passage_of_a_long_text_meets_its_counterpart():
    chance = random.Random(0)
    passages = [sentence(topic, chance).rjust(30, "-") for topic in ("报修", "查询", "种植")]
    chunks = Instance(("".join(passages), "".join(reversed(passages))), 30).chunks
    assert {chunk.places for chunk in chunks} == {(0, 2), (1, 1), (2, 0)}
    assert sum(chunk.share for chunk in chunks) == pytest.approx(1)


def test_cosent_against_its_formula():
    loss = cosent(torch.tensor([0.9, 0.5, 0.6]), torch.tensor([1, 1, 0]))
    assert loss == pytest.approx(math.log(1 + math.exp(20 * -0.3) + math.exp(20 * 0.1)), abs=1e-5)
    assert cosent(torch.tensor([0.9, 0.5]), torch.tensor([1, 1])) == 0


def test_a_rare_answer_weighs_more():
    loss, undecided = Loss([0] * 16 + [1], 2, rare=0.5, ranking=0), Scores(torch.zeros(1, 2), None)
    assert loss(undecided, torch.tensor([1])) / loss(undecided, torch.tensor([0])) == pytest.approx(
        4
    )
