"""`matchdesk encoders`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from matchdesk.cli import shared
from matchdesk.cli.shared import AsJson, watched
from matchdesk.language import tr
from matchdesk.models.encoders import library
from matchdesk.preferences import change_preferences
from matchdesk.tables.writing import Sheet, Value
from matchdesk.workflows.encoders import (
    ListedEncoder,
    download_encoder,
    import_encoder,
    list_encoders,
    use_encoder,
)

app = typer.Typer(help="Install and pass on pretrained encoders.")

Name = Annotated[str, typer.Argument(help="An alias from the list, or a name on the hub.")]


@app.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the encoders on offer and those installed."""
    listed = list_encoders()
    if as_json:
        shared.print_json([one._asdict() for one in listed])
        return
    columns: dict[str, Callable[[ListedEncoder], Value]] = {
        tr("Alias"): lambda one: one.alias,
        tr("Name"): lambda one: one.name,
        tr("Size (MB)"): lambda one: one.megabytes,
        tr("Licence"): lambda one: one.licence,
        tr("Good for"): ListedEncoder.describe_use,
        tr("Quality"): ListedEncoder.describe_quality,
        tr("State"): ListedEncoder.describe_state,
    }
    rows = [[cell(one) for cell in columns.values()] for one in listed]
    shared.print_sheet(Sheet("", list(columns), rows))


@app.command()
def download(
    name: Name,
    mirror: Annotated[
        str | None, typer.Option(help="Another address for the hub, saved if it works.")
    ] = None,
) -> None:
    """Download an encoder. After a stop, the files that were finished are not fetched again."""
    missing = library.find(name) is None
    with watched() as job:
        print(download_encoder(name, job, mirror).name)
    if mirror and missing:
        change_preferences(mirror=mirror)


@app.command("import")
def import_(
    path: Annotated[Path, typer.Argument(help="A model's folder, or an exported zip file.")],
) -> None:
    """Install an encoder without the network."""
    with watched() as job:
        print(import_encoder(path, job).name)


@app.command()
def export(
    name: Name,
    output: Annotated[Path, typer.Option("--output", "-o", help="A zip file, or a folder for it.")],
) -> None:
    """Write an encoder to one file, for a computer with no network."""
    with watched() as job:
        print(library.export_encoder(name, output, job))


@app.command()
def use(name: Name) -> None:
    """Choose the encoder that matching uses by default."""
    use_encoder(name)


@app.command()
def remove(name: Name) -> None:
    """Remove an encoder. Trained models keep their own copy."""
    library.remove(name)
