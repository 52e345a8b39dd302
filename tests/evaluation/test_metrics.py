import numpy as np
import pytest
from sklearn import metrics as reference

from matchdesk.evaluation.metrics import (
    auc_gain,
    best_threshold,
    measure_categories,
    measure_pairs,
    proportion,
)


def noisy_scores(seed, count=300, gap=1.0):
    random = np.random.default_rng(seed)
    labels = random.random(count) < 0.4
    return labels, (gap * labels + random.normal(size=count)).round(1)  # rounding makes ties


def test_pair_figures_agree_with_scikit_learn():
    labels, scores = noisy_scores(0)
    figures = measure_pairs(labels, scores, 0.5)
    called = scores >= 0.5
    assert figures.auc.value == pytest.approx(reference.roc_auc_score(labels, scores))
    assert figures.f1.value == pytest.approx(reference.f1_score(labels, called))
    assert figures.precision.value == pytest.approx(reference.precision_score(labels, called))
    assert figures.recall.value == pytest.approx(reference.recall_score(labels, called))
    assert figures.accuracy.value == pytest.approx(reference.accuracy_score(labels, called))


def test_category_figures_agree_with_scikit_learn():
    truth, predicted = list("aabbbcd"), list("abbbeca")
    figures = measure_categories(truth, predicted)
    expected = reference.f1_score(truth, predicted, average="macro", zero_division=0)
    assert figures.macro_f1 == pytest.approx(expected)
    assert figures.confusion.tolist() == reference.confusion_matrix(truth, predicted).tolist()


def test_the_auc_interval_covers_the_truth_about_as_often_as_it_says():
    truth = 0.76  # two unit normals one apart
    intervals = [measure_pairs(*noisy_scores(seed, 80), 0.5).auc for seed in range(1000)]
    assert 0.92 < np.mean([low <= truth <= high for _, low, high in intervals]) < 0.99


def test_a_perfect_result_on_few_labels_is_not_certain():
    assert proportion(5, 5).low == pytest.approx(0.5655, abs=1e-3)
    assert measure_pairs([1, 1, 0, 0], [0.9, 0.8, 0.2, 0.1], 0.5).auc.low < 0.5


def test_one_answer_has_no_auc():
    assert measure_pairs([1, 1], [0.2, 0.9], 0.5).auc is None


def test_a_gain_is_only_sure_when_it_is_real():
    labels, weak = noisy_scores(1)
    assert auc_gain(labels, weak + labels, weak).low > 0
    jitter = np.random.default_rng(2).normal(size=len(weak)) / 100
    assert auc_gain(labels, weak + jitter, weak).low < 0


def test_the_best_threshold_lies_between_the_answers():
    assert best_threshold([1, 1, 0, 0], [0.9, 0.6, 0.4, 0.1]) == pytest.approx(0.5)
