"""Tables of any size for timing, made of LCQMC's questions."""

import random
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from itertools import chain, count, islice
from pathlib import Path

from benchmarks.data import read_pairs
from matchdesk.tables.writing import Sheet, write_sheets

Column = Callable[[int], str]


def questions(data: Path, wanted: int) -> list[str]:
    """No two are alike. Past the real ones, each joins the halves of two."""
    real = list(
        dict.fromkeys(text for pair in read_pairs(data, "lcqmc/train") for text in pair[:2])
    )
    joined = (
        text[: len(text) // 2] + real[at - 1000 * turn][-6:]
        for turn in count(1)
        for at, text in enumerate(real)
    )
    return list(dict.fromkeys(islice(chain(real, joined), wanted * 11 // 10)))[:wanted]


def letters(data: Path, wanted: int, length: int) -> list[str]:
    """Long texts of random questions. Every tenth repeats the one before but for its end."""
    chance, short = random.Random(0), questions(data, 200_000)
    texts = ["，".join(chance.choices(short, k=length // 8))[:length] for _ in range(wanted)]
    for at in range(1, wanted, 10):
        texts[at] = texts[at - 1][: length * 9 // 10] + texts[at][: length // 10]
    return texts


def save_tickets(
    path: Path, texts: list[str], first: int = 1, more: Mapping[str, Column] | None = None
) -> Path:
    """`more` has further columns, each a function of the ticket's number."""
    start = datetime(2026, 1, 1)
    columns: dict[str, Column] = {
        "工单编号": lambda number: f"{number:08}",
        "受理时间": lambda number: str(start + timedelta(minutes=number)),
        "区县": lambda number: f"{number % 9}区",
        "工单内容": lambda number: texts[number - first],
        **(more or {}),
    }
    numbers = range(first, first + len(texts))
    rows = ([cell(number) for cell in columns.values()] for number in numbers)
    write_sheets(path, [Sheet("工单", list(columns), rows)])
    return path
