"""Filled templates as PDF, as plain text and as skewed, noisy scans, against their docx templates.

Needs LibreOffice (`soffice`) to lay the pages out.
"""

import argparse
import io
import random
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageFilter

from benchmarks.documents import Tally, half_of, is_reworded, is_right, load_library, template_files
from benchmarks.documents_filling import Form
from matchdesk.documents.findings import DocumentVerdict
from matchdesk.documents.library import Library
from matchdesk.documents.readers.reading import read_document

_LONGEST_SCAN = 10  # pages

Verdicts = dict[str, DocumentVerdict]


def convert(folder: Path, kind: str) -> None:
    sources = sorted(map(str, folder.glob("*.docx")))
    command = ["soffice", "--headless", "--convert-to", kind, "--outdir", str(folder), *sources]
    subprocess.run(command, check=True, capture_output=True)


def write_copies(library: Library, files: list[Path], folder: Path, seed: int) -> Verdicts:
    """Each clean copy, and one with a reversed word.

    Left out are fills that spoil the wording, and templates with tracked deletions, which
    LibreOffice prints. Returns the verdict on each clean docx.
    """
    verdicts = {}
    for file in files:
        rng, form = random.Random(f"{seed}{file.name}"), Form(file.read_bytes())
        form.fill(rng)
        result = library.check(read_document(form.save()))
        if not (form.has_deletions or is_reworded(result)):
            verdicts[file.name] = result.verdict
            (folder / file.name).write_bytes(form.save())
            if edits := list(form.reversals()):
                (folder / f"altered-{file.name}").write_bytes(form.with_edit(rng.choice(edits)))
    convert(folder, "pdf")
    convert(folder, "txt:Text (encoded):UTF8")
    return verdicts


def scan(pdf: pdfium.PdfDocument, rng: random.Random) -> bytes:
    """150 dpi, up to 3 degrees askew, blurred, noisy and compressed; one file in five is turned."""
    pages, turn = [], rng.choice([0] * 12 + [90, 180, 270])
    for page in pdf:
        picture = page.render(150 / 72).to_pil().convert("L")
        picture = picture.rotate(turn + rng.uniform(-3, 3), Image.BICUBIC, True, fillcolor=255)
        pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.6))) * 0.85 + 20
        pixels += np.random.default_rng(rng.getrandbits(32)).normal(0, 12, pixels.shape)
        pages.append(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)))
    saved = io.BytesIO()
    pages[0].save(saved, "PDF", save_all=True, append_images=pages[1:], resolution=150, quality=60)
    return saved.getvalue()


def measure_typed(library: Library, folder: Path, verdicts: Verdicts, tally: Tally) -> None:
    for file in sorted([*folder.glob("*.pdf"), *folder.glob("*.txt")]):
        name, kind = f"{file.stem.removeprefix('altered-')}.docx", file.suffix[1:]
        result = library.check(read_document(file.read_bytes()))
        if file.name.startswith("altered-"):
            tally.note(f"{kind}: reversed word is a sure change", is_reworded(result), name, result)
        else:
            tally.note(f"{kind}: right template", is_right(library, result, name), name, result)
            tally.note(
                f"{kind}: verdict as the docx", result.verdict is verdicts[name], name, result
            )
            tally.note(f"{kind}: no sure change", not is_reworded(result), name, result)


def measure_scans(library: Library, folder: Path, pages: int, seed: int, tally: Tally) -> None:
    rng, done, seconds = random.Random(seed), 0, 0.0
    files = [file for file in sorted(folder.glob("*.pdf")) if not file.name.startswith("altered-")]
    for file in rng.sample(files, len(files)):
        pdf, name = pdfium.PdfDocument(file), f"{file.stem}.docx"
        if len(pdf) <= min(_LONGEST_SCAN, pages - done):
            data, started = scan(pdf, rng), time.process_time()
            result = library.check(read_document(data))
            done, seconds = done + len(pdf), seconds + time.process_time() - started
            met = is_right(library, result, name) and result.verdict is not DocumentVerdict.FAIL
            tally.note("scan: right template and no sure fault", met, name, result)
    print(f"{done} scanned pages, {seconds / max(done, 1):.1f} s of CPU each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--half", choices=["develop", "report"], default="report")
    parser.add_argument("--templates", type=int, default=120)
    parser.add_argument("--pages", type=int, default=100, help="how many to scan")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="print each case that went wrong")
    arguments = parser.parse_args()
    files = template_files(arguments.data)
    library, tally = load_library(files), Tally(arguments.misses)
    half = [file for file in files if half_of(file) == arguments.half and file.suffix == ".docx"]
    with tempfile.TemporaryDirectory() as folder:
        sample = random.Random(arguments.seed).sample(half, arguments.templates)
        verdicts = write_copies(library, sample, Path(folder), arguments.seed)
        measure_typed(library, Path(folder), verdicts, tally)
        measure_scans(library, Path(folder), arguments.pages, arguments.seed, tally)
    tally.show()


if __name__ == "__main__":
    main()
