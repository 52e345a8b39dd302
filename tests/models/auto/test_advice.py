import numpy as np

from matchdesk.models.auto.advice import (
    Evidence,
    RowOutcomes,
    pair_worth,
    recommend,
    recommend_categories,
)


def outcomes(skill, boldness=0.5, seed=0, count=300):
    """Every row has a match. A bolder model calls more of them the same, the right ones first."""
    random = np.random.default_rng(seed)
    right = random.random(count) < skill
    sureness = right + random.normal(size=count) / 2
    same = sureness > np.quantile(sureness, 1 - boldness)
    return RowOutcomes(
        np.ones(count, bool), right, np.ones(count, bool), same, np.zeros(count, bool)
    )


def test_better_best_matches_are_recommended_and_worse_ones_are_not():
    assert recommend(outcomes(0.75), outcomes(0.5, seed=1)).switch
    assert recommend(outcomes(0.5), outcomes(0.75, seed=1)).finding is Evidence.WORSE


def test_settling_more_rows_counts_only_if_they_are_right():
    assert recommend(outcomes(0.6, boldness=0.5), outcomes(0.6, boldness=0.2)).switch
    assert recommend(outcomes(0.62, boldness=1), outcomes(0.6)).finding is Evidence.WORSE


def test_a_model_that_finds_more_but_loses_its_precision_is_not_recommended():
    same = np.arange(100) < 45
    old, new = (
        np.isin(np.arange(100), np.r_[:found, 45 : 45 + false])
        for found, false in ((33, 4), (41, 24))
    )
    gains = pair_worth(same, new) - pair_worth(same, old)  # precision falls from 89% to 63%
    assert recommend(outcomes(0.7), outcomes(0.6), gains).finding is Evidence.WORSE


def test_an_equally_good_model_seldom_gets_through():
    pairs = [(outcomes(0.6, seed=seed), outcomes(0.6, seed=seed + 300)) for seed in range(300)]
    findings = [recommend(*pair).finding for pair in pairs]
    assert findings.count(Evidence.BETTER) < 45
    assert Evidence.UNPROVEN in findings
    assert recommend(outcomes(0.6), outcomes(0.6)).finding is Evidence.NO_BETTER


def test_it_says_how_many_rows_are_missing():
    advice = recommend(outcomes(1, count=17), outcomes(0, count=17))
    assert not advice.switch
    assert "3 more rows" in advice.describe()


def test_types_are_compared_on_the_texts_where_the_models_differ():
    truth = ["停电"] * 40
    assert recommend_categories(truth, truth, ["电费"] * 6 + truth[6:]).switch
    assert recommend_categories(truth, truth, ["电费", *truth[1:]]).finding is Evidence.UNPROVEN
    assert recommend_categories(truth[:5], truth[:5], ["电费"] * 5).missing == 15
