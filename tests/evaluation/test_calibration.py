import json
from dataclasses import asdict

import numpy as np
import pytest

from matchdesk.evaluation.calibration import Calibration, calibrate, logit, sigmoid
from matchdesk.matching.verdicts import Band


def draw(count, seed=0, shift=0.0, slope=2.5):
    """Scores that are not chances, with the true chances and labels drawn from those."""
    random = np.random.default_rng(seed)
    scores = random.beta(2, 2, count)
    chances = sigmoid(slope * logit(scores) + shift)
    return random.random(count) < chances, scores, chances


def test_scores_become_the_true_chances():
    labels, scores, chances = draw(3000, shift=-1)
    assert np.abs(calibrate(labels, scores, 0.95).probability(scores) - chances).max() < 0.05


@pytest.mark.parametrize("precision", [0.8, 0.95])
def test_the_same_band_keeps_its_precision_on_new_pairs(precision):
    labels, scores, _ = draw(20_000, seed=99)
    edges = [calibrate(*draw(300, seed)[:2], precision).same_from for seed in range(20)]
    reached = [labels[scores >= edge].mean() for edge in edges if edge <= 1]
    assert len(reached) >= 18
    assert precision <= np.mean(reached) < precision + 0.04


def test_rare_true_pairs_are_not_written_off_as_different():
    calibration = calibrate(*draw(3000, shift=-6)[:2], 0.95)
    labels, scores, _ = draw(50_000, seed=1, shift=-6)
    assert labels.mean() < 0.05
    assert (scores[labels] < calibration.different_below).mean() < 0.1


def test_a_precision_that_the_labels_cannot_show_leaves_everything_to_check():
    calibration = calibrate(*draw(60)[:2], 0.999)
    assert {calibration.band(score) for score in (0, 0.5, 1)} == {Band.CHECK}


def test_the_bands_are_in_order_and_survive_json():
    calibration = calibrate(*draw(500)[:2], 0.95)
    stored = Calibration(**json.loads(json.dumps(asdict(calibration), allow_nan=False)))
    assert [stored.band(score) for score in (0, 0.5, 1)] == [Band.DIFFERENT, Band.CHECK, Band.SAME]


def test_perfectly_split_labels_do_not_give_certainty():
    calibration = calibrate([False] * 15 + [True] * 15, [0.4] * 15 + [0.6] * 15, 0.9)
    assert 0.9 < calibration.probability([0.6])[0] < 0.96


def test_few_labels_or_useless_scores_give_no_calibration():
    labels, scores, _ = draw(500)
    assert calibrate(labels[:15], scores[:15], 0.95) is None
    assert calibrate(labels, 1 - scores, 0.95) is None
    assert calibrate(labels, np.full(500, 0.5), 0.95) is None
    assert calibrate([], [], 0.95) is None
