"""Everything that mineproof raises on purpose."""

from collections.abc import Iterable


class MineproofError(Exception):
    """The base of all mineproof's errors. Its message names the cause, and is fit to show."""


class RulesError(MineproofError, ValueError):
    """No game can be played under these rules."""


class MoveError(MineproofError, ValueError):
    """This is not a move, or not a cell, on this board."""


class FormatError(MineproofError, ValueError):
    """A position, board or replay cannot be read."""


class ImpossiblePositionError(MineproofError, ValueError):
    """No layout of mines fits the position. `clues` are the cells whose numbers conflict."""

    def __init__(self, message: str, clues: Iterable[tuple[int, int]] = ()) -> None:
        super().__init__(message)
        self.clues = tuple(clues)


class DealError(MineproofError):
    """No board that needs no guess could be dealt."""


class SolverError(MineproofError):
    """A solver cannot be found, or has no move to make."""


class StorageError(MineproofError):
    """A file cannot be read or written."""


class MissingFileError(StorageError):
    """The file does not exist."""


class CorruptFileError(StorageError):
    """A stored file is damaged, or has been edited."""


class NewerFileError(StorageError):
    """A stored file was written by a later version of mineproof."""
