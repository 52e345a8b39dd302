from matchdesk.evaluation.calibration import calibrate
from matchdesk.matching.verdicts import Band, Scale


def scale_from(labels_of_each):
    labels = [True, False] * labels_of_each
    scores = [0.9, 0.1] * labels_of_each
    return Scale(0.5, False, calibrate(labels, scores, 0.95))


def test_a_same_band_that_the_labels_cannot_support_is_not_promised():
    few, enough = scale_from(12), scale_from(40)
    assert (few.band(0.99), enough.band(0.99)) == (Band.CHECK, Band.SAME)
    assert "Label more pairs" in few.explain()
    assert "should be right 95%" in enough.explain()
