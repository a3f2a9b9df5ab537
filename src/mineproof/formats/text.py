"""Text as people paste it."""

from mineproof.model.errors import FormatError
from mineproof.model.text import decode, lines

# The longest board, a mine to each cell of 255x255 in hex with separators, is well inside this.
MAX_PASTE = 2**20


def is_text(data: bytes) -> bool:
    try:
        lines(data[:4096])
    except FormatError:
        return False
    return True


def payload(data: bytes) -> str:
    """The text without the space and quotes around it. It is empty if there is far too much."""
    if len(data) > MAX_PASTE:
        return ""
    return decode(data).strip(" \t\r\n\"'`\ufeff\u00a0\u200b\u201c\u201d\x1a")
