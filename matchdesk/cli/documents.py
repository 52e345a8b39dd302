"""Checking documents against templates from the command line."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from matchdesk.cli import shared
from matchdesk.cli.shared import AsJson, Verbatim, watched
from matchdesk.language import tr
from matchdesk.tables.writing import check_output

if TYPE_CHECKING:
    from matchdesk.documents.findings import CheckResult

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE_OR_FOLDER...", help="The uploads, or zips of them."),
    ],
    templates: Annotated[Path, typer.Option("--templates", help="A folder of blank templates.")],
    model: Annotated[
        str | None,
        typer.Option("--model", help="A model or an encoder to pick the templates with."),
    ] = None,
    as_json: AsJson = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="An .xlsx or .csv file.")
    ] = None,
    verbatim: Verbatim = False,
) -> None:
    """Say which template each document follows, what is left blank, and what was changed."""
    from matchdesk.documents.findings import not_verified
    from matchdesk.workflows.documents.exports import export_batch
    from matchdesk.workflows.documents.standalone import check_files

    if output:
        check_output(output)
    with watched() as job:
        batch = check_files(paths, templates, model, job)
        if output:
            export_batch(batch, output, model, verbatim)
    shared.name_model(model or "lexical")
    shared.remarks += [tr("Template left out: {cause}", cause=c) for c in batch.skipped_templates]
    shared.remarks.append(not_verified())
    if as_json:
        shared.print_json([_as_json(path, file.result) for path, file in batch.files.items()])
    elif not output:
        for path, file in batch.files.items():
            _print(path, file.result)


def _as_json(path: str, result: "CheckResult") -> dict[str, object]:
    return {
        "file": path,
        "template": result.template,
        "score": result.score,
        "verdict": result.verdict,
        "findings": [
            {
                "kind": finding.kind,
                "expected": finding.expected,
                "found": finding.found,
                "where": finding.where.describe(),
                "sure": finding.sure,
                "reason": finding.reason,
            }
            for finding in result.findings
        ],
        "cause": result.cause,
        "same_wording": result.twins,
        "candidates": [candidate._asdict() for candidate in result.candidates],
        "values": [{"label": v.label, "type": v.type, "text": v.text} for v in result.values],
    }


def _print(path: str, result: "CheckResult") -> None:
    detail = f"{result.template} {result.score:.0%}" if result.template else result.cause or ""
    print(f"{path}: {result.verdict.describe()}  {detail}".rstrip())
    for finding in result.findings:
        texts = " → ".join(filter(None, [finding.expected, finding.found]))
        sign = "!" if finding.sure else "?"
        print(f"  {sign} {finding.where.describe()}: {finding.describe()}: {texts}")
