"""Finds the command, runs it, and turns whatever goes wrong into one line and an exit status."""

import io
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

import mineproof
from mineproof.cli import commands
from mineproof.game.storage import cause
from mineproof.kernel import COMPILED
from mineproof.model.errors import MineproofError
from mineproof.model.text import printable

ALIASES = {"analyze": "analyse"}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a legacy console lacks some symbols
    arguments = [ALIASES.get(word, word) for word in sys.argv[1:2]] + sys.argv[2:]
    try:
        try:
            _application(arguments[:1])(arguments, prog_name="mineproof")
        finally:
            sys.stdout.flush()
    except MineproofError as error:
        _fail(str(error))
    except OSError as error:
        # Python flushes again as it exits, and would report the same failure with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            _fail(f"{error.filename or 'output'}: {cause(error)}")


def _fail(message: str) -> None:
    print("mineproof:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    sys.exit(2)


def _application(wanted: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_mineproof)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Importing only the command that was asked for keeps the start quick.
    for name in [name for name in names if name in wanted] or names:
        app.command(name)(import_module(f"{commands.__name__}.{name}").command)
    return app


def _mineproof(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Minesweeper with an AI that proves its moves. With no command, it opens the window."""
    if version:
        print(f"mineproof {mineproof.__version__} ({'compiled' if COMPILED else 'interpreted'})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        import_module(f"{commands.__name__}.gui").command()
