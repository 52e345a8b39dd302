"""A frozen BERT on the CPU, in ONNX Runtime. It is the quicker way to read, and needs no torch."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import onnxruntime
from safetensors import safe_open

from matchdesk import __version__
from matchdesk.errors import UserError
from matchdesk.files import save_bytes
from matchdesk.jobs import UNWATCHED, Job
from matchdesk.models.encoders.child_process import call_in_child
from matchdesk.models.encoders.folder import WEIGHTS, EncoderFolder, naming_damage
from matchdesk.models.encoders.pieces import PieceCutter
from matchdesk.models.protocols import Floats
from matchdesk.paths import home

_TOKENS_AT_ONCE = 192  # larger batches fall out of the CPU's cache and are slower
_MOST_THREADS = 8
_ROWS_AT_ONCE = 10_000


class Int8Encoder:
    arithmetic = "int8"

    def __init__(self, folder: EncoderFolder) -> None:
        self.folder = folder
        options = onnxruntime.SessionOptions()
        # A batch for each core is quicker than all the cores on each batch.
        options.intra_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False
        with naming_damage(folder), safe_open(folder.path / WEIGHTS, "numpy") as weights:
            self.cutter = PieceCutter(folder)
            self._words, positions, segments = (
                _read_table(weights, f"embeddings.{name}_embeddings.weight")
                for name in ("word", "position", "token_type")
            )
            self._positions = positions.astype(np.float32) + segments[0]
            self._session = onnxruntime.InferenceSession(
                _kept_graph(folder), options, ["CPUExecutionProvider"]
            )
        self._input = self._session.get_inputs()[0].name
        self.width: int = self._words.shape[1]

    def read(self, texts: Sequence[str], job: Job = UNWATCHED) -> list[Floats]:
        """Each text's token vectors."""
        ids = [pieces.ids for pieces in self.cutter.cut(texts)]

        def run(batch: list[int]) -> dict[int, Floats]:
            job.check()
            embedded = self._words[np.array([ids[at] for at in batch])]
            return dict(zip(batch, self._vectors(embedded), strict=True))

        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            done = threads.map(run, _batches_of_one_length(list(map(len, ids))))
            vectors = {at: rows for batch in done for at, rows in batch.items()}
        return [vectors[at] for at in range(len(texts))]

    def _vectors(self, words: Floats) -> Floats:
        """(texts, tokens, width). Texts that outrun the positions are read in turns."""
        window, turns = len(self._positions), []
        for start in range(0, words.shape[1], window):
            part = words[:, start : start + window]
            (states,) = self._session.run(
                None, {self._input: part + self._positions[: part.shape[1]]}
            )
            turns.append(states.reshape(part.shape))
        return np.concatenate(turns, axis=1)


def _read_table(weights: Any, name: str) -> Floats:
    """In parts, since reading holds the GIL, and so the window."""
    stored = weights.get_slice(name)
    table = np.empty(stored.get_shape(), stored[:1].dtype)
    for start in range(0, len(table), _ROWS_AT_ONCE):
        rows = slice(start, min(start + _ROWS_AT_ONCE, len(table)))
        table[rows] = stored[rows]
    return table


def _kept_graph(folder: EncoderFolder) -> bytes:
    """Making it takes a second of each start, so an installed encoder keeps its own.

    The file's name has its checksum, since a damaged one might give wrong vectors unnoticed.
    """

    def file_of(graph: bytes) -> Path:
        return folder.path / f"int8-{__version__}-{folder.fingerprint}-{crc32(graph):08x}.onnx"

    for file in folder.path.glob("int8-*.onnx"):
        if file == file_of(graph := file.read_bytes()):
            return graph
    graph = call_in_child(_graph, folder)
    if folder.path.parent == home() / "encoders":
        with suppress(UserError):
            save_bytes(file_of(graph), graph)
    return graph


def _graph(folder: EncoderFolder) -> bytes:
    from matchdesk.models.encoders.int8_graph import int8_graph  # importing onnx holds the GIL

    with safe_open(folder.path / WEIGHTS, "numpy") as weights:
        return int8_graph(folder.config, weights)


def _batches_of_one_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    longest_first = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    for length, run in groupby(longest_first, lengths.__getitem__):
        places, size = list(run), max(_TOKENS_AT_ONCE // length, 1)
        yield from (places[at : at + size] for at in range(0, len(places), size))
