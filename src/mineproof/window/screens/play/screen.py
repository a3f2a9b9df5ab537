"""The playing screen."""

from datetime import datetime
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import Event, Rect

from mineproof.model.errors import MineproofError
from mineproof.model.face import Face
from mineproof.model.move import Status
from mineproof.play.autosave import Autosave
from mineproof.play.review import Review, review
from mineproof.play.sitting import Sitting
from mineproof.present.overlay import Overlay
from mineproof.present.picture.lettering import BODY, TITLE
from mineproof.window import controls
from mineproof.window.chrome import Regions, board_words, level_name, top_bar
from mineproof.window.controls import Look
from mineproof.window.frame import Command, Frame, Hotspot, Run
from mineproof.window.panels import versus
from mineproof.window.screens.base import Screen
from mineproof.window.screens.play import status
from mineproof.window.screens.play.adviser import Adviser
from mineproof.window.screens.play.assistance import draw_assistance
from mineproof.window.screens.play.mover import Mover
from mineproof.window.screens.play.opponent import Opponent
from mineproof.window.screens.play.panel import Panel
from mineproof.window.screens.review import ReviewScreen
from mineproof.window.worker import Question

if TYPE_CHECKING:
    from mineproof.window.app import App


class PlayScreen(Screen):
    def __init__(self, app: "App", sitting: Sitting, autosave: Autosave) -> None:
        super().__init__(app)
        self.sitting, self.game = sitting, sitting.game
        self.title = level_name(self.game.rules)
        self._autosave = autosave
        self.mover = Mover(app, sitting)
        self.view = self.mover.view
        self.adviser = Adviser(app, sitting, self.mover)
        self.opponent = Opponent(app, sitting, self.mover)
        self.panel = Panel(app, sitting, self.adviser, self.opponent)
        self._review: Question[Review] = Question(app.worker)
        self._resting = False

    @property
    def over(self) -> bool:
        return self.game.status != Status.PLAYING

    @property
    def veiled(self) -> bool:
        """A stopped clock hides the board, so that a best time is a true one."""
        stopped = self.sitting.paused and not self.over and self.sitting.seconds > 0
        return stopped and (self._resting or not self.game.assisted)

    def handle(self, event: Event) -> None:
        if not self.veiled:
            self.view.handle(event)

    def update(self, now: float) -> None:
        app, sitting = self.app, self.sitting
        # An assisted game goes on beside another window, so that the console can be read.
        away = app.minimised or not (app.focused or self.game.assisted)
        if not (away or app.sheet or self._resting):
            sitting.unpause()
        elif not sitting.paused:
            sitting.pause()
            self._autosave.keep(sitting, now=True)
        try:
            self.mover.update()
            self.opponent.update(now)
            self.adviser.update(now)
        except MineproofError:
            self.adviser.stop()  # or Auto would try the same again, for ever
            raise
        self.panel.update(self.view.viewport)
        if self.over:
            self._review.ask(sitting.revision, review, self.game)

    def rest(self) -> None:
        self._autosave.keep(self.sitting)

    def let_go(self) -> None:
        self.view.let_go()

    def leave(self) -> None:
        self.sitting.pause()
        self._autosave.keep(self.sitting, now=True)

    def draw(self, frame: Frame) -> None:
        regions = Regions.of(frame, self.panel.shown)
        self._draw_bar(frame, regions)
        overlay = self.panel.draw(frame, regions.panel, self.veiled) if self.panel.shown else None
        if self.veiled:
            self._draw_veil(frame, regions.stage)
        else:
            self._draw_board(frame, regions.stage, overlay)
        self._draw_dock(frame, regions.dock)
        for due in (self.adviser.due, self.opponent.due):
            if due is not None:
                frame.again(due - frame.now)

    # What the player can do

    def _reset(self) -> None:
        sitting = self.sitting
        self.app.begin(self.game.next_game(), sitting.mode, sitting.solver)

    def _go_back(self, rewind: Run) -> None:
        rewind()
        self._resting = False
        self.adviser.stop()
        self.opponent.explanation = None
        self.view.ripple.clear()

    def _toggle_pause(self) -> None:
        self._resting = not self._resting and self.sitting.clock.running

    def _save(self) -> None:
        name = f"{self.title.lower()}-{datetime.now():%Y-%m-%d-%H%M}.json"
        self.app.files.write("Save the game", name, self.sitting.save)

    def _open_review(self) -> None:
        self.app.show(ReviewScreen(self.app, self.game, back=self))

    # Drawing

    def _draw_bar(self, frame: Frame, regions: Regions) -> None:
        app, sitting = self.app, self.sitting
        middle = frame.centred(regions.bar, status.WIDTH, 44).move_to(centerx=regions.stage.centerx)
        running = sitting.clock.running or self._resting
        tools = [
            Command("Pause", self._toggle_pause, "pause", ("p",), running, active=self._resting),
            app.files.open_command,
            Command("Save", self._save, "save", ("ctrl+s",)),
        ]
        heading = f"{self.title} · {sitting.mode.title()}", board_words(self.game.rules)
        top_bar(
            frame, regions.bar, app, heading, app.go_home, tools, until=middle.left + frame.px(20)
        )
        tense = self.view.mouse.holding is not None
        status.draw_status(frame, middle, sitting, tense, self._reset, app.go_home)
        frame.bind(app.files.paste, "ctrl+v")
        frame.bind(self.panel.solver_command.run, "s")

    def _draw_board(self, frame: Frame, area: Rect, overlay: Overlay | None) -> None:
        if start := self.mover.dealing:
            overlay = Overlay(moves=frozenset([start]))
        live = not (self.over or self.sitting.machines_turn)
        odds, axes = self.adviser.odds, self.panel.shown or self.game.status == Status.LOST
        faces = _faces(self.sitting, self.sitting.revision)
        painter = self.view.draw(
            frame, area, faces, odds=odds, overlay=overlay, axes=axes, live=live
        )
        if self.sitting.versus:
            versus.draw_owners(painter, self.sitting.versus)

    def _draw_veil(self, frame: Frame, area: Rect) -> None:
        covered = bytes([Face.HIDDEN]) * len(self.view.grid)
        painter = self.view.draw(frame, area, covered, axes=False, live=False)
        frame.bind(self._toggle_pause, "space", "enter", "f")
        if self.app.sheet is None:
            card = frame.centred(painter.geometry.frame, 240, 96)
            frame.card(card, 16)
            frame.text("Paused", TITLE, midbottom=card.center)
            under = card.centerx, card.centery + frame.px(6)
            frame.text("Click or press P to go on", BODY, frame.theme.muted, midtop=under)
            frame.offer(Hotspot(area, self._toggle_pause))

    def _draw_dock(self, frame: Frame, dock: Rect) -> None:
        sitting, dealt = self.sitting, self.game.layout is not None
        undo, redo, retry = (
            partial(self._go_back, way) for way in (sitting.undo, sitting.redo, sitting.retry)
        )
        history = [
            Command("Undo", undo, "undo", ("ctrl+z", "u"), sitting.can_undo),
            Command("Redo", redo, "redo", ("ctrl+y", "ctrl+shift+z"), sitting.can_redo),
        ]
        controls.buttons(frame, dock, "left", history, Look.ICON)
        again = [
            Command("Retry", retry, "retry", ("ctrl+r",), dealt, tip="Retry this board"),
            Command("Reset", self._reset, "shuffle", ("f2", "ctrl+n"), tip="A new board"),
        ]
        controls.buttons(frame, dock, "left", again, Look.PLAIN if self.over else Look.QUIET)
        if self.over:
            look_back = Command("Review", self._open_review, "review", ("v",))
            controls.buttons(frame, dock, "right", [look_back], Look.PRIMARY)
            status.draw_result(frame, frame.inset(dock, 6, 0), sitting, self._review.answer)
            return
        draw_assistance(frame, dock, self.adviser, self.app.settings)
        if self.mover.dealing:
            words = "Dealing, with no guesses…"
            frame.text(words, BODY, frame.theme.accent, dock.w, center=dock.center)


@lru_cache(maxsize=1)
def _faces(sitting: Sitting, _revision: int) -> bytes:
    """Once for each revision, for a finished game has to visit every mine."""
    return sitting.game.faces
