"""What people honestly pass to a solver: it works, or the error says what was wanted."""

import numpy as np
import pytest

from mineproof import Decision, Knowledge, MineproofError, Rules, Sentence, solver


@pytest.mark.parametrize("cell", [[1, 2], np.array([1, 2]), (np.int64(1), np.uint8(2))])
def test_a_decision_holds_plain_values_however_it_was_given_them(cell):
    decision = Decision("reveal", cell, np.True_, np.float32(0), safe=[cell], mined=set())
    plain = Decision("reveal", (1, 2), True, 0.0, frozenset({(1, 2)}))
    assert (decision, hash(decision), repr(decision)) == (plain, hash(plain), repr(plain))


@pytest.mark.parametrize("steps", ["It feels right.", ["It feels right."]])
def test_a_reason_may_be_a_string(steps):
    [step] = Decision("reveal", (0, 0), steps=steps).steps
    assert (str(step), step.clues) == ("It feels right.", ())


def test_a_sentence_takes_any_collection_of_cells():
    sentence = Sentence([(0, 0), (1, 0), (2, 0)], 1).minus(Sentence({(0, 0), (1, 0)}, 1))
    assert {sentence} == {Sentence({(2, 0)}, 0)} and sentence.known_safes() == {(2, 0)}


def test_knowledge_takes_lists_and_numpy():
    ai = Knowledge(np.int64(1), Rules(4, 1, 2))
    ai.add_knowledge([1, 0], np.int8(1))
    ai.mark_safe(np.array([0, 0]))
    assert (ai.make_safe_move(), ai.mined) == ((0, 0), {(2, 0)})


def taught():
    ai = Knowledge()
    ai.add_knowledge((0, 0), 2)
    return ai


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Decision((1, 2), "reveal"), "to 'reveal' or to 'flag'"),
        (lambda: Decision(np.array([1, 2]), "reveal"), "to 'reveal' or to 'flag'"),
        (lambda: Decision("reveal", 5), "cell is two whole numbers"),
        (lambda: Decision("reveal", {1, 2}), "cell is two whole numbers"),
        (lambda: Decision("reveal", {"x": 1, "y": 2}), "cell is two whole numbers"),
        (lambda: Decision("reveal", (1.5, 2)), "cell is two whole numbers"),
        (lambda: Decision("reveal", (1, 2), risk="low"), "risk is a number"),
        (lambda: Decision("reveal", (1, 2), safe=(1, 2)), "safe is a set of cells"),
        (lambda: Decision("reveal", (1, 2), steps=3), "steps is a list"),
        (lambda: solver("dp", np.array([1, 2])), "seed is a whole number"),
        (lambda: solver("planner", effort=np.array([1, 2])), "fast, normal, deep"),
        (lambda: Knowledge(1, "easy"), "needs Rules"),
        (lambda: Knowledge(Rules(9, 9, 10)), "seed is a whole number"),
        (lambda: taught().add_knowledge((5, 5), 1.5), "whole number"),
        (lambda: taught().add_knowledge((0, 0), 1), r"fits the number at \(0, 0\)"),
        (lambda: taught().mark_mine((0, 0)), r"\(0, 0\) is known to be safe"),
        (lambda: taught().mark_safe((0, 1)), r"\(0, 1\) is known to be a mine"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises(MineproofError, match=words):
        mistake()
