"""Options that several commands share, so that they are spelt and read alike."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

from typer import Option

from mineproof.model.errors import MoveError
from mineproof.model.grid import Cell
from mineproof.model.rules import LEVELS, FirstClick, Rules, Win, size_from

Level = Annotated[str | None, Option("--level", metavar="NAME", help=f"{', '.join(LEVELS)}.")]
Size = Annotated[str | None, Option("--size", metavar="WxH", help="The board, such as 30x16.")]
Mines = Annotated[int | None, Option("--mines", metavar="N", help="How many mines there are.")]
Neighbours = Annotated[
    int | None, Option("--neighbours", metavar="4|8", help="8, or 4 for no diagonals.")
]
FirstClickRule = Annotated[
    FirstClick | None,
    Option("--first-click", case_sensitive=False, help="What the first reveal is promised."),
]
WinRule = Annotated[
    Win | None,
    Option(
        "--win",
        case_sensitive=False,
        help="Win by opening every safe cell, or by flagging every mine.",
    ),
]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="One seed, one board.")]
SolverName = Annotated[
    str | None, Option("--solver", metavar="NAME", help="A solver's name, or module:Class.")
]
Effort = Annotated[
    str | None, Option("--effort", metavar="fast|normal|deep", help="How hard the planner thinks.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]

Command = Callable[..., None]


def sharing(group: type) -> Callable[[Command], Command]:
    """Give a command each field of a dataclass as an option. Its first parameter gets them all."""

    def decorate(command: Command) -> Command:
        _, *own = signature(command).parameters.values()
        shared = signature(group).parameters

        @wraps(command)
        def run(**given: Any) -> None:
            command(group(**{name: given.pop(name) for name in shared}), **given)

        # Typer reads the options off the signature and the annotations.
        parameters = [p.replace(kind=Parameter.KEYWORD_ONLY) for p in (*own, *shared.values())]
        vars(run)["__signature__"] = signature(command).replace(parameters=parameters)
        run.__annotations__ = {p.name: p.annotation for p in parameters}
        return run

    return decorate


def rules_from(
    level: str | None = None,
    size: str | None = None,
    mines: int | None = None,
    neighbours: int | None = None,
    first_click: FirstClick | None = None,
    win: Win | None = None,
    default: str = "hard",
) -> Rules:
    """The level, changed by the other options. A new size keeps the level's density of mines."""
    rules = Rules.level(default if level is None else level)
    width, height = (rules.width, rules.height) if size is None else size_from(size)
    if mines is None:
        mines = max(1, rules.mines * width * height // len(rules.grid))
    return replace(
        rules,
        width=width,
        height=height,
        mines=mines,
        neighbours=rules.neighbours if neighbours is None else neighbours,
        first_click=first_click or rules.first_click,
        win=win or rules.win,
    )


def cell_from(text: str) -> Cell:
    if not (match := re.fullmatch(r"[\s(]*(-?\d{1,9})\s*[, ]\s*(-?\d{1,9})[\s)]*", text)):
        raise MoveError(f"a cell is a column and a row, such as 3,3, not {text!r:.40}")
    return int(match[1]), int(match[2])
