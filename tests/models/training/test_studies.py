import pytest

from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.models.training import studies
from tests.support.training import labelled_pairs, labelled_texts, small_recipe

PAIRS = labelled_pairs(60)
RECIPE = small_recipe("feature-enhanced", overrides={"encoder": "none", "epochs": 1})


def test_cross_validation_tests_every_label_once_and_publishes_each_fold():
    published = []
    trials = studies.cross_validate(RECIPE, PAIRS, 3, Job(on_partial=published.append))
    assert [(trial.trained_on, trial.tested_on) for trial in trials] == [(40, 20)] * 3
    assert min(trial.figures["auc"] for trial in trials) > 0.8
    assert [each for each in published if isinstance(each, studies.StudyRun)] == trials


def test_grid_search_tries_every_combination():
    trials = studies.grid_search(RECIPE, PAIRS, {"window": ["1", 3], "fusion": [False]})
    assert [trial.name for trial in trials] == ["window=1 fusion=False", "window=3 fusion=False"]


@pytest.mark.parametrize(
    ("grid", "message"),
    [({"window": [1, -1]}, "cannot be"), ({"window": range(99), "epochs": range(1, 99)}, "200")],
)
def test_a_wrong_grid_is_refused_before_any_training(grid, message):
    progress = []
    with pytest.raises(UserError, match=message):
        studies.grid_search(RECIPE, PAIRS, grid, Job(progress.append))
    assert progress == []


def test_a_learning_curve_of_types_grows_to_all_the_labels():
    recipe = small_recipe("bert-bilstm-attn", overrides={"encoder": "none", "epochs": 1})
    trials = studies.learning_curve(recipe, labelled_texts(60))
    assert [(trial.trained_on, trial.tested_on) for trial in trials] == [(24, 12), (48, 12)]
    assert trials[-1].figures.keys() == {"accuracy", "macro_f1"}


def test_ablations_stand_beside_the_whole_model():
    trials = studies.ablations(small_recipe("do-bilstm", "paper", {"epochs": 1}), PAIRS)
    assert [trial.name for trial in trials] == ["whole", "one-way-lstm", "convolutions-only"]
