"""What the tests share. The oracles here use none of mineproof's own reasoning."""

import subprocess
import sys
from pathlib import Path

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
