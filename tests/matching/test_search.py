import numpy as np
import pytest

from matchdesk.jobs import Cancelled, Job
from matchdesk.matching import search
from matchdesk.matching.candidates import TableSearch
from matchdesk.matching.records import Record
from matchdesk.matching.scorers import Scorers
from matchdesk.matching.space import Channel
from tests.support.matching import TEXTS, ByLength, link, matches, records


@pytest.mark.parametrize("limit", ["_SEARCHED_IN_FULL", "_POSTINGS_IN_FULL"])
def test_the_rough_search_of_a_large_table_finds_what_the_full_one_does(monkeypatch, limit):
    in_full = {row: found[0] for row, found in matches(link(TEXTS)).items()}
    monkeypatch.setattr(search, limit, 10)
    assert TableSearch(records(TEXTS), Scorers()).index.is_rough
    monkeypatch.setattr(search, "_POSTINGS_PER_QUERY", (60, 60))
    assert {row: found[0] for row, found in matches(link(TEXTS)).items()} == in_full


def test_an_encoder_proposes_texts_that_share_no_wording():
    found = matches(link([*TEXTS, "土豆", "洋芋"], embedders={Channel.MEANING: ByLength()}))
    assert found[48][0] == 49


def test_a_trained_model_reorders_what_is_close():
    texts = ["小区停电了", "小区停电了吗", "小区停电啦"]

    def by_length(pairs, job):
        return np.array([10 if len(a) == len(b) else -10 for a, b in pairs], np.float32)

    assert [matches(link(texts, model=one))[0][0] for one in (None, by_length)] == [1, 2]


@pytest.mark.parametrize("embedders", [{}, {Channel.MEANING: ByLength()}])
def test_rules_keep_rows_apart_but_not_rows_with_an_empty_cell(embedders):
    places = [("东", 10), ("东", 12), ("东", 13), ("西", 10), ("", None)]
    rows = [Record(("停电",), day, zone=zone) for zone, day in places]
    assert sorted(matches(link(rows, within_days=2, embedders=embedders))[0]) == [1, 4]


@pytest.mark.parametrize("embedders", [{}, {Channel.MEANING: ByLength()}])
@pytest.mark.parametrize("library", [None, [], ["无"], ["停电"]])
@pytest.mark.parametrize("rows", [[], [""], ["小区停水"]])
def test_tables_with_next_to_nothing_in_them(rows, library, embedders):
    found = matches(link(rows, library, embedders=embedders))
    expected = [0] if library == ["停电"] else []
    assert found == ({0: expected} if any(rows) else {})


def test_matching_stops_when_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        TableSearch(records(TEXTS), Scorers(), job=job)
