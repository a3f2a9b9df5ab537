"""`mineproof menu`"""

from mineproof.cli import options
from mineproof.cli.terminal_options import host_from


def command(
    level: options.Level = None,
    size: options.Size = None,
    mines: options.Mines = None,
    neighbours: options.Neighbours = None,
    first_click: options.FirstClickRule = None,
    win: options.WinRule = None,
    seed: options.Seed = None,
    solver: options.SolverName = None,
    effort: options.Effort = None,
) -> None:
    """Play in the terminal, from a menu, on boards up to 10x10.

    A new game asks for whatever --level, --size and --mines leave open. Beside the commands that
    ? lists, a game takes these secret ones:

    \b
      hint   a good move, and why
      auto   let the solver make a move
      odds   each covered cell's chance of a mine
      undo   take back a move; after a loss, enter it at the menu
      redo   make that move again
      cheat  show the mines
    """
    from mineproof.terminal import menu
    from mineproof.terminal.screen import conversation

    host = host_from(
        menu.MAX_SIDE,
        level=level,
        size=size,
        mines=mines,
        neighbours=neighbours,
        first_click=first_click,
        win=win,
        seed=seed,
        solver=solver,
        effort=effort,
    )
    if host.size:
        menu.check(*host.size)
    with conversation() as screen:
        menu.Menu(screen, host).run()
