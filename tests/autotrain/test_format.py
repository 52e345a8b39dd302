"""The fixtures were saved in format 1. Every release must score with them as that one did."""

from pathlib import Path

import pytest

from matchdesk.autotrain.loading import load_any

FIXTURES = Path(__file__).parent / "fixtures"


def test_a_matcher_of_format_1_scores_as_before():
    others = ["居民投诉鹿鸣苑3栋停电", "鹿鸣苑8栋停电了"]
    scores = load_any(FIXTURES / "pairs-1").score([("鹿鸣苑3栋停电了", one) for one in others])
    assert scores == pytest.approx([0.66991, 0.75752], abs=1e-4)


def test_a_classifier_of_format_1_predicts_as_before():
    model = load_any(FIXTURES / "types-1")
    [chances] = model.predict(["电压太低了"])
    assert chances[model.categories.index("电压低")] == pytest.approx(0.97863, abs=1e-4)
