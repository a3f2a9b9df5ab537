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
    with conversation() as screen:
        if (rules := game.rules if game else rules) is None:
            return letters.play(screen, host)
        host.switches, size = rules, (rules.width, rules.height)
        if letters.fits(*size) or menu.fits(*size):
            sitting = host.resume(game) if game else host.begin(*size, rules.mines)
            if letters.fits(*size):
                return letters.play(screen, host, sitting)
            return menu.Menu(screen, host).run(sitting)
        why = (
            f"a terminal game cannot show a {rules.width}x{rules.height} board: "
            "only squares up to 24x24, and any shape up to 10x10"
        )
        if game:
            raise RulesError(why)
        screen.say(f"Sorry: {why}.")
        return letters.play(screen, host)
