from matchdesk import api
from matchdesk.models.protocols import MapKind
from matchdesk.store.models import list_models, list_runs
from matchdesk.workflows import sample
from matchdesk.workflows.models import examples_to_explain


def test_the_sample_trains_with_no_encoder_so_that_every_task_has_attention_to_show(
    tmp_path, monkeypatch
):
    monkeypatch.setitem(sample._SMALL, "epochs", 1)
    with api.create_project(tmp_path / "sample") as project:
        sample.fill_sample(project)
        assert sample.is_untrained_sample(project)
        sample.train_sample(project)
        shown = []
        for task in api.list_tasks(project):
            [model], [texts, *_] = (
                list_models(project, task.id),
                examples_to_explain(project, task.id),
            )
            shown.append(api.explain_texts(*texts, model=model.folder)[1].maps[0].kind)
        assert shown == [MapKind.ALIGNMENT, MapKind.ALIGNMENT, MapKind.ATTENTION]
        assert not sample.is_untrained_sample(project)
        assert list_runs(project) == []


def test_the_sample_shows_a_days_work(tmp_path):
    with api.create_project(tmp_path / "sample") as project:
        sample.fill_sample(project)
        for task_id in (1, 2):
            results = api.list_results(project, task_id)
            assert {one.band for one in results} == set(api.Band)
            assert max(one.best.score for one in results if one.band is api.Band.CHECK) < 0.9
        (came_back,) = (one for one in api.group_rows(project, 1) if one.came_back)
        assert "墨池村" in came_back.name
