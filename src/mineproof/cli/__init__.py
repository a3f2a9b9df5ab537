"""The `mineproof` command: options in, one call, result out."""

from mineproof.cli.app import main

__all__ = ["main"]
