"""The one save format: versioned JSON, with a checksum that shows damage and edits."""

import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from mineproof.game.storage import FilePath, read_file, write_file
from mineproof.model.errors import CorruptFileError, NewerFileError, StorageError
from mineproof.model.grid import Cell
from mineproof.model.move import Action, Move
from mineproof.model.rules import Rules
from mineproof.model.text import printable

FORMAT = "mineproof-save"
VERSION = 1
MAX_BYTES = 16 * 2**20

Value = TypeVar("Value")


@dataclass(frozen=True)
class Save:
    """All that a game is, as plain values."""

    rules: Rules
    seed: int
    generator: int
    layout: frozenset[Cell] | None
    start: Cell | None
    moves: tuple[Move, ...]
    cursor: int
    elapsed: float
    assisted: bool
    sitting: dict[str, Any]

    def write(self, path: FilePath) -> None:
        try:
            body = self._body()
            _decode(body)
            data = json.dumps(body | {"checksum": _checksum(body)}, separators=(",", ":")).encode()
        except (TypeError, ValueError) as error:
            why = printable(error)
            raise StorageError(f"{printable(path)}: the game cannot be saved: {why}") from None
        if len(data) >= MAX_BYTES:
            raise StorageError(f"{printable(path)}: the game is too long to save")
        write_file(path, data + b"\n")

    def _body(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": VERSION,
            "rules": asdict(self.rules),
            # As text, because many JSON readers round integers this large.
            "seed": str(self.seed),
            "generator": str(self.generator),
            "layout": None if self.layout is None else sorted(self.layout),
            "start": self.start,
            "moves": [[m.action, *m.cell, m.seconds, m.by_solver] for m in self.moves],
            "cursor": self.cursor,
            "elapsed": self.elapsed,
            "assisted": self.assisted,
            # Through JSON and back, so that the checksum is of the keys that a reader will see.
            "sitting": json.loads(json.dumps(self.sitting)),
        }

    @staticmethod
    @contextmanager
    def reading(data: bytes, name: str) -> Iterator["Save"]:
        """Read a save. If the block cannot replay it, the file is reported as corrupt too."""
        try:
            yield _decode(_verified(data, name))
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError) as error:
            why = printable(error) if isinstance(error, ValueError) else "its contents are wrong"
            raise CorruptFileError(f"{name}: the save file is corrupted: {why}") from None


def is_save(data: bytes) -> bool:
    """Whether these bytes claim to be a save, of any version, sound or not."""
    return f'"{FORMAT}"'.encode() in data[:4096].replace(b"\0", b"")


def may_overwrite(path: FilePath) -> bool:
    """Whether a save can go here at no cost: over nothing, or over a save that we can read."""
    try:
        if Path(path).exists():
            return Path(path).is_file() and bool(_verified(read_file(path, MAX_BYTES), ""))
    except (OSError, StorageError, ValueError, RecursionError):
        return False
    return True


def _checksum(body: dict[str, Any]) -> str:
    # Of the values and not of the bytes, so that new line endings or indentation do no harm.
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()


def _verified(data: bytes, name: str) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise StorageError(f"{name}: the file is over the limit of {MAX_BYTES // 2**20} MB")
    body = json.loads(data) if is_save(data) else None
    if not isinstance(body, dict) or body.get("format") != FORMAT:
        raise ValueError("it is not a mineproof save")
    if (version := _typed(body.get("version"), int)) > VERSION:
        raise NewerFileError(
            f"{name}: saved by a newer mineproof, in format version {version}; "
            f"this one reads up to version {VERSION}"
        )
    if body.pop("checksum", None) != _checksum(body):
        raise ValueError("its checksum does not match")
    return body


def _decode(body: dict[str, Any]) -> Save:
    moves = tuple(
        Move(Action(action), (x, y), _seconds(seconds), _typed(by_solver, bool))
        for action, x, y, seconds, by_solver in body["moves"]
    )
    if not 0 <= _typed(body["cursor"], int) <= len(moves):
        raise ValueError("its cursor is outside its moves")
    return Save(
        rules=Rules(**body["rules"]),
        seed=int(body["seed"]),
        generator=int(body["generator"]) % 2**64,
        layout=None if body["layout"] is None else frozenset((x, y) for x, y in body["layout"]),
        start=body["start"],
        moves=moves,
        cursor=body["cursor"],
        elapsed=_seconds(body["elapsed"]),
        assisted=_typed(body["assisted"], bool),
        sitting=_typed(body["sitting"], dict),
    )


def _typed(value: Any, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise ValueError(f"{value!r:.40} is the wrong kind of value")
    return value


def _seconds(value: float) -> float:
    if not 0 <= value < math.inf:
        raise ValueError(f"{value} is not a time")
    return float(value)
