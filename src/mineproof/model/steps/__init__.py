"""Reasoning as data: each kind of step names its clues and cells, and says its own sentence."""
