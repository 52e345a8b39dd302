"""Models saved in format 1, on a tiny random encoder. Never regenerate them: add newer ones."""

import json
from pathlib import Path

import numpy as np
import pytest

from matchdesk.scoring import Matcher
from matchdesk.training.saved import load_model

FIXTURES = Path(__file__).parent / "fixtures"
EXPECTED = json.loads((FIXTURES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED["scores"])
def test_an_old_model_scores_as_it_did(name, monkeypatch):
    monkeypatch.setenv("MATCHDESK_BF16", "0")
    model, pairs = load_model(FIXTURES / name, "cpu"), list(map(tuple, EXPECTED["pairs"]))
    scores = (
        model.score(pairs) if isinstance(model, Matcher) else model.predict([a for a, _ in pairs])
    )
    np.testing.assert_allclose(scores, EXPECTED["scores"][name], rtol=5e-3)
