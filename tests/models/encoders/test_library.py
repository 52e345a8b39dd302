import json
import pickle
import subprocess
import sys
import zipfile

import pytest
import torch
from safetensors.torch import load_file, save_file

from matchdesk.errors import UserError
from matchdesk.models.encoders import library
from matchdesk.models.encoders.catalogue import catalogue, offer_for
from matchdesk.models.encoders.matcher import EncoderMatcher
from tests.support.encoders import install_tiny_encoder, write_published_encoder

PAIR = [("小区停电", "线路停电了")]


@pytest.fixture
def published(tmp_path):
    return write_published_encoder(tmp_path / "我的模型")


def test_front_ends_can_list_encoders_and_models_without_torch():
    modules = "encoders.library training.card training.splits"
    imports = ", ".join(f"matchdesk.models.{module}" for module in modules.split())
    code = f"import sys, {imports}; sys.exit(bool({{'torch', 'scipy'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_encoder_is_found_by_alias_name_or_folder():
    assert library.search_encoder() is None
    folder = install_tiny_encoder()
    name = catalogue()[0].name
    for spelling in ("minilm", name, name.upper(), name.split("/")[1], str(folder.path)):
        assert library.find(spelling) == folder
    assert library.installed() == [folder] == [library.search_encoder()]
    assert library.find("bert") is None
    assert offer_for("nobody/nothing") is None


def test_an_encoder_not_made_for_search_is_not_used_for_it():
    install_tiny_encoder("bert")
    assert library.search_encoder() is None


def test_an_export_moves_to_another_pc(tmp_path, monkeypatch):
    folder = install_tiny_encoder()
    scores = EncoderMatcher(folder).score(PAIR)
    file = library.export_encoder("minilm", tmp_path)
    monkeypatch.setenv("MATCHDESK_HOME", str(tmp_path / "other"))
    moved = library.import_encoder(file)
    assert (moved.name, moved.fingerprint) == (folder.name, folder.fingerprint)
    assert EncoderMatcher(moved).score(PAIR) == scores


def test_a_folder_named_directly_is_converted_once(published):
    first = library.obtain(str(published), allow_download=False)
    stamp = (first.path / "encoder.json").stat().st_mtime_ns
    assert library.obtain(str(published), allow_download=False) == first
    assert library.find(str(published)) == first
    assert (first.path / "encoder.json").stat().st_mtime_ns == stamp


def test_an_old_checkpoint_with_a_vocabulary_file_and_cls_pooling(published):
    torch.save(load_file(published / "model.safetensors"), published / "pytorch_model.bin")
    vocabulary = json.loads((published / "tokenizer.json").read_bytes())["model"]["vocab"]
    (published / "vocab.txt").write_text("\n".join(sorted(vocabulary, key=vocabulary.get)), "utf-8")
    for name in ("model.safetensors", "tokenizer.json"):
        (published / name).unlink()
    (published / "1_Pooling").mkdir()
    (published / "1_Pooling/config.json").write_text('{"pooling_mode_cls_token": true}')
    folder = library.import_encoder(published)
    assert (folder.name, folder.pooling) == ("我的模型", "cls")
    assert EncoderMatcher(folder).explain(*PAIR[0]).maps[0].weights.max() > 0.5


class Toucher:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return open, (str(self.path), "w")


def pickled_object(folder):
    (folder / "model.safetensors").unlink()
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(Toucher(folder / "ran"), protocol=2))


def own_code(folder):
    config = {"model_type": "mine", "auto_map": {"AutoConfig": "mine.C", "AutoModel": "mine.M"}}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "mine.py").write_text(f"open({str(folder / 'ran')!r}, 'w')")


@pytest.mark.parametrize(
    "spoil",
    [
        pickled_object,
        own_code,
        lambda folder: (folder / "tokenizer.json").unlink(),
        lambda folder: (folder / "config.json").unlink(),
        lambda folder: (folder / "model.safetensors").write_bytes(b"cut short"),
        lambda folder: save_file({"other": torch.zeros(1)}, folder / "model.safetensors"),
    ],
)
def test_an_unusable_folder_is_refused_and_none_of_it_runs(published, spoil, home):
    spoil(published)
    with pytest.raises(UserError, match="not a text encoder"):
        library.import_encoder(published)
    assert not (published / "ran").exists()
    assert not list((home / "encoders").iterdir())


def test_a_wrong_or_altered_export_is_refused(tmp_path):
    folder = install_tiny_encoder()
    (tmp_path / "notes.zip").write_text("hello")
    with pytest.raises(UserError, match="not an encoder exported"):
        library.import_encoder(tmp_path / "notes.zip")
    with pytest.raises(UserError, match="does not exist"):
        library.import_encoder(tmp_path / "missing.zip")
    with zipfile.ZipFile(tmp_path / "cut.zip", "w") as archive:
        for file in folder.path.iterdir():
            archive.writestr(file.name, file.read_bytes()[:5000])
    with pytest.raises(UserError, match="damaged"):
        library.import_encoder(tmp_path / "cut.zip")
    assert library.installed() == [folder]


def test_damaged_weights_are_named_as_such():
    folder = install_tiny_encoder()
    (folder.path / "model.safetensors").write_bytes(b"")
    with pytest.raises(UserError, match="damaged"):
        EncoderMatcher(folder).score(PAIR)


def test_only_an_installed_encoder_can_be_removed(tmp_path):
    install_tiny_encoder().copy_to(tmp_path / "mine")
    with pytest.raises(UserError, match="not installed"):
        library.remove(str(tmp_path / "mine"))
    library.remove("minilm")
    assert library.installed() == []
    with pytest.raises(UserError, match="not installed"):
        library.obtain("minilm", allow_download=False)


def test_an_encoder_that_came_with_the_program_is_used_and_kept(tmp_path, monkeypatch):
    shelf = install_tiny_encoder().path.parent.rename(tmp_path / "bundled")
    assert library.search_encoder() is None
    monkeypatch.setattr(library, "BUNDLED_ENCODERS", shelf)
    with pytest.raises(UserError, match="came with the program"):
        library.remove("minilm")
    assert library.search_encoder().path.parent == shelf
