"""Where a run stands, and keeping that on disk so that a cancelled or killed run can go on."""

import contextlib
import json
from dataclasses import dataclass, field
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor

from matchdesk.errors import UserError
from matchdesk.files import replacing
from matchdesk.models.encoders.tensor_files import write_tensors
from matchdesk.models.training.card import CurvePoint

CHECKPOINT = "checkpoint.safetensors"


@dataclass
class TrainingState:
    step: int = 0
    checked_step: int = 0
    best_step: int = 0
    best_merit: float = -1.0
    checks_since_best: int = 0
    curve: list[CurvePoint] = field(default_factory=list)


@dataclass(frozen=True)
class Checkpoint:
    """One file in `folder`. `identity` names the data and settings, so no other run takes it up."""

    folder: Path
    identity: str

    def save(self, state: TrainingState, tensors: dict[str, Tensor]) -> None:
        """A full disk costs the chance to resume, but not the run."""
        notes = {"identity": self.identity, "standing": json.dumps(vars(state))}
        with contextlib.suppress(OSError, UserError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(self.folder / CHECKPOINT) as draft:
                write_tensors(draft, tensors, notes)

    def load(self) -> tuple[TrainingState, dict[str, Tensor]] | None:
        """None if there is none, or it is damaged, or it belongs to another run."""
        try:
            with safe_open(self.folder / CHECKPOINT, "pt") as stored:
                if stored.metadata()["identity"] != self.identity:
                    return None
                state = TrainingState(**json.loads(stored.metadata()["standing"]))
                tensors = {key: stored.get_tensor(key).clone() for key in stored.offset_keys()}
        except (OSError, SafetensorError, ValueError, KeyError, TypeError):
            return None
        state.curve = [CurvePoint(*point) for point in state.curve]
        return state, tensors

    def discard(self) -> None:
        with contextlib.suppress(OSError):
            for file in [self.folder / CHECKPOINT, *self.folder.glob(".draft-*")]:
                file.unlink(missing_ok=True)
            self.folder.rmdir()


def optimiser_tensors(optimiser: torch.optim.Optimizer) -> dict[str, Tensor]:
    state = optimiser.state_dict()["state"]
    return {f"{at}.{name}": value for at, each in state.items() for name, value in each.items()}


def restore_optimiser(optimiser: torch.optim.Optimizer, tensors: dict[str, Tensor]) -> None:
    state: dict[int, dict[str, Tensor]] = {}
    for key, value in tensors.items():
        at, name = key.split(".")
        state.setdefault(int(at), {})[name] = value
    optimiser.load_state_dict(optimiser.state_dict() | {"state": state})


def prefixed(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {f"{prefix}/{key}": value for key, value in tensors.items()}


def under(prefix: str, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    start = f"{prefix}/"
    return {key.removeprefix(start): v for key, v in tensors.items() if key.startswith(start)}
