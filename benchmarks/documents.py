"""How well uploads are checked, on real templates that are filled and altered by a seeded script.

The checker was developed on the `develop` half of the templates, and figures are given for the
`report` half. Every upload is checked against the whole library. The script's values make no
sense, so its copies measure the choice of template and the fixed wording, and not the verdict.
"""

import argparse
import hashlib
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

from benchmarks.documents_filling import REVERSALS, Edit, Form
from matchdesk.documents.findings import CheckResult, DocumentVerdict, FindingKind
from matchdesk.documents.library import Library
from matchdesk.documents.readers.reading import read_document
from matchdesk.documents.templates.template import Template
from matchdesk.text.document import Document

_FOLDS = 5
_NEAR = 3  # characters between an alteration and its finding


class Tally:
    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._outcomes: dict[str, list[bool]] = defaultdict(list)

    def note(
        self, measure: str, met: bool, name: str, result: CheckResult, detail: object = ""
    ) -> None:
        self._outcomes[measure].append(met)
        if self._verbose and not met:
            findings = [(f.kind.value, f.sure, f.expected, f.found) for f in result.findings]
            print(f"! {measure}: {name} -> {result.template} {result.score} {detail}")
            print(f"    {len(findings)} {str(findings[:3])[:400]}")

    def show(self) -> None:
        for measure, outcomes in sorted(self._outcomes.items()):
            print(f"{measure:<62}{statistics.mean(outcomes):7.1%}  {sum(outcomes)}/{len(outcomes)}")


def template_files(data: Path) -> list[Path]:
    folders = ["contracts", "certificates", "court_forms/blank"]
    return [file for name in folders for file in sorted((data / "documents" / name).iterdir())]


def load_library(files: Iterable[Path]) -> Library:
    return Library(Template(file.name, read_document(file.read_bytes())) for file in files)


def half_of(file: Path) -> str:
    return ("develop", "report")[hashlib.sha256(file.name.encode()).digest()[0] % 2]


def is_right(library: Library, result: CheckResult, name: str) -> bool:
    picked = library.templates.get(result.template or "")
    return picked is not None and picked.letters == library.templates[name].letters


def is_reworded(result: CheckResult) -> bool:
    values = FindingKind.UNFILLED, FindingKind.INVALID
    return any(finding.sure and finding.kind not in values for finding in result.findings)


def measure(library: Library, files: Sequence[Path], seed: int, tally: Tally) -> None:
    filled: dict[str, Document] = {}
    seconds = []
    for file in files:
        name, group = file.name, file.parts[-3 if file.suffix == ".txt" else -2]
        has_slots = True
        if file.suffix == ".txt":
            filled[name] = read_document((file.parents[1] / "filled" / name).read_bytes())
            result = library.check(filled[name])
            for verdict in DocumentVerdict.PASS, DocumentVerdict.REVIEW, DocumentVerdict.FAIL:
                tally.note(f"Court example: {verdict}", result.verdict is verdict, name, result)
            _alter_example(library, name, filled[name], random.Random(f"{seed}{name}"), tally)
        else:
            rng, form = random.Random(f"{seed}{name}"), Form(file.read_bytes())
            emptied, data = form.fill(rng), form.save()
            started = time.process_time()
            filled[name] = read_document(data)
            result = library.check(filled[name])
            seconds.append(time.process_time() - started)
            has_slots = filled[name].text != library.templates[name].document.text
            tally.note("Filled copy has no sure change", not is_reworded(result), name, result)
            _alter(library, name, form, filled[name], emptied, rng, tally)
        tally.note(f"Right template: {group}", is_right(library, result, name), name, result)
        if has_slots:
            result = library.check(library.templates[name].document)
            tally.note(
                "Blank template does not pass",
                result.verdict is not DocumentVerdict.PASS,
                name,
                result,
            )
    _without_their_templates(library, filled, tally)
    tally.show()
    slow = statistics.quantiles(seconds, n=20)[-1]
    print(
        f"CPU seconds to read and check a docx: mean {statistics.mean(seconds):.3f}, "
        f"median {statistics.median(seconds):.3f}, 95% {slow:.3f}, most {max(seconds):.3f}"
    )


def _alter(
    library: Library,
    name: str,
    form: Form,
    filled: Document,
    emptied: list[Edit],
    rng: random.Random,
    tally: Tally,
) -> None:
    for title, edits in [
        ("Fails at the place: reversed word", list(form.reversals())),
        ("Fails at the place: changed number", list(form.changed_numbers())),
        ("Fails at the place: dropped clause", list(form.dropped_clauses())),
        ("Fails at the place: added clause", list(form.added_clauses())),
        ("Reported at the place: one drawn blank left empty", emptied),
    ]:
        if not edits:
            continue
        edit = rng.choice(edits)
        altered = read_document(form.with_edit(edit))
        if altered.text == filled.text:
            continue  # the edit fell on text that does not print
        # Where the edit's text is like its neighbours', the place is anywhere between these.
        head = Prefix.similarity(altered.text, filled.text)
        tail = len(altered.text) - Postfix.similarity(altered.text, filled.text)
        result = library.check(altered)
        found = any(
            (finding.kind is FindingKind.UNFILLED if edits is emptied else finding.sure)
            and _distance(altered.text, finding.in_upload, sorted([head, tail])) <= _NEAR
            for finding in result.findings
        )
        around = [text[max(head - 25, 0) : head + 25] for text in (filled.text, altered.text)]
        tally.note(title, found, name, result, around)


def _distance(text: str, one: Sequence[int], other: Sequence[int]) -> int:
    """The characters between two spans, leaving out white space."""
    return len("".join(text[min(one[1], other[1]) : max(one[0], other[0])].split()))


def _alter_example(
    library: Library, name: str, example: Document, rng: random.Random, tally: Tally
) -> None:
    """Only sentences that the official example shares with its blank form are altered."""
    printed = set(library.templates[name].document.text.splitlines())
    lines = [line for line in example.text.splitlines() if line in printed and line.endswith("。")]
    line = rng.choice(lines)
    reversible = [(one, word) for one in lines for word in REVERSALS if word in one]
    sentence, word = rng.choice(reversible)
    for title, old, new in [
        ("dropped sentence", line, ""),
        ("reversed word", sentence, sentence.replace(word, REVERSALS[word], 1)),
    ]:
        at = example.text.index(old)
        result = library.check(Document.of_text(example.text.replace(old, new, 1)))
        found = any(
            f.sure and at - _NEAR <= f.in_upload[0] <= at + len(new) for f in result.findings
        )
        tally.note(f"Fails at the place: court example, {title}", found, name, result, new or old)


def _without_their_templates(library: Library, filled: dict[str, Document], tally: Tally) -> None:
    for fold in range(_FOLDS):
        names = list(filled)[fold::_FOLDS]
        gone = {library.templates[name].letters for name in names}
        rest = Library(t for t in library.templates.values() if t.letters not in gone)
        for name in names:
            result = rest.check(filled[name])
            tally.note(
                "Template absent: not passed",
                result.verdict is not DocumentVerdict.PASS,
                name,
                result,
            )
            tally.note("Template absent: no_template", result.template is None, name, result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--half", choices=["develop", "report"], default="report")
    parser.add_argument("--every", type=int, default=1, help="take every nth template only")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="print each case that went wrong")
    arguments = parser.parse_args()
    files = template_files(arguments.data)
    half = [file for file in files if half_of(file) == arguments.half]
    measure(load_library(files), half[:: arguments.every], arguments.seed, Tally(arguments.misses))


if __name__ == "__main__":
    main()
