"""How often bundles are cut, and loose pages joined, exactly as they should be.

python -m benchmarks.collation --templates FOLDER... --pdfs FOLDER

Each PDF is one copy of some template. Its typed pages stand in for photos, so OCR is not measured.
"""

import argparse
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from matchdesk.documents.casework.collation import Original, Paper, collate
from matchdesk.documents.casework.intake import read_templates
from matchdesk.documents.library import Library
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.templates.template import Template
from matchdesk.jobs import UNWATCHED
from matchdesk.text.document import Document

ROUNDS = 40

Pages = Sequence[Document]


def pages_of(file: Path) -> Pages:
    """Without the empty ones, which nobody would photograph."""
    document = read_document(file.read_bytes())
    pages = (document.page(number + 1) for number in range(len(document.turns)))
    return [page for page in pages if len(page.text) > 20]


def is_cut_rightly(library: Library, copies: Sequence[Pages]) -> bool:
    bundle = Document.of_pages([page for copy in copies for page in copy])
    papers = collate(library, [Paper("bundle", [Original("", "bundle")], bundle)])
    return [len(paper.document.turns) for paper in papers] == [len(copy) for copy in copies]


def is_joined_rightly(library: Library, copies: Sequence[Pages], rng: random.Random | None) -> bool:
    """With `rng`, the photos' names are in no order."""
    photos = [(f"{c}.{p}", page) for c, copy in enumerate(copies) for p, page in enumerate(copy)]
    if rng:
        rng.shuffle(photos)
    files = [
        Paper(f"{at}.jpg", [Original(truth, f"{at}.jpg")], as_scan(page))
        for at, (truth, page) in enumerate(photos)
    ]
    found = [[source.digest for source in paper.sources] for paper in collate(library, files)]
    return sorted(found) == [
        [f"{c}.{p}" for p in range(len(copy))] for c, copy in enumerate(copies)
    ]


def as_scan(page: Document) -> Document:
    return replace(page, blocks=[block._replace(confidence=1.0) for block in page.blocks])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--templates", type=Path, nargs="+", required=True)
    parser.add_argument("--pdfs", type=Path, required=True)
    options = parser.parse_args()
    read, _ = read_templates(options.templates, UNWATCHED)
    library = Library(Template(name, document) for name, _, document in read)
    copies = [pages for file in sorted(options.pdfs.glob("*.pdf")) if (pages := pages_of(file))]
    rng, started = random.Random(0), time.process_time()
    alone = sum(is_cut_rightly(library, [copy]) for copy in copies)
    each = (time.process_time() - started) / sum(map(len, copies))
    print(f"{len(read)} templates; {sum(map(len, copies))} pages, {each:.3f} s of CPU for each")
    print(f"One document is left whole: {alone}/{len(copies)}")
    for name, trial, size in (
        ("A PDF of three is cut rightly", lambda some: is_cut_rightly(library, some), 3),
        ("Photos of two, in order", lambda some: is_joined_rightly(library, some, None), 2),
        ("Photos of two, shuffled", lambda some: is_joined_rightly(library, some, rng), 2),
    ):
        print(f"{name}: {sum(trial(rng.sample(copies, size)) for _ in range(ROUNDS))}/{ROUNDS}")


if __name__ == "__main__":
    main()
