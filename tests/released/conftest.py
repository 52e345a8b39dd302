import shutil

import pytest

from matchdesk import api
from tests.released.reading import RELEASES, load


@pytest.fixture(autouse=True)
def _offline_and_exact(monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("MATCHDESK_BF16", "0")  # it rounds, and only some CPUs have it
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return load(release / "expected.json")


@pytest.fixture
def project(release, tmp_path):
    """A copy of the release's project, on a PC that has no encoder."""
    shutil.unpack_archive(release / "project.zip", tmp_path / "旧项目")
    with api.open_project(tmp_path / "旧项目") as opened:
        yield opened
