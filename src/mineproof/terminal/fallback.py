"""What `mineproof` plays when it cannot open a window."""

from mineproof.game.game import Game
from mineproof.model.errors import RulesError
from mineproof.model.rules import Rules
from mineproof.terminal import letters, menu
from mineproof.terminal.host import Host
from mineproof.terminal.screen import conversation


def play_without_display(
    game: Game | None = None,
    *,
    rules: Rules | None = None,
    seed: int | None = None,
    solver: str | None = None,
    effort: str | None = None,
) -> None:
    """Carry on `game`, or start one of `rules`, in whichever terminal game can show the board."""
    host = Host(seed=seed, solver=solver, effort=effort)
    rules = game.rules if game else rules
    sitting, refusal = None, None
    if rules is not None:
        host.switches, size = rules, (rules.width, rules.height)
        if letters.fits(*size) or menu.fits(*size):
            sitting = host.resume(game) if game else host.begin(*size, rules.mines)
        else:
            refusal = (
                f"a terminal game cannot show a {rules.width}x{rules.height} board: "
                "only squares up to 24x24, and any shape up to 10x10"
            )
    if game and refusal:
        raise RulesError(refusal)
    with conversation() as screen:
        if refusal:
            screen.say(f"Sorry: {refusal}.")
        if sitting and not letters.fits(*size):
            menu.Menu(screen, host).run(sitting)
        else:
            letters.play(screen, host, sitting)
