"""The binary replays of Arbiter, Viennasweeper, Metasweeper and Minesweeper Clone.

ms-toollib reads them. On a damaged file it can abort the interpreter and leave a log in the current
folder, so it gets a process, a folder and a time limit of its own.
"""

import json
import re
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mineproof.formats.layout import Layout
from mineproof.formats.mouse import Event, Habits
from mineproof.formats.replay import Replay, replay
from mineproof.formats.text import is_text
from mineproof.game.storage import cause
from mineproof.model.errors import FormatError
from mineproof.model.move import Status

TIME_LIMIT = 20.0

_CHILD = Path(__file__).with_name("toollib_child.py")
_HABITS = (Habits(), Habits(question_marks=True), Habits(floods_lift_flags=True))
_CLONE = b"\x11Minesweeper Clone"


def is_rmv(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def is_mvf(data: bytes) -> bool:
    return data.startswith(_CLONE)


def is_avf(data: bytes) -> bool:
    """A level from 3 to 6 in the sixth byte, and after the mines a header such as `[0|17.4.`."""
    return data[5:6] in (b"\3", b"\4", b"\5", b"\6") and bool(re.search(rb"\[[0-3]\|", data))


def is_evf(data: bytes) -> bool:
    """A small version, two bytes of switches, then a board that can hold its mines."""
    if len(data) < 16 or data[0] > 8 or is_text(data):
        return False
    rows, columns, mines, cell_size = data[3], data[4], int.from_bytes(data[5:7]), data[7]
    return 0 < mines < rows * columns and cell_size >= 5


def read_rmv(data: bytes) -> Replay:
    # ms-toollib stops at the last event, and would not miss the checksum after it.
    stated = int.from_bytes(data[6:10] if data[4:6] == b"\0\1" else data[8:12])
    if len(data) < stated:
        raise FormatError(f"the .rmv replay is cut short or damaged: {len(data)} of {stated} bytes")
    return _read(data, ".rmv", "RmvVideo")


def read_avf(data: bytes) -> Replay:
    return _read(data, ".avf", "AvfVideo")


def read_evf(data: bytes) -> Replay:
    return _read(data, ".evf", "EvfVideo")


def read_mvf(data: bytes) -> Replay:
    # The copyright line gives the version: 0.97 is of 2005, and later ones go by their year.
    year = re.match(rb".2004-(\d{4})", data[len(_CLONE) :], re.DOTALL)
    if year and year[1] != b"2005":
        raise FormatError(
            f"this .mvf replay is from Minesweeper Clone {year[1].decode()}, "
            "and only those of version 0.97 can be read: convert it to RAWVF"
        )
    return replace(_read(data, ".mvf", "MvfVideo"), program="Minesweeper Clone 0.97")


def _read(data: bytes, suffix: str, reader: str) -> Replay:
    video = _ask_child(data, suffix, reader)
    layout = Layout(video["width"], video["height"], frozenset((x, y) for x, y in video["mines"]))
    events = [Event(seconds, kind, (x, y)) for seconds, kind, x, y in video["events"]]
    ending = Status.WON if video["won"] else Status.LOST if video["hit"] else Status.PLAYING
    found = replay(layout, events, _HABITS, ending, hit=[(x, y) for x, y in video["hit"]])
    found.game.elapsed = max(0.0, round(video["seconds"], 3))
    return found.signed(video["player"], video["program"])


def _ask_child(data: bytes, suffix: str, reader: str) -> Any:
    if find_spec("ms_toollib") is None:
        raise FormatError(
            f"{suffix} replays are read by ms-toollib, which is not installed: "
            "it comes with mineproof's 'replays' extra, or with 'pip install ms-toollib'"
        )
    try:
        with TemporaryDirectory(prefix="mineproof-", ignore_cleanup_errors=True) as folder:
            child = subprocess.run(
                [sys.executable, "-P", str(_CHILD), reader],
                input=data,
                cwd=folder,
                capture_output=True,
                timeout=TIME_LIMIT,
                check=True,
            )
    except subprocess.CalledProcessError:
        raise FormatError(f"the {suffix} replay is cut short or damaged") from None
    except subprocess.TimeoutExpired:
        raise FormatError(f"the {suffix} replay was not read in {TIME_LIMIT:g} seconds") from None
    except OSError as error:
        raise FormatError(f"the reader of {suffix} replays cannot start: {cause(error)}") from None
    return json.loads(child.stdout.splitlines()[-1])
