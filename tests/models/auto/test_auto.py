import json
import random
import shutil
from dataclasses import replace

import numpy as np
import pytest

from matchdesk.errors import UserError
from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.jobs import Cancelled, Job
from matchdesk.language import Language, set_language
from matchdesk.models.auto import plan, trials
from matchdesk.models.auto.auto import train_auto
from matchdesk.models.auto.loading import load_any
from matchdesk.models.auto.selection import (
    LIGHT,
    SEARCH_ENCODER,
    ZERO_LABEL,
    Selection,
    describe_choice,
)
from matchdesk.models.encoders import library
from matchdesk.models.protocols import Classifier, Matcher
from matchdesk.models.training.card import read_card
from matchdesk.models.training.recipe import Recipe
from matchdesk.text.wordlists import WordLists
from tests.support.encoders import install_tiny_encoder
from tests.support.labelled import answers_of, pairs_of, ticket_pairs, typed_tickets, wording_of

LABELS, UNSEEN = ticket_pairs(130), ticket_pairs(150, seed=1)
ODD = [("", ""), ("停", ""), ("😀", "qwzx"), ("停电。" * 400, "电压低。" * 300)]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "模型"


@pytest.fixture
def with_networks(monkeypatch):
    """Networks are tried on few labels, with a tiny encoder, and all get a place."""

    def use(*kinds):
        install_tiny_encoder()
        monkeypatch.setattr(plan, "trials_for", lambda *_: [plan.Trial(kind, 0) for kind in kinds])
        monkeypatch.setattr(
            "matchdesk.models.auto.ensemble.choose_members", lambda o, *_, **__: [*o]
        )

    return use


def trained(folder, labels, recipe=None, **options):
    card = train_auto(recipe or Recipe("auto"), labels, folder, **options)
    assert read_card(folder) == card
    return load_any(folder)


def check_matcher(model):
    assert isinstance(model, Matcher)
    pairs = pairs_of(UNSEEN[:20]) + ODD
    scores = model.score(pairs)
    assert ((scores >= 0) & (scores <= 1)).all()
    assert [model.score([pair[::-1]])[0] for pair in pairs] == pytest.approx(scores, abs=2e-3)
    assert len(model.score([])) == 0
    explanation = model.explain(*pairs[0])
    assert explanation.score == pytest.approx(scores[0], abs=2e-3)
    heatmap = explanation.maps[0]
    assert heatmap.weights.shape == (len(heatmap.rows), len(heatmap.columns))
    assert heatmap.weights.any()


def test_with_no_encoder_the_light_learner_beats_no_labels(folder):
    model = trained(folder, LABELS)
    check_matcher(model)
    scores, truth = model.score(pairs_of(UNSEEN)), answers_of(UNSEEN)
    assert (
        auc(truth, scores) > auc(truth, wording_of(UNSEEN).lexical.score(pairs_of(UNSEEN))) + 0.03
    )
    assert np.mean((scores >= model.threshold) == truth) > 0.85
    assert model.search_embedder is None
    assert "too few for a network" in describe_choice(model.card)
    set_language(Language.CHINESE)
    assert "轻量" in describe_choice(model.card)


@pytest.mark.parametrize("labels", [[], LABELS[:3], [one for one in LABELS if one.same]])
def test_too_few_labels_give_the_zero_label_matcher_with_its_threshold(folder, labels):
    model = trained(folder, labels)
    check_matcher(model)
    scores, wording = (m.score(pairs_of(UNSEEN)) for m in (model, wording_of(labels).lexical))
    assert Selection.of(model.card).shares == {ZERO_LABEL: 1}
    assert ((scores >= model.threshold) == (wording >= 0.5)).all()
    assert (np.diff(scores[np.argsort(wording)]) > -1e-6).all()


def test_labels_given_at_random_do_no_harm(folder):
    chance = random.Random(0)
    noise = [label._replace(same=chance.random() < 0.5) for label in LABELS]
    scores, before = (
        m.score(pairs_of(UNSEEN)) for m in (trained(folder, noise), wording_of(noise).lexical)
    )
    assert auc(answers_of(UNSEEN), scores) > auc(answers_of(UNSEEN), before) - 0.02


def test_repeated_labels_count_once(folder):
    again = [LabelledPair(text_b, text_a, same) for text_a, text_b, same in LABELS]
    card = train_auto(Recipe("auto"), LABELS + again, folder)
    assert sum(card.training.values()) == len(LABELS)


def test_rare_true_pairs_are_still_found_at_its_threshold(folder):
    labels = ticket_pairs(300, same_share=0.03)
    called = (model := trained(folder, labels)).score(pairs_of(UNSEEN)) >= model.threshold
    assert called[answers_of(UNSEEN)].mean() > 0.4


def test_the_offices_words_travel_with_the_model(folder):
    model = trained(folder, LABELS, Recipe("auto", words=WordLists(synonyms=(("停电", "没电"),))))
    said, written = model.score([("鹿鸣苑没电", "鹿鸣苑停电了"), ("鹿鸣苑停电", "鹿鸣苑停电了")])
    assert said == pytest.approx(written)


def test_a_blend_is_self_contained_and_its_tuned_encoder_serves_the_search(
    folder, home, with_networks
):
    with_networks(SEARCH_ENCODER, "cross-encoder")
    points, progress = [], []
    card = train_auto(Recipe("auto"), LABELS, folder, job=Job(progress.append, points.append))
    pretrained = library.search_encoder().fingerprint
    shutil.rmtree(home / "encoders")
    model = load_any(folder.rename(folder.with_name("moved")))
    check_matcher(model)
    assert list(Selection.of(card).shares) == [LIGHT, SEARCH_ENCODER, "cross-encoder"]
    assert "Cross-encoder" in describe_choice(card)
    assert model.search_embedder.folder.fingerprint != pretrained
    assert points == card.curve
    assert (np.diff([point.step for point in points]) >= 0).all()
    assert progress[-1].fraction == max(one.fraction for one in progress)
    assert [file.name for file in folder.parent.iterdir()] == ["moved"]


def test_a_slow_member_is_not_asked_about_pairs_that_are_surely_different(folder, with_networks):
    with_networks("cross-encoder")
    model, asked = trained(folder, LABELS), []

    class Slow:
        def score(self, pairs, job):
            asked.extend(pairs)
            return np.full(len(pairs), 0.5, np.float32)

    unrelated, alike = ("小麦叶子发黄", "青石巷3栋停电"), ("青石巷3栋停电了", "青石巷3栋停电")
    replace(model, members={"cross-encoder": Slow()}).score([unrelated, alike])
    assert asked == [alike]


def test_a_cancelled_run_leaves_no_model_and_keeps_its_finished_networks(
    folder, tmp_path, with_networks, monkeypatch
):
    with_networks(SEARCH_ENCODER, "cross-encoder")
    job, kept = Job(lambda now: "Cross" in now.stage and job.cancel()), tmp_path / "checkpoints"
    with pytest.raises(Cancelled):
        train_auto(Recipe("auto"), LABELS, folder, checkpoints=kept, job=job)
    assert not folder.exists()
    kinds, train = [], trials.train
    monkeypatch.setattr(
        trials, "train", lambda r, *a, **o: kinds.append(r.kind) or train(r, *a, **o)
    )
    card = train_auto(Recipe("auto"), LABELS, folder, checkpoints=kept)
    assert kinds == ["cross-encoder"]
    assert SEARCH_ENCODER in Selection.of(card).shares
    assert not any(kept.iterdir())


def test_a_network_that_fails_or_finds_no_time_is_left_out(folder, with_networks, monkeypatch):
    with_networks(SEARCH_ENCODER)
    assert "no time" in describe_choice(train_auto(Recipe("auto", minutes=0.001), LABELS, folder))

    def fail(*_, **__):
        raise UserError("no memory")

    monkeypatch.setattr(trials, "train", fail)
    assert Selection.of(train_auto(Recipe("auto"), LABELS, folder)).passed_over == [SEARCH_ENCODER]


@pytest.mark.parametrize("allowed", [False, True])
def test_it_downloads_only_when_allowed_and_goes_on_if_that_fails(folder, monkeypatch, allowed):
    asked = []

    def offline(name, *_):
        asked.append(name)
        raise UserError("offline")

    monkeypatch.setattr(library, "download", offline)
    card = train_auto(Recipe("auto", allow_download=allowed), LABELS, folder)
    assert asked == ["minilm", "bge-small"] * allowed
    assert card.encoder is None


def test_it_can_be_told_to_go_without_the_encoder(folder):
    install_tiny_encoder()
    card = train_auto(Recipe("auto", overrides={"encoder": "none"}), ticket_pairs(320), folder)
    assert (card.encoder, card.encoder_wanted, list(Selection.of(card).shares)) == (
        None,
        None,
        [LIGHT],
    )


def test_given_validation_labels_are_not_learnt_from(folder):
    flipped = [label._replace(same=not label.same) for label in UNSEEN]
    bases = [trained(folder, LABELS, validation=one).base for one in (UNSEEN, flipped)]
    assert len(bases[0].learner.pulls) == len(LABELS)
    assert bases[0].learner.pulls == pytest.approx(bases[1].learner.pulls)


@pytest.mark.parametrize("kinds", [None, (), ("bert-bilstm-attn",)])
def test_it_learns_types_a_rare_one_included(folder, with_networks, kinds):
    if kinds is not None:
        with_networks(*kinds)
    labels = [*typed_tickets(140), LabelledText("树枝碰线", "树障"), LabelledText(" ", "停电")]
    model, unseen = trained(folder, labels), typed_tickets(50, seed=1)
    assert isinstance(model, Classifier)
    assert (len(model.categories), len(model.members), model.card.dropped) == (
        6,
        len(kinds or ()),
        1,
    )
    chances = model.predict([one.text for one in unseen] + ["", "😀"])
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert [model.categories[at] for at in chances.argmax(axis=1)[:50]] == [
        o.category for o in unseen
    ]
    assert model.explain("").maps
    explanation = model.explain("青石巷3栋停电，请尽快处理")
    heatmap = explanation.maps[0]
    assert explanation.category == "停电"
    assert kinds or heatmap.columns[heatmap.weights.argmax()].text == "停电"


def test_wrong_input_is_refused_before_any_work(folder):
    with pytest.raises(UserError, match="two types"):
        train_auto(Recipe("auto"), [LabelledText("停电了", "停电")] * 9, folder)
    with pytest.raises(UserError, match="same columns"):
        train_auto(Recipe("auto"), LABELS, folder, validation=typed_tickets(20))
    with pytest.raises(UserError, match="minutes"):
        Recipe("auto", minutes=0)
    folder.mkdir()
    (folder / "台账.xlsx").touch()
    with pytest.raises(UserError, match="other files"):
        train_auto(Recipe("auto"), [LabelledPair("停电", "没电", True)], folder)


@pytest.mark.parametrize("file", ["weights.safetensors", "words.json", "model.json"])
def test_a_damaged_model_gets_a_message(folder, file):
    trained(folder, LABELS)
    stored = json.loads((folder / "model.json").read_text("utf-8")) | {"settings": {}}
    (folder / file).write_text(json.dumps(stored))
    with pytest.raises(UserError, match="damaged"):
        load_any(folder)
