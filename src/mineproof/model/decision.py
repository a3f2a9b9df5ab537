"""A solver's answer: a move, how sure it is, and why."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import index
from typing import Any, Protocol

from mineproof.model.errors import MoveError
from mineproof.model.grid import Cell
from mineproof.model.move import Action
from mineproof.model.position import Position
from mineproof.model.steps.base import Step
from mineproof.model.steps.moves import Remark
from mineproof.model.text import printable


@dataclass(frozen=True)
class Decision:
    """A move that a solver has chosen: `"reveal"` or `"flag"`, and a cell.

    `certain` is true only of a proved move. `risk` is the chance that the move is wrong, or `None`
    where the solver computes none. `safe` and `mined` hold all that the solver has proved in this
    position, and `steps` is its reasoning for this move. A step may be given as a string.
    """

    action: Action | str
    cell: Cell
    certain: bool = False
    risk: float | None = None
    safe: frozenset[Cell] = field(default=frozenset(), repr=False)
    mined: frozenset[Cell] = field(default=frozenset(), repr=False)
    steps: Sequence[Step] = field(default=(), repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.action, str) or self.action not in (Action.REVEAL, Action.FLAG):
            raise MoveError(f"a decision is to 'reveal' or to 'flag', not {self.action!r:.40}")
        for name, (tidy, kind) in _FIELDS.items():
            value = getattr(self, name)
            try:
                object.__setattr__(self, name, tidy(value))
            except (TypeError, ValueError, LookupError, OverflowError):
                raise MoveError(f"a decision's {name} is {kind}, not {value!r:.40}") from None


class Solver(Protocol):
    """All that a solver needs, beside a constructor that takes a seed."""

    def decide(self, position: Position) -> Decision:
        """The next move in this position."""


class Reasoning(Sequence[Step]):
    """Steps that are worked out when first read: finding a short proof costs more than a move."""

    def __init__(self, explain: Callable[[], Iterable[Step]]) -> None:
        self._explain = explain

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        return tuple(self._explain())

    def __getitem__(self, index: Any) -> Any:
        return self._steps[index]

    def __len__(self) -> int:
        return len(self._steps)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._steps == tuple(other)

    def __repr__(self) -> str:
        return repr(self._steps)

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process gets the steps themselves, so that the work stays in this one.
        return tuple, (self._steps,)


def _cell(cell: Any) -> Cell:
    x, y = cell[:]  # A set, which has no order, cannot be sliced.
    return index(x), index(y)


def _cells(cells: Any) -> frozenset[Cell]:
    return cells if isinstance(cells, frozenset) else frozenset(map(_cell, cells))


def _steps(steps: Any) -> Sequence[Step]:
    if isinstance(steps, Reasoning):
        return steps
    given = [steps] if isinstance(steps, str | Step) else steps
    return tuple(s if isinstance(s, Step) else Remark(words=printable(s)) for s in given)


# Solvers are written by others too, with lists and NumPy. Whoever reads a decision need not care.
_FIELDS: dict[str, tuple[Callable[[Any], object], str]] = {
    "action": (Action, "'reveal' or 'flag'"),
    "cell": (_cell, "two whole numbers (x, y)"),
    "certain": (bool, "true or false"),
    "risk": (lambda risk: None if risk is None else float(risk), "a number or None"),
    "safe": (_cells, "a set of cells"),
    "mined": (_cells, "a set of cells"),
    "steps": (_steps, "a list of steps or strings"),
}
