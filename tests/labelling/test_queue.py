from itertools import combinations

import pytest

from matchdesk.examples import LabelledPair
from matchdesk.jobs import Cancelled, Job
from matchdesk.labelling import queue as queue_module
from matchdesk.labelling.questions import Strategy
from matchdesk.labelling.queue import Queue
from matchdesk.models.encoders.matcher import EncoderMatcher
from matchdesk.models.zero_label import zero_label_engine
from tests.support.encoders import install_tiny_encoder
from tests.support.labelled import pairs_of, ticket_pairs, wording_of

LABELS = ticket_pairs(300)


def queue_of(labels, **options):
    return Queue(pairs_of(labels), wording_of(labels), **options)


def work_through(queue, labels, count, refit_every=10):
    truth = {label[:2]: label.same for label in labels}
    answered, asked = {}, []
    while len(asked) < count and (question := queue.next(answered)):
        assert question.pair not in answered
        answered[question.pair] = truth[question.pair]
        asked.append(question)
        if len(asked) % refit_every == 0:
            trainable = [one.pair for one in asked if one.reason is not Strategy.RANDOM]
            queue.refit([LabelledPair(*pair, truth[pair]) for pair in trainable])
    return asked, answered


@pytest.mark.parametrize("same_share", [0.05, 0.5, 0.95])
def test_both_answers_turn_up_before_any_refit(same_share):
    labels = ticket_pairs(300, same_share=same_share)
    _, answered = work_through(queue_of(labels), labels, 8)
    assert set(answered.values()) == {True, False}


def test_it_finds_true_pairs_among_many_false_ones_though_it_studies_only_some(monkeypatch):
    monkeypatch.setattr(queue_module, "_STUDIED_PAIRS", 600)
    labels = ticket_pairs(3000, same_share=0.001)
    assert sum(label.same for label in labels) <= 45
    _, answered = work_through(queue_of(labels), labels, 60)
    assert sum(answered.values()) >= 10


def test_every_fifth_question_is_random_and_the_same_whatever_was_learnt():
    runs = [work_through(queue_of(LABELS), LABELS, 50, every)[0] for every in (10, 1000)]
    assert runs[0] != runs[1]
    assert runs[0][4::5] == runs[1][4::5]
    assert [one for one in runs[0] if one.reason is Strategy.RANDOM] == runs[0][4::5]
    assert {Strategy.DOUBTFUL, Strategy.DISPUTED, Strategy.VARIETY} < {
        one.reason for one in runs[0]
    }


def test_a_pair_set_aside_stays_so_when_candidates_are_added():
    few, many = (queue_of(labels).batch({}, 1000) for labels in (LABELS[:100], LABELS))
    aside = {one.pair for one in many if one.reason is Strategy.RANDOM}
    assert all((one.pair in aside) == (one.reason is Strategy.RANDOM) for one in few)


def test_going_back_and_reopening_give_the_same_question():
    queue = queue_of(LABELS)
    asked, answered = work_through(queue, LABELS, 7)
    del answered[asked[-1].pair]
    assert queue.next(answered) == queue_of(LABELS[::-1]).next(answered) == asked[-1]


def test_what_follows_from_earlier_labels_is_not_asked():
    texts = [f"{letter}区停电" for letter in "abcdefgh"]
    candidates = [LabelledPair(*pair, True) for pair in combinations(texts, 2)]
    answered = {(texts[0], other): True for other in texts[1:6]}
    answered |= {(texts[0], texts[6]): False, (texts[0], texts[7]): None}
    asked = [q for q in queue_of(candidates).batch(answered, 99) if q.reason is not Strategy.RANDOM]
    assert asked
    assert all(texts[7] in one.pair and texts[0] not in one.pair for one in asked)


@pytest.mark.parametrize("count", [0, 1, 2, 25])
def test_a_short_queue_is_asked_to_its_end(count):
    labels = LABELS[:count]
    queue = Queue(
        [*pairs_of(labels), *(one[1::-1] for one in labels), ("同", "同")], wording_of(labels)
    )
    _, answered = work_through(queue, labels, 99, refit_every=1)
    assert set(answered) == set(pairs_of(labels))


def test_a_label_taken_back_after_a_refit_is_asked_again():
    labels = LABELS[:12]
    queue = queue_of(labels)
    asked, answered = work_through(queue, labels, 99, refit_every=1)
    del answered[asked[0].pair]
    assert queue.next(answered).pair == asked[0].pair


def test_it_works_with_an_encoder_from_the_first_question_on():
    labels, encoder = LABELS[:60], EncoderMatcher(install_tiny_encoder())
    vectorizer = zero_label_engine([label.text_a for label in labels], encoder).vectorizer
    _, answered = work_through(Queue(pairs_of(labels), vectorizer), labels, 25)
    assert len(answered) == 25
    assert set(answered.values()) == {True, False}


def test_a_cancelled_refit_leaves_the_queue_as_it_was():
    queue, job = queue_of(LABELS), Job()
    before = queue.batch({}, 20)
    job.cancel()
    with pytest.raises(Cancelled):
        queue.refit(ticket_pairs(50, seed=3), job)
    assert queue.batch({}, 20) == before
