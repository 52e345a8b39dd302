import os

import platformdirs
import pytest
from hypothesis import settings

from matchdesk.language import Language, set_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["MATCHDESK_LANGUAGE"] = "en"
if os.name == "nt":  # off screen, Qt does not ask Windows for its fonts
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%SYSTEMROOT%\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test starts in English, with no settings and no encoder installed."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MATCHDESK_HOME", str(folder))
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: folder / "documents")
    set_language(Language.ENGLISH)
    return folder
