"""The commands that open the window, and the one that says why it may not work."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from matchdesk import __version__
from matchdesk.errors import UserError
from matchdesk.language import tr
from matchdesk.store.project import Project
from matchdesk.workflows.doctor import examine
from matchdesk.workflows.projects import open_project

app = typer.Typer()


def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        print(f"MatchDesk {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        _run_window(None)


@app.command("open")
def open_(project: Annotated[Path, typer.Argument(help="The project's folder.")]) -> None:
    """Open a project in the window."""
    with open_project(project) as opened:
        _run_window(opened)


@app.command()
def demo(
    screenshots: Annotated[
        Path | None, typer.Option(help="Save each page as a PNG in this folder, and exit.")
    ] = None,
) -> None:
    """Open the sample project."""
    from matchdesk.workflows.sample import make_sample

    if screenshots is None:
        open_(make_sample())
        return
    with needing_qt():
        from matchdesk.gui.screenshots import save_screenshots
    print(*save_screenshots(screenshots), sep="\n")


@app.command()
def doctor() -> None:
    """Check this computer, and say what to do about each problem."""
    for check in examine():
        print(f"{check.subject}: {check.describe()}")


@contextmanager
def needing_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise UserError(
            tr(
                "The window cannot start: {cause}. `python run.py` names what to install.",
                cause=error,
            )
        ) from error


def _run_window(project: Project | None) -> None:
    with needing_qt():
        from matchdesk.gui.app import run_window
    run_window(project)
