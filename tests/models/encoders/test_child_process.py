import os
import subprocess
import sys

import pytest

from matchdesk.models.encoders.child_process import call_in_child, second_process
from matchdesk.models.encoders.pieces import PieceCutter
from tests.support.encoders import install_tiny_encoder

KILLED_PARENT = """
import os
from matchdesk.models.encoders.child_process import call_in_child, second_process
with second_process():
    print(call_in_child(os.getpid) != os.getpid(), flush=True)
    os._exit(0)
"""


def test_texts_are_cut_alike_in_the_second_process():
    folder, inputs = install_tiny_encoder(), ["线路停电", "", ("停电", "来电")]
    with second_process():
        assert call_in_child(os.getpid) != os.getpid()
        aside = PieceCutter(folder).cut(inputs)
        with pytest.raises(ValueError, match="invalid literal"):
            call_in_child(int, "停电")
    assert call_in_child(os.getpid) == os.getpid()
    assert aside == PieceCutter(folder).cut(inputs)


def test_work_goes_on_here_when_the_second_process_is_killed():
    with second_process():
        os.kill(call_in_child(os.getpid), 9)
        assert call_in_child(os.getpid) == os.getpid()


def test_the_second_process_does_not_outlive_a_crash():
    # It shares its parent's output, so reading that to the end waits for it too.
    assert (
        subprocess.check_output([sys.executable, "-c", KILLED_PARENT], timeout=60).strip()
        == b"True"
    )
