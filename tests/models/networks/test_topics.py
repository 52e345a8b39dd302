"""Topics learn from the labels which likeness counts."""

import random

import pytest
import torch

from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair
from matchdesk.jobs import UNWATCHED
from matchdesk.models.networks.topics import Topics
from matchdesk.models.training.data import prepare_data
from matchdesk.models.training.saved import load_model
from matchdesk.models.training.train import train
from tests.support.training import labelled_pairs, small_recipe

SUBJECTS = ["房屋", "汽车", "旅游", "种子", "家具", "养老"]
CLAUSES = [
    ["付款", "银行", "账户", "定金", "发票"],
    ["争议", "仲裁", "法院", "起诉", "调解"],
    ["违约", "赔偿", "损失", "责任", "解除"],
]
VOCABULARY = [*SUBJECTS, *(word for clause in CLAUSES for word in clause)]


def contract_pairs(count, seed):
    """Mates have one subject and different clauses. The others share more words than mates do."""
    chance, pairs = random.Random(seed), []
    for at in range(count):
        subjects, clauses = chance.sample(SUBJECTS, 2), chance.sample(CLAUSES, 2)
        same = at % 2 == 0
        first = [subjects[0], *chance.sample(clauses[0], 4)]
        pairs.append((first, [subjects[not same], *chance.sample(clauses[same], 4)], same))
    return pairs


def contract_labels(seed):
    pairs = contract_pairs(200, seed)
    return [LabelledPair("，".join(a), "，".join(b), same) for a, b, same in pairs]


def fitted(documents, mates, vocabulary=VOCABULARY):
    torch.manual_seed(0)
    topics = Topics(vocabulary, 300)
    topics.fit(documents, mates, UNWATCHED)
    return topics


def test_mates_teach_which_words_count():
    labelled, new = contract_pairs(200, 0), contract_pairs(100, 1)
    documents = [text for pair in labelled for text in pair[:2]]

    def quality(mates):
        topics = fitted(documents, mates)
        return auc([same for *_, same in new], [float(topics(a) @ topics(b)) for a, b, _ in new])

    assert quality([]) < 0.2
    assert quality([(a, b) for a, b, same in labelled if same]) > 0.9


@pytest.mark.parametrize(
    ("documents", "vocabulary"),
    [([["房屋"], ["房屋"]], ["房屋"]), ([[], ["房屋", "付款"]], VOCABULARY), ([[], []], [])],
)
def test_copies_and_empty_texts_give_finite_vectors_and_unknown_words_none(documents, vocabulary):
    topics = fitted(documents, [tuple(documents)], vocabulary)
    assert topics(["房屋"]).isfinite().all()
    assert not topics(["没见过"]).any()


def test_only_pairs_that_are_trained_on_and_the_same_are_mates():
    data = prepare_data(small_recipe("do-bilstm"), labelled_pairs(60), None, [], [], UNWATCHED)
    texts, mates = data.corpus.texts, data.corpus.mates
    same = [one.texts for one in data.training if one.answer]
    assert [(texts[a], texts[b]) for a, b in mates] == same
    assert 0 < len(same) < 30


def test_the_heatmap_is_strongest_between_the_regions_that_name_the_subject(tmp_path):
    train(small_recipe("do-bilstm"), contract_labels(0), tmp_path / "model")
    heatmap, *_ = (
        load_model(tmp_path / "model")
        .explain("付款，银行，账户，房屋，定金，发票", "房屋，争议，仲裁，法院，起诉，调解")
        .maps
    )
    assert heatmap.weights.shape == (2, 2)
    assert divmod(heatmap.weights.argmax(), 2) == (1, 0)


def test_a_saved_model_ranks_by_the_topics_before_its_layers_have_learnt(tmp_path):
    labelled, new = contract_labels(0), contract_labels(1)

    def quality(topics):
        settings = {"topics": topics, "epochs": 1, "learning_rate": 1e-6, "base_score": False}
        train(small_recipe("do-bilstm", overrides=settings), labelled, tmp_path / "model")
        scores = load_model(tmp_path / "model").score([pair[:2] for pair in new])
        return auc([pair[2] for pair in new], scores)

    assert quality(300) > quality(0) + 0.3
