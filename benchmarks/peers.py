"""MatchDesk beside the tools that an engineer would use instead, on the same weights and data.

python -m benchmarks.peers --data FOLDER [PART...] [--device cuda] [--beside CHECKOUT]

It needs the `peers` extra. Each side runs in a process of its own, one after the other.
"""

import argparse
import csv
import os
import tempfile
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from statistics import fmean, harmonic_mean

from benchmarks.tickets import questions, save_tickets
from benchmarks.timing import apart, command_seconds, python_with
from matchdesk import api
from matchdesk.models.encoders.catalogue import full_name

MINILM = full_name("minilm")
OUR_COMMAND = "from matchdesk.cli.main import main; main()"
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
SEMHASH_THRESHOLDS = (0.9, 0.95, 0.85, 0.8, 0.75, 0.7)  # its default first

Groups = Sequence[Hashable]  # each row's, or None


def report(title: str, ours: float, theirs: float) -> None:
    print(
        f"{title}: ours {ours:.1f} s, theirs {theirs:.1f} s, {theirs / ours:.1f} times", flush=True
    )


def compare_match(given: Namespace, scratch: Path) -> None:
    """Whole commands, with their start-up, on 10,000 texts that no cache has."""
    file, out = save_tickets(scratch / "a.csv", questions(given.data, 10_000)), scratch / "b.csv"
    theirs = command_seconds("-c", THEIR_COMMAND, file, out, given.device, runs=1)
    for code in filter(None, (Path.cwd(), given.beside)):
        for model in (["--model", "minilm"], []):
            ours = (*python_with(code, OUR_COMMAND), "match", file, *model, "--top", 10, "-o", out)
            report(f"match {' '.join(model)} ({code})", command_seconds(*ours, runs=1), theirs)


def our_groups(file: Path, model: str | None) -> tuple[float, Groups]:
    started = time.perf_counter()
    rows = api.group_table(api.read_table(file), model=model).rows
    return time.perf_counter() - started, [row[2] for row in rows]


def semhash_groups(texts: list[str], device: str) -> tuple[float, dict[float, Groups]]:
    """By threshold. A group is a kept text with its duplicates. The time is the first one's."""
    from semhash import SemHash
    from sentence_transformers import SentenceTransformer

    started, seconds, found = time.perf_counter(), 0.0, {}
    index = SemHash.from_records(texts, model=SentenceTransformer(MINILM, device=device))
    for threshold in SEMHASH_THRESHOLDS:
        kept = {one.record: one.duplicate_of for one in index.self_deduplicate(threshold).filtered}
        found[threshold] = [kept.get(text, text) for text in texts]
        seconds = seconds or time.perf_counter() - started
    return seconds, found


def group_quality(groups: Groups, incidents: Sequence[str]) -> str:
    """Precision and recall of each row's group mates. An incident of "?" is undecided."""
    rows = [
        (at if group is None else (group,), incident or at)
        for at, (group, incident) in enumerate(zip(groups, incidents, strict=True))
        if incident != "?"
    ]
    both = Counter(rows)
    precision, recall = (
        fmean((both[row] - 1) / (sizes[row[side]] - 1) for row in rows if sizes[row[side]] > 1)
        for side in (0, 1)
        for sizes in [Counter(row[side] for row in rows)]
    )
    f = harmonic_mean([precision, recall])
    return f"precision {precision:.2f}, recall {recall:.2f}, F {f:.2f}"


def compare_grouping(given: Namespace, scratch: Path) -> None:
    """Real tickets with no labels. Each time includes loading the model, but not the imports."""
    table = api.read_table(given.data / "jobs" / "tickets.csv")
    texts, incidents = ([row[at] for row in table.rows] for at in (-2, -1))
    for title, part in (("the texts alone", slice(-2, -1)), ("the whole table", slice(-1))):
        with (file := scratch / "tickets.csv").open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows(row[part] for row in (table.columns, *table.rows))
        for model in ("lexical", None):
            seconds, groups = apart(our_groups, file, model)
            name = f"Ours, {model or 'with the encoder'}, on {title}"
            print(f"{name}: {seconds:.1f} s, {group_quality(groups, incidents)}", flush=True)
    seconds, found = apart(semhash_groups, texts, given.device)
    for threshold, groups in found.items():
        print(f"SemHash at {threshold}: {seconds:.1f} s, {group_quality(groups, incidents)}")


def our_import(file: Path) -> float:
    started = time.perf_counter()
    with api.create_project(file.with_name("project")) as project:
        api.import_file(project, file)
    return time.perf_counter() - started


def their_import(file: Path, engine: str) -> float:
    import pandas

    started = time.perf_counter()
    pandas.read_excel(file, engine=engine)
    return time.perf_counter() - started


def compare_import(given: Namespace, scratch: Path) -> None:
    """pandas only reads the file. We also store it."""
    file = save_tickets(scratch / "tickets.xlsx", questions(given.data, 100_000))
    ours = apart(our_import, file)
    for engine in ("openpyxl", "calamine"):
        report(f"100,000 rows, beside {engine}", ours, apart(their_import, file, engine))


def compare_tuning(given: Namespace, scratch: Path) -> None:
    """Each side's time to its first check at the best AUC that both reach."""
    from benchmarks.peers_training import ours, their_trainer

    place = given.data, scratch, given.device
    curves = apart(ours, "search-encoder", *place), apart(their_trainer, *place)
    shared = min(max(auc for _, auc in curve) for curve in curves)
    print(*([f"{auc:.4f} at {at:.0f} s" for at, auc in curve] for curve in curves), sep="\n")
    times = (next(at for at, auc in curve if auc >= shared) for curve in curves)
    report(f"Tuning to an AUC of {shared:.3f}", *times)


PARTS = {
    "match": compare_match,
    "group": compare_grouping,
    "import": compare_import,
    "tuning": compare_tuning,
}


def main() -> None:
    from huggingface_hub import snapshot_download

    from benchmarks.machine import describe

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--beside", type=Path, help="a checkout of another version, for `match`")
    given = parser.parse_args()
    if given.device == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""  # matching takes a GPU wherever it finds one
    api.download_encoder("minilm")
    snapshot_download(MINILM, allow_patterns=["*.json", "*.model", "model.safetensors"])
    os.environ["HF_HUB_OFFLINE"] = "1"  # so that no peer waits for the network
    print(describe(), "on", given.device)
    for part in given.parts:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[part](given, Path(scratch))


if __name__ == "__main__":
    main()
