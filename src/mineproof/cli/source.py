"""The FILE of `analyse` and `review`: a path, or `-` for standard input."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import BinaryIO

from mineproof.game.storage import reading
from mineproof.model.text import printable


def name_of(file: str) -> str:
    return "standard input" if file == "-" else printable(file)


def opened(file: str) -> AbstractContextManager[BinaryIO]:
    if file != "-":
        return reading(file)
    if sys.stdin.isatty():
        end = "^Z and Enter" if sys.platform == "win32" else "^D"
        print(f"Paste it, then press {end} on a new line.", file=sys.stderr)
    return nullcontext(sys.stdin.buffer)
