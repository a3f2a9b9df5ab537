"""`mineproof letters`"""

from typing import Annotated

from typer import Argument, Option

from mineproof.cli import options
from mineproof.cli.terminal_options import host_from
from mineproof.model.errors import RulesError


def command(
    side: Annotated[
        int | None, Argument(metavar="SIZE", help="Cells a side, 4 to 24. Asked for if left out.")
    ] = None,
    load: Annotated[
        str | None, Option("--load", metavar="FILE", help="Resume a saved game.")
    ] = None,
    level: options.Level = None,
    size: options.Size = None,
    mines: options.Mines = None,
    neighbours: options.Neighbours = None,
    first_click: options.FirstClickRule = None,
    win: options.WinRule = None,
    seed: options.Seed = None,
    solver: options.SolverName = None,
    effort: options.Effort = None,
) -> None:
    """Play in the terminal, on a square board with lettered axes.

    Type a column and a row, such as ca, to open a cell, and #ca or ?ca to mark it. The game also
    takes hint, auto, odds, undo, redo, save FILE, h for help and q to quit. A fifth of the cells
    are mines, unless --mines or --level says otherwise.
    """
    from mineproof.terminal import letters
    from mineproof.terminal.screen import conversation

    board = (side, level, size, mines, neighbours, first_click, win, seed)
    if load is not None and any(option is not None for option in board):
        raise RulesError(
            "a save has its own board and rules: --load takes only --solver and --effort"
        )
    if side is not None:
        if size is not None:
            raise RulesError("give the size once: as SIZE, or as --size")
        if side not in letters.SIDES:
            raise RulesError(f"the size must be from 4 to 24, not {side}")
        size = f"{side}x{side}"
    host = host_from(
        max(letters.SIDES),
        level=level,
        size=size,
        mines=mines,
        neighbours=neighbours,
        first_click=first_click,
        win=win,
        seed=seed,
        solver=solver,
        effort=effort,
    )
    with conversation() as screen:
        letters.play(screen, host, None if load is None else host.load(load))
