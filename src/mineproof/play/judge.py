"""Judging moves by what the player could have known when making them."""

from collections.abc import Iterable, Iterator
from functools import partial

from mineproof.game.game import Game
from mineproof.model.face import Face
from mineproof.model.grid import Cell
from mineproof.model.move import Action, Move, Status
from mineproof.play.judgement import Grade, Judged, Verdict
from mineproof.play.replaying import game_at
from mineproof.solvers.analysis import Analysis, analyse

# Equal risks can differ in their last bits, having been summed in different orders.
SAME_RISK = 1e-9


def judge(game: Game, start: int = 0) -> Iterator[Judged]:
    """The moves of the log from `start` on, judged."""
    onlooker = _Onlooker(game_at(game, start))
    for index, move in enumerate(game.moves[start:], start):
        yield onlooker.watch(index, move)


def verdict(game: Game) -> Verdict:
    if game.status != Status.LOST:
        return Verdict.WON if game.status == Status.WON else Verdict.UNFINISHED
    return Verdict(next(judge(game, len(game.moves) - 1)).grade)


class _Onlooker:
    """Follows a game. What is once proved stays proved, so most moves need no new count."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._mines = game.layout or frozenset()
        self._begun = min(game.faces) < Face.HIDDEN
        self._safe: set[Cell] = set()
        self._mined: set[Cell] = set()
        self._analysis: Analysis | None = None

    def watch(self, index: int, move: Move) -> Judged:
        if move.action in (Action.REVEAL, Action.CHORD):
            judged = self._opening(index, move)
        else:
            judged = self._marking(index, move)
        if self._game.play(move).opened:
            self._begun, self._analysis = True, None
        return judged

    def _marking(self, index: int, move: Move) -> Judged:
        judged = partial(Judged, index, move, cell=move.cell)
        if move.action != Action.FLAG or not self._begun:
            return judged(Grade.MARK)
        exact = move.cell in self._mined or move.cell in self._safe or self._count().exact
        if move.cell in self._mined:
            return judged(Grade.PROVED, risk=1.0)
        if move.cell in self._safe:
            return judged(Grade.MARK, risk=0.0)
        return judged(Grade.MARK, risk=self._risk(move.cell), exact=exact)

    def _opening(self, index: int, move: Move) -> Judged:
        if not self._begun and move.cell == self._game.start:
            return Judged(index, move, Grade.FIRST_CLICK, move.cell, 0.0)
        targets = self._targets(move)
        if not self._safe.issuperset(targets):
            self._count()
        if unproved := [cell for cell in targets if cell not in self._safe]:
            worst = max(unproved, key=lambda c: (c in self._mined, c in self._mines, self._risk(c)))
            return self._gamble(index, move, worst)
        return Judged(index, move, Grade.PROVED, move.cell, 0.0)

    def _gamble(self, index: int, move: Move, cell: Cell) -> Judged:
        analysis, risk = self._count(), self._risk(cell)
        judged = partial(
            Judged, index, move, cell=cell, risk=risk, hit=cell in self._mines, exact=analysis.exact
        )
        self._safe = {safe for safe in self._safe if self._game.face(safe) >= Face.HIDDEN}
        blunder = Grade.BLUNDER if cell in self._mined else None
        if self._safe:
            return judged(blunder or Grade.NEEDLESS_GUESS, safe_cell=_nearest(self._safe, cell))
        risks = {hidden: self._risk(hidden) for hidden in analysis.position.hidden}
        least = min(risks.values())
        best = _nearest([c for c in risks if risks[c] <= least + SAME_RISK], cell)
        return judged(blunder or Grade.FORCED_GUESS, best_cell=best, best_risk=risks[best])

    def _targets(self, move: Move) -> list[Cell]:
        if move.action == Action.REVEAL:
            return [move.cell]
        around = self._game.rules.grid.neighbours(move.cell)
        return [cell for cell in around if self._game.face(cell) == Face.HIDDEN]

    def _risk(self, cell: Cell) -> float:
        return 1.0 if cell in self._mined else self._count().probability(cell)

    def _count(self) -> Analysis:
        if self._analysis is None:
            self._analysis = analyse(self._game.position)
            self._safe |= self._analysis.safe
            self._mined |= self._analysis.mined
        return self._analysis


def _nearest(cells: Iterable[Cell], to: Cell) -> Cell:
    return min(cells, key=lambda c: ((c[0] - to[0]) ** 2 + (c[1] - to[1]) ** 2, c[1], c[0]))
