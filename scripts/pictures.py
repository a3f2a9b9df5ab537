"""Make the README's picture and animation by running the window with no display."""

import os
import tempfile
import time
from contextlib import closing, redirect_stdout
from io import StringIO
from pathlib import Path

import pygame
from PIL import Image

from mineproof import Game, Rules, analyse, solver
from mineproof.play.hints import hint
from mineproof.play.mode import Mode
from mineproof.window.app import App
from mineproof.window.display import Display
from mineproof.window.worker import Worker

IMAGES = Path(__file__).parents[1] / "docs" / "images"


class DenseDisplay(Display):
    scale = 2


class Studio:
    """The window, on a clock that moves only from one photograph to the next."""

    def __init__(self, display, worker):
        self.now = 0.0
        self.app = App(display, worker, lambda: self.now)
        self.app.record = lambda game: None
        self.frames = []

    def begin(self, game, solver_name):
        self.app.begin(game, Mode.ASSISTED, solver_name)
        self.now += 1
        return self.app.screen

    def shoot(self, seconds):
        """Take a frame that lasts this long."""
        app, sitting = self.app, self.app.screen.sitting
        elapsed = sitting.game.elapsed
        while app.refresh() or app.worker.busy:
            time.sleep(0.005)
        sitting.clock.stop_at(elapsed)
        app.refresh()
        surface = app.display.surface
        image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        self.frames.append((image, round(1000 * seconds)))
        self.now += seconds
        sitting.game.elapsed = elapsed + seconds
        return image


def play_the_obvious(game):
    """Make every move that a single number proves, and flag the mines."""
    greedy = solver("greedy", 0)
    while game.status == "playing" and (decision := greedy.decide(game.position)).certain:
        game.apply(decision)
        game.elapsed += 0.4


def telling_position():
    """A game, half done, whose odds vary and whose hint is a short, well-known pattern."""
    for seed in range(5000):
        game = Game(Rules.square(16, "hard"), seed)
        game.reveal((7, 7))
        play_the_obvious(game)
        found = analyse(game.position)
        if 140 < len(game.position.hidden) < 180 and found.safe and len(set(found.odds)) > 14:
            *earlier, last = hint(game.position, solver("dp", 0)).steps
            if len(earlier) <= 1 and getattr(last, "pattern", None) == "1-2-1":
                return game
    raise LookupError("no seed gives such a position")


def still(studio):
    screen = studio.begin(telling_position(), "planner")
    screen.adviser.toggle_odds()
    for _ in range(3):
        screen.adviser.hint()
    studio.shoot(0).save(IMAGES / "window.png", optimize=True)


def animation(studio):
    game = Game(Rules(18, 15, 48), seed=33)
    screen = studio.begin(game, "greedy")

    def move(ripples, rest):
        screen.adviser.move()
        for _ in range(ripples):
            studio.shoot(0.04)
        studio.now += 1
        studio.shoot(rest)

    studio.shoot(0.7)
    move(ripples=8, rest=1.2)
    for name in ("greedy", "divide", "pairs", "knowledge", "backtrack", "planner"):
        screen.sitting.solver = name
        if name != "greedy":
            play_the_obvious(game)
        if name == "planner":
            screen.adviser.toggle_odds()
        studio.shoot(1.7)
        move(ripples=3, rest=0.9)
    while game.status == "playing":
        move(ripples=0, rest=0.05)
    studio.shoot(2)
    save_gif(studio.frames, IMAGES / "thinking.gif")


def save_gif(frames, path):
    """One palette for all the frames, so that each stores only what has changed."""
    images, durations = zip(*frames, strict=True)
    samples = images[:: len(images) // 24 + 1]
    width, height = images[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for place, image in enumerate(samples):
        sheet.paste(image, (0, place * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, redirect_stdout(StringIO()):
        os.environ.update(SDL_VIDEODRIVER="dummy", MINEPROOF_HOME=home)
        for make, kind, size in (
            (still, DenseDisplay, (2080, 1440)),
            (animation, Display, (1000, 680)),
        ):
            with closing(kind(size)) as display, closing(Worker()) as worker:
                make(Studio(display, worker))
    for path in (IMAGES / "window.png", IMAGES / "thinking.gif"):
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
