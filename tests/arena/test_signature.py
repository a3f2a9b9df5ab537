"""Any change in how a solver plays shows here. If it is meant, pin the new signature."""

from hashlib import sha256

import pytest
from support.arena import played

from mineproof import Rules

BOARDS = (
    Rules(9, 9, 15),
    Rules(10, 6, 9, first_click="safe"),
    Rules(7, 7, 7, neighbours=4, first_click="safe", win="flag"),
)
SIGNATURES = {
    "greedy": "12 374e5b2e4b51",
    "divide": "12 d1c5e33e8fed",
    "pairs": "15 150c585e7aa4",
    "knowledge": "17 bef89a1d9ed1",
    "backtrack": "18 3677c0d14991",
    "dp": "21 f8ef3608c996",
    "planner": "22 fb6e314dcce9",
}


def signature(name):
    """The wins, and a digest of every move, over a few games under each set of rules."""
    wins, digest = 0, sha256()
    for rules in BOARDS:
        for seed in range(1, 9):
            game, decisions = played(name, rules, seed)
            wins += game.status == "won"
            for move in decisions:
                digest.update(f"{move.action} {move.cell} {move.certain}\n".encode())
    return f"{wins} {digest.hexdigest()[:12]}"


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_solver_plays_as_it_did(name):
    assert signature(name) == SIGNATURES[name]
