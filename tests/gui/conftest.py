import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from matchdesk.gui.workers import Lane
from tests.support.clerk import Clerk


@pytest.fixture
def clerk(qtbot, monkeypatch, tmp_path):
    """Someone at the real window. Afterwards no thread and no window may be left."""
    clerk = Clerk(qtbot, monkeypatch, tmp_path)
    yield clerk
    clerk.quit()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    lanes = tuple(lane.name for lane in Lane)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith(lanes)]
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
