"""MatchDesk beside the tools that an engineer would use instead, on the same weights and data.

python -m benchmarks.peers --data FOLDER [--device cuda] [search] [import] [mvlstm] [tuning]

It needs the `peers` extra. Each side runs in a process of its own, one after the other.
"""

import argparse
import os
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.tickets import questions, save_tickets
from benchmarks.timing import apart, command_seconds
from matchdesk import api
from matchdesk.models.encoders.catalogue import full_name

MINILM = full_name("minilm")
THEIR_COMMAND = f"""
import sys, pandas
from sentence_transformers import SentenceTransformer, util
texts = pandas.read_csv(sys.argv[1])["工单内容"].tolist()
vectors = SentenceTransformer("{MINILM}", device=sys.argv[3]).encode(texts, convert_to_tensor=True)
hits = util.semantic_search(vectors, vectors, top_k=11)
found = ((at, hit) for at, own in enumerate(hits) for hit in own[1:])
rows = [(texts[at], texts[hit["corpus_id"]], hit["score"]) for at, hit in found]
pandas.DataFrame(rows).to_csv(sys.argv[2])
"""


def report(title: str, ours: float, theirs: float) -> None:
    print(
        f"{title}: ours {ours:.1f} s, theirs {theirs:.1f} s, {theirs / ours:.1f} times", flush=True
    )


def our_search(file: Path) -> float:
    table = api.read_table(file)
    api.explain_texts("预热", "热身", model="minilm")
    started = time.perf_counter()
    api.match_table(table, top=10, model="minilm")
    return time.perf_counter() - started


def their_search(texts: list[str], device: str) -> float:
    from sentence_transformers import SentenceTransformer, util

    model = SentenceTransformer(MINILM, device=device)
    model.encode(["预热", "热身"])
    started = time.perf_counter()
    vectors = model.encode(texts, convert_to_tensor=True)
    util.semantic_search(vectors, vectors, top_k=11)  # a text finds itself
    return time.perf_counter() - started


def compare_search(data: Path, scratch: Path, device: str) -> None:
    texts, out = questions(data, 10_000), scratch / "out.csv"
    file = save_tickets(scratch / "texts.csv", texts)
    report("Encode and top 10", apart(our_search, file), apart(their_search, texts, device))
    os.environ["HF_HUB_OFFLINE"] = "1"  # so that the peer waits for no network
    ours = ("-m", "matchdesk", "match", file, "--model", "minilm", "--top", 10, "-o", out)
    theirs = ("-c", THEIR_COMMAND, file, out, device)
    report("The whole command", command_seconds(*ours, runs=1), command_seconds(*theirs, runs=1))


def our_import(file: Path) -> float:
    started = time.perf_counter()
    with api.create_project(file.with_name("project")) as project:
        api.import_file(project, file)
    return time.perf_counter() - started


def their_import(file: Path) -> float:
    import pandas

    started = time.perf_counter()
    pandas.read_excel(file, engine="openpyxl")
    return time.perf_counter() - started


def compare_import(data: Path, scratch: Path, _device: str) -> None:
    file = save_tickets(scratch / "tickets.xlsx", questions(data, 100_000))
    report("Import 100,000 rows", apart(our_import, file), apart(their_import, file))


def compare_training(kind: str, data: Path, scratch: Path, device: str) -> None:
    """Each side's time to its first check at the best AUC that both reach."""
    from benchmarks.peers_training import PEERS, ours

    curves = apart(ours, kind, data, scratch, device), apart(PEERS[kind], data, scratch, device)
    shared = min(max(auc for _, auc in curve) for curve in curves)
    print(*([f"{auc:.4f} at {at:.0f} s" for at, auc in curve] for curve in curves), sep="\n")
    times = (next(at for at, auc in curve if auc >= shared) for curve in curves)
    report(f"{kind} to an AUC of {shared:.3f}", *times)


def main() -> None:
    from benchmarks.machine import describe

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["search", "import", "mvlstm", "tuning"])
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    given = parser.parse_args()
    if given.device == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""  # matching takes a GPU wherever it finds one
    api.download_encoder("minilm")
    print(describe(), "on", given.device)
    parts = {
        "search": compare_search,
        "import": compare_import,
        "mvlstm": partial(compare_training, "bert-mvlstm"),
        "tuning": partial(compare_training, "search-encoder"),
    }
    for part in given.parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[part](given.data, Path(scratch), given.device)


if __name__ == "__main__":
    main()
