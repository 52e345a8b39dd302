import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import coo_array, csgraph
from sklearn.metrics import cohen_kappa_score

from matchdesk.examples import LabelledPair
from matchdesk.labelling import suspects as suspects_module
from matchdesk.labelling.agreement import measure_agreement
from matchdesk.labelling.suspects import find_contradictions, find_suspects
from tests.support.labelled import ticket_pairs, wording_of


@pytest.mark.parametrize("at_once", [1000, 150])
def test_flipped_labels_come_first_among_the_suspects(at_once, monkeypatch):
    monkeypatch.setattr(suspects_module, "MOST_LABELS", at_once)
    labels = ticket_pairs(300)
    flipped = [label._replace(same=not label.same) for label in labels[:10]]
    suspects = find_suspects(flipped + labels[10:], wording_of(labels))
    assert len({suspect.label for suspect in suspects[:10]} & set(flipped)) >= 8
    assert len(suspects) < 30


def test_a_handful_of_labels_has_no_suspects():
    labels = [label._replace(same=not label.same) for label in ticket_pairs(10)]
    assert find_suspects(labels, wording_of(labels)) == []


def test_a_contradiction_comes_with_its_shortest_chain():
    same = [LabelledPair(a, b, True) for a, b in ["ab", "bc", "cd", "de", "ec"]]
    apart = LabelledPair("a", "e", False)
    found = find_contradictions([*same, apart, LabelledPair("a", "x", False)])
    assert found == [(apart, [same[0], same[1], same[4]])]


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9), st.booleans()), max_size=16))
def test_contradictions_are_the_different_labels_inside_a_group(edges):
    weights, rows, columns = ([edge[at] for edge in edges if edge[2]] for at in (2, 0, 1))
    _, group = csgraph.connected_components(coo_array((weights, (rows, columns)), (10, 10)))
    labels = [LabelledPair(str(a), str(b), same) for a, b, same in edges]
    expected = {(str(a), str(b)) for a, b, same in edges if not same and group[a] == group[b]}
    assert {found.label[:2] for found in find_contradictions(labels)} == expected


def test_kappa_is_cohens_on_the_shared_pairs():
    ours, theirs = [1, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1], [1, 0, 1, 0, 1, 1, 0, 1, 0, 0]
    answers = {
        clerk: {("a", str(at)): bool(same) for at, same in enumerate(given)}
        for clerk, given in {"李": ours, "王": theirs, "赵": []}.items()
    }
    (found,) = measure_agreement(answers)
    assert found.kappa == pytest.approx(cohen_kappa_score(ours[:10], theirs))
    assert (found.shared, found.conflicts) == (10, [("a", "1"), ("a", "4"), ("a", "8")])
    assert "often disagree" in found.describe()


def test_kappa_is_undefined_when_both_only_ever_say_same():
    (found,) = measure_agreement({clerk: {("a", "b"): True} for clerk in "李王"})
    assert found.kappa is None
