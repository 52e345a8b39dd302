import numpy as np
import pytest

from matchdesk.examples import LabelledPair
from matchdesk.jobs import Cancelled, Job
from matchdesk.matching import search
from matchdesk.matching.entries import Entry
from matchdesk.matching.groups import find_groups
from matchdesk.matching.ranking import match_against, match_within
from matchdesk.matching.search import Index
from matchdesk.models.zero_label import zero_label_engine
from matchdesk.tasks.incidents import key_words
from tests.support.offices import same_incident, tickets

TEXTS = [row[4] for row in tickets()]


def matched(entries, top=3, encoder=None, scorer=None):
    entries = [Entry(one) if isinstance(one, str) else one for one in entries]
    vectorizer = zero_label_engine([entry.text for entry in entries], encoder).vectorizer
    return match_within(Index(entries, vectorizer), scorer, top)


def grouped(texts, labels=()):
    lexical = zero_label_engine(texts, None).matcher
    scores = {
        (row, hit.place): hit.score for row, hits in matched(texts, 5).items() for hit in hits
    }
    return find_groups([Entry(text) for text in texts], scores, 0.5, lexical, labels)


class ByLength:
    """A stand-in model, to which texts of the same length mean the same."""

    name, threshold = "length", 0.5

    def vectors(self, texts, job=None):
        return np.eye(40, dtype=np.float32)[[len(text) for text in texts]]

    def score(self, pairs, job=None):
        return np.array([len(a) == len(b) for a, b in pairs], np.float32)


@pytest.mark.parametrize("postings", [(5_000, 5_000), (60, 60)])
def test_the_search_finds_what_comparing_all_pairs_would(monkeypatch, postings):
    monkeypatch.setattr(search, "_POSTINGS_PER_QUERY", postings)
    lexical = zero_label_engine(TEXTS, None).matcher
    for row, hits in matched(TEXTS, top=1).items():
        best = max(lexical.score([(TEXTS[row], other) for other in TEXTS if other != TEXTS[row]]))
        assert hits[0].score == pytest.approx(best)


def test_the_search_scores_as_the_zero_label_matcher_does():
    matcher = zero_label_engine(TEXTS, ByLength()).matcher
    for row, hits in matched(TEXTS, encoder=ByLength()).items():
        expected = matcher.score([(TEXTS[row], TEXTS[hit.place]) for hit in hits])
        assert [hit.score for hit in hits] == pytest.approx(expected.tolist(), abs=1e-5)


@pytest.mark.parametrize("length", [3, 100, 5_000])
def test_the_largest_scores_are_found_wherever_they_stand(length):
    scores = np.random.default_rng(0).random(length, np.float32)
    scores[-1] = 2
    assert set(search._largest(scores, 5)) == set(np.argsort(scores)[-5:])


def test_an_encoder_proposes_texts_that_share_no_wording():
    assert matched([*TEXTS, "土豆", "洋芋"], encoder=ByLength())[48][0].place == 49


def test_the_model_reorders_what_the_search_proposed():
    texts = ["小区停电了", "小区停电了吗", "小区没电了"]
    assert [matched(texts, scorer=one)[0][0].place for one in (None, ByLength())] == [1, 2]


def test_repeats_match_each_other_and_an_empty_row_matches_nothing():
    hits = matched(["停电", "", "停电", "玉米"])
    assert hits == {0: [(2, 1), (3, 0)], 2: [(0, 1), (3, 0)], 3: [(0, 0), (2, 0)]}


def test_a_library_lists_a_repeated_text_once():
    library = [Entry("玉米追肥"), Entry("玉米追肥"), Entry("小麦追肥")]
    vectorizer, matcher, _ = zero_label_engine([entry.text for entry in library], None)
    (hits, none) = match_against(
        [Entry("玉米追肥吗"), Entry(" ")], Index(library, vectorizer), matcher, 5
    )
    assert ([hit.place for hit in hits], none) == ([0, 2], [])


@pytest.mark.parametrize("encoder", [None, ByLength()])
def test_rules_keep_rows_apart_but_not_rows_with_an_empty_cell(encoder):
    places = [("东", 10), ("东", 12), ("东", 13), ("西", 10), ("", None)]
    hits = matched([Entry("停电", zone, day, 2) for zone, day in places], 5, encoder)
    assert sorted(hit.place for hit in hits[0]) == [1, 4]


def test_matching_stops_when_cancelled():
    job = Job()
    job.cancel()
    vectorizer, matcher, _ = zero_label_engine(TEXTS, None)
    with pytest.raises(Cancelled):
        match_within(Index([Entry(text) for text in TEXTS], vectorizer), matcher, 5, job=job)


def test_a_row_about_two_incidents_does_not_chain_them():
    texts = [*TEXTS, "禾丰家园变压器噪音，鹿鸣苑整栋停电"]
    groups = [[texts[at] for at in group if at < len(TEXTS)] for group in grouped(texts)]
    assert [len(group) for group in groups] == [6] * 8
    assert all(same_incident(group[0], text) for group in groups for text in group)


def test_labels_bind():
    texts = [*TEXTS, "那边嗡嗡响"]
    labels = [LabelledPair(texts[0], texts[48], True), LabelledPair(texts[6], texts[7], False)]
    groups = [set(group) for group in grouped(texts, labels)]
    assert any({0, 48} <= group for group in groups)
    assert not any({6, 7} <= group for group in groups)


def test_different_wins_a_contradiction():
    a, b, c = texts = ["甲乙", "丙丁", "戊己"]
    labels = [LabelledPair(a, b, True), LabelledPair(b, c, True), LabelledPair(a, c, False)]
    assert [sorted(group) for group in grouped(texts, labels)] == [[0, 1]]


def test_key_words_name_the_incident():
    assert key_words(TEXTS[:6], zero_label_engine(TEXTS, None).matcher)[0] == "禾丰家园变压器噪音"
