"""The rules of the game once more, in sets and recursion, to hold the engine against."""

from dataclasses import dataclass, field, replace

from support.brute import cells_of, touching


@dataclass(frozen=True)
class PlainGame:
    """A game on a known layout. Each move returns a new game, so an undo is just the old one."""

    rules: object
    mines: frozenset
    opened: frozenset = frozenset()
    marks: dict = field(default_factory=dict)
    hit: frozenset = frozenset()

    @property
    def flags(self):
        return {cell for cell, mark in self.marks.items() if mark == "flag"}

    @property
    def status(self):
        if self.hit:
            return "lost"
        if self.rules.win == "flag":
            return "won" if self.flags == self.mines else "playing"
        return "won" if self.opened | self.mines == set(cells_of(self.rules)) else "playing"

    def number(self, cell):
        return len(touching(self.rules, cell) & self.mines)

    def reveal(self, cell):
        if cell in self.opened or cell in self.marks:
            return self
        if cell in self.mines:
            return replace(self, hit=self.hit | {cell})
        game = replace(self, opened=self.opened | {cell})
        return game.reveal_around(cell) if self.number(cell) == 0 else game

    def reveal_around(self, cell):
        game = self
        for near in touching(self.rules, cell):
            game = game.reveal(near)
        return game

    def chord(self, cell):
        flagged = len(touching(self.rules, cell) & self.flags)
        ready = cell in self.opened and flagged == self.number(cell)
        return self.reveal_around(cell) if ready else self

    def mark(self, cell, mark):
        marks = {each: old for each, old in self.marks.items() if each != cell}
        game = replace(self, marks=marks | ({cell: mark} if mark else {}))
        too_many = self.rules.win == "flag" and len(game.flags) > len(self.mines)
        return self if cell in self.opened or too_many else game

    def flag(self, cell):
        return self.mark(cell, None if cell in self.flags else "flag")

    def question(self, cell):
        return self.mark(cell, None if self.marks.get(cell) == "question" else "question")

    def solver_reveal(self, cell):
        return self.mark(cell, None).reveal(cell)

    def solver_flag(self, cell):
        return self.mark(cell, "flag")

    def shows(self, cell):
        """A number, or the name of a `Face`."""
        if cell in self.opened:
            return self.number(cell)
        if cell in self.hit:
            return "hit"
        if self.status == "won" and cell in self.mines:
            return "flag"
        if self.status == "lost" and (cell in self.mines) != (cell in self.flags):
            return "mine" if cell in self.mines else "wrong_flag"
        return self.marks.get(cell, "hidden")


def pcg32(seed, stream):
    """The reference generator's outputs, without end."""
    step = 2 * stream + 1
    state = ((step + seed) * 6364136223846793005 + step) % 2**64
    while True:
        bits = f"{(state >> 18 ^ state) >> 27:064b}"[-32:]
        turn = state >> 59
        yield int(bits[32 - turn :] + bits[: 32 - turn], 2)
        state = (state * 6364136223846793005 + step) % 2**64


def order_of(rules, seed):
    """The order of the cells that a seed stands for: a whole shuffle, with unbiased draws."""
    cells, draws = cells_of(rules), pcg32(seed, 54)
    for place in range(len(cells)):
        left = len(cells) - place
        fair = next(draw for draw in draws if draw * left % 2**32 >= 2**32 % left)
        pick = place + fair * left // 2**32
        cells[place], cells[pick] = cells[pick], cells[place]
    return cells
