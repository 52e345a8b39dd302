"""The commands that use a model on files. Each imports its work late, to keep the others quick."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from matchdesk.cli import shared
from matchdesk.cli.shared import (
    AsJson,
    Encoding,
    HeaderRow,
    Model,
    Output,
    SheetName,
    TableFile,
    TextA,
    TextB,
    TextColumns,
    Verbatim,
    load_table,
    watched,
)
from matchdesk.cli.window import needing_qt
from matchdesk.errors import UserError
from matchdesk.jobs import Job
from matchdesk.language import tr
from matchdesk.tables.columns import guess_roles
from matchdesk.tables.labelled import guess_pair_columns, read_pairs
from matchdesk.tables.table import Table
from matchdesk.tables.text_columns import close_call
from matchdesk.tables.writing import Sheet

if TYPE_CHECKING:
    from matchdesk.workflows.standalone import TableResult

app = typer.Typer()

_PREVIEW_ROWS = 20
_AGAINST = "The other table"


@app.command()
def inspect(
    file: TableFile,
    as_json: AsJson = False,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Show how a table is read."""
    table = load_table(file, sheet, header_row, encoding)
    preview = table.rows[:_PREVIEW_ROWS]
    if as_json:
        skipped = [vars(line) for line in table.skipped]
        read = {"columns": table.columns, "rows": len(table.rows), "preview": preview}
        shared.print_json(
            read
            | {"sheets": table.sheets, "header_row": table.options.header_row, "skipped": skipped}
        )
    else:
        shared.print_sheet(
            Sheet(table.name, table.columns, [[cell[:40] for cell in row] for row in preview])
        )
        print(tr("Read {count} rows from {name}.", count=len(table.rows), name=table.name))


@app.command()
def match(
    file: TableFile,
    output: Output,
    column: TextColumns = None,
    against: Annotated[
        Path | None,
        typer.Option(help="Look for the matches in this table.", rich_help_panel=_AGAINST),
    ] = None,
    against_column: Annotated[
        list[str] | None, typer.Option(help="Its text.", rich_help_panel=_AGAINST)
    ] = None,
    against_sheet: Annotated[str | None, typer.Option(rich_help_panel=_AGAINST)] = None,
    against_header_row: Annotated[int | None, typer.Option(min=0, rich_help_panel=_AGAINST)] = None,
    against_encoding: Annotated[str | None, typer.Option(rich_help_panel=_AGAINST)] = None,
    top: Annotated[int, typer.Option(min=1, max=1000, help="Matches for each row.")] = 5,
    min_score: Annotated[float | None, typer.Option(min=0, help="Leave out lower scores.")] = None,
    model: Model = None,
    verbatim: Verbatim = False,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Find each row's best matches, in its own table or in another."""
    from matchdesk.workflows.standalone import match_table

    shared.check_target(output, file, against)
    if against is None and against_column:
        raise UserError(tr("--against-column needs --against."))
    table = load_table(file, sheet, header_row, encoding)
    _doubt_the_guess(table, column)
    other = (
        load_table(against, against_sheet, against_header_row, against_encoding)
        if against
        else None
    )
    with watched() as job:
        result = match_table(
            table,
            other,
            columns=column or (),
            against_columns=against_column or (),
            top=top,
            min_score=min_score,
            model=model,
            job=job,
        )
        _save(result, output, verbatim, job)


@app.command()
def group(
    file: TableFile,
    output: Output,
    column: TextColumns = None,
    model: Model = None,
    verbatim: Verbatim = False,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Gather the rows that report the same incident."""
    from matchdesk.workflows.standalone import group_table

    shared.check_target(output, file)
    table = load_table(file, sheet, header_row, encoding)
    _doubt_the_guess(table, column)
    with watched() as job:
        _save(group_table(table, columns=column or (), model=model, job=job), output, verbatim, job)


@app.command()
def score(
    file: Annotated[
        Path, typer.Argument(metavar="PAIRS", help="A table with two texts in each row.")
    ],
    output: Output,
    model: Model = None,
    text_a: TextA = None,
    text_b: TextB = None,
    verbatim: Verbatim = False,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Score each pair of a table."""
    from matchdesk.workflows.standalone import score_pairs

    shared.check_target(output, file)
    table = load_table(file, sheet, header_row, encoding)
    pairs = read_pairs(table, guess_pair_columns(table, text_a, text_b))
    with watched() as job:
        _save(score_pairs(pairs, model=model, source=table.name, job=job), output, verbatim, job)


@app.command()
def classify(
    file: TableFile,
    output: Output,
    model: Annotated[Path, typer.Option(help="The folder of a model trained on texts with types.")],
    column: TextColumns = None,
    verbatim: Verbatim = False,
    sheet: SheetName = None,
    header_row: HeaderRow = None,
    encoding: Encoding = None,
) -> None:
    """Give each row a type, with a confidence."""
    from matchdesk.workflows.standalone import classify_table

    shared.check_target(output, file)
    table = load_table(file, sheet, header_row, encoding)
    with watched() as job:
        _save(classify_table(table, model, columns=column or (), job=job), output, verbatim, job)


@app.command()
def explain(
    text_a: str,
    text_b: Annotated[
        str | None, typer.Argument(help="Left out for a model that sorts into types.")
    ] = None,
    model: Model = None,
    as_json: AsJson = False,
    picture: Annotated[
        Path | None, typer.Option("--output", "-o", help="A .png file for the heatmaps.")
    ] = None,
) -> None:
    """Show which words a score rests on."""
    from matchdesk.workflows.standalone import explain_texts

    if picture and picture.suffix.lower() != ".png":
        raise UserError(tr("The name {name} must end in .png.", name=picture.name))
    with watched() as job:
        name, explanation = explain_texts(text_a, text_b, model=model, job=job)
    shared.name_model(name)
    if picture:
        with needing_qt():
            from matchdesk.gui.app import application
            from matchdesk.gui.heatmap.view import save_picture
        application(offscreen=True)
        save_picture(explanation.maps, picture)
    maps = [
        (
            one.kind,
            [token.text for token in one.rows],
            [token.text for token in one.columns],
            one.weights.astype(float),
        )
        for one in explanation.maps
    ]
    chosen = {"category": explanation.category} if explanation.category else {}
    if as_json:
        listed = [
            {"kind": kind, "rows": rows, "columns": columns, "weights": weights.round(6).tolist()}
            for kind, rows, columns, weights in maps
        ]
        shared.print_json({"score": explanation.score, **chosen, "maps": listed})
        return
    print(*chosen.values(), f"{explanation.score:.4f}")
    for kind, rows, columns, weights in maps:
        lines = [[token, *own] for token, own in zip(rows, weights.round(2).tolist(), strict=True)]
        shared.print_sheet(Sheet(kind, [kind, *columns], lines))


def _doubt_the_guess(table: Table, named: list[str] | None) -> None:
    if named:
        return
    try:
        doubt = close_call(table, guess_roles(table).text)
    except UserError as error:
        raise UserError(f"{error} " + tr("Name it with --column.")) from error
    shared.remarks.extend([doubt] if doubt else [])


def _save(result: "TableResult", output: Path, verbatim: bool, job: Job) -> None:
    shared.name_model(result.model)
    result.save(output, verbatim=verbatim, job=job)
