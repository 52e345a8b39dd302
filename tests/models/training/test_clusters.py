"""Learning from other wordings and linked tickets, with no labels."""

import math

import numpy as np
import pytest
import torch

from matchdesk.errors import UserError
from matchdesk.jobs import UNWATCHED, Cancelled, Job
from matchdesk.models.auto.loading import load_any
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.training.clusters import Rivals, library_clusters, linked_clusters
from matchdesk.models.training.contrastive import prototype_loss
from matchdesk.models.training.data import prepare_data
from matchdesk.models.training.recipe import Recipe
from matchdesk.text.wordlists import NO_WORDS
from matchdesk.workflows.training import train_model
from tests.support.encoders import install_tiny_encoder
from tests.support.training import library_entries, small_recipe

ENTRIES = library_entries(14)


def test_a_librarys_entries_are_read_as_offices_keep_them():
    own, general = "带上身份证到营业厅办理过户手续。", "请联系客服"
    rows = [
        ("怎么交电费", ["电费在哪交；如何缴费", "无"], general),
        ("怎么交电费", ["交费方式", ""], general),
        ("停电找谁", ["无", ""], general),
        ("如何过户", ["", ""], own),
        ("电表怎么改名", ["", ""], own),
        ("", ["没有问题的一行", ""], ""),
    ]
    assert library_clusters(*zip(*rows, strict=True)) == [
        ["怎么交电费", "电费在哪交", "如何缴费", "交费方式"],
        ["停电找谁"],
        ["如何过户", "电表怎么改名"],
    ]


@pytest.mark.parametrize(
    ("name", "links"),
    [
        ("重复于", ["", "GD1", "gd2", "无", "无", "GD5"]),
        ("主工单号", ["GD1", "GD1", "GD1", "0", "GD5", "GD5"]),
        ("关联工单", ["7", "7", "7", "", "4", "4"]),
    ],
)
def test_a_link_column_ties_tickets_by_their_numbers_or_by_its_own(name, links):
    rows = [[f"GD{at}", link] for at, link in enumerate(links, 1)]
    assert linked_clusters("甲乙丙丁戊己", ["编号", name], rows) == [
        ["甲", "乙", "丙"],
        ["戊", "己"],
    ]
    assert linked_clusters("甲乙丙丁戊己", ["编号", "电话"], rows) == []


def test_negatives_are_near_but_a_look_alike_is_never_one():
    asked = "小区晚上停电了怎么办"
    clusters = [["没电了找谁", asked], [f"{asked}呢"], ["小区停水"], ["玉米施肥", "苞谷上肥"]]
    rivals = Rivals.search([*clusters, *ENTRIES[::13]], NO_WORDS)
    assert rivals.look_alikes[asked] == {1}
    assert rivals.negatives[asked][0] == "小区停水"
    assert f"{asked}呢" not in rivals.negatives[asked]
    match, *others = rivals.pairs({asked}, (), 0)
    assert (match, [one.same for one in others]) == ((asked, "没电了找谁", True), [False] * 2)


def test_the_loss_leaves_a_text_out_of_its_own_centre_and_spares_doubted_clusters():
    bank, owners = torch.tensor([[1.0, 0], [0.6, 0.8], [0.8, 0.6]]), torch.tensor([0, 0, 1])
    losses = [
        prototype_loss(bank[:1], torch.tensor([0]), bank, owners, torch.tensor([[False, doubted]]))
        for doubted in (False, True)
    ]
    assert losses == pytest.approx([math.log(1 + math.exp(12 * (0.8 - 0.6))), 0], abs=1e-4)


def test_validation_wordings_are_not_trained_on():
    data = prepare_data(Recipe("feature-enhanced"), [], None, [], ENTRIES, UNWATCHED)
    asked = {one.texts[0] for one in data.validation}
    assert len(asked) == 5
    assert asked.isdisjoint(text for one in data.training for text in one.texts)
    assert asked.isdisjoint(text for cluster in data.rivals.clusters for text in cluster)


@pytest.mark.parametrize("kind", ["auto", "bert-mvlstm", "feature-enhanced", "do-bilstm"])
def test_every_matcher_trains_on_clusters_alone_and_its_encoder_serves_the_search(kind, tmp_path):
    plain = EncoderMatcher(install_tiny_encoder())
    recipe = Recipe(kind) if kind == "auto" else small_recipe(kind, overrides={"epochs": 1})
    card = train_model(recipe, [], tmp_path / "m", clusters=ENTRIES)
    assert card.wordings == 37
    tuned = load_any(tmp_path / "m").search_embedder
    assert (tuned is None) == (kind == "do-bilstm")

    def lead(embedder):
        asked, standard = (embedder.vectors([one[at] for one in ENTRIES]) for at in (1, 0))
        return np.mean((asked * standard).sum(axis=1)) - np.mean(asked @ standard.T)

    assert tuned is None or lead(tuned) > 1.01 * lead(plain)


def test_tuning_that_is_cancelled_resumes_to_the_same_encoder(tmp_path):
    install_tiny_encoder()
    recipe, options = (
        small_recipe("search-encoder"),
        {"clusters": ENTRIES, "checkpoints": tmp_path / "c"},
    )
    unbroken = train_model(recipe, [], tmp_path / "unbroken", clusters=ENTRIES)
    job = Job(on_partial=lambda point: point.step == 3 and job.cancel())
    with pytest.raises(Cancelled):
        train_model(recipe, [], tmp_path / "resumed", job=job, **options)
    assert train_model(recipe, [], tmp_path / "resumed", **options).curve == unbroken.curve
    assert not (tmp_path / "c").exists()


@pytest.mark.parametrize("kind", ["auto", "bert-mvlstm"])
def test_too_few_wordings_are_refused_before_the_run(kind, tmp_path):
    with pytest.raises(UserError, match="9 other wordings or linked tickets, where 30"):
        train_model(Recipe(kind), [], tmp_path / "m", clusters=ENTRIES[:3])
