"""The commands that train and measure models."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from matchdesk.cli import shared
from matchdesk.cli.shared import (
    AsJson,
    CategoryColumn,
    Encoding,
    HeaderRow,
    LabelColumn,
    Model,
    SheetName,
    TextA,
    TextB,
    TextColumn,
    load_table,
    watched,
)
from matchdesk.errors import UserError
from matchdesk.examples import LabelledPair, other_wordings
from matchdesk.language import tr
from matchdesk.models.training import registry
from matchdesk.models.training.recipe import Recipe
from matchdesk.models.training.registry import LearnsFrom
from matchdesk.models.training.splits import Example
from matchdesk.models.training.studies import Method, Study, parse_grid
from matchdesk.tables import labelled
from matchdesk.tables.table import Table
from matchdesk.tables.writing import write_sheets

app = typer.Typer()


class Device(StrEnum):
    AUTO = "auto"
    CPU = "cpu"
    CUDA = "cuda"
    MPS = "mps"


Kind = Annotated[
    str,
    typer.Argument(help=", ".join(kind.name for kind in registry.every_kind())),
]
Labelled = Annotated[
    Path,
    typer.Argument(
        metavar="LABELLED", help="A table of text_a, text_b, label or of text, category."
    ),
]
Preset = Annotated[str, typer.Option(help="default or paper.")]
Overrides = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one setting of the preset."),
]
Minutes = Annotated[float, typer.Option(help="The time allowed for one run.")]
Report = Annotated[
    Path | None, typer.Option("--output", "-o", help="Also write an .xlsx or .csv file.")
]


@dataclass(frozen=True)
class _Columns:
    text_a: str | None
    text_b: str | None
    label: str | None
    text: str | None
    category: str | None

    def clusters(self, table: Table, wanted: LearnsFrom) -> list[Sequence[str]]:
        """Empty unless `table` is a library with other wordings, or tickets with a link column."""
        from matchdesk.models.training.clusters import table_clusters

        if wanted is LearnsFrom.TEXTS or self.text_a or self.text_b or self.label or self.category:
            return []
        return table_clusters(table, self.text, types_first=wanted is LearnsFrom.EITHER)

    def read(self, table: Table, wanted: LearnsFrom) -> Sequence[Example]:
        pairs = wanted is LearnsFrom.PAIRS
        if wanted is LearnsFrom.EITHER and not self.category:
            pairs = bool(self.text_a or self.text_b or labelled.holds_pairs(table))
        elif not (pairs or self.text or self.category) and labelled.holds_pairs(table):
            raise UserError(
                tr(
                    "{table} holds pairs, but this model needs texts with a type (text, category).",
                    table=table.name,
                )
            )
        examples: Sequence[Example]
        if pairs:
            columns = labelled.guess_pair_columns(table, self.text_a, self.text_b, self.label)
            examples, bad = labelled.read_labelled_pairs(table, columns)
        else:
            examples, bad = labelled.read_labelled_texts(
                table, self.text, self.category or self.label
            )
        # A blank is a row that nobody labelled, but an unknown value may be a whole answer lost.
        unknown = [row for row in bad if row.reason is labelled.BadReason.UNKNOWN_LABEL]
        if unknown or not examples:
            raise UserError(f"{table.name}: {labelled.describe_bad_rows(unknown or bad)}")
        if bad:
            shared.remarks.append(f"{table.name}: {labelled.describe_bad_rows(bad)}")
        return examples


@app.command()
def train(
    kind: Kind,
    file: Labelled,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL_DIR", help="The folder for the model.")
    ],
    preset: Preset = "default",
    overrides: Overrides = None,
    valid: Annotated[
        Path | None, typer.Option(help="Labels to check on; by default, some of LABELLED.")
    ] = None,
    minutes: Minutes = 10,
    device: Device = Device.AUTO,
    seed: int = 0,
    text_a: TextA = None,
    text_b: TextB = None,
    label: LabelColumn = None,
    text: TextColumn = None,
    category: CategoryColumn = None,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Train a model. If it is stopped, the same command goes on from its last checkpoint.

    A matcher needs no labels if LABELLED is a library with other wordings, or tickets with a
    column that ties them together.
    """
    from matchdesk.reports.models import card_lines, card_remarks
    from matchdesk.workflows.training import train_resumably

    recipe = Recipe(
        kind,
        preset,
        registry.parse_overrides(overrides or ()),
        minutes,
        device.value,
        seed,
        allow_download=True,
    )
    columns = _Columns(text_a, text_b, label, text, category)
    table = load_table(file, sheet, header_row, encoding)
    examples: Sequence[Example] = []
    if clusters := columns.clusters(table, recipe.learns_from):
        count = len(other_wordings(clusters))
        shared.remarks.append(
            tr("Learning from {count} other wordings or linked tickets.", count=count)
        )
    else:
        examples = columns.read(table, recipe.learns_from)
    pairs = bool(clusters) or isinstance(examples[0], LabelledPair)
    held, validation = LearnsFrom.PAIRS if pairs else LearnsFrom.TEXTS, None
    if valid:
        validation = columns.read(load_table(valid, sheet, header_row, encoding), held)
    with watched() as job:
        card = train_resumably(
            recipe, examples, output, validation=validation, clusters=clusters, job=job
        )
    print(*(f"{name}: {value}" for name, value in card_lines(card)), *card_remarks(card), sep="\n")


@app.command()
def evaluate(
    file: Labelled,
    model: Model = None,
    as_json: AsJson = False,
    output: Report = None,
    text_a: TextA = None,
    text_b: TextB = None,
    label: LabelColumn = None,
    text: TextColumn = None,
    category: CategoryColumn = None,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Measure a model on labels, at its own threshold."""
    from matchdesk.reports.quality import figures_json, quality_sheets, side_by_side
    from matchdesk.workflows.standalone import evaluate_examples, sorts_types

    shared.check_target(output, file)
    table = load_table(file, sheet, header_row, encoding)
    examples = _Columns(text_a, text_b, label, text, category).read(
        table, LearnsFrom.TEXTS if sorts_types(model) else LearnsFrom.PAIRS
    )
    with watched() as job:
        assessment = evaluate_examples(examples, model=model, job=job)
    shared.name_model(assessment.model)
    if output:
        write_sheets(output, quality_sheets(assessment))
    if as_json:
        shared.print_json(figures_json(assessment.figures))
    else:
        shared.print_sheet(side_by_side([assessment], [table.name]))


@app.command()
def study(
    method: Method,
    kind: Kind,
    file: Labelled,
    folds: Annotated[int, typer.Option(help="For cross-validation.")] = 10,
    grid: Annotated[
        list[str] | None, typer.Option("--try", metavar="KEY=A,B", help="Values for a grid search.")
    ] = None,
    sizes: Annotated[
        list[int] | None, typer.Option("--size", help="A number of labels on the learning curve.")
    ] = None,
    preset: Preset = "default",
    overrides: Overrides = None,
    minutes: Minutes = 10,
    device: Device = Device.AUTO,
    seed: int = 0,
    as_json: AsJson = False,
    output: Report = None,
    text_a: TextA = None,
    text_b: TextB = None,
    label: LabelColumn = None,
    text: TextColumn = None,
    category: CategoryColumn = None,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Train many times over: cross-validation, grid search, a learning curve or ablations."""
    from matchdesk.reports.models import study_sheet

    shared.check_target(output, file)
    recipe = Recipe(
        kind,
        preset,
        registry.parse_overrides(overrides or ()),
        minutes,
        device.value,
        seed,
        allow_download=True,
    )
    table = load_table(file, sheet, header_row, encoding)
    examples = _Columns(text_a, text_b, label, text, category).read(table, recipe.learns_from)
    with watched() as job:
        runs = Study(method, folds, parse_grid(grid or ()), sizes or ()).run(recipe, examples, job)
    results = study_sheet(runs, averaged=method is Method.CROSS_VALIDATION)
    if output:
        write_sheets(output, [results])
    if as_json:
        shared.print_json([asdict(run) for run in runs])
    else:
        shared.print_sheet(results)
