"""What stops a whole contest. A solver's misconduct only forfeits a game."""

from importlib.util import find_spec

from mineproof.model.errors import MineproofError


class ArenaError(MineproofError):
    """The contest cannot start, or cannot go on."""


def require(library: str, extra: str, option: str) -> None:
    if find_spec(library) is None:
        raise ArenaError(
            f"{option} needs {library}, which comes with mineproof's '{extra}' extra: "
            f"run 'pip install {library}'"
        )
