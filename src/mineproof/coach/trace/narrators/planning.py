"""`planner`: the count, as for `dp`, and then the guesses that it weighs."""

from mineproof.coach.trace.diagrams import GuessScore, GuessTable
from mineproof.coach.trace.log import EventKind, TraceLog
from mineproof.coach.trace.narrators.base import lettered, namer
from mineproof.coach.trace.narrators.sweep import SweepNarrator
from mineproof.kernel.constants import ROWS, Method
from mineproof.kernel.guessing.planner import PlanningPlayer
from mineproof.model.decision import Decision
from mineproof.model.grid import Cell
from mineproof.model.position import is_sure
from mineproof.model.steps.base import percent
from mineproof.model.steps.counting import layouts
from mineproof.model.steps.guessing import Candidate, Candidates

SHOWN = 10  # guesses, unless more were looked ahead from
COLUMNS = ["At a glance", "1 move ahead", "Further", "Further still"]  # one for each round
SEARCH_STEPS = 300_000  # for the exact chance of each guess that the endgame search passed over


class PlanNarrator(SweepNarrator):
    idea = (
        "planner counts as dp does. If that proves no cell safe, it weighs the guesses: not only "
        "by their risk, but by what each would show and where that would lead."
    )
    counters = ("clusters", "states", "guesses ranked", "looks ahead")

    def __init__(self, log: TraceLog) -> None:
        super().__init__(log)
        self._rounds: list[dict[Cell, float]] = []
        self._table = GuessTable({}, {}, ())

    def plans(self, player: PlanningPlayer, choice: int) -> None:
        if player.method == Method.LOOKAHEAD:
            rounds = player.rounds
            for held in range(rounds.held):
                places = range(held * ROWS, held * ROWS + rounds.entrants[held])
                self._rounds.append(
                    {self.board[rounds.ranked[k]]: rounds.shares[k] for k in places}
                )
        elif player.method in (Method.ENDGAME, Method.SEALED) and is_sure(self.position):
            self._search(player, choice)

    def look_back(self, decision: Decision) -> None:
        if self._rounds:
            steps = [step for step in decision.steps if isinstance(step, Candidates)]
            self._rank({each.cell: each for step in steps for each in step.candidates})

    def ending(self, decision: Decision) -> tuple[EventKind, str]:
        kind, words = super().ending(decision)
        if decision.certain:
            return kind, f"{words} With a proved move to make, there is no guess to weigh."
        return kind, decision.steps[-1].say(namer(self._table.labels))

    def _begin(self, cells: list[Cell], columns: list[str]) -> GuessTable:
        grid = self.position.rules.grid
        risks = {cell: self.odds[grid.index(cell)] for cell in cells}
        self._table = GuessTable(lettered(cells), risks, columns)
        return self._table

    def _weigh_guess(self, score: GuessScore, words: str) -> None:
        table = self._table
        table.scores.append(score)
        parts = {"diagram": table, "at": len(table.scores), "focus": len(table.scores) - 1}
        self.log.add(EventKind.WEIGH, words, cells=(score.cell,), **parts)

    def _rank(self, outlooks: dict[Cell, Candidate]) -> None:
        log, (glance, *later) = self.log, self._rounds
        cells = list(glance)[: max([SHOWN, *map(len, later)])]
        table = self._begin(cells, COLUMNS[: len(self._rounds)])
        table.scores += [GuessScore(cell, 0, glance[cell]) for cell in cells]
        log.counts["guesses ranked"] = len(glance)
        log.chapter("Rank the guesses at a glance")
        words = (
            f"No cell is safe. At a glance it ranks {len(glance)} of the safer ones, by their risk "
            "and their surroundings. Each score is a share of the best."
        )
        words += (
            "" if later else " Nothing comes near the first, so there is no need to look ahead."
        )
        log.add(EventKind.WEIGH, words, diagram=table, at=len(table.scores))
        for held, (before, scores) in enumerate(zip(self._rounds, later, strict=False), 1):
            log.chapter(f"Look {COLUMNS[held].lower()} from the best {len(scores)}")
            for cell in filter(scores.__contains__, before):
                log.counts["looks ahead"] += 1
                words = _look(table.labels[cell], held, outlooks.get(cell))
                words += f" It scores {percent(scores[cell])} of the best."
                self._weigh_guess(GuessScore(cell, held, scores[cell]), words)

    def _search(self, player: PlanningPlayer, choice: int) -> None:
        log, listed, odds = self.log, player.endings.layouts, self.odds
        guesses = [index for index in listed.cells[: listed.cell_count] if 0 < odds[index] < 1]
        guesses = sorted(
            {*sorted(guesses, key=odds.__getitem__)[:SHOWN], choice}, key=odds.__getitem__
        )
        wins = {index: player.endings.endgame.wins_after(index, SEARCH_STEPS) for index in guesses}
        wins[choice] = player.endings.endgame.won
        wins = {index: won for index, won in wins.items() if won >= 0}
        whole = player.method == Method.ENDGAME
        table = self._begin(
            [self.board[index] for index in wins], ["Wins" if whole else "Clears it"]
        )
        log.chapter("Search the endgame" if whole else "Search a sealed region")
        fits = "The board has only" if whole else "Nothing outside can settle this region. It has"
        words = f"No cell is safe. {fits} {layouts(listed.count)}, so all play can be searched."
        log.add(EventKind.NOTE, words, diagram=table)
        for index, won in wins.items():
            cell = self.board[index]
            log.counts["guesses ranked"] += 1
            words = (
                f"Opening {table.labels[cell]} first, at a risk of {percent(odds[index])}, perfect "
                f"play {'wins' if whole else 'clears'} {won:,} of the {listed.count:,} layouts."
            )
            self._weigh_guess(GuessScore(cell, 0, won / listed.count), words)


def _look(label: str, held: int, outlook: Candidate | None) -> str:
    if held > 1:
        lines = "likely" if held == 2 else "less likely"
        return f"Follow the {lines} lines of play after {label}, until they open up."
    words = f"Suppose each number that {label} could show, and count again."
    if outlook:
        words += f" It proves another cell safe {percent(outlook.progress)} of the time."
    return words
