"""The `matchdesk` command."""

import io
import locale
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import typer

from matchdesk.cli import documents, encoders, matching, training, window
from matchdesk.cli.shared import remarks
from matchdesk.errors import UserError
from matchdesk.language import set_language
from matchdesk.preferences import preferred_language

USER_MISTAKE = 2

app = typer.Typer(
    help="Match, sort and check Chinese office texts, offline. With no command, open the window.",
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print the user's texts
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(window.start)
for commands in (window.app, matching.app, training.app, documents.app):
    app.add_typer(commands)
app.add_typer(encoders.app, name="encoders")


def run(arguments: Sequence[str]) -> int:
    """Carry out a command, and return its exit status."""
    set_language(preferred_language(os.environ.get("LANG") or locale.getlocale()[0] or ""))
    remarks.clear()
    try:
        status = app(list(arguments), prog_name="matchdesk", standalone_mode=False) or 0
    except UserError as error:
        return _refuse(str(error))
    except typer.TyperException as error:
        return _refuse(error.format_message())
    for remark in remarks:
        print(remark, file=sys.stderr)
    return status


def _refuse(message: str) -> int:
    print("matchdesk:", *message.split(), file=sys.stderr)
    return USER_MISTAKE


def main() -> NoReturn:
    # A windowed program has neither stream, and libraries write to them unasked.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack ✓, or Chinese
    sys.exit(run(sys.argv[1:]))
