"""Graphics cards, without one: the driver's answers are made up, and so is what torch sees."""

import sys

import pytest
import torch

from matchdesk.models.encoders import cuda_builds, devices
from matchdesk.models.encoders.cuda_builds import BUILDS, graphics_card
from matchdesk.workflows import doctor


def fit(monkeypatch, name, driver, capability):
    answers = {"name": name, "driver_version": driver, "compute_cap": capability}
    monkeypatch.setattr(cuda_builds, "_ask", answers.get)


@pytest.fixture(autouse=True)
def _forget_trials():
    yield
    devices.trial_failure.cache_clear()


@pytest.mark.parametrize(
    ("name", "driver", "capability", "advice"),
    [
        ("GTX 1060", "581.15", "6.1", "cu126"),
        ("RTX 3060", "581.15", "8.6", "cu130"),
        ("RTX 3060", "537.13", "8.6", "cu126"),
        ("RTX 5070", "572.83", "12.0", "driver to 580"),
        ("GTX 1050", "456.71", "", "driver to 528"),
        ("GT 710", "535.54.03", "3.5", "too old"),
    ],
)
def test_doctor_names_what_suits_the_card_and_its_driver(
    monkeypatch, name, driver, capability, advice
):
    fit(monkeypatch, name, driver, capability)
    monkeypatch.setattr(devices, "present_gpus", list)
    monkeypatch.setattr(torch, "__version__", "2.13.0+cpu")
    (check,) = (one for one in doctor.examine() if one.subject == "Device")
    assert name in check.found
    assert advice in check.advice


def test_doctor_goes_on_when_torch_does_not_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    (check,) = (one for one in doctor.examine() if one.subject == "Device")
    assert "Visual C++" in check.advice


def test_no_driver_means_no_card(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert graphics_card() is None


@pytest.mark.parametrize("build", BUILDS)
def test_the_builds_are_as_torch_describes_them(build):
    kernels = torch.cuda.PYTORCH_RELEASES_CODE_CC[f"{build.tag[2:-1]}.{build.tag[-1]}"]["x86_64"]
    lowest, highest = build.capabilities
    assert (min(kernels) / 10, max(kernels) // 10) == (lowest, int(highest))


def test_a_gpu_that_cannot_compute_gives_way_to_the_cpu_and_says_why_once(monkeypatch, caplog):
    monkeypatch.setattr(devices, "present_gpus", lambda: ["xla"])  # which this torch cannot use
    assert devices.choose_device() == devices.choose_device("xla") == devices.CPU
    (said,) = caplog.messages
    assert "so the CPU is used" in said
    assert "xla" in said.lower()


def test_a_device_that_computes_passes_wherever_it_is_asked_and_draws_no_random_numbers():
    before = torch.get_rng_state()
    with torch.inference_mode():
        assert devices.trial_failure(devices.CPU) == ""
    assert torch.equal(before, torch.get_rng_state())


def test_a_lack_of_memory_is_told_from_other_faults():
    with pytest.raises(RuntimeError) as lack:
        torch.empty(2**60, dtype=torch.uint8)
    with pytest.raises(RuntimeError) as other:
        torch.ones(2) @ torch.ones(3)
    assert devices.is_out_of_memory(lack.value)
    assert not devices.is_out_of_memory(other.value)
