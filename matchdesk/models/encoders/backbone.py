"""The pretrained network of an encoder, run on packed tokens.

Texts lie end to end in one (tokens, width) matrix, so no time goes into padding. A BERT is run
layer by layer, which lets training compute its frozen lower layers once. Any other architecture
is run whole, by transformers.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from matchdesk.models.encoders.folder import WEIGHTS, EncoderFolder

_TOKENS_ROUNDED_TO = 64
_PUBLISHED_NAMES = {
    "words": "embeddings.word_embeddings",
    "positions": "embeddings.position_embeddings",
    "segments": "embeddings.token_type_embeddings",
    "norm": "embeddings.LayerNorm",
    "layers": "encoder.layer",
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "attended": "attention.output.dense",
    "attended_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "output_norm": "output.LayerNorm",
}


class Backbone(nn.Module):
    """Two halves: `lower` never learns, and `upper` holds the layers that are being tuned."""

    def __init__(self, config: dict[str, Any], precision: torch.dtype) -> None:
        super().__init__()
        self.precision = precision
        # RoBERTa and its kin start counting positions at 2.
        self.window = int(config.get("max_position_embeddings", 512)) - 2
        self.width = 0
        self.tuned_layers = 0

    def lower(self, ids: Tensor, segments: Tensor, lengths: Sequence[int]) -> Tensor:
        """What `upper` starts from, with one row for each token."""
        raise NotImplementedError

    def upper(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        """Token vectors: (tokens, width)."""
        raise NotImplementedError

    def tuned_weights(self) -> dict[str, Tensor]:
        """What training may have changed, under the names that the weights file uses."""
        raise NotImplementedError

    def windows(self, lengths: Sequence[int]) -> list[int]:
        """`lengths`, with a text that outruns the positions read in turns and not cut off."""
        return [min(self.window, n - at) for n in lengths for at in range(0, n, self.window)]


def load_backbone(folder: EncoderFolder, precision: torch.dtype, tuned_layers: int) -> Backbone:
    if folder.is_plain_bert:
        return Bert(folder.config, precision, load_file(folder.path / WEIGHTS), tuned_layers)
    return OtherArchitecture(folder.config, precision, folder, tuned_layers)


class Bert(Backbone):
    def __init__(
        self, config: dict[str, Any], precision: torch.dtype, weights: dict[str, Tensor], tuned: int
    ) -> None:
        super().__init__(config, precision)
        self.width, depth = config["hidden_size"], config["num_hidden_layers"]
        self.tuned_layers = min(tuned, depth)
        self._frozen = depth - self.tuned_layers
        with torch.device("meta"):
            self.words = _table(config["vocab_size"], self.width)
            self.positions = _table(config["max_position_embeddings"], self.width)
            self.segments = _table(config["type_vocab_size"], self.width)
            self.norm = nn.LayerNorm(self.width, config["layer_norm_eps"])
            self.layers = nn.ModuleList(_Layer(config, precision) for _ in range(depth))
        state = {
            key: weights[_published(key)].to(self._stored_as(key), copy=True)
            for key in self.state_dict()
        }
        self.load_state_dict(state, assign=True)
        self.requires_grad_(False)
        self.layers[self._frozen :].requires_grad_(True)

    def lower(self, ids: Tensor, segments: Tensor, lengths: Sequence[int]) -> Tensor:
        lengths = self.windows(lengths)
        positions = torch.cat([torch.arange(length) for length in lengths]).to(ids.device)
        segments = segments.clamp(max=self.segments.num_embeddings - 1)
        states = self.words(ids).float() + self.positions(positions) + self.segments(segments)
        states = self.norm(states).to(self.precision)
        return _through(self.layers[: self._frozen], states, lengths, dropout=False)

    def upper(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        tuned = self.layers[self._frozen :]
        return _through(tuned, states, self.windows(lengths), dropout=self.training).float()

    def tuned_weights(self) -> dict[str, Tensor]:
        return {
            _published(key): value for key, value in self.named_parameters() if self._tuned(key)
        }

    def _tuned(self, key: str) -> bool:
        return key.startswith("layers.") and int(key.split(".")[1]) >= self._frozen

    def _stored_as(self, key: str) -> torch.dtype:
        if key.startswith("words."):
            return torch.float16  # most of a multilingual encoder, and only ever looked up
        frozen_matrix = key.startswith("layers.") and "norm" not in key and not self._tuned(key)
        return self.precision if frozen_matrix else torch.float32


class _Layer(nn.Module):
    def __init__(self, config: dict[str, Any], precision: torch.dtype) -> None:
        super().__init__()
        width, inner = config["hidden_size"], config["intermediate_size"]
        self.heads, self.rate = config["num_attention_heads"], config["hidden_dropout_prob"]
        self.precision = precision
        self.query, self.key, self.value, self.attended = (
            nn.Linear(width, width) for _ in range(4)
        )
        self.attended_norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.widen, self.narrow = nn.Linear(width, inner), nn.Linear(inner, width)
        self.output_norm = nn.LayerNorm(width, config["layer_norm_eps"])

    def forward(self, states: Tensor, lengths: Sequence[int], dropout: bool) -> Tensor:
        attended = self._linear(self.attended, self._attend(states, lengths))
        states = _norm(self.attended_norm, states + _drop(attended, self.rate * dropout))
        output = self._linear(self.narrow, F.gelu(self._linear(self.widen, states)))
        return _norm(self.output_norm, states + _drop(output, self.rate * dropout))

    def _attend(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        """Neighbours of equal length attend in one call, so nothing is padded or masked."""
        runs = [(len(list(run)), length) for length, run in groupby(lengths)]
        sizes = [count * length for count, length in runs]
        # For such small matrices, a CPU spends longer preparing a bf16 kernel than running it.
        precision = torch.float32 if states.is_cpu else self.precision
        parts = (
            self._linear(linear, states).to(precision).split(sizes)
            for linear in (self.query, self.key, self.value)
        )
        attended = []
        for (count, length), *run in zip(runs, *parts, strict=True):
            query, key, value = (x.view(count, length, self.heads, -1).transpose(1, 2) for x in run)
            heads = F.scaled_dot_product_attention(query, key, value)
            attended.append(heads.transpose(1, 2).reshape(count * length, -1))
        return torch.cat(attended).to(self.precision)

    def _linear(self, linear: nn.Linear, states: Tensor) -> Tensor:
        return F.linear(states, linear.weight.to(self.precision), linear.bias.to(self.precision))


class OtherArchitecture(Backbone):
    """Tuned whole, apart from its embeddings, or not at all."""

    def __init__(
        self, config: dict[str, Any], precision: torch.dtype, folder: EncoderFolder, tuned: int
    ) -> None:
        import transformers

        super().__init__(config, precision)
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self.model = transformers.AutoModel.from_pretrained(
            folder.path,
            dtype=torch.float32,
            use_safetensors=True,
            trust_remote_code=False,
            local_files_only=True,
            use_kernels=False,  # or transformers may fetch code from the hub
        )
        self.width = self.model.config.hidden_size
        self.tuned_layers = self.model.config.num_hidden_layers if tuned else 0
        for key, parameter in self.model.named_parameters():
            parameter.requires_grad_(bool(tuned) and not re.search("embeddings|pooler", key))

    def lower(self, ids: Tensor, segments: Tensor, lengths: Sequence[int]) -> Tensor:
        return ids if self.tuned_layers else self._whole(ids, lengths)

    def upper(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        return self._whole(states, lengths) if self.tuned_layers else states

    def tuned_weights(self) -> dict[str, Tensor]:
        return {key: value for key, value in self.model.named_parameters() if value.requires_grad}

    def _whole(self, ids: Tensor, lengths: Sequence[int]) -> Tensor:
        self.model.train(self.training and self.tuned_layers > 0)
        texts = list(ids.split(self.windows(lengths)))
        mask = pad_sequence([torch.ones_like(text) for text in texts], batch_first=True)
        with torch.autocast(ids.device.type, torch.bfloat16, self.precision == torch.bfloat16):
            output = self.model(pad_sequence(texts, batch_first=True), attention_mask=mask)
        vectors: Tensor = output.last_hidden_state[mask.bool()].float()
        return vectors


def _through(layers: nn.Module, states: Tensor, lengths: Sequence[int], dropout: bool) -> Tensor:
    """A bf16 kernel is compiled for each shape, so a blank text rounds the batch to a usual one."""
    tokens = len(states)
    if states.dtype == torch.bfloat16 and (blank := -tokens % _TOKENS_ROUNDED_TO):
        states, lengths = F.pad(states, (0, 0, 0, blank)), [*lengths, blank]
    for layer in layers.children():
        states = layer(states, lengths, dropout)
    return states[:tokens]


def _drop(states: Tensor, rate: float) -> Tensor:
    """Dropout with one random byte for each value. torch's own takes a tenth of a step on a CPU."""
    if not (dropped := round(256 * rate)):
        return states
    words = torch.empty(states.numel() // 8 + 1, dtype=torch.int64, device=states.device)
    drawn = words.random_(-(2**63), None).view(torch.uint8)[: states.numel()].view_as(states)
    return states * (drawn >= dropped) * (256 / (256 - dropped))


def _table(rows: int, width: int) -> nn.Embedding:
    """An embedding that skips its random start, which on the meta device takes seconds."""
    return nn.Embedding(rows, width, _weight=torch.empty(rows, width))


def _norm(norm: nn.LayerNorm, states: Tensor) -> Tensor:
    weight, bias = norm.weight.to(states.dtype), norm.bias.to(states.dtype)
    return F.layer_norm(states, norm.normalized_shape, weight, bias, norm.eps)


def _published(key: str) -> str:
    return ".".join(_PUBLISHED_NAMES.get(part, part) for part in key.split("."))
