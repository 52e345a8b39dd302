"""The built-in template picker beside `do-bilstm` trained on the same library."""

import argparse
import random
import tempfile
import time
from pathlib import Path

from benchmarks.documents import Tally, half_of, load_library, template_files
from benchmarks.documents_filling import Form
from matchdesk.documents.practice import practice_pairs
from matchdesk.documents.readers.reading import read_document
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.saved import load_model
from matchdesk.models.training.train import train


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--uploads", type=int, default=60)
    parser.add_argument("--minutes", type=float, default=3.0)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    files, rng = template_files(arguments.data), random.Random(arguments.seed)
    library, tally = load_library(files), Tally(verbose=False)
    with tempfile.TemporaryDirectory() as folder:
        recipe = Recipe("do-bilstm", minutes=arguments.minutes, seed=arguments.seed)
        train(recipe, practice_pairs(library, (), arguments.seed), Path(folder, "model"))
        scorers = {"built-in": None, "do-bilstm": load_model(Path(folder, "model"))}
    seconds = dict.fromkeys(scorers, 0.0)
    half = [file for file in files if half_of(file) == "report" and file.suffix == ".docx"]
    for file in rng.sample(half, arguments.uploads):
        form = Form(file.read_bytes())
        form.fill(rng)
        document = read_document(form.save())
        for name, scorer in scorers.items():
            started = time.process_time()
            result = library.check(document, scorer)
            seconds[name] += (time.process_time() - started) / arguments.uploads
            first = library.templates[result.candidates[0].template]
            right = first.letters == library.templates[file.name].letters
            tally.note(f"Right template first: {name}", right, file.name, result)
    tally.show()
    print("CPU seconds for each upload:", {name: round(s, 2) for name, s in seconds.items()})


if __name__ == "__main__":
    main()
