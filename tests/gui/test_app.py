import logging
import threading

from matchdesk.gui.app import WarningNotices


def test_a_warning_from_a_job_reaches_the_clerk(clerk):
    log = logging.Logger("a job")
    log.addHandler(WarningNotices(clerk.window).handler)
    job = threading.Thread(target=log.warning, args=["The CPU is used."])
    job.start()
    job.join()
    clerk.qtbot.waitUntil(lambda: clerk.window.notice.message.text() == "The CPU is used.")
