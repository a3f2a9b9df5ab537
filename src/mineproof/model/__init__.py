"""Immutable values that every layer shares: rules, positions, moves, decisions and steps."""
