"""Solvers by name: our own, and other people's by import path or entry point."""

import secrets
import sys
from collections.abc import Callable
from importlib import import_module
from operator import attrgetter, index
from pathlib import Path
from typing import NamedTuple

from mineproof.kernel import effort as efforts
from mineproof.model.decision import Solver
from mineproof.model.errors import SolverError
from mineproof.model.rules import LEVELS, Rules
from mineproof.model.text import printable

ENTRY_POINTS = "mineproof.solvers"
EFFORTS = tuple(efforts.EFFORTS)


class BuiltIn(NamedTuple):
    path: str
    description: str
    takes_effort: bool = False


BUILT_IN = {
    "greedy": BuiltIn("greedy:Greedy", "Reads one number at a time."),
    "divide": BuiltIn("divide:Divide", "Splits the frontier into clusters, then reads each."),
    "pairs": BuiltIn("pairs:Pairs", "Compares two numbers, by four rules."),
    "knowledge": BuiltIn("knowledge:Knowledge", "Keeps sentences, and infers from subsets."),
    "backtrack": BuiltIn("backtrack:Backtrack", "Tries every assignment of a small cluster."),
    "dp": BuiltIn("dp:DP", "Counts every layout exactly, and guesses the safest cell."),
    "planner": BuiltIn("planner:Planner", "Counts, then looks ahead for the best guess.", True),
}


def default_solver(rules: Rules | None = None) -> str:
    """The name of the solver that advises when none is asked for."""
    return "knowledge" if rules == LEVELS["cross"] else "planner"


def names() -> dict[str, str]:
    """Every solver that has a name, with a line about it: ours, weakest first, then plug-ins."""
    ours = {name: entry.description for name, entry in BUILT_IN.items()}
    return ours | {name: f"From {path}." for name, path in _plug_ins().items() if name not in ours}


def solver(name: str, seed: int | None = None, effort: str | None = None) -> Solver:
    """A new solver, such as `solver("planner", seed=1)`. One seed always gives the same play.

    `name` is `greedy`, `divide`, `pairs`, `knowledge`, `backtrack`, `dp` or `planner`; the name of
    an entry point in the group `mineproof.solvers`; or `my_module:MySolver`, which is looked for in
    the current folder too. `effort` is `fast`, `normal` or `deep`, and only the planner heeds it.
    """
    if seed is not None and not hasattr(seed, "__index__"):
        raise SolverError(f"a seed is a whole number, not {seed!r:.40}")
    make = factory(name, effort)
    try:
        made = make(secrets.randbits(48) if seed is None else index(seed) % 2**64)
    except Exception as error:
        raise SolverError(
            f"{printable(name)} cannot be made from a seed: {_cause(error)}"
        ) from error
    if not callable(getattr(made, "decide", None)):
        raise SolverError(f"{printable(name)} is not a solver: it has no decide(position) method")
    return made


def factory(name: str, effort: str | None = None) -> Callable[[int], Solver]:
    """What makes the named solver from a seed. Look it up once to make many."""
    if not isinstance(name, str):
        raise SolverError(f"a solver's name is text, such as 'planner', not {name!r:.40}")
    if effort is not None and effort not in EFFORTS:
        raise SolverError(f"the effort is one of {', '.join(EFFORTS)}, not {effort!r:.40}")
    name = name.strip()
    if entry := BUILT_IN.get(name.lower()):
        module, _, kind = entry.path.partition(":")
        make: Callable[..., Solver] = getattr(import_module(f"{__package__}.{module}"), kind)
        return (lambda seed: make(seed, effort)) if effort and entry.takes_effort else make
    if path := name if ":" in name else _plug_ins().get(name):
        return _load(path)
    raise SolverError(
        f"no solver is called {name!r:.40}: choose from {printable(', '.join(names()))}, "
        "or give your own as my_module:MySolver"
    )


def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points  # Slow to import, and seldom needed.

    found = entry_points(group=ENTRY_POINTS)
    return dict(sorted((entry.name, f"{entry.module}:{entry.attr}") for entry in found))


def _load(path: str) -> Callable[[int], Solver]:
    module, _, attribute = path.rpartition(":")
    try:
        folder = Path.cwd()
        if module.endswith(".py"):
            folder, module = (folder / module).parent, Path(module).stem
        # A console script leaves the current folder off the path. It goes last, to hide nothing,
        # and stays, for the solver may import its neighbours later.
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        make: Callable[[int], Solver] = attrgetter(attribute)(import_module(module))
    except (Exception, SystemExit) as error:
        raise SolverError(f"cannot load the solver {path!r:.80}: {_cause(error)}") from error
    if not callable(make) or (isinstance(make, type) and not hasattr(make, "decide")):
        raise SolverError(
            f"{path!r:.80} is not a solver: it should be a class with a decide method"
        )
    return make


def _cause(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}")[:300]
