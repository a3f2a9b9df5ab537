"""A board as `mineproof generate --json` and `mineproof review --json` print it."""

import json
from typing import Any

from mineproof.formats.layout import Layout, distinct
from mineproof.model.errors import FormatError
from mineproof.model.grid import Cell
from mineproof.model.rules import Rules
from mineproof.model.text import decode


def recognise(data: bytes) -> bool:
    return _unfenced(data[:400]).startswith("{")


def read(data: bytes) -> Layout:
    text = _unfenced(data)
    try:
        board, end = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        raise FormatError(f"line {error.lineno}: the JSON is damaged or cut short") from None
    except (ValueError, RecursionError):
        raise FormatError("the JSON is too large or too deep to be a board") from None
    if text[end:]:
        raise FormatError("there is more after the first board: give one at a time")
    match board:
        case {"width": int(width), "height": int(height), "mine_cells": list(mines)}:
            start = None if board.get("start") is None else _cell(board["start"])
            neighbours = board.get("neighbours", 8)
            Rules(width, height, len(mines))  # refuses a vast list before it is gone through
            return Layout(width, height, distinct(map(_cell, mines)), start, neighbours)
    raise FormatError("a board in JSON has whole numbers for width and height, and mine_cells")


def _unfenced(data: bytes) -> str:
    """The text, without the code fence of a chat message."""
    return decode(data).strip().strip("`").removeprefix("json").strip()


def _cell(value: Any) -> Cell:
    match value:
        case [int(x), int(y)]:
            return int(x), int(y)
    raise FormatError(f"a cell is [x, y], not {value!r:.40}")
