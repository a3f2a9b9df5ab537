"""RAWVF, the text replay: `Key: value` options, a board of `*` and `0`, then one event a line."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from mineproof.formats import rawvf_export
from mineproof.formats.layout import Layout
from mineproof.formats.mouse import Event, Habits
from mineproof.formats.rawvf_export import is_export, write
from mineproof.formats.replay import Replay, check_length, replay
from mineproof.model.errors import FormatError
from mineproof.model.move import Status
from mineproof.model.rules import Rules
from mineproof.model.text import decode, lines, printable

__all__ = ["is_export", "read", "recognise", "write"]

MAX_LINES = 500_000

Numbered = Iterator[tuple[int, str]]
Options = dict[str, str]

_SIGNATURE = re.compile(r"(?im)(?:^|\r)[ \t]{0,40}(?:rawvf_version|width|board)[ \t]{0,40}:")
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\v\f\r"]
_SECONDS = r"-?\d{1,9}(?:[.,]-?\d{1,17})?"
_MOUSE = re.compile(
    rf"({_SECONDS})\s+([lrm][cr]|sc|mv|mt)(?:\s+(-?\d{{1,9}})\s+(-?\d{{1,9}}))?"
    r"(?:\s*\(\s*(-?\d{1,9})[\s,]+(-?\d{1,9})\s*\))?(?:\s*\([lrm]*\))?",
    re.ASCII,
)
# What the board showed follows from the mouse, so these are passed over.
_OTHER = re.compile(
    rf"(?:{_SECONDS}\s+)?(start|won|lost|boom|blast|defeat|nonstandard|s[xy]|number[0-8]|closed"
    r"|flag|pressed|questionmark|pressedqm)(?:\s+-?\d+){0,2}",
    re.ASCII,
)
_ENDINGS = {"won": Status.WON, "win": Status.WON, "boom": Status.LOST, "blast": Status.LOST}


def recognise(data: bytes) -> bool:
    head = decode(data[:8192])
    return bool(_SIGNATURE.search(head)) and bool(re.search("(?i)rawvf|height *:", head))


def read(data: bytes) -> Replay:
    rest = _numbered(data)
    options = _options(rest)
    layout = _board(options, rest)
    ours = rawvf_export.is_ours(options)
    events, ending = _events(rest, _whole(options, "SquareSize", default=16), keep_motion=ours)
    if ours:
        found = rawvf_export.read_back(options, layout, events)
    else:
        habits = Habits(_on(options, "marks", "questionmarks"), _on(options, "superclick"))
        ending = ending or _ENDINGS.get(options.get("status", "").lower())
        found = replay(layout, events, [habits, replace(habits, floods_lift_flags=True)], ending)
    return found.signed(_name(options.get("player", ""), data), options.get("program", ""))


def _numbered(data: bytes) -> Numbered:
    """The lines that are not blank. A control character, as in a player's name, is spelt out."""
    text = decode(data).removesuffix("\x1a")
    if max(text.count("\n"), text.count("\r") - text.count("\r\r\n")) > MAX_LINES:
        raise FormatError(f"the replay is over the limit of {MAX_LINES:,} lines")
    for control in _CONTROLS:
        text = text.replace(control, printable(control))
    return ((number, line) for number, line in enumerate(map(str.strip, lines(text)), 1) if line)


def _options(rest: Numbered) -> Options:
    """The options by lower-case name. The values of a repeated one are joined by spaces."""
    values: dict[str, list[str]] = defaultdict(list)
    for _, line in rest:
        key, _, value = (part.strip() for part in line.partition(":"))
        if key.lower() == "board":
            return {key: " ".join(parts) for key, parts in values.items()}
        values[key.lower()].append(value)
    raise FormatError("the replay is cut short or damaged: it has no 'Board:' line")


def _whole(options: Options, name: str, default: int | None = None) -> int:
    if (value := options.get(name.lower())) is None:
        if default is None:
            raise FormatError(f"the replay has no '{name}:' line")
        return default
    if not re.fullmatch("0*[1-9][0-9]{0,8}", value[:20]):
        raise FormatError(f"'{name}:' must be a whole number above 0, not {value!r:.40}")
    return int(value[:20])


def _on(options: Options, *names: str) -> bool:
    return any(options.get(name, "").lower() == "on" for name in names)


def _board(options: Options, rest: Numbered) -> Layout:
    size = Rules(_whole(options, "Width"), _whole(options, "Height"), 1)
    mines = set()
    for y in range(size.height):
        number, line = next(rest, (0, ""))
        if not line:
            raise FormatError(f"the replay is cut short: its board has {y} of {size.height} rows")
        row = "".join(line.split())
        if len(row) != size.width or row.strip("*012345678"):
            raise FormatError(
                f"line {number}: a row of the board is {size.width} of * and 0, not {line!r:.40}"
            )
        mines |= {(x, y) for x, symbol in enumerate(row) if symbol == "*"}
    if (stated := _whole(options, "Mines", default=len(mines))) != len(mines):
        raise FormatError(f"the replay says {stated} mines, but its board has {len(mines)}")
    return Layout(size.width, size.height, frozenset(mines))


def _events(rest: Numbered, square: int, keep_motion: bool) -> tuple[list[Event], Status | None]:
    events, ending = [], None
    for number, line in rest:
        line = line.lower()
        mouse = _MOUSE.fullmatch(line)
        if mouse and mouse[2] == "mv" and not keep_motion:
            continue  # nine lines in ten, and they change nothing
        if mouse and (event := _event(mouse, square)):
            events.append(event)
            check_length(len(events))
        elif other := _OTHER.fullmatch(line):
            ending = ending or _ENDINGS.get(other[1])
        elif line.startswith(("board:", "description:", "rawvf_version:", "reset")):
            raise FormatError(f"line {number}: a second game or a changed board cannot be read")
        elif line.rstrip(": ") != "events":
            raise FormatError(f"line {number}: {line!r:.40} is cut short, or is not an event")
    return events, ending


def _event(mouse: re.Match[str], square: int) -> Event | None:
    time, kind, column, row, x, y = mouse.groups()
    # Some converters write a time before the start as 0.-50.
    seconds = 0.0 if "-" in time else float(time.replace(",", "."))
    if x:
        return Event(seconds, kind, (int(x) // square, int(y) // square))
    if column:
        return Event(seconds, kind, (int(column) - 1, int(row) - 1))
    return Event(seconds, kind, (-1, -1)) if kind == "mt" else None


def _name(name: str, data: bytes) -> str:
    """Many players' names are Chinese, in an encoding that has been read as Windows-1252."""
    with suppress(UnicodeError):
        if (raw := name.encode("cp1252")) in data:
            return raw.decode("gb2312")
    return name
