"""Run as a script, by `toollib.py`: reads a binary replay from standard input, and prints JSON.

It imports nothing of mineproof's, so that it starts quickly.
"""

import json
import sys
from contextlib import suppress
from typing import Any

MAX_MEMORY = 2 * 2**30
MINE = -1
BLOWN_UP = 15


def where(wanted: int, rows: list[list[int]]) -> list[list[int]]:
    return [[x, y] for y, row in enumerate(rows) for x, value in enumerate(row) if value == wanted]


def describe(video: Any) -> dict[str, Any]:
    video.parse()
    video.analyse()
    video.current_time = 1e9
    timed = [(e.time, e.event.unwrap_mouse()) for e in video.events if e.event.is_mouse()]
    size = video.pix_size
    return {
        "width": video.column,
        "height": video.row,
        "mines": where(MINE, video.board),
        "events": [[t, e.mouse, e.x // size, e.y // size] for t, e in timed if e.mouse != "mv"],
        "seconds": video.rtime,
        "won": video.is_completed,
        "hit": where(BLOWN_UP, video.game_board),
        "player": video.player_identifier,
        "program": video.software,
    }


def main(reader: str) -> None:
    import ms_toollib

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    video = getattr(ms_toollib, reader)(raw_data=list(sys.stdin.buffer.read()))
    print("\n" + json.dumps(describe(video)))


if __name__ == "__main__":
    main(sys.argv[1])
