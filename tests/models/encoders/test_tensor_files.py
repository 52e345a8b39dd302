import errno

import pytest
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from matchdesk.models.encoders import tensor_files


def test_tensors_are_as_readable_as_any_other_file(tmp_path):
    (tmp_path / "other").touch()
    tensor_files.write_tensors(tmp_path / "weights", {"a": torch.eye(2).T})
    assert load_file(tmp_path / "weights")["a"].tolist() == [[1, 0], [0, 1]]
    assert (tmp_path / "weights").stat().st_mode == (tmp_path / "other").stat().st_mode


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    def fail(*_):
        raise SafetensorError("I/O error: No space left on device (os error 28)")

    monkeypatch.setattr(tensor_files, "save_file", fail)
    with pytest.raises(OSError, match="No space") as raised:
        tensor_files.write_tensors(tmp_path / "weights", {})
    assert raised.value.errno == errno.ENOSPC
