"""`run.py` hands over to the game."""

import os
import subprocess
import sys

import psutil
import pytest
from support import ROOT

ALREADY_SET_UP = """
import pathlib, sys, run
run.TOOLS, run.install = pathlib.Path(sys.executable).parent, lambda *_: None
sys.exit(run.play(["letters"]))
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot replace a process")
def test_stopping_the_launcher_stops_the_game():
    command = [sys.executable, "-u", "-c", ALREADY_SET_UP]
    with psutil.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        assert launcher.stdout.read(1), "the game did not start"
        family = [launcher, *launcher.children(recursive=True)]
        launcher.terminate()
        _, alive = psutil.wait_procs(family, timeout=10)
        assert not alive
