"""What a release stored opens with nothing lost, and its models score as they did."""

import shutil
from pathlib import Path

import pytest

from matchdesk import api
from tests.released import reading
from tests.released.reading import PAIRS, RELEASES, load, model_results
from tests.support.offices import read_workbook, save_csv

DUPLICATES, ANSWERS, SORTING = 1, 2, 3
EARLIER = reading.HERE / "earlier"
MODELS = [file for release in RELEASES for file in sorted(release.glob("models/*.zip"))]


def close_to(scores):
    return pytest.approx(scores, abs=1e-4)


def check_model(folder, wanted):
    found = model_results(folder, sorts="types" in wanted)
    assert found == wanted | {"scores": close_to(wanted["scores"])}


def schema(folder):
    sql = """SELECT t.name, c.name, c.type
             FROM sqlite_master AS t, pragma_table_info(t.name) AS c ORDER BY 1, 2"""
    return reading.query(folder, sql)


def test_the_project_holds_all_that_was_stored(project, expected):
    assert reading.stored(project) == expected["project"]
    assert set(expected["originals"]) <= set(reading.digests(project.folder))


def test_working_on_loses_nothing(project, expected):
    for task in api.list_tasks(project):
        api.export_own_sheet(project, task.id, "own.xlsx")
        sheet, *_ = read_workbook("own.xlsx").values()
        assert len(sheet) == len(api.list_rows(project, task.dataset_id))
    api.export_checks(project, "checks.xlsx")
    project.close()
    with api.open_project(project.folder) as again:
        assert reading.stored(again) == expected["project"]


def test_the_clerks_choices_outlive_a_new_check(project):
    api.mark_passage(project, "经营场所租赁合同.docx", (0, 2))  # puts every result out of date
    api.recheck(project)
    cases = {case.name: case for case in api.list_cases(project)}
    files = {(file.case, file.name): file for case in cases.values() for file in case.files}
    assert (cases["王五"].matter, cases["张三"].matter) == ("变更", None)
    assert files["王五", "场所证明.docx"].result.template == "守法经营承诺书.docx"
    assert files["张三", "场所证明.docx"].result.template is None
    assert files["王五", "进货清单.txt"].verdict is api.DocumentVerdict.PASS


def test_the_projects_models_score_as_they_did(project, expected):
    for task in api.list_tasks(project):
        for model in api.list_models(project, task.id):
            if model.id == task.model_id:
                check_model(model.folder, expected["in use"][str(task.id)])
    scores = [api.explain_pair(project, DUPLICATES, *pair).score for pair in PAIRS]
    assert scores == close_to(expected["in use"][str(DUPLICATES)]["scores"])
    choice = expected["template scorer"]
    _, explanation = api.explain_choice(project, choice["upload"], choice["template"])
    assert explanation.score == close_to(choice["score"])


def test_a_stopped_run_can_be_finished(project):
    [run] = api.list_runs(project)
    assert api.carry_out_run(project, run.id) in api.list_models(project, DUPLICATES)


def test_the_backup_can_be_restored(project, expected):
    project.close()
    oldest = api.list_backups(project.folder)[-1]
    with api.restore_project(project.folder, oldest) as restored:
        assert len(api.list_labels(restored, DUPLICATES)) == expected["labels in the backup"]
        assert reading.stored(restored)["tables"] == expected["project"]["tables"]


def test_an_opened_project_has_todays_schema(project):
    """If this fails, the schema has changed without a migration."""
    with api.create_project("new") as new:
        assert schema(project.folder) == schema(new.folder)


@pytest.mark.parametrize("file", MODELS, ids=lambda one: f"{one.parents[1].name}-{one.stem}")
def test_a_saved_model_scores_as_it_did(file):
    shutil.unpack_archive(file, "model")
    check_model(Path("model"), load(file.parents[1] / "expected.json")["models"][file.stem])


def test_an_exported_model_scores_as_it_did(project, release, expected):
    model = api.import_model(project, ANSWERS, release / "model.zip")
    check_model(model.folder, expected["in use"][str(DUPLICATES)])


def test_an_exported_encoder_installs_and_reads(release, expected):
    encoder = api.import_encoder(release / "encoder.zip")
    assert reading.fields(encoder, "name pooling fingerprint") == expected["encoder"]
    scores = model_results(encoder.name, sorts=False)["scores"]
    assert scores[0] > scores[3]


def test_an_earlier_project_has_the_same_labels_and_scores():
    wanted = load(EARLIER / "project.json")
    with api.open_project(shutil.copytree(EARLIER / "project", "old")) as old:
        labels = [[*one.pair, one.verdict, one.note, one.who] for one in api.list_labels(old, 1)]
        assert labels == wanted["labels"]
        assert [row.cells for row in api.list_rows(old, 1)] == wanted["rows"]
        assert api.word_lists(old).synonyms == (("停电", "没电"),)
        assert api.list_tasks(old)[0].model_id == 1
        scores = [api.explain_pair(old, 1, *label[:2]).score for label in labels[:10]]
        assert scores == pytest.approx(wanted["scores"], abs=1e-3)
        api.find_matches(old, 1)
        assert api.list_matches(old, 1, api.MatchFilter(verdict=api.Verdict.SAME))


def earlier_model(name):
    return shutil.copytree(EARLIER / "models" / name, Path(name))


@pytest.mark.parametrize("name", ["bert-mvlstm", "feature-enhanced", "do-bilstm"])
def test_an_earlier_matcher_scores_as_it_did(name):
    wanted = load(EARLIER / "scores.json")
    result = api.score_pairs(list(map(tuple, wanted["pairs"])), model=earlier_model(name))
    assert [row[3] for row in result.rows] == pytest.approx(wanted["scores"][name], rel=5e-3)


def test_an_earlier_classifier_predicts_as_it_did():
    wanted, model = load(EARLIER / "scores.json"), earlier_model("bert-bilstm-attn")
    file = save_csv(Path("texts.csv"), [["text"], *(pair[:1] for pair in wanted["pairs"])])
    rows = api.classify_table(api.read_table(file), model).rows
    assert [row[2] for row in rows] == ["报修", "查询", "种植"]
    surest = [max(chances) for chances in wanted["scores"]["bert-bilstm-attn"]]
    assert [row[3] for row in rows] == pytest.approx(surest, rel=5e-3)


def test_earlier_auto_models_score_as_they_did():
    pairs = [("鹿鸣苑3栋停电了", one) for one in ("居民投诉鹿鸣苑3栋停电", "鹿鸣苑8栋停电了")]
    rows = api.score_pairs(pairs, model=earlier_model("pairs-1")).rows
    assert [row[3] for row in rows] == close_to([0.66991, 0.75752])
    _, found = api.explain_texts("电压太低了", model=earlier_model("types-1"))
    assert (found.category, found.score) == ("电压低", close_to(0.97863))
