"""run.py, with the installers replaced by a record of what they were asked."""

import ast
import os
import platform
import site
import subprocess
import sys
from pathlib import Path

import pytest

import run
from matchdesk.models.encoders import cuda_builds
from matchdesk.models.encoders.cuda_builds import GraphicsCard


@pytest.fixture
def commands(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "INSTALLED", tmp_path / "installed")
    monkeypatch.setattr(run, "create_venv", lambda: None)
    monkeypatch.setattr(
        run, "succeeds", lambda command, **_: asked.append(" ".join(command)) or True
    )
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    return asked


def test_the_cpu_build_comes_first_and_a_second_start_installs_nothing(commands):
    run.install_project(gpu=False, dev=False)
    assert commands[0].endswith("+cpu")
    assert "constraints.txt" in commands[1]
    run.install_project(gpu=False, dev=False)
    assert len(commands) == 2


def test_the_cuda_build_that_suits_the_card_comes_when_asked_for_and_then_stays(
    commands, monkeypatch
):
    monkeypatch.setattr(cuda_builds, "graphics_card", lambda: GraphicsCard("GTX 1060", 581, 6.1))
    run.install_project(gpu=True, dev=False)
    run.install_project(gpu=False, dev=True)
    assert ["+cu126" in command for command in commands] == [True, False] * 2
    assert commands[-1].endswith("[dev]")


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (None, "No NVIDIA card"),
        (GraphicsCard("GT 710", 535, 3.5), "too old"),
        (GraphicsCard("GTX 1050", 456, None), "driver 528"),
    ],
)
def test_a_card_that_no_build_suits_gets_the_cpu_build(commands, monkeypatch, capsys, card, reason):
    monkeypatch.setattr(cuda_builds, "graphics_card", lambda: card)
    run.install_project(gpu=True, dev=False)
    assert commands[0].endswith("+cpu")
    assert reason in capsys.readouterr().err


def test_it_needs_nothing_installed_and_an_old_python_can_read_it():
    ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 7))
    bare = [sys.executable, "-S", "-c", "import run; run.cuda_build()"]
    subprocess.run(bare, cwd=run.ROOT, check=True)


def test_a_checkout_under_a_chinese_name_is_found_in_any_code_page(tmp_path, monkeypatch):
    root = tmp_path / "张三" / "MatchDesk"
    packages = root / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    link = packages / "_editable_impl_matchdesk.pth"
    link.write_text(str(root), encoding="utf-8")
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "VENV", root / ".venv")
    monkeypatch.setattr(sys, "path", [*sys.path])
    run.link_by_relative_path()
    site.addsitedir(str(packages))
    assert link.read_bytes().isascii()
    assert sys.path[-1] == str(root)


def test_an_unsuitable_python_hands_over_or_says_which_to_install(monkeypatch, tmp_path):
    monkeypatch.setattr(platform, "python_version_tuple", lambda: ("3", "14", "0"))
    monkeypatch.setattr(run, "hand_over", lambda command: command)
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    assert run.main(["demo"]) == [sys.executable, run.__file__, "demo"]
    monkeypatch.setattr(run, "PYTHON", tmp_path / "none")
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"Install 3\.13"):
        run.main(["demo"])


def test_a_failed_install_is_tried_again(commands, monkeypatch):
    monkeypatch.setattr(run, "succeeds", lambda command, **_: False)
    with pytest.raises(SystemExit, match="could not be installed"):
        run.install_project(gpu=False, dev=False)
    assert not run.INSTALLED.exists()


@pytest.mark.parametrize("user", [0, 1000])
def test_system_packages_are_installed_by_root_and_named_to_others(
    commands, monkeypatch, capsys, user
):
    monkeypatch.setattr(run, "missing_system_packages", lambda: [run.CHINESE_FONT])
    monkeypatch.setattr(run.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(run.os, "geteuid", lambda: user, raising=False)
    run.provide_system_packages()
    install = "apt-get install -y fonts-noto-cjk"
    assert (install in commands, f"sudo {install}" in capsys.readouterr().err) == (
        not user,
        bool(user),
    )
