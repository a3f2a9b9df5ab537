"""Running the terminal commands, and reading what they print."""

import io
import os
import re
import subprocess
import sys
from unittest.mock import patch

import pytest

from mineproof import Game, Rules
from mineproof.cli import main
from support import mineproof


def play(*arguments, moves=(), **options):
    """What a game prints in answer to these lines. It must leave cleanly."""
    result = mineproof(*arguments, typed="".join(f"{move}\n" for move in moves), **options)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    return result.stdout


def called(*arguments, typed=""):
    """The command's status, output and errors, without the cost of starting a process."""
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(typed.encode())),
        io.StringIO(),
        io.StringIO(),
    )
    argv = ["mineproof", *map(str, arguments)]
    with (
        patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
        pytest.raises(SystemExit) as leaving,
    ):
        main()
    return leaving.value.code, stdout.getvalue(), stderr.getvalue()


def printed(*arguments, typed=""):
    status, output, errors = called(*arguments, typed=typed)
    assert (status, errors) == (0, ""), errors
    return output


def refusal(*arguments):
    """The one line with which a command refuses."""
    status, output, errors = called(*arguments)
    assert (status, output) == (2, ""), errors
    [line] = errors.splitlines()
    return line


def boards(output, pitch):
    """Each game board in the output, as its rows with the gaps between the cells taken out."""
    frames = re.findall(r"\+\n((?:\w \| .* \|(?: \w)?\n)+)", output)
    return [[row.split("|")[1][1::pitch] for row in frame.splitlines()] for frame in frames]


def saved(path, *rows, opened=(), **switches):
    """Save a game whose mines are the stars in these rows."""
    mines = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"]
    game = Game.from_layout(Rules(len(rows[0]), len(rows), len(mines), **switches), mines)
    for cell in opened:
        game.reveal(cell)
    game.save(path)
    return path


def on_a_terminal(*arguments, typed="", **variables):
    """What the command prints when its output is a terminal."""
    ours, theirs = pytest.importorskip("pty").openpty()
    variables = os.environ | {"TERM": "xterm-256color", "NO_COLOR": ""} | variables
    command = [sys.executable, "-m", "mineproof", *map(str, arguments)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs, env=variables) as process:
        os.close(theirs)
        process.stdin.write(typed.encode())
        process.stdin.close()
        output = b""
        try:
            while chunk := os.read(ours, 4096):
                output += chunk
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    assert process.returncode == 0
    return output.decode().replace("\r\n", "\n")
