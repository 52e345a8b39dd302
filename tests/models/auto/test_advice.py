import numpy as np
import pytest

from matchdesk.models.auto.advice import Evidence, recommend, recommend_categories


def compare(new_skill, old_skill, count=300, seed=0):
    random = np.random.default_rng(seed)
    labels = random.random(count) < 0.5
    return recommend(
        labels, *(s * labels + random.normal(size=count) for s in (new_skill, old_skill))
    )


def test_a_clearly_better_model_is_recommended_and_a_worse_one_is_not():
    assert compare(2, 1).switch
    assert compare(1, 2).finding is Evidence.WORSE


def test_an_equally_good_model_seldom_gets_through():
    findings = [compare(1, 1, seed=seed).finding for seed in range(300)]
    assert findings.count(Evidence.BETTER) < 45
    assert Evidence.UNPROVEN in findings


def test_the_same_scores_are_no_better():
    labels, scores = [True, False] * 10, np.arange(20)
    assert recommend(labels, scores, scores).finding is Evidence.NO_BETTER


@pytest.mark.parametrize(("rare", "word"), [(True, "“same”"), (False, "“different”")])
def test_it_says_how_many_of_which_answer_are_missing(rare, word):
    labels = [rare] * 2 + [not rare] * 50
    advice = recommend(labels, labels, np.zeros(52))
    assert not advice.switch
    assert f"3 more {word}" in advice.describe()


def test_types_are_compared_on_the_texts_where_the_models_differ():
    truth = ["停电"] * 40
    assert recommend_categories(truth, truth, ["电费"] * 6 + truth[6:]).switch
    assert recommend_categories(truth, truth, ["电费", *truth[1:]]).finding is Evidence.UNPROVEN
    assert recommend_categories(truth[:5], truth[:5], ["电费"] * 5).missing == 15
