"""Labels, verdicts and groups together."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from matchdesk.evaluation.calibration import logit, sigmoid
from matchdesk.matching.records import Record
from matchdesk.matching.verdicts import Band, fit_scale
from tests.support.matching import TEXTS, bands, link, matches
from tests.support.offices import same_incident


def test_a_row_about_two_incidents_does_not_chain_them():
    texts = [*TEXTS, "禾丰家园变压器噪音，鹿鸣苑整栋停电"]
    groups = [[texts[at] for at in group if at < len(TEXTS)] for group in link(texts).groups()]
    assert [len(group) for group in groups] == [6] * 8
    assert all(same_incident(group[0], text) for group in groups for text in group)


def test_labels_bind_though_the_search_never_proposed_the_pair():
    texts = [*TEXTS, "那边嗡嗡响"]
    linkage = link(texts, labels=[(texts[40], texts[48], True), (texts[6], texts[7], False)])
    groups = [set(group) for group in linkage.groups()]
    assert (matches(linkage)[48][0], bands(linkage)[48]) == (40, Band.SAME)
    assert any({40, 48} <= group for group in groups)
    assert not any({6, 7} <= group for group in groups)


def test_a_merge_joins_two_whole_groups():
    merged = link(TEXTS, labels=[(TEXTS[0], TEXTS[6], True, False, False, True)]).groups()
    assert sorted(merged[0]) == list(range(12))


def test_different_wins_a_contradiction():
    a, b, c = texts = ["甲乙", "丙丁", "戊己"]
    (group,) = link(texts, labels=[(a, b, True), (b, c, True), (a, c, False)]).groups()
    assert sorted(group) in ([0, 1], [1, 2])


def test_labels_teach_the_rows_that_have_none():
    """Here a fault that comes back after a month is a new one, which only labels can tell."""
    chance = random.Random(0)
    names = [
        "".join(chance.sample("松竹梅兰菊桃李杏枫柳桂荷棠榕樟杉柏槐桐桑", 4)) for _ in range(60)
    ]
    rows = [
        Record((f"{name}{text}",), day)
        for name in names
        for text, day in (("水泵坏了", 0), ("的水泵不转", 1), ("水泵坏了啊", 200))
    ]
    texts = [row.text for row in rows]
    labels = [
        (texts[at], texts[at + other], other == 1) for at in range(0, 120, 3) for other in (1, 2)
    ]
    before, after = (matches(link(rows, labels=given)) for given in ([], labels))
    right = [sum(found[at][0] == at + 1 for at in range(120, 180, 3)) for found in (before, after)]
    assert right[0] < 10
    assert right[1] > 15


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.integers(0, 17), st.integers(0, 17), st.sampled_from([True, False, None]))
    )
)
def test_matches_verdicts_and_groups_agree_whatever_the_labels(given):
    texts = TEXTS[:18]
    said = {(min(a, b), max(a, b)): same for a, b, same in given if a != b}
    linkage = link(texts, labels=[(texts[a], texts[b], same) for (a, b), same in said.items()])
    group_of = {row: number for number, group in enumerate(linkage.groups()) for row in group}
    for row, hits, band in linkage.rows():
        scores = [score for _, score in hits]
        assert scores == sorted(scores, reverse=True)
        assert 0 <= scores[-1] <= scores[0] <= 1
        assert band is not Band.DIFFERENT or row not in group_of
        assert band is not Band.SAME or scores[0] >= linkage.weights.scale.threshold
    for (a, b), same in said.items():
        assert same is not False or group_of.get(a, -1) != group_of.get(b, -2)


@pytest.mark.parametrize("precision", [0.85, 0.95])
@pytest.mark.parametrize("overrated_by", [0, 0.7])
def test_same_keeps_its_precision_even_if_the_scores_are_too_sure(precision, overrated_by):
    def draw(count, seed):
        chance = np.random.default_rng(seed)
        scores = chance.beta(0.5, 0.5, count)
        return scores, chance.random(count) < sigmoid(logit(scores) - overrated_by)

    scores, right = draw(20_000, 99)
    cuts = [fit_scale(scores, *draw(300, seed), precision, None).threshold for seed in range(20)]
    assert max(cuts) < 1
    assert np.mean([right[scores >= cut].mean() for cut in cuts]) >= precision - 0.005


def test_labels_that_show_no_precision_leave_only_identical_texts_the_same():
    scores = np.linspace(0, 0.95, 200)
    scale = fit_scale(scores, scores, np.arange(200) % 2 == 0, 0.9, None)
    assert (scale.threshold, "cannot yet" in scale.explain()) == (1, True)


def test_labels_on_doubtful_rows_alone_do_not_empty_the_same_band():
    chance = np.random.default_rng(0)
    scores, judged = chance.uniform(0.8, 0.99, 500), chance.uniform(0.3, 0.69, 60)
    draws = [fit_scale(scores, judged, chance.random(60) < judged, 0.9, None) for _ in range(21)]
    assert np.median([scale.threshold for scale in draws]) < 0.9
