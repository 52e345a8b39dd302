"""run.py, with the installers replaced by a record of what they were asked."""

import platform

import pytest

import run


@pytest.fixture
def commands(monkeypatch, tmp_path):
    asked = []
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


def test_the_cuda_build_comes_when_asked_for_and_then_stays(commands):
    run.install_project(gpu=True, dev=False)
    run.install_project(gpu=False, dev=True)
    assert [f"+{run.CUDA_BUILD}" in command for command in commands] == [True, False] * 2
    assert commands[-1].endswith("[dev]")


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
