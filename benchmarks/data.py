"""The public data sets, read from the folder that `--data` names."""

import csv
from itertools import islice
from pathlib import Path

from matchdesk.examples import LabelledPair, LabelledText


def read_pairs(data: Path, name: str, count: int | None = None) -> list[LabelledPair]:
    """The first `count` rows of a file under pairs/, such as "lcqmc/train"."""
    rows = _rows(data / "pairs" / f"{name}.csv", count)
    return [LabelledPair(row["text_a"], row["text_b"], row["label"] == "1") for row in rows]


def read_texts(data: Path, name: str, count: int | None = None) -> list[LabelledText]:
    """The first `count` rows of a file under categories/, such as "thucnews/train"."""
    rows = _rows(data / "categories" / f"{name}.csv", count)
    return [LabelledText(row["text"], row["category"]) for row in rows]


def _rows(file: Path, count: int | None) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(islice(csv.DictReader(stream), count))
