"""What a task's models learn from, and what judges them."""

import random
import threading

import pytest

from matchdesk import api
from matchdesk.examples import LabelledPair
from matchdesk.models.training.card import Ending, read_card, read_seen
from matchdesk.store.labels import Label, Source
from matchdesk.tasks.assessments import Coverage
from matchdesk.tasks.holdout import Sides, judging_examples, settle_sides
from matchdesk.tasks.supervision import Origin, judging_rows, supervision
from matchdesk.workflows.training import queue_run
from tests.support.labelled import INCIDENTS, PLACES, ticket, ticket_pairs
from tests.support.offices import save_csv
from tests.support.training import save_library, small_recipe


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "ours") as project:
        yield project


def task_of(project, tmp_path, rows):
    table = api.import_file(project, save_csv(tmp_path / "工单.csv", rows)).dataset_id
    return api.create_task(project, api.TaskKind.DUPLICATES, table)


@pytest.fixture
def task(project, tmp_path):
    texts = sorted({text for pair in ticket_pairs(200) for text in pair[:2]})
    return task_of(project, tmp_path, [["内容"], *([text] for text in texts)])


@pytest.fixture
def answering(project, tmp_path):
    questions = save_csv(tmp_path / "问题.csv", [["问题"], ["鹿鸣苑3栋没电了"], ["电费怎么交"]])
    tables = (
        api.import_file(project, one).dataset_id for one in (questions, save_library(tmp_path))
    )
    return api.create_task(project, api.TaskKind.ANSWERS, *tables)


def give(project, pairs, source):
    labels = [Label(a, b, api.Verdict.of(same), source=source) for a, b, same in pairs]
    api.import_labels(project, 1, labels)


def settled(project, task):
    settle_sides(project, task)
    return Sides.stored(project, task)


def test_the_random_sample_is_never_trained_on_even_once_relabelled(project, task):
    pairs = ticket_pairs(200)
    give(project, pairs[:40], Source.RANDOM)
    give(project, pairs[40:], Source.QUEUE)
    api.label_pair(project, 1, *pairs[0][:2], api.Verdict.of(pairs[0].same))
    learnt = settled(project, task).learnable()
    examples, coverage = judging_examples(project, task)
    assert (set(examples.held_out), coverage) == (set(pairs[:40]), Coverage.RANDOM)
    answers, covers, _ = judging_rows(project, task, ())
    assert {one.text_a for one in pairs[:40] if one.same} <= answers.keys()
    assert all(answers.values())  # one "different" does not show that a row has no match
    assert "at random" in covers
    assert len(learnt) > 140
    assert answers.keys().isdisjoint(text for pair in learnt for text in pair[:2])


def test_an_example_keeps_its_side_as_labels_grow_and_the_count_does_not_fall(project, task):
    pairs = ticket_pairs(200)
    give(project, pairs[:100], Source.QUEUE)
    shown = supervision(project, task)
    first = settled(project, task)
    assert supervision(project, task) == shown
    assert len(first.held_out()) == pytest.approx(20, abs=3)
    give(project, pairs[100:], Source.QUEUE)
    later = settled(project, task)
    assert set(first.trained()) < set(later.trained())
    assert set(first.held_out()) < set(later.held_out())
    assert judging_examples(project, task)[1] is Coverage.CHOSEN


def test_the_pairs_of_one_question_go_to_one_side(project, task):
    give(
        project,
        [(f"问{n}", f"答{(n + k) % 9}", k == 0) for n in range(30) for k in range(5)],
        Source.QUEUE,
    )
    sides = settled(project, task)
    assert len(sides.rows(sides.held_out())) == 6
    assert len(sides.held_out()) == 30


def test_the_fewest_labels_that_can_train_are_not_held_out(project, task):
    pairs = [LabelledPair(f"甲{n}", f"乙{n}", n % 2 == 0) for n in range(10)]
    give(project, pairs, Source.QUEUE)
    assert settled(project, task).learnable() == pairs


def test_a_library_trains_with_no_labels_and_held_out_wordings_judge(project, answering):
    api.label_pair(project, 1, "鹿鸣苑3栋没电了", f"{PLACES[0]}停电", api.Verdict.SAME)
    given, (answers, covers, _) = (
        supervision(project, answering),
        judging_rows(project, answering, ()),
    )
    assert given.origins.keys() == {Origin.WORDINGS, Origin.ANSWERED}
    assert given.wordings_held_out == len(answers) == 20
    assert answers.keys().isdisjoint(text for cluster in given.clusters for text in cluster)
    assert all(entry in wording for wording, (entry,) in answers.items())
    assert "too few labels" in covers

    stop = threading.Event()
    stop.set()
    run_id = queue_run(project, 1, small_recipe("feature-enhanced", overrides={"encoder": "none"}))
    model = api.carry_out_run(project, run_id, stop=stop)
    card = read_card(model.folder)
    assert (card.ending, card.curve[-1].step) == (Ending.STOPPED, 1)
    comparison = api.compare(project, 1, model.id)
    assert comparison.covers == covers
    assert [sum(one.values()) - one["best"] for one in comparison.shares] == pytest.approx([1, 1])


def test_linked_tickets_are_held_out_by_whole_incidents(project, tmp_path):
    chance = random.Random(0)
    rows = [
        [f"GD{at}{n}", f"{ticket(place, INCIDENTS[0], chance)}{n}", f"GD{at}0" if n else ""]
        for at, place in enumerate(PLACES[:25], 10)
        for n in range(4)
    ]
    task = task_of(project, tmp_path, [["工单编号", "内容", "主工单号"], *rows])
    given, (answers, *_) = supervision(project, task), judging_rows(project, task, ())
    assert [len(cluster) for cluster in given.clusters] == [4] * 20
    assert len(answers) == 20
    assert all(len(right) == 3 and right < answers.keys() for right in answers.values())


def test_an_imported_model_is_not_judged_on_what_it_learnt_from(project, task, tmp_path):
    pairs = ticket_pairs(200)
    give(project, pairs, Source.FILE)
    api.train_model(api.Recipe("auto"), pairs[:150], tmp_path / "theirs")
    model = api.import_model(project, 1, tmp_path / "theirs")
    comparison = api.compare(project, 1, model.id)
    assert set(comparison.new.examples) == set(comparison.in_use.examples) == set(pairs[150:])
    learnt = {text for pair in pairs[:150] for text in pair[:2]}
    judged = judging_rows(project, task, read_seen(model.folder).texts).answers
    assert judged
    assert learnt.isdisjoint(judged)

    (model.folder / "seen.safetensors").unlink()
    assert "may be too high" in api.assess(project, 1, model.id).covers
    (model.folder / "weights.safetensors").write_bytes(b"cut")
    with pytest.raises(api.UserError, match="damaged"):
        api.export_model(project, model.id, tmp_path / "model.zip")
