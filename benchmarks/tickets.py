"""Tables of any size for timing, made of LCQMC's questions."""

from datetime import datetime, timedelta
from itertools import chain, count, islice
from pathlib import Path

from benchmarks.data import read_pairs
from matchdesk.tables.writing import Sheet, write_sheets

COLUMNS = ["工单编号", "受理时间", "区县", "工单内容"]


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


def save_tickets(path: Path, texts: list[str], first: int = 1) -> Path:
    start = datetime(2026, 1, 1)
    rows = (
        (f"{number:08}", str(start + timedelta(minutes=number)), f"{number % 9}区", text)
        for number, text in enumerate(texts, first)
    )
    write_sheets(path, [Sheet("工单", COLUMNS, rows)])
    return path
