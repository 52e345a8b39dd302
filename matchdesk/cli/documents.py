"""Checking documents against templates from the command line."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from matchdesk.cli import shared
from matchdesk.cli.shared import AsJson, Verbatim, watched
from matchdesk.language import tr
from matchdesk.tables.writing import check_output

if TYPE_CHECKING:
    from matchdesk.documents.casework.review import CheckedFile

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE_OR_FOLDER...", help="The uploads, or archives of them."),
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
    collate: Annotated[
        bool,
        typer.Option("--collate", help="Join the photos of one document; split a PDF of several."),
    ] = False,
) -> None:
    """Say which template each document follows, what is left blank, and what was changed."""
    from matchdesk.documents.findings import not_verified
    from matchdesk.workflows.documents.exports import export_batch
    from matchdesk.workflows.documents.standalone import check_files

    if output:
        check_output(output)
    with watched() as job:
        batch = check_files(paths, templates, model, job, collate=collate)
        if output:
            export_batch(batch, output, model, verbatim)
    shared.name_model(model or "lexical")
    shared.remarks += [tr("Template left out: {cause}", cause=c) for c in batch.skipped_templates]
    shared.remarks.append(not_verified())
    if as_json:
        shared.print_json([_as_json(path, file) for path, file in batch.files.items()])
    elif not output:
        for path, file in batch.files.items():
            _print(path, file)


def _as_json(path: str, file: "CheckedFile") -> dict[str, object]:
    result = file.result
    return {
        "file": path,
        "template": result.template,
        "score": result.score,
        "verdict": file.verdict,
        "findings": [
            {
                "kind": finding.kind,
                "expected": finding.expected,
                "found": finding.found,
                "where": finding.where.describe(),
                "sure": finding.sure,
                "reason": finding.reason,
                "place": file.place(finding),
            }
            for finding in result.findings
        ],
        "cause": result.cause,
        "same_wording": result.twins,
        "candidates": [candidate._asdict() for candidate in result.candidates],
        "values": [{"label": v.label, "type": v.type, "text": v.text} for v in result.values],
        "excused": [
            {"rule": e.rule, "expected": e.expected, "found": e.found, "where": e.where.describe()}
            for e in result.excused
        ],
        "checked": {checked.check: checked.number for checked in result.checked},
        "seals": [{"label": seal.label, "presence": seal.presence} for seal in file.seals],
        "credential": file.credential,
    }


def _print(path: str, file: "CheckedFile") -> None:
    result = file.result
    detail = (
        f"{result.template} {result.score:.0%}"
        if result.template
        else file.kind or result.cause or ""
    )
    print(f"{path}: {file.verdict.describe()}  {detail}".rstrip())
    for finding in result.findings:
        texts = " → ".join(filter(None, [finding.expected, finding.found]))
        sign = "!" if finding.sure else "?"
        print(f"  {sign} {file.place(finding)}: {finding.describe()}: {texts}")
    for seal in file.seals:
        print(f"  · {seal.label}: {seal.describe()}")
    if checked := result.describe_checked():
        print(f"  · {checked}")
    if result.excused:
        print("  ·", tr("Excused differences: {count}", count=len(result.excused)))
