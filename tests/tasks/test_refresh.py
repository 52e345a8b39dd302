import pytest

from matchdesk import api
from matchdesk.store.labels import Source
from matchdesk.tasks.basis import lapsed_threshold, task_scale
from matchdesk.tasks.matches import judge_model, score_held_out
from matchdesk.workflows.asking import label_progress
from tests.support.offices import same_incident, save_csv, save_tickets, tickets


@pytest.fixture
def project(tmp_path):
    with api.create_project(tmp_path / "p") as project:
        api.import_file(project, save_tickets(tmp_path / "1.xlsx", tickets()))
        api.create_task(project, api.TaskKind.DUPLICATES, 1)
        yield project


def answer(project, question):
    verdicts = [
        api.Verdict.of(same_incident(question.row.text, one.text)) for one in question.candidates
    ]
    return api.answer_question(project, 1, question, verdicts)


def test_a_refresh_does_what_is_out_of_date_and_nothing_else(project):
    assert [api.refresh_task(project, 1) for _ in range(2)] == [True, False]
    answer(project, api.next_question(project, 1))
    assert [api.refresh_task(project, 1) for _ in range(2)] == [True, False]
    api.set_precision(project, 1, 0.8)
    assert api.refresh_task(project, 1)


def test_every_row_has_one_result_and_older_rows_gain_the_new(project, tmp_path):
    first = tickets()[0][4]
    later = [
        ["00098", "2026-11-02", "青岚区", "投诉", first + "！"],
        ["00099", "2026-11-02", "", "", "无"],
    ]
    api.refresh_task(project, 1)
    api.append_file(project, 1, save_tickets(tmp_path / "2.xlsx", later))
    results = api.list_results(project, 1)
    assert [one.row.number for one in results] == list(range(1, 51))
    assert (results[0].matches[0].match.number, results[0].group) == (49, results[48].group)
    assert (results[49].matches, results[49].band, results[49].group) == (
        [],
        api.Band.DIFFERENT,
        None,
    )


def test_an_answer_is_one_undo_step_and_its_question_comes_back(project):
    question = api.next_question(project, 1)
    edit = answer(project, question)
    assert len(api.list_labels(project, 1)) == len(question.candidates) == 5
    assert api.next_question(project, 1).row != question.row
    api.undo(project, edit)
    assert (api.list_labels(project, 1), api.next_question(project, 1)) == ([], question)


def test_no_row_is_asked_twice_and_the_questions_end(project):
    asked = []
    while question := api.next_question(project, 1):
        asked.append(question.row.id)
        answer(project, question)
        api.refresh_task(project, 1)
    assert len(asked) == len(set(asked)) >= 8
    assert {label.source for label in api.list_labels(project, 1)} == {Source.QUEUE, Source.RANDOM}
    progress = label_progress(project, 1)
    assert progress.settled == 48


def test_the_wrong_number_of_verdicts_stores_nothing(project):
    with pytest.raises(api.UserError, match="one verdict for each"):
        api.answer_question(project, 1, api.next_question(project, 1), [api.Verdict.SAME])
    assert api.list_labels(project, 1) == []


def test_rejecting_every_candidate_leaves_a_row_without_match_or_group(project):
    question = api.next_question(project, 1)
    api.answer_question(project, 1, question, [api.Verdict.DIFFERENT] * 5)
    (result,) = (one for one in api.list_results(project, 1) if one.row == question.row)
    assert (result.band, result.group) == (api.Band.DIFFERENT, None)


def test_the_command_line_gives_what_the_project_does(project, tmp_path):
    table = api.read_table(tmp_path / "1.xlsx")
    lines = api.match_table(table, top=1).to_frame()
    results = api.list_results(project, 1)
    assert lines.columns[-1] == "verdict"
    assert lines[["match_row", "score", "verdict"]].to_numpy().tolist() == [
        [one.matches[0].match.number, one.matches[0].score, one.band] for one in results
    ]


def test_a_data_frame_is_taken_for_a_table():
    from pandas import DataFrame

    frame = DataFrame({"内容": ["梧桐里停水", "公交站牌倒了", "梧桐里停水"]})
    assert api.group_table(frame).to_frame()["group"].fillna(0).tolist() == [1, 0, 1]


def test_held_out_pairs_are_scored_as_the_screen_would_without_their_labels(project):
    best = api.list_results(project, 1)[0].matches[0]
    pair = best.row.text, best.match.text
    api.label_pair(project, 1, *pair, api.Verdict.DIFFERENT)
    scores, threshold = score_held_out(project, 1, None, [pair, ("不在表里", "也不在表里")])
    assert scores[0] == pytest.approx(best.score, abs=0.05)
    assert threshold == task_scale(project, api.list_tasks(project)[0]).threshold


def test_a_held_out_wording_does_not_find_itself(project, tmp_path):
    rows = [
        ["标准问题", "相似问题", "答案"],
        ["退款要多久", "钱啥时候到账", "三天"],
        ["啥时候发货", "几天寄出", "明天"],
    ]
    library = api.import_file(project, save_csv(tmp_path / "库.csv", rows)).dataset_id
    task = api.create_task(project, api.TaskKind.ANSWERS, 1, library).id
    assert api.search(project, task, "钱啥时候到账")[0].match.text == "退款要多久"
    assert not judge_model(project, task, None, {"钱啥时候到账": {"退款要多久"}})[
        "钱啥时候到账"
    ].right
    assert lapsed_threshold(project, task) is None


def test_progress_says_how_often_the_clerk_agreed_with_a_settled_verdict(project):
    api.set_threshold(project, 1, 0.001)
    api.refresh_task(project, 1)
    assert label_progress(project, 1).right is None
    results = [one for one in api.list_results(project, 1) if one.matches]
    pairs = sorted({tuple(sorted((one.row.text, one.matches[0].match.text))) for one in results})

    def right_after(rejected):
        for at, pair in enumerate(pairs):
            api.label_pair(project, 1, *pair, api.Verdict.of(at >= rejected))
        api.refresh_task(project, 1)
        return label_progress(project, 1).right

    assert right_after(0) == 1
    assert 0.5 < right_after(5) < 0.95
