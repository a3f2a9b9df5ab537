"""`knowledge`: a base of sentences, each saying how many of some cells are mines.

- If the count is 0, the cells are safe. If it is the number of cells, they are mines.
- If one sentence's cells are among another's, the difference is a sentence too.

Each sentence is kept once, and is compared only with those that share a cell with it.
"""

from collections import defaultdict, deque

from mineproof.model.decision import Decision
from mineproof.model.grid import Cell, Grid
from mineproof.model.position import Position
from mineproof.model.rules import LEVELS, Rules
from mineproof.model.steps.base import in_order
from mineproof.model.steps.sentences import KnowledgeBase, Learnt, Narrowed, Sentence, Subset, Told
from mineproof.solvers.choice import draw
from mineproof.solvers.findings import Findings
from mineproof.solvers.frontier import Frontier
from mineproof.solvers.teaching import TeachingSolver


class Knowledge(TeachingSolver):
    """Give it a whole position with `decide`, or one number at a time with `add_knowledge`.

    `decide` starts the knowledge base afresh, on that position's board.
    """

    def __init__(self, seed: int = 0, rules: Rules = LEVELS["cross"]) -> None:
        super().__init__(seed)
        self._start(rules.grid, set(rules.grid.cells), Findings())

    def decide(self, position: Position) -> Decision:
        frontier = Frontier(position)
        self._start(position.rules.grid, set(position.hidden), frontier.found)
        # Full numbers go first: they rest on nothing, which keeps the reasoning short.
        for cell in [*frontier.full(), *frontier.numbers]:
            if clue := frontier.open_clue(cell):
                self._learn(Told.of(clue))
        self._infer()
        base = KnowledgeBase.of(self.sentences)
        return self.conclude(frontier, [base] if base.sentences else [])

    def add_knowledge(self, cell: Cell, count: int) -> None:
        """Learn that a cell is open and touches `count` mines, and all that follows from that."""
        neighbours = frozenset(self.hidden.intersection(self.grid.neighbours(cell)))
        self.mark_safe(cell)
        self.hidden.discard(cell)
        self._learn(Told.of(self.found.read(cell, count, neighbours)))
        self._infer()

    def mark_safe(self, cell: Cell) -> None:
        """Learn that a cell is safe, and all that follows from that."""
        self._mark(cell, self.found.safe, opposite=self.found.mined)

    def mark_mine(self, cell: Cell) -> None:
        """Learn that a cell is a mine, and all that follows from that."""
        self._mark(cell, self.found.mined, opposite=self.found.safe)

    def make_safe_move(self) -> Cell | None:
        """A hidden cell that is known to be safe, if there is one."""
        return next(iter(in_order(self.hidden & self.found.safe)), None)

    def make_random_move(self) -> Cell | None:
        """A hidden cell that is not known to be a mine, if there is one."""
        choices = self.hidden - self.found.mined
        return draw(choices, self.random) if choices else None

    def _start(self, grid: Grid, hidden: set[Cell], found: Findings) -> None:
        self.grid, self.hidden, self.found = grid, hidden, found
        self.sentences: dict[Sentence, Learnt] = {}  # Each with the step that gave it.
        self._about: defaultdict[Cell, list[Sentence]] = defaultdict(list)
        self._to_learn: deque[Learnt] = deque()
        self._to_compare: deque[Sentence] = deque()

    def _mark(self, cell: Cell, known: set[Cell], opposite: set[Cell]) -> None:
        self.grid.index(cell)
        if cell in opposite:
            raise self.found.contradiction([], [cell])
        known.add(cell)
        self._reconsider(cell)
        self._infer()

    def _infer(self) -> None:
        """Run to the fixed point, comparing sentences only when nothing simpler is left to do."""
        while self._to_learn or self._to_compare:
            if self._to_learn:
                self._learn(self._to_learn.popleft())
            elif (sentence := self._to_compare.popleft()) in self.sentences:
                self._compare(sentence)

    def _learn(self, step: Learnt) -> None:
        """Act on a sentence that settles its cells, and keep one that does not."""
        step = Narrowed.of(step, self.found.safe, self.found.mined)
        sentence = step.sentence
        if not 0 <= sentence.count <= len(sentence.cells):
            raise self.found.contradiction(step.clues, step.given_safe + step.given_mined)
        if sentence.known_safes() or sentence.known_mines():
            self.found.add(step)
            for cell in step.cells:
                self._reconsider(cell)
        elif sentence.cells and sentence not in self.sentences:
            self.sentences[sentence] = step
            self._to_compare.append(sentence)
            for cell in step.cells:
                self._about[cell].append(sentence)

    def _reconsider(self, cell: Cell) -> None:
        """Take out each sentence about a cell that is now known, to be learnt again without it."""
        for sentence in self._about.pop(cell, []):
            if sentence in self.sentences:
                self._to_learn.append(self.sentences.pop(sentence))

    def _compare(self, sentence: Sentence) -> None:
        """Subset inference, between this sentence and each that shares a cell with it."""
        known = self.sentences
        others = (other for cell in known[sentence].cells for other in self._about[cell])
        for other in dict.fromkeys(others):
            if other in known and other != sentence:
                part, whole = (
                    (sentence, other) if sentence.cells < other.cells else (other, sentence)
                )
                if part.cells <= whole.cells and whole.minus(part) not in known:
                    self._to_learn.append(Subset.of(known[part], known[whole]))
