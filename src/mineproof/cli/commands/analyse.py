"""`mineproof analyse`"""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, BinaryIO

from typer import Argument, Option

from mineproof.cli import options
from mineproof.game import save
from mineproof.game.game import restore
from mineproof.game.storage import reading, write_file
from mineproof.model import notation
from mineproof.model.errors import FormatError, ImpossiblePositionError, RulesError
from mineproof.model.position import Position
from mineproof.model.rules import FirstClick
from mineproof.model.text import printable
from mineproof.solvers import registry


def command(
    file: Annotated[
        str, Argument(metavar="FILE", help="A position or a save, or - for standard input.")
    ],
    mines: options.Mines = None,
    neighbours: options.Neighbours = None,
    first_click: options.FirstClickRule = None,
    solver: options.SolverName = None,
    effort: options.Effort = None,
    seed: Annotated[
        int, Option("--seed", metavar="N", help="For a solver that guesses at random.")
    ] = 0,
    image: Annotated[
        str | None, Option("--image", metavar="OUT.png", help="Draw the analysis as a picture too.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Find a position's safe cells, mines and exact odds, and the best move.

    FILE is .mine text, minesweepr's rows, a board pasted from one of the terminal games, rows
    typed by hand (0 to 8, H for covered, F for a flag), or a saved game. Give --mines, the total
    with the flagged ones, where the file has none.
    """
    from mineproof.present.report import Report

    name = "standard input" if file == "-" else printable(file)
    if image is not None and not image.lower().endswith(".png"):
        raise FormatError(f"{printable(image)}: --image writes PNG, so its name must end in .png")
    with _blaming(name):
        position = _position(_read(file), name, mines, neighbours, first_click)
        solver = solver or registry.default_solver(position.rules)
        report = Report.of(position, registry.solver(solver, seed, effort), solver)
    if image is not None:
        from mineproof.present.picture.images import png

        write_file(image, png(position, report.analysis, report.decision))
    if as_json:
        print(json.dumps(report.json()))
    else:
        from mineproof.terminal.analyser import show

        show(report)


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (FormatError, RulesError, ImpossiblePositionError) as error:
        raise FormatError(f"{name}: {error}") from None


def _read(file: str) -> bytes:
    if file != "-":
        with reading(file) as stream:
            return _within_limit(stream)
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        end = "^Z and Enter" if sys.platform == "win32" else "^D"
        print(f"Paste the position, then press {end} on a new line.", file=sys.stderr)
    return _within_limit(sys.stdin.buffer)


def _within_limit(stream: BinaryIO) -> bytes:
    """Just enough to tell that a position is too long. A save is allowed more."""
    data = stream.read(notation.MAX_BYTES + 1)
    more = len(data) > notation.MAX_BYTES and save.is_save(data)
    return data + stream.read(save.MAX_BYTES) if more else data


def _position(
    data: bytes, name: str, mines: int | None, neighbours: int | None, click: FirstClick | None
) -> Position:
    if not save.is_save(data):
        neighbours = 8 if neighbours is None else neighbours
        return Position.parse(data, mines, neighbours, click or FirstClick.OPENING)
    position = restore(data, name).position
    rules = position.rules
    pairs = ((mines, rules.mines), (neighbours, rules.neighbours), (click, rules.first_click))
    if any(given not in (None, saved) for given, saved in pairs):
        raise RulesError(f"the options contradict the save's own rules, which are {rules}")
    return position
