"""The Train page."""

from functools import partial

from matchdesk.gui.desk import Change, Desk
from matchdesk.gui.page import TabbedPage
from matchdesk.gui.train.heatmaps import HeatmapsTab
from matchdesk.gui.train.models import ModelsTab
from matchdesk.gui.train.quality import QualityTab
from matchdesk.gui.train.studies import StudiesTab
from matchdesk.gui.train.training import TrainingTab
from matchdesk.gui.workers import Lane
from matchdesk.language import tr
from matchdesk.store.tasks import Task
from matchdesk.workflows.sample import is_untrained_sample, train_sample


class TrainPage(TabbedPage):
    def __init__(self, desk: Desk) -> None:
        self.training, self.models, self.quality = (
            TrainingTab(desk),
            ModelsTab(desk),
            QualityTab(desk),
        )
        self.heatmaps, self.studies = HeatmapsTab(desk), StudiesTab(desk)
        tabs = {
            tr("Train a model"): self.training,
            tr("Models"): self.models,
            tr("What it looks at"): self.heatmaps,
            tr("How good is it"): self.quality,
            tr("Advanced"): self.studies,
        }
        super().__init__(desk, tabs)
        self._sample_waits = is_untrained_sample(self.project)
        self.training.wanted.connect(lambda: self.tabs.setCurrentWidget(self.training))

    def suits(self, task: Task) -> bool:
        return True

    def refresh_task(self, change: Change) -> None:
        super().refresh_task(change)
        if self._sample_waits:
            self._sample_waits = False
            self.tabs.setCurrentWidget(self.heatmaps)
            title, work = tr("Training the sample's models"), partial(train_sample, self.project)
            self.desk.run(title, work, Change.MODELS | Change.SETTINGS, lane=Lane.TRAINING)
