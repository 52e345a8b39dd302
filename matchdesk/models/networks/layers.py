"""Small pieces that several networks share. A mask is True where there is a token."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence


def pad(rows: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """Sequences (length, ...) as one tensor (batch, longest, ...), and its mask."""
    return pad_packed(torch.cat(list(rows)), [len(row) for row in rows])


def pad_packed(packed: Tensor, lengths: Sequence[int]) -> tuple[Tensor, Tensor]:
    """As `pad`, for sequences that lie end to end."""
    mask = pad_sequence([torch.ones(n, dtype=torch.bool) for n in lengths], batch_first=True)
    mask = mask.to(packed.device)
    return packed.new_zeros(*mask.shape, *packed.shape[1:]).index_put((mask,), packed), mask


def other_half(both: Tensor) -> Tensor:
    """Matchers stack all the first texts on all the second. This gives each row its partner's."""
    return both.roll(len(both) // 2, dims=0)


def masked_softmax(scores: Tensor, mask: Tensor, dim: int) -> Tensor:
    return scores.masked_fill(~mask, -torch.inf).softmax(dim)


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """(batch, length, width) -> (batch, width)"""
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def masked_max(states: Tensor, mask: Tensor) -> Tensor:
    return states.masked_fill(~mask[..., None], -torch.inf).max(1).values


def cosines(left: Tensor, right: Tensor) -> Tensor:
    """Every position of `left` against every position of `right`: (batch, left, right)."""
    return F.normalize(left, dim=-1) @ F.normalize(right, dim=-1).mT


class Recurrent(nn.Module):
    """An LSTM that reads in one direction or both, and never reads padding before a token.

    The backward pass reverses each text within its own length. Packed sequences would give the
    same states, but they miss the CPU's fused kernel.
    """

    def __init__(self, inputs: int, units: int, layers: int = 1, directions: int = 2) -> None:
        super().__init__()
        self.width = units * directions
        self.layers = nn.ModuleList(
            nn.ModuleList(nn.LSTM(width, units, batch_first=True) for _ in range(directions))
            for width in [inputs] + [self.width] * (layers - 1)
        )

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        texts = torch.arange(len(mask), device=mask.device)[:, None]
        positions = torch.arange(mask.shape[1], device=mask.device)
        mirrored = torch.where(mask, mask.sum(1, keepdim=True) - 1 - positions, positions)
        for layer in self.layers:
            onward, *backward = layer.children()
            outputs = [lstm(states[texts, mirrored])[0][texts, mirrored] for lstm in backward]
            states = torch.cat([onward(states)[0], *outputs], -1)
        return states * mask[..., None]
