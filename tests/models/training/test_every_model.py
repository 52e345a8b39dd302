"""The suite that every kind of model inherits, in each of its presets, by being in the registry."""

import random
import shutil

import numpy as np
import pytest
import torch

from matchdesk.evaluation.metrics import auc
from matchdesk.jobs import Cancelled, Job
from matchdesk.models.encoders import library
from matchdesk.models.protocols import Classifier, MapKind, Matcher
from matchdesk.models.training import registry
from matchdesk.models.training.card import CurvePoint, read_card
from matchdesk.models.training.saved import load_model
from matchdesk.models.training.train import train
from tests.support.encoders import install_tiny_encoder
from tests.support.training import examples_for, sentence, small_recipe

KINDS = [kind.name for kind in registry.kinds()]
MODELS = [(kind.name, preset) for kind in registry.kinds() for preset in kind.presets]
AWKWARD = ["", " ", "电", "？！", "zzqx 龘靐 🙂", "[SEP]", "\ud800停电", "停电" * 1500, "㍿" * 200]


@pytest.fixture(scope="module", params=MODELS, ids="/".join)
def folder(request, tmp_path_factory):
    """A trained model, whose encoder is no longer in any library."""
    kind, preset = request.param
    home, output = tmp_path_factory.mktemp("library"), tmp_path_factory.mktemp("model")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MATCHDESK_HOME", str(home))
        install_tiny_encoder()
        recipe = small_recipe(kind, preset, {"epochs": 5, "patience": 5})
        train(recipe, examples_for(kind, 240), output)
        library.remove("minilm")
    return output


@pytest.fixture(scope="module")
def model(folder):
    return load_model(folder, "cpu")


def run(model, inputs, **options):
    """Scores for pairs, or a classifier's probabilities for their first texts."""
    if isinstance(model, Matcher):
        return model.score([(pair[0], pair[1]) for pair in inputs], **options)
    return model.predict([pair[0] for pair in inputs], **options)


def explain(model, text_a, text_b):
    return model.explain(text_a, text_b) if isinstance(model, Matcher) else model.explain(text_a)


def long_text(topic, seed, sentences=300):
    chance = random.Random(seed)
    return "".join(sentence(topic, chance) for _ in range(sentences))


def test_the_network_alone_learns_a_tiny_task(model):
    unseen = examples_for(model.name, 90, seed=1)
    if isinstance(model, Classifier):
        parts = model.predict_parts([example.text for example in unseen])
        truth = [model.categories.index(example.category) for example in unseen]
        quality = {name: np.mean(part.argmax(axis=1) == truth) for name, part in parts.items()}
    else:
        parts = model.score_parts([example[:2] for example in unseen])
        quality = {name: auc([e.same for e in unseen], part) for name, part in parts.items()}
    assert quality["model"] > 0.9
    assert quality.get("network", quality["model"]) > 0.9


def test_a_copied_folder_gives_the_same_scores_and_is_plain_data(folder, model, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "模型 副本")
    inputs = examples_for(model.name, 8, seed=2)
    assert np.array_equal(run(load_model(copy, "cpu"), inputs), run(model, inputs))
    assert {file.suffix for file in copy.rglob("*.*")} == {".json", ".safetensors"}


def test_a_score_does_not_depend_on_the_batch(model):
    inputs = [*examples_for(model.name, 6, seed=3), ("电", ""), (long_text("报修", 0, 12), "停电")]
    alone = np.concatenate([run(model, [each]) for each in inputs])
    np.testing.assert_allclose(run(model, inputs), alone, atol=1e-5)


def test_a_score_does_not_depend_on_the_order_of_the_texts(model):
    if isinstance(model, Classifier):
        pytest.skip("a classifier reads one text")
    pairs = [
        *examples_for(model.name, 6, seed=4),
        (long_text("报修", 0, 20), long_text("查询", 1, 9)),
    ]
    swapped = [(pair[1], pair[0]) for pair in pairs]
    np.testing.assert_allclose(run(model, pairs), run(model, swapped), atol=1e-5)


@pytest.mark.parametrize("text", AWKWARD, ids=range(len(AWKWARD)))
def test_awkward_texts_are_scored_and_explained(model, text):
    scores = run(model, [(text, "小区停电"), (text, text)])
    assert ((scores >= 0) & (scores <= 1)).all()
    for heatmap in explain(model, text, "小区停电").maps:
        assert heatmap.weights.shape == (len(heatmap.rows), len(heatmap.columns))
        assert np.isfinite(heatmap.weights).all()


def test_no_inputs_give_no_scores(model):
    assert len(run(model, [])) == 0


def test_a_heatmap_has_the_score_and_points_into_the_texts_as_given(model):
    texts = "小區\u200b停電，ＡＢ线路跳闸", "今天 变压器故障"
    explanation = explain(model, *texts)
    assert explanation.score == pytest.approx(run(model, [texts]).max(), abs=1e-5)
    assert explanation.maps
    for heatmap in explanation.maps:
        assert heatmap.weights.size
        for tokens, side in (
            (heatmap.rows, heatmap.row_side),
            (heatmap.columns, heatmap.column_side),
        ):
            for token in tokens if side else ():
                assert token.text == texts[side.value][token.start : token.end]


def test_the_last_paragraph_of_a_long_text_counts(model):
    body = long_text("报修", 0)
    assert len(body) > 5_000
    original, changed = (body + long_text(topic, 1, 8) for topic in ("报修", "种植"))
    scores = run(model, [(original, original), (changed, original)])
    assert not np.array_equal(scores[0], scores[1])
    first = explain(model, changed, original).maps[0]
    if isinstance(model, Matcher):
        assert scores[1] < scores[0]
        assert first.kind is MapKind.PASSAGES
        assert "".join(passage.text for passage in first.rows) == changed
    else:
        assert first.columns[-1].end == len(changed)


def test_scoring_can_be_cancelled(model):
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        run(model, [("停电", "跳闸")], job=job)


@pytest.mark.parametrize("kind", KINDS)
def test_a_cancelled_run_resumes_to_the_model_of_an_unbroken_one(kind, tmp_path):
    install_tiny_encoder()
    recipe, examples = small_recipe(kind), examples_for(kind, 60)
    unbroken = train(recipe, examples, tmp_path / "unbroken")
    points: list[CurvePoint] = []

    def cancel_in_the_second_epoch(point):
        points.append(point)
        if point.epoch > 1.2:
            job.cancel()

    job = Job(on_partial=cancel_in_the_second_epoch)
    with pytest.raises(Cancelled):
        train(recipe, examples, tmp_path / "resumed", checkpoints=tmp_path / "run", job=job)
    assert points[-2].epoch <= 1.2
    assert not (tmp_path / "resumed").exists()

    stages = []
    job = Job(on_progress=lambda progress: stages.append(progress.stage))
    resumed = train(recipe, examples, tmp_path / "resumed", checkpoints=tmp_path / "run", job=job)
    assert not any("round 1" in stage for stage in stages)
    assert resumed.curve == unbroken.curve
    assert read_card(tmp_path / "resumed") == resumed
    first, second = (load_model(tmp_path / name, "cpu") for name in ("unbroken", "resumed"))
    assert np.array_equal(run(first, examples), run(second, examples))
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("device", ["cuda", "mps"])
def test_a_model_trained_on_a_gpu_loads_on_the_cpu(kind, device, tmp_path):
    if not getattr(torch, device).is_available():
        pytest.skip(f"no {device} device")
    install_tiny_encoder()
    examples = examples_for(kind, 60)
    assert train(small_recipe(kind, device=device), examples, tmp_path / "m").device == device
    there, here = (run(load_model(tmp_path / "m", name), examples) for name in (device, "cpu"))
    np.testing.assert_allclose(there, here, atol=0.03)
