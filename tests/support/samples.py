"""Real replays, which are other people's and so are kept outside the project."""

import os
from pathlib import Path

import pytest


def sample(name):
    """The path of a sample. The test is skipped if it, or the extra that reads it, is missing."""
    if not os.environ.get("MINEPROOF_SAMPLES"):
        pytest.skip("MINEPROOF_SAMPLES is not set")
    if not name.endswith((".rawvf", ".json")):
        pytest.importorskip("ms_toollib")
    return Path(os.environ["MINEPROOF_SAMPLES"]) / name
