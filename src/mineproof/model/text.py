"""Other people's text: decoded however it was saved, and made safe to show."""

import codecs
import re

from mineproof.model.errors import FormatError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def printable(text: object) -> str:
    """The text with whatever a terminal might obey or cannot encode spelt out, as `\\x1b`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(text))


def decode(data: bytes) -> str:
    """Text in UTF-8, UTF-16 or UTF-32, or failing those in Windows-1252. It never raises."""
    if encoding := _wide_encoding(data):
        return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def lines(text: str | bytes) -> list[str]:
    """The lines of a text file, whatever its encoding and line ends. A binary file is refused."""
    text = text if isinstance(text, str) else decode(text)
    # DOS ends a file with ^Z, and a copy in text mode doubles the carriage returns.
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    for ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(ending, "\n")
    if binary := _BINARY.search(text):
        number = text.count("\n", 0, binary.start()) + 1
        raise FormatError(f"line {number}: this is binary data, not text")
    return text.split("\n")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in its zeros: in mostly Latin text, every other byte is one.
    even, odd = data[:400:2], data[1:400:2]
    for encoding, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if 2 * high.count(0) > len(high) and 0 not in low:
            return encoding
    return None
