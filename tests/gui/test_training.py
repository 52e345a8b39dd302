import threading

import pytest
from PySide6.QtWidgets import QLineEdit

from matchdesk.gui.pair_view import DisplayedRow
from matchdesk.gui.train.comparison import ComparisonCard
from matchdesk.jobs import Job
from matchdesk.models.protocols import MapKind
from matchdesk.models.training.card import CurvePoint, Ending, read_card
from matchdesk.store.labels import Verdict, list_labels
from matchdesk.store.models import list_models, list_runs
from matchdesk.workflows.projects import open_project
from tests.support.clerk import PATIENCE, cells
from tests.support.labelled import ticket_pairs
from tests.support.offices import read_workbook, save_csv


@pytest.fixture
def page(clerk):
    labels = ticket_pairs(240)
    rows = [["text_a", "text_b", "label"], *([a, b, int(same)] for a, b, same in labels)]
    clerk.import_file(save_csv(clerk.folder / "标注.csv", rows))
    return clerk.go("train")


@pytest.fixture
def held_in_training(monkeypatch):
    """Keeps a run at its first curve point until it is cancelled, or this event is set."""
    released, publish = threading.Event(), Job.publish

    def hold(job, partial):
        publish(job, partial)
        while isinstance(partial, CurvePoint) and not released.wait(0.01):
            job.check()

    monkeypatch.setattr(Job, "publish", hold)
    return released


def start_network(clerk, page):
    clerk.choose(page.training.form.kind, "Feature-enhanced")
    clerk.click(page.training.start)
    clerk.qtbot.waitUntil(lambda: bool(page.training.curves.points), timeout=PATIENCE)


def put_in_use(clerk, button):
    with clerk.answering("Use it"):  # having seen what would change in the incidents
        button.click()
        clerk.wait()
    clerk.wait()


def test_a_cancelled_run_keeps_no_model_and_can_go_on(clerk, page, held_in_training):
    start_network(clerk, page)
    clerk.click("Cancel", within=clerk.window.statusBar())
    clerk.wait()
    assert list_models(clerk.project, clerk.task.id) == []
    assert [row[1] for row in cells(page.training.runs)] == ["Paused"]

    held_in_training.set()
    clerk.click(page.training.resume)
    clerk.wait()
    assert len(list_models(clerk.project, clerk.task.id)) == 1
    assert list_runs(clerk.project) == []


def test_labelling_goes_on_in_mid_run_and_closing_asks_first(clerk, page, held_in_training):
    start_network(clerk, page)
    clerk.click(page.training.start)
    assert [row[1] for row in cells(page.training.runs)] == ["Running", "Waiting"]
    clerk.go("label")
    clerk.press("9")
    folder, task = clerk.project.folder, clerk.task
    with clerk.answering("Cancel"):
        assert not clerk.window.close()
    with clerk.answering("Stop"):
        assert clerk.window.close()
    with open_project(folder) as project:
        assert list_labels(project, task.id)[-1].verdict is Verdict.UNSURE
        assert [run.started for run in list_runs(project)] == [True, False]


def test_models_are_renamed_exported_deleted_and_imported(clerk, page):
    clerk.click(page.training.start)
    clerk.wait()
    clerk.click(page.training.comparison.keep)
    assert clerk.task.model_id is None
    models = clerk.go("train", "Models").models
    clerk.click(models.advanced)
    assert "Learned from" in models.card.toPlainText()
    with clerk.answering("OK", lambda dialog: dialog.findChild(QLineEdit).setText("<b>十一月</b>")):
        clerk.click(models.rename)
    put_in_use(clerk, models.use)
    assert cells(models.table)[0][:2] == ["✓ In use", "<b>十一月</b>"]
    path = clerk.export(models.export, None, "模型.zip")
    with clerk.answering("Delete"):
        clerk.click(models.delete)
    clerk.wait()
    assert clerk.task.model_id is None
    assert list((clerk.project.folder / "models").iterdir()) == []

    clerk.will_pick(path)
    clerk.click(models.import_)
    clerk.wait()
    models.table.go_to(0)
    clerk.click(models.compare)
    clerk.wait()
    put_in_use(clerk, models.findChild(ComparisonCard).use)
    assert cells(models.table)[0][:2] == ["✓ In use", "模型 1"]


def test_the_threshold_is_dragged_and_a_mistake_relabelled(clerk, page):
    quality = clerk.go("train", "How good is it").quality
    recall = quality.assessment.figures.recall.value
    quality.threshold.setValue(0.1)
    quality.threshold.sigPositionChangeFinished.emit(quality.threshold)
    clerk.wait()
    assert clerk.task.threshold == 0.1
    assert quality.assessment.figures.recall.value > recall

    mistakes = quality.mistakes.count
    clerk.click(quality.relabel)
    clerk.wait()
    assert 0 < quality.mistakes.count < mistakes  # the score learns from the label too
    book = read_workbook(clerk.export(quality.export, None, "效果.xlsx"))
    assert len(book["Mistakes"]) == quality.mistakes.count
    assert book["Figures"][1]["Value"] == pytest.approx(quality.assessment.figures.recall.value)


def test_stopping_keeps_the_best_and_two_models_are_seen_side_by_side(
    clerk, page, held_in_training
):
    counted = cells(page.training.sources.table)
    for at, same in enumerate((True, False)):
        page.training.sources.table.go_to(at)
        shown = {(*texts, same) for texts in cells(page.training.sources.examples)}
        assert shown
        assert shown <= set(ticket_pairs(240))
    start_network(clerk, page)
    clerk.click(page.training.finish)
    held_in_training.set()
    clerk.wait()
    [model] = list_models(clerk.project, clerk.task.id)
    assert read_card(model.folder).ending is Ending.STOPPED
    offer = page.training.comparison
    assert offer.changes.text().startswith("With this model")
    assert not offer.figures.isVisible()
    clerk.click(offer.advanced)
    assert offer.figures.isVisible()
    clerk.click(offer.keep)
    assert cells(page.training.sources.table) == counted
    assert "kept back" in page.training.sources.held_out.text()

    tab = clerk.go("train", "What it looks at").heatmaps
    clerk.wait()
    assert [pane.view.heatmap.kind for pane in tab.panes] == [MapKind.ALIGNMENT, MapKind.SIMILARITY]
    assert tab.panes[0].view.sentence.text().endswith("decided this.")


def test_a_study_runs_with_the_advanced_settings(clerk, page):
    studies = clerk.go("train", "Advanced").studies
    clerk.choose(studies.form.kind, "Feature-enhanced")
    with clerk.answering("OK", lambda dialog: dialog.fields["epochs"].setText("1")):
        clerk.click(studies.form.advanced)
    assert studies.form.recipe.overrides == {"epochs": 1}
    studies.folds.setValue(2)
    clerk.click(studies.start)
    clerk.wait()
    assert [row[0] for row in cells(studies.results)] == ["1", "2", "Mean", "Standard deviation"]


def test_a_long_texts_heatmap_leads_to_its_passages(clerk, page):
    clerk.choose(page.training.form.kind, "Feature-enhanced")
    clerk.click(page.training.start)
    clerk.wait()
    put_in_use(clerk, page.training.comparison.use)
    pair, long = (
        clerk.go("matches").rows.pair,
        "请尽快处理，已经好几天了。" * 30 + "鹿鸣苑3栋停电。",
    )
    pair.show_pair(clerk.task.id, DisplayedRow(long), DisplayedRow("鹿鸣苑3栋没电了"))
    clerk.wait()
    view = pair.heatmap
    clerk.choose(view.which, "Scores of passages")
    last = view.heatmap.rows[-1]
    view.plot.clicked.emit((len(view.heatmap.rows) - 1, 0))
    clerk.wait()
    assert view.heatmap.kind is MapKind.ALIGNMENT
    assert view.heatmap.rows[0].start >= last.start
    assert [long[start:end] for _, start, end in view.heatmap.rows][-1] == "停电"


def test_a_task_is_deleted_with_its_models(clerk, page):
    clerk.click(page.training.start)
    clerk.wait()
    put_in_use(clerk, page.training.comparison.use)
    with clerk.answering("Delete"):
        clerk.menu(clerk.window.view.task_menu, "Delete this task…")
    clerk.wait()
    assert clerk.task is None
    assert list((clerk.project.folder / "models").iterdir()) == []
    assert clerk.go("data").tables.rows.count > 0
