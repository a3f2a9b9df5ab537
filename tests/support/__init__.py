"""What the tests share. The oracles here use none of mineproof's own reasoning."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
POSITIONS = DATA / "positions"


def mineproof(*arguments, typed="", **options):
    """Run the real command, with `typed` on its standard input."""
    return subprocess.run(
        [sys.executable, "-m", "mineproof", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


def without_privileges():
    """Options for `subprocess.run` under which file modes bind the child, even if we are root."""
    if os.name != "posix":
        pytest.skip("needs POSIX file modes")
    if os.geteuid() != 0:
        return {}
    if sys.platform != "linux":
        pytest.skip("root can write anywhere")
    prctl, set_securebits, no_root = ctypes.CDLL(None).prctl, 28, 1
    # The child is still the owner of our files, but starts with none of root's capabilities.
    return {"preexec_fn": lambda: prctl(set_securebits, no_root, 0, 0, 0)}
