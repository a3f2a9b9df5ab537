"""What a guess is worth on an imagined layout, by playing the game to its end there.

A win or a loss is a noisy measure, so no guess is lost. One that would hit a mine has the layout
changed under it, and the game is worth the product of its guesses' chances of being safe. On
average that is the chance of winning, and rival guesses still meet nearly the same board.
"""

from mineproof.kernel.buffers import floats, ints, words
from mineproof.kernel.constants import GOLDEN, MASK_64, ONE, SAFE, UNKNOWN, Method
from mineproof.kernel.counting.clues import Clues
from mineproof.kernel.guessing.planner import PlanningPlayer
from mineproof.kernel.guessing.sampler import Sampler

MEMO_BITS = 16
HORIZON = 60  # guesses; a game that needs more counts as lost
ROOMY = 30  # cells; beside an interior this large, other clusters hardly change a cell's risk
SEARCH_STEPS_PER_STEP = 8  # so many of the endgame's steps take as long as one of the counter's


class Playout:
    """The `player` plays on from `position`.

    A memo keeps the player's guess in each position met, and that position's worth on the present
    layout: rival guesses often lead to the same place.
    """

    def __init__(self, position: Clues, player: PlanningPlayer) -> None:
        self.position = position
        self.player = player
        self.counter = self.player.counter
        self.clues = self.player.clues
        self.sampler = Sampler(position, self.counter)
        size = 1 << MEMO_BITS
        self.keys, self.guesses, self.layout_of = words(size), ints(size), ints(size)
        self.risks, self.worths = floats(size), floats(size)
        self.imagined = ints(position.size + 1)
        self.key = self.salt = self.steps = self.deadline = 0
        self.layouts = self.layout = self.imagined_layout = 0  # each one gets a new number

    def start(self, steps: int, seed: int = 0) -> None:
        """Begin afresh, so that the results depend on the position and the seed alone."""
        self.salt = (self.salt + GOLDEN) & MASK_64  # disowns the memo's entries
        self.sampler.generator.reseed(seed)
        self.layouts = self.imagined_layout = self.steps = 0
        self.deadline = self.counter.steps + steps

    def can_afford(self) -> bool:
        """Whether there are steps left. If not, the last worths are void."""
        return self.counter.steps + self.steps <= self.deadline

    def imagine(self) -> bool:
        """Change to another layout. False if the position is too tangled to draw one."""
        self.steps += self.clues.size // 8
        if not self.sampler.draw():
            return False
        self.layouts += 1
        self.imagined_layout = self.layouts
        self.imagined[:] = self.sampler.mined
        return True

    def worth(self, cell: int, risk: float) -> float:
        if not 0 <= cell < self.position.size or self.position.state[cell] != UNKNOWN:
            raise ValueError("that cell is no guess")
        if self.position.first_safe() >= 0:
            raise ValueError("there is a safe cell to open first")
        if not self.imagined_layout:
            raise ValueError("no layout has been imagined")
        self.clues.copy(self.position)
        self.sampler.mined[:] = self.imagined
        self.steps += self.clues.size // 16
        self.key, self.layout = 0, self.imagined_layout
        return self.gamble(cell, risk, HORIZON)

    def gamble(self, cell: int, risk: float, guesses_left: int) -> float:
        sampler, safety, settled = self.sampler, 1.0 - risk, self.clues.settled
        self.counter.frontier.build()
        if self.clues.unknown - self.counter.frontier.cell_count >= ROOMY:
            # If the layout must change, the other clusters stay, which leaves less to luck.
            safety = sampler.keep_others(cell)
        if safety > 0.0 and sampler.mined[cell]:
            self.layouts += 1
            self.layout = self.layouts
            if not sampler.clear(cell):
                self.deadline, safety = -1, 0.0
        self.clues.undo(settled)
        if safety == 0.0 or not guesses_left:
            return 0.0
        return safety * self.play_on(cell, guesses_left - 1)

    def advance(self, cell: int) -> None:
        """Open a safe cell, and then whatever one or two numbers prove."""
        clues = self.clues
        while cell >= 0:
            opened = clues.settled
            clues.settle(cell, SAFE)
            while opened < clues.settled:
                if clues.state[clues.trail[opened]] == SAFE:
                    self.open(clues.trail[opened])
                opened += 1
            cell = self.counter.pairs.easiest()

    def open(self, cell: int) -> None:
        number = self.sampler.number(cell)
        self.clues.show(cell, number)
        self.clues.propagate()
        self.steps += 1
        mixed = (9 * cell + number + ONE) * GOLDEN & MASK_64
        self.key ^= (mixed ^ mixed >> 31) * GOLDEN & MASK_64

    def play_on(self, cell: int, guesses_left: int) -> float:
        """The worth of the game once this safe cell is open."""
        slot = key = 0
        while cell >= 0:
            self.advance(cell)
            if self.clues.mines == self.clues.unknown or not self.can_afford():
                return 1.0
            slot, key = self.key >> (64 - MEMO_BITS), self.key ^ self.salt
            if self.keys[slot] == key:
                break
            self.counter.count()
            cell = self.counter.first_safe()
            if cell < 0:
                self.keys[slot], self.layout_of[slot] = key, 0
                self.choose(slot)
        layout = self.layout
        if self.guesses[slot] < 0 or self.layout_of[slot] == layout:
            return self.worths[slot]
        worth = self.gamble(self.guesses[slot], self.risks[slot], guesses_left)
        if self.keys[slot] == key:
            self.worths[slot], self.layout_of[slot] = worth, layout
        return worth

    def choose(self, slot: int) -> None:
        """Note the player's guess, or else -1 and the exact chance if it could search the rest."""
        player, endings = self.player, self.player.endings
        cell = player.guess()
        if player.method == Method.ENDGAME:
            searched = endings.search_steps - endings.endgame.steps_left
            self.steps += endings.layouts.count + searched // SEARCH_STEPS_PER_STEP
            self.guesses[slot], self.worths[slot] = -1, endings.chance()
        elif player.method == Method.SAFEST:
            self.counter.count()
            self.guesses[slot], self.risks[slot] = cell, self.counter.risk(cell)
        else:
            self.guesses[slot], self.risks[slot] = cell, player.snapshot.risk[cell]
