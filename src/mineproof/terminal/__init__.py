"""The two games that are played in a terminal."""

from mineproof.terminal.fallback import play_without_display

__all__ = ["play_without_display"]
