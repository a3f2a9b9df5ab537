"""Solvers play the same seeded boards, and are measured."""
