import json
from typing import NamedTuple

import pytest

from matchdesk.cli.main import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def matchdesk(capsys, monkeypatch, tmp_path, qapp):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        return Outcome(run([str(one) for one in arguments]), *capsys.readouterr())

    return command
