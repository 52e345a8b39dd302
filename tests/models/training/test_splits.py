from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, LabelledText
from matchdesk.models.training.splits import folds, split
from tests.support.training import labelled_pairs

TEXT = st.integers(0, 40).map(str)
PAIRS = st.lists(st.builds(LabelledPair, TEXT, TEXT, st.booleans()), min_size=8, max_size=60)


def test_pairs_joined_by_a_text_stay_together_however_it_is_spelt():
    pairs = [
        LabelledPair(f"{spelling}{group}", f"答{group}-{spelling}", spelling == "停電Ａ")
        for group in range(50)
        for spelling in ("停電Ａ", "停电a")
    ]
    divided = split(pairs, 0.2)
    assert Counter(pair.same for pair in divided.held_out) == {True: 10, False: 10}
    assert len({pair.text_a[3:] for pair in divided.held_out}) == 10
    assert divided.shared == 0


def test_labels_that_all_hang_together_are_split_anyway_and_say_so():
    divided = split([LabelledPair("问", str(at), at % 2 == 0) for at in range(50)], 0.2)
    assert len(divided.held_out) == divided.shared == 10


def test_rare_types_are_checked_and_a_type_with_one_example_is_trained_on():
    counts = {"常见": 100, "少见": 2, "唯一": 1}
    texts = [LabelledText(f"{name}{at}", name) for name, n in counts.items() for at in range(n)]
    assert Counter(text.category for text in split(texts, 0.1).held_out) == {"常见": 10, "少见": 1}


@given(PAIRS, st.floats(0.05, 0.5), st.integers(0, 9))
def test_a_split_loses_nothing_and_has_each_answer_on_both_sides(pairs, share, seed):
    divided = split(pairs, share, seed)
    assert sorted(divided.training + divided.held_out) == sorted(pairs)
    assert divided == split(pairs, share, seed)
    for answer, count in Counter(pair.same for pair in pairs).items():
        assert answer in {pair.same for pair in divided.training}
        assert count == 1 or answer in {pair.same for pair in divided.held_out}


@given(PAIRS, st.integers(2, 4))
def test_folds_hold_out_each_example_once(pairs, count):
    parts = folds(pairs, count)
    assert sorted(pair for part in parts for pair in part.held_out) == sorted(pairs)
    assert all(part.held_out and part.training for part in parts)


def test_folds_are_even_and_their_number_is_checked():
    assert [len(part.held_out) for part in folds(labelled_pairs(100), 10)] == [10] * 10
    with pytest.raises(UserError, match="between 2 and 50"):
        folds(labelled_pairs(100), 51)
