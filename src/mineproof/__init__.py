"""Minesweeper with an AI that proves its moves."""

from mineproof.game.game import Game
from mineproof.model.decision import Decision
from mineproof.model.errors import MineproofError
from mineproof.model.position import Position
from mineproof.model.rules import Rules

__version__ = "1.0.0"

__all__ = ["Decision", "Game", "MineproofError", "Position", "Rules"]
