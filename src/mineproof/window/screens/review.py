"""A game gone through move by move: what each was worth, and what could have been known."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Event, Rect

from mineproof.formats import rawvf
from mineproof.game.game import Game
from mineproof.game.storage import write_file
from mineproof.model.move import Status
from mineproof.model.steps.base import counted
from mineproof.play.judgement import Judged, tally
from mineproof.play.replaying import game_at
from mineproof.play.review import Review, review
from mineproof.play.sitting import Sitting
from mineproof.present.explanation import Explanation, lit
from mineproof.present.overlay import Overlay
from mineproof.present.picture.headline import draw_facts, tone_colour
from mineproof.present.picture.lettering import SMALL, TITLE
from mineproof.solvers.analysis import Analysis
from mineproof.window import controls, tasks
from mineproof.window.board.view import BoardView
from mineproof.window.chrome import Regions, board_words, clock_words, empty_state, top_bar
from mineproof.window.controls import Look
from mineproof.window.frame import Command, Frame
from mineproof.window.panels.reasoning import (
    Reader,
    draw_marks_key,
    draw_odds_key,
    draw_panel,
    draw_reasoning,
    draw_rule,
)
from mineproof.window.panels.timeline import MARKS, draw_timeline
from mineproof.window.screens.base import Screen
from mineproof.window.screens.puzzle import PuzzleScreen
from mineproof.window.worker import Question

if TYPE_CHECKING:
    from mineproof.window.app import App


class ReviewScreen(Screen):
    """`place` counts the moves made on the board. The move under review is the next one."""

    title = "Review"

    def __init__(
        self,
        app: "App",
        game: Game,
        clicks: int | None = None,
        who: str = "",
        back: Screen | None = None,
    ) -> None:
        super().__init__(app)
        self._game, self._clicks, self._who, self._back = game, clicks, who, back
        self.place = self._length = len(game.moves)
        self.board = game_at(game, self.place)
        self.view = BoardView(game.rules.grid)
        self.reader = Reader()
        self.odds_wanted = False
        self._review: Question[Review] = Question(app.worker)
        self._proof: Question[Explanation] = Question(app.worker)
        self._odds: Question[Analysis] = Question(app.worker)
        self._opened = False
        self._explained: object = None

    @property
    def review(self) -> Review | None:
        return self._review.answer

    @property
    def judged(self) -> Judged | None:
        return self.review.moves[self.place] if self.review and self.place < self._length else None

    def seek(self, place: int) -> None:
        place = max(0, min(self._length, place))
        for _ in range(place, self.place):
            self.board.undo()
        for _ in range(self.place, place):
            self.board.redo()
        self.place = place

    def handle(self, event: Event) -> None:
        self.view.handle(event)

    def update(self, now: float) -> None:
        self._review.ask(self, lambda: partial(review, self._game, self._clicks))
        if self.review is None:
            return
        if not self._opened:  # a lost game opens on the move that lost it
            self._opened = True
            self.seek(self._length - any(judged.hit for judged in self.review.moves[-1:]))
        position, judged = self.board.position, self.judged
        if judged and self.odds_wanted:
            self._odds.ask(self.place, lambda: partial(tasks.odds, position))
        else:
            self._odds.drop()
        if judged:
            proof = partial(tasks.proof, self.review, judged)
            self._proof.ask(self.place, lambda: proof)
        if self._explained != (self.place, self._proof.answer):
            self._explained = self.place, self._proof.answer
            self.reader.read(
                _of_move(judged, self._proof.answer) if judged else _of_end(self.review)
            )
        self.reader.lead(self.view.viewport)

    def draw(self, frame: Frame) -> None:
        app, regions = self.app, Regions.of(frame, panel=True)
        flip = partial(setattr, self, "odds_wanted", not self.odds_wanted)
        tools = [
            Command("Odds", flip, "odds", ("o",), active=self.odds_wanted),
            Command("Export as RAWVF", self._export, "export", ("ctrl+e",)),
            app.files.open_command,
        ]
        heading = " · ".join(filter(None, ["Review", self._who])), board_words(self._game.rules)
        back = partial(app.show, self._back) if self._back else app.go_home
        top_bar(frame, regions.bar, app, heading, back, tools)
        inner, overlay = draw_panel(frame, regions.panel), None
        if self.review:
            _draw_summary(frame, inner, self.review)
            if self.odds_wanted:
                draw_odds_key(frame, inner, self._odds.answer)
            else:
                draw_marks_key(frame, inner)
            overlay = draw_reasoning(frame, inner, self.reader)
            self._draw_dock(frame, regions.dock, self.review)
        else:
            empty_state(frame, inner, "review", "Judging the moves…", str(self._review.error or ""))
        self.view.draw(
            frame, regions.stage, self.board.faces, odds=self._odds.answer, overlay=overlay
        )

    def _play_on(self, review: Review) -> None:
        sitting = Sitting(review.game_at(self.place))
        sitting.solver = self.app.solver
        self.app.play_aside(sitting)

    def _set_puzzle(self, review: Review) -> None:
        """Start from this mistake or the next, and go round them all."""
        mistakes = sorted(review.mistakes, key=lambda judged: judged.index < self.place)
        self.app.show(PuzzleScreen(self.app, review, mistakes, back=self))

    def _export(self) -> None:
        write = partial(write_file, data=rawvf.write(self._game))
        self.app.files.write("Export as RAWVF", "game.rawvf", write)

    def _draw_dock(self, frame: Frame, dock: Rect, review: Review) -> None:
        place, marked = self.place, [each.index for each in review.moves if MARKS[each.grade].icon]
        before = max((index for index in marked if index < place), default=0)
        after = min((index for index in marked if index > place), default=self._length)
        moving = [
            Command(
                label, partial(self.seek, to), icon, (key,), 0 <= to <= self._length and to != place
            )
            for label, icon, key, to in [
                ("Previous guess or mistake", "first", "shift+left", before),
                ("Previous move", "left", "left", place - 1),
                ("Next move", "right", "right", place + 1),
                ("Next guess or mistake", "last", "shift+right", after),
            ]
        ]
        frame.bind(partial(self.seek, 0), "home", "left")
        frame.bind(partial(self.seek, self._length), "end", "right")
        controls.buttons(frame, dock, "left", moving, Look.ICON)
        unfinished = self.board.status == Status.PLAYING
        play = Command("Play from here", partial(self._play_on, review), "play", ("p",), unfinished)
        puzzle = Command(
            "Try as a puzzle",
            partial(self._set_puzzle, review),
            "hint",
            ("t",),
            bool(review.mistakes),
            tip="Try each mistake again",
        )
        controls.buttons(frame, dock, "right", [puzzle], Look.PRIMARY)
        controls.buttons(frame, dock, "right", [play])
        draw_timeline(frame, frame.inset(dock, 8, 4), review.moves, place, self.seek)


def _draw_summary(frame: Frame, area: Rect, review: Review) -> None:
    figures, title = review.figures, frame.take(area, "top", 36, 6)
    frame.text(review.headline, TITLE, midleft=title.midleft)
    frame.text(clock_words(figures.seconds), SMALL, frame.theme.muted, midright=title.midright)
    solved = "" if figures.solved == figures.bbbv else f"{figures.solved}/"
    facts = [
        (f"{solved}{figures.bbbv}", "3BV"),
        ("\u2013" if figures.speed is None else f"{figures.speed:.2f}", "3BV/s"),
        (
            "\u2013" if figures.efficiency is None else f"{100 * figures.efficiency:.0f} %",
            "efficiency",
        ),
    ]
    draw_facts(frame, frame.take(area, "top", 54, 8), facts)
    for grade, (_, tone, icon) in MARKS.items():
        if icon and (count := review.count(grade)):
            row = frame.take(area, "top", 22)
            frame.icon(
                icon,
                14,
                tone_colour(frame.theme, tone),
                center=frame.take(row, "left", 16, 6).center,
            )
            frame.text(tally(count, grade), SMALL, frame.theme.muted, midleft=row.midleft)
    frame.take(area, "top", 8)
    draw_rule(frame, frame.take(area, "top", 1, 12))


def _of_move(judged: Judged, proof: Explanation | None) -> Explanation:
    name, tone, _ = MARKS[judged.grade]
    why = replace(
        proof or Explanation(""),
        headline=f"Move {judged.index + 1:,}",
        verdict=name,
        tone=tone,
        detail=str(judged),
    )
    safe, best = (
        frozenset([cell] if cell else []) for cell in (judged.safe_cell, judged.best_cell)
    )
    return lit(
        why, Overlay(moves=frozenset([judged.move.cell, judged.cell]), safe=safe, cells=best)
    )


def _of_end(review: Review) -> Explanation:
    return Explanation("The end", counted(len(review.moves), "move"), detail=review.summary)
