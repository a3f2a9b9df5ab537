"""Input past each limit of `docs/limits.md` is refused by name, without the memory to take it."""

import re
import sys

import pytest
from support import ROOT, mineproof

from mineproof.coach import grading
from mineproof.game import no_guess
from mineproof.kernel.constants import NODES
from mineproof.kernel.guessing.effort import EFFORTS
from mineproof.reasoning import backtracking, difficulty, minimal

MB = 2**20
MEMORY = 500 * MB
PAGE = (ROOT / "docs" / "limits.md").read_text("utf-8")
REPLAY = b"RawVF_Version: Rev5\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n*0\nEvents:\n"
FILES = {
    "wide": lambda: b"H" * 257,
    "tall": lambda: b"HH\n" * 257,
    "header": lambda: b"999999999x999999999x5\nHH\n",
    "long": lambda: b"HH\n" * 2_001,
    "padded": lambda: b"2x1x1\nHH\n".ljust(MB + 1),
    "id": lambda: b"9x9:4,4,m" + b"0" * MB,
    "hex": lambda: b"ff " * MB,
    "json": lambda: b'{"width": 99999, "height": 99999, "mine_cells": [[0, 0]]}',
    "clicks": lambda: REPLAY + b"0.1 rr 2 1 (24 8)\n" * 200_001,
    "lines": lambda: REPLAY + b"0.1 mv 2 1 (24 8)\n" * 500_001,
    "save": lambda: b'{"format": "mineproof-save"',
    "zeros": lambda: b"",
}
VAST = {"save", "zeros"}  # These go on for far more than the memory, but take no room on disk.


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def capped(words, folder, typed=""):
    for name in FILES.keys() & words.split():
        with (folder / name).open("wb") as file:
            file.write(FILES[name]())
            if name in VAST:
                file.truncate(4 * MEMORY)
    return mineproof(*words.split(), typed=typed, cwd=folder, preexec_fn=cap_memory)


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")


@on_linux
@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("generate --size 257x9", "width must be from 1 to 256"),
        ("bench --size 9x999999999", "height must be from 1 to 256"),
        ("generate --size 9x9 --mines 81", "from 1 to 80"),
        ("letters 25", "4x4 to 24x24"),
        ("letters 3", "4x4 to 24x24"),
        ("menu --size 11x10", "up to 10x10"),
        ("analyse --mines 1 wide", "at most 256 columns"),
        ("analyse --mines 1 tall", "at most 256 rows"),
        ("analyse header", "256"),
        ("analyse --mines 1 long", "line 2001: too many lines"),
        ("analyse padded", "limit of 1 MB"),
        ("analyse zeros", r"limit of \d+ MB"),
        ("analyse save", "limit of 16 MB"),
        ("letters --load save", "limit of 16 MB"),
        ("review zeros", "limit of 16 MB"),
        ("review id", "limit of 1 MB"),
        ("review hex", "limit of 1 MB"),
        ("review json", "from 1 to 256"),
        ("review 99999x99999:4,4,m00", "from 1 to 256"),
        ("review clicks", "limit of 200,000 presses"),
        ("review lines", "limit of 500,000 lines"),
        ("generate --size 256x2 --output a.mbf", "at most 255"),
        ("generate --count 10001 --output a.mbf", "at most 10,000"),
        ("generate --count 1000000000 --output a.json", "limit of 100 MB"),
        ("bench --games 1000000000001", "--games.*1000000000000"),
        ("bench --jobs 513", "--jobs.*512"),
        ("bench --lost 100001", "--lost.*100000"),
    ],
)
def test_it_is_refused(words, message, tmp_path):
    done = capped(words, tmp_path)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr[-1000:]
    assert re.search(message, done.stderr) and "Traceback" not in done.stderr
    assert not list(tmp_path.glob("a*.*"))


@on_linux
def test_the_largest_board_fits_in_that_memory(tmp_path):
    done = capped("analyse - --json --mines 9000", tmp_path, typed=("H" * 256 + "\n") * 256)
    assert done.returncode == 0, done.stderr[-1000:]


def test_the_page_gives_the_budgets_that_the_source_has():
    budgets = [
        NODES,
        backtracking.BRANCHES,
        minimal.STEPS,
        difficulty.LINKED,
        no_guess.COUNTED_CELLS,
    ]
    budgets += [no_guess.TESTING_STEPS, no_guess.REPAIR_STEPS, no_guess.REPAIR_STEPS_PER_CELL]
    for budget in [*budgets, grading.MAX_WORK]:
        assert f" {budget:,} " in PAGE
    for name, effort in EFFORTS.items():
        rounds = ", ".join(str(each.most) for each in effort.rounds)
        figures = f"{effort.count_steps:,} | {effort.layouts:,} | {effort.search_steps:,}"
        assert f"| `{name}` | {rounds} | {figures} |" in PAGE
