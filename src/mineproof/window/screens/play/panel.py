"""The panel beside a game. In Solo it stays away until the player asks for help."""

from typing import TYPE_CHECKING

from pygame import Rect

from mineproof.model.move import Status
from mineproof.play.mode import Mode
from mineproof.play.sitting import Sitting
from mineproof.present.overlay import Overlay
from mineproof.present.picture.lettering import BODY
from mineproof.window import controls
from mineproof.window.board.viewport import Viewport
from mineproof.window.chrome import empty_state
from mineproof.window.controls import Look
from mineproof.window.frame import Command, Frame
from mineproof.window.panels import versus
from mineproof.window.panels.reasoning import (
    Reader,
    draw_header,
    draw_marks_key,
    draw_odds_key,
    draw_panel,
    draw_reasoning,
)
from mineproof.window.screens.play.adviser import Adviser
from mineproof.window.screens.play.opponent import Opponent
from mineproof.window.sheets.solvers import solver_command

if TYPE_CHECKING:
    from mineproof.window.app import App

_NEXT_STAGE = ("Tell me why", "Show the move", "Make the move")


class Panel:
    def __init__(self, app: "App", sitting: Sitting, adviser: Adviser, opponent: Opponent) -> None:
        self._app, self._sitting = app, sitting
        self._adviser, self._opponent = adviser, opponent
        self.reader = Reader()
        self.shown = sitting.mode != Mode.SOLO

    @property
    def solver_command(self) -> Command:
        return solver_command(self._app, self._sitting.solver, self._switch)

    def update(self, viewport: Viewport) -> None:
        adviser = self._adviser
        if self._sitting.mode == Mode.SOLO and self.shown != adviser.consulted:
            self.shown = adviser.consulted
            self._app.fade()
        self.reader.read(adviser.explanation or self._opponent.explanation)
        # Advice that was not asked for must not pull the view away from where the player works.
        if adviser.hint_stage or self.reader.selected is not None:
            self.reader.lead(viewport)

    def draw(self, frame: Frame, area: Rect, veiled: bool) -> Overlay | None:
        """Returns what the board should show."""
        adviser, match = self._adviser, self._sitting.versus
        inner = draw_panel(frame, area)
        header = draw_header(frame, inner, self.solver_command)
        if self._sitting.mode == Mode.SOLO:
            close = Command("Put the help away", adviser.dismiss, "close", ("esc",))
            controls.buttons(frame, header, "right", [close], Look.ICON)
        if match:
            versus.draw_scores(frame, inner, match)
            if match.over:
                versus.draw_settlement(frame, inner, match)
        if veiled:
            return None
        if adviser.odds_wanted and self._sitting.game.status == Status.PLAYING:
            draw_odds_key(frame, inner, adviser.odds)
        elif not match:
            draw_marks_key(frame, inner)
        if adviser.hint_stage and adviser.explanation:
            more = Command(_NEXT_STAGE[adviser.hint_stage - 1], adviser.hint)
            controls.button(
                frame, frame.take(inner, "bottom", 42, 8).move(0, -frame.px(6)), more, Look.PRIMARY
            )
        if error := adviser.error or self._opponent.error:
            frame.paragraph(str(error), inner, BODY, frame.theme.danger)
        elif self.reader.why:
            overlay = draw_reasoning(frame, inner, self.reader)
            # A finished board is left clear, but for a step that the player picks.
            over = self._sitting.game.status != Status.PLAYING
            return None if over and overlay is self.reader.why.overlay else overlay
        else:
            self._draw_nothing(frame, inner)
        return None

    def _switch(self, solver: str) -> None:
        self._sitting.solver = solver
        if self._sitting.versus is None and self.shown:
            self._adviser.watch()

    def _draw_nothing(self, frame: Frame, area: Rect) -> None:
        if self._adviser.thinking:
            empty_state(frame, area, "spark", "Thinking…", "You can play on meanwhile.")
        elif self._sitting.game.status != Status.PLAYING:
            empty_state(frame, area, "review", "The game is over", "Review judges every move.")
        elif self._sitting.versus:
            frame.paragraph(versus.RULES, area, BODY, frame.theme.muted)
        else:
            empty_state(frame, area, "hint", "Your move", "Ask for a hint, or let the solver play.")
