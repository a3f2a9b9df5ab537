"""From the options of `letters` and `menu` to the host of their games."""

from typing import TYPE_CHECKING

from mineproof.cli.options import rules_from
from mineproof.model.errors import RulesError
from mineproof.model.rules import FirstClick, Win

if TYPE_CHECKING:
    from mineproof.terminal.host import Host


def host_from(
    largest_side: int,
    *,
    level: str | None,
    size: str | None,
    mines: int | None,
    neighbours: int | None,
    first_click: FirstClick | None,
    win: Win | None,
    seed: int | None,
    solver: str | None,
    effort: str | None,
) -> "Host":
    """Whatever of the board the options leave open, the game asks for or decides."""
    from mineproof.terminal.host import Host

    sized = level is not None or size is not None
    if not sized and mines is not None and not 0 < mines < largest_side**2:
        raise RulesError(f"--mines must be from 1 to {largest_side**2 - 1} in this game")
    rules = rules_from(level, size, mines if sized else None, neighbours, first_click, win, "easy")
    return Host(
        switches=rules,
        size=(rules.width, rules.height) if sized else None,
        mines=mines if level is None else rules.mines,
        seed=seed,
        solver=solver,
        effort=effort,
    )
