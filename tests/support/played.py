"""Games played at random, with every kind of move, and small boards drawn as text."""

from hypothesis import strategies as st

from mineproof import Decision, Game, Rules
from support.brute import cells_of


def drawn(*rows, start=None, **switches):
    """A game on the board whose mines are the `*`s, with the first click made if it is given."""
    mines = [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "*"]
    game = Game.from_layout(Rules(len(rows[0]), len(rows), len(mines), **switches), mines, start)
    if start:
        game.reveal(start)
    return game


def random_move(game, random, player=None):
    """One move, by `player` if given. It peeks, so that games last, but it still errs at times."""
    player, mines = player or game, game.layout or frozenset()
    kind = random.choice(["reveal"] * 3 + ["flag", "flag", "chord", "chord", "question", "solver"])
    cells = cells_of(game.rules)
    if kind == "chord":
        cells = [cell for cell in cells if cell not in game.position.hidden] or cells
    elif random.random() < 0.85:
        wanted = kind == "flag"
        cells = [c for c in sorted(game.position.hidden) if (c in mines) == wanted] or cells
    cell = random.choice(cells)
    if kind == "solver":
        return player.apply(Decision(random.choice(["reveal", "flag"]), cell))
    return getattr(player, kind)(cell)


@st.composite
def games(draw, side=4, neighbours=(4, 8), most_mines=4):
    """A game that has been dealt, and may be won, lost or unfinished."""
    random = draw(st.randoms(use_true_random=True))
    width, height = random.randint(2, side), random.randint(2, side)
    mines = random.randint(1, min(most_mines, width * height - 1))
    switches = [neighbours, ["safe", "opening"], ["clear", "clear", "flag"]]
    game = Game(Rules(width, height, mines, *map(random.choice, switches)), random.getrandbits(32))
    moves = random.randint(1, 3 * width * height)
    while game.status == "playing" and (moves > 0 or game.layout is None):
        game.elapsed = round(game.elapsed + random.random(), 3)
        random_move(game, random)
        moves -= 1
    return game
