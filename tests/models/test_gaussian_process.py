from dataclasses import replace

import numpy as np
import pytest

from matchdesk.evaluation.metrics import auc
from matchdesk.examples import LabelledPair
from matchdesk.models.gaussian_process import fit_labels
from matchdesk.models.pair_features import describe_pairs, remembering
from tests.support.labelled import PLACES, answers_of, pairs_of, ticket_pairs, wording_of

LABELS, UNSEEN = ticket_pairs(160), ticket_pairs(200, seed=1)
VECTORIZER = wording_of(LABELS)


class Embedder:
    """Reads a ticket's place, which is nearly the answer, or else sees only noise."""

    def __init__(self, helpful):
        self.helpful, self.read = helpful, []

    def vectors(self, texts, job=None):
        self.read += texts
        keys = [next(p for p in PLACES if p in text) if self.helpful else text for text in texts]
        rows = np.array([np.random.default_rng(list(key.encode())).normal(size=8) for key in keys])
        return (rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.float32)


def margins(labels, pairs, vectorizer=VECTORIZER):
    return fit_labels(labels, vectorizer).learner.margins(describe_pairs(pairs, vectorizer))


def test_with_no_labels_it_ranks_as_the_zero_label_matcher():
    scores = VECTORIZER.lexical.score(pairs_of(UNSEEN))
    assert np.corrcoef(margins([], pairs_of(UNSEEN)), scores)[0, 1] == pytest.approx(1)


def test_labels_teach_it_what_the_wording_misses():
    before, after = (
        auc(answers_of(UNSEEN), margins(one, pairs_of(UNSEEN))) for one in ([], LABELS)
    )
    assert after > max(before + 0.05, 0.97)


@pytest.mark.parametrize("helpful", [True, False])
def test_it_learns_how_far_to_trust_the_encoder(helpful):
    vectorizer = replace(VECTORIZER, embedder=Embedder(helpful), embedder_share=0.65)
    assert auc(answers_of(UNSEEN), margins(LABELS, pairs_of(UNSEEN), vectorizer)) > 0.95


def test_a_margin_depends_on_neither_the_order_nor_the_other_pairs():
    vectorizer = replace(VECTORIZER, embedder=Embedder(True), embedder_share=0.65)
    pairs = pairs_of(UNSEEN)
    alone = margins(LABELS, [pairs[7][::-1]], vectorizer)
    assert alone[0] == pytest.approx(margins(LABELS, pairs, vectorizer)[7], abs=1e-4)


def test_a_left_out_margin_is_close_to_a_fit_without_that_label():
    refitted = [margins(LABELS[:at] + LABELS[at + 1 :], [LABELS[at][:2]])[0] for at in range(12)]
    assert np.corrcoef(fit_labels(LABELS, VECTORIZER).left_out[:12], refitted)[0, 1] > 0.97


@pytest.mark.parametrize("answers", [[True], [False] * 6, [True, False] * 3])
def test_odd_texts_and_one_sided_or_clashing_labels_give_finite_margins(answers):
    odd = [("", ""), ("", "停"), ("？！", "？！"), ("停电" * 3000, "😀"), ("a", "a")]
    labels = [LabelledPair(*odd[at // 2], same) for at, same in enumerate(answers)]
    assert np.isfinite(margins(labels, odd)).all()


def test_remembering_senses_read_each_text_once():
    embedder = Embedder(True)
    vectorizer = remembering(replace(VECTORIZER, embedder=embedder))
    for count in (20, 40):
        describe_pairs(pairs_of(LABELS[:count]), vectorizer)
    assert sorted(embedder.read) == sorted({text for one in LABELS[:40] for text in one[:2]})
