"""The weights of the planner's score, by trait. `scripts/fit_planner.py` writes this file."""

# For ranking every cell at a glance.
GLANCE = {
    "risk": 0.357,
    "doomed": 0.45,
    "promise": 0.028,
    "dead": -0.06,
    "interior": -0.006,
    "remote": 0.005,
    "border": -0.026,
    "doubtful neighbours": -0.07,
    "fresh neighbours": -0.01,
    "mined neighbours": -0.021,
    "tight": 0.016,
}

# For ranking the best of them again, after looking ahead.
LOOK = {
    "risk": 0.232,
    "doomed": 0.486,
    "promise": 0.014,
    "interior": -0.009,
    "remote": 0.007,
    "border": -0.01,
    "doubtful neighbours": -0.018,
    "fresh neighbours": 0.029,
    "next guess": -0.55,
    "likely guess": -0.35,
    "one safe cell": -0.3,
    "two safe cells": -0.011,
    "walled in": 0.011,
    "learnt": 0.026,
    "learnt when stuck": 0.02,
    "crowding": 0.5,
    "after a safe move": 0.6,
    "after a guess": 0.6,
    "guesses followed": 0.02,
}
