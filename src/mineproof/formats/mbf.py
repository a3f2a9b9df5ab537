"""`.mbf` and `.abf` boards, as bytes or pasted as hex.

A width byte, a height byte, the number of mines in two bytes, then an x and a y byte per mine.
"""

import codecs
import re
import struct

from mineproof.formats.layout import Layout, distinct
from mineproof.formats.text import is_text, payload
from mineproof.model.errors import FormatError

MAX_SIDE = 255

_HEADER = struct.Struct(">BBH")
_SEPARATORS = re.compile(r"[\s,;:-]+")
_HEX = re.compile(r"(?:0x|\\x)?([0-9a-f]+)")


def recognise(data: bytes) -> bool:
    """There is no signature: the length must fit the header, or else all the mines must."""
    if len(data) < _HEADER.size:
        return False
    width, height, count = _HEADER.unpack_from(data)
    if len(data) == _HEADER.size + 2 * count and not data.startswith(codecs.BOM_UTF16_BE):
        return True
    inside = max(data[4::2], default=0) < width and max(data[5::2], default=0) < height
    return inside and count < width * height and not is_text(data)


def read(data: bytes) -> Layout:
    if len(data) < _HEADER.size:
        raise FormatError(f"the board is cut short: its header alone takes {_HEADER.size} bytes")
    width, height, count = _HEADER.unpack_from(data)
    if len(data) != (size := _HEADER.size + 2 * count):
        fault = "is cut short" if len(data) < size else "runs on past its last mine"
        raise FormatError(f"the board {fault}: {count} mines take {size} bytes, not {len(data)}")
    return Layout(width, height, distinct(zip(data[4::2], data[5::2], strict=True)))


def write(layout: Layout) -> bytes:
    if max(layout.width, layout.height) > MAX_SIDE:
        raise FormatError(f"an .mbf board has at most {MAX_SIDE} cells a side")
    mines = sorted(layout.mines, key=lambda mine: mine[::-1])
    return _HEADER.pack(layout.width, layout.height, len(mines)) + b"".join(map(bytes, mines))


def recognise_hex(data: bytes) -> bool:
    words = _hex_words(data)
    return all(map(_HEX.fullmatch, words)) and sum(map(len, words)) >= 2 * _HEADER.size


def read_hex(data: bytes) -> Layout:
    groups = [word.removeprefix("0x").removeprefix("\\x") for word in _hex_words(data)]
    if max(map(len, groups)) <= 2:
        groups = [group.zfill(2) for group in groups]  # a byte to a word, zeros optional
    if len(digits := "".join(groups)) % 2:
        raise FormatError("the board is cut short: it has an odd number of hex digits")
    return read(bytes.fromhex(digits))


def _hex_words(data: bytes) -> list[str]:
    return [word for word in _SEPARATORS.split(payload(data).lower()) if word]
