"""Quality with no labels: pair AUC, what the fast paths cost, and how incidents are grouped.

python -m benchmarks.matching --data FOLDER [--split dev]
"""

import argparse
import os
import re
import time
from collections import Counter
from pathlib import Path

from benchmarks.data import read_pairs
from benchmarks.timing import apart
from matchdesk import api
from matchdesk.models.encoders import library
from matchdesk.models.encoders.reading import shared_reader

PAIRS = 3_000
MATCHERS = {"lexical": "lexical", "MiniLM": "minilm", "BERT": "bert", "both (the default)": None}

# gov_tickets.xlsx has no labels, so an incident's tickets are told by these model-written patterns.
INCIDENTS = {
    "丽发新城 mixing plant": r"(?=.*丽发).*(搅拌|噪[音声]|灰尘|吵|污染|拯救)|搅拌站",
    "伊景园 parking spaces": r"伊景园|滨河苑|(?<!京)广铁|武广新城.*捆绑",
    "魅力之城 restaurants": r"魅力之城.*(油烟|夜宵|噪音)",
    "58车贷 fraud": r"58车",
}


def measure_pairs(data: Path, split: str) -> None:
    for name in ("lcqmc", "bq"):
        examples = read_pairs(data, f"{name}/{split}", PAIRS)
        for title, model in MATCHERS.items():
            figures = api.evaluate_examples(examples, model=model).figures
            print(f"{name:6} {title:20} AUC {figures.auc.value:.3f}  F1 {figures.f1.value:.3f}")


def measure_arithmetic(data: Path, split: str, switches: dict[str, str]) -> None:
    """MiniLM alone, which shows any loss undiluted."""
    os.environ.update(switches)
    arithmetic = shared_reader(library.find("minilm")).arithmetic
    for name in ("lcqmc", "bq"):
        examples, started = read_pairs(data, f"{name}/{split}", PAIRS), time.perf_counter()
        auc = api.evaluate_examples(examples, model="minilm").figures.auc.value
        print(f"{name:6} {arithmetic:9} AUC {auc:.4f} in {time.perf_counter() - started:.1f} s")


def measure_groups(data: Path) -> None:
    table = api.read_table(data / "tables" / "gov_tickets.xlsx")
    for title in ("lexical", "both (the default)"):
        rows = [(row[1], row[2]) for row in api.group_table(table, model=MATCHERS[title]).rows]
        sizes = Counter(group for _, group in rows)
        for incident, pattern in INCIDENTS.items():
            groups = [group for text, group in rows if re.search(pattern, text)]
            ((best, found),) = Counter(filter(None, groups)).most_common(1)
            print(
                f"{title:20} {incident:24} {len(groups)} tickets, "
                f"{found / len(groups):.0%} in one group, purity {found / sizes[best]:.0%}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    arguments = parser.parse_args()
    api.download_encoder("minilm")
    measure_pairs(arguments.data, arguments.split)
    for off in ([], ["MATCHDESK_INT8"], ["MATCHDESK_INT8", "MATCHDESK_BF16"]):
        apart(measure_arithmetic, arguments.data, arguments.split, dict.fromkeys(off, "0"))
    measure_groups(arguments.data)


if __name__ == "__main__":
    main()
