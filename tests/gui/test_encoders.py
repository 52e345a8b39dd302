import socket

from matchdesk.gui import encoders
from matchdesk.models.encoders import hub
from matchdesk.models.encoders.catalogue import catalogue
from matchdesk.preferences import preferences
from tests.support.clerk import cells
from tests.support.hub import serving


def test_the_mirror_is_one_click_away_when_the_hub_is_out_of_reach(clerk, monkeypatch):
    monkeypatch.delenv("HF_ENDPOINT", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.socket() as deaf, serving(clerk.folder / "hub", catalogue()[0].name) as mirror:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(hub, "HUB", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setattr(encoders, "MIRROR", mirror.url)
        dialog = encoders.EncoderDialog(clerk.window, clerk.window.workers, None)
        dialog.open()
        clerk.click(dialog.download)
        clerk.wait()
        assert mirror.fetched == []
        clerk.click("Download from the mirror", within=dialog)
        clerk.wait()
    assert "✓ In use" in cells(dialog.table)[0]
    assert preferences().mirror == mirror.url
    clerk.click("Close", within=dialog)
