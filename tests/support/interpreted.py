"""Runs a script on the kernel as compiled, or on its Python source."""

import subprocess
import sys

_SOURCE_ONLY = """
import importlib.machinery, sys

class SourceOnly:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name.startswith("mineproof.kernel."):
            source = (importlib.machinery.SourceFileLoader, [".py"])
            return importlib.machinery.FileFinder(path[0], source).find_spec(name)

sys.meta_path.insert(0, SourceOnly)
import mineproof.kernel
assert not mineproof.kernel.COMPILED
"""


def printed(script, interpreted):
    """What the script prints."""
    code = _SOURCE_ONLY + script if interpreted else script
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout
