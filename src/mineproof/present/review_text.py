"""A review for the terminal: the figures, the board and a timeline. None of it needs colour."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil

from rich.text import Text

from mineproof.game.game import Game
from mineproof.model.face import Face
from mineproof.model.grid import Cell, Grid
from mineproof.model.move import Status
from mineproof.play.figures import Figures
from mineproof.play.judgement import Grade, Judged, tally
from mineproof.play.review import Review
from mineproof.present.boards import AXIS, STYLES

# From best to worst. A verdict has its grade's value, and so its colour.
GRADE_STYLES: Mapping[str, str] = {
    Grade.MARK: "dim",
    Grade.FIRST_CLICK: "green",
    Grade.PROVED: "green",
    Grade.FORCED_GUESS: "bold cyan",
    Grade.NEEDLESS_GUESS: "bold yellow",
    Grade.BLUNDER: "bold bright_red",
}
SIGNS = {Grade.FORCED_GUESS: "?", Grade.NEEDLESS_GUESS: "!", Grade.BLUNDER: "#"}
TIMELINE_WIDTH = 64
GAP = "   "

_SYMBOLS = " 12345678.F?*Xx"
_MEANINGS = {
    Face.HIDDEN: "covered",
    Face.FLAG: "flag",
    Face.MINE: "mine",
    Face.HIT: "mine hit",
    Face.WRONG_FLAG: "wrong flag",
}


def board_figures(figures: Figures, room: int | None) -> Text:
    return _row(room, {"3BV": str(figures.bbbv), "Openings": str(figures.openings)})


def game_figures(figures: Figures, room: int | None) -> Text:
    bbbv, solved, speed = figures.bbbv, figures.solved, figures.speed
    return _row(
        room,
        {
            "Time": f"{figures.seconds:.2f} s",
            "3BV": f"{bbbv}" if solved == bbbv else f"{solved} of {bbbv}",
            "3BV/s": "-" if speed is None else f"{speed:.2f}",
            "Clicks": f"{figures.clicks}",
            "Efficiency": "-"
            if figures.efficiency is None
            else f"{100 * figures.efficiency:.0f} %",
        },
    )


def bare_board(game: Game, room: int | None) -> Text:
    """Every mine and number, with `>` at the first click if the board has one."""
    grid, mines = game.rules.grid, game.layout or frozenset()
    faces = bytes(
        Face.MINE if cell in mines else len(mines.intersection(grid.neighbours(cell)))
        for cell in grid.cells
    )
    signs = {game.start: Text(">", "bold")} if game.start else {}
    key = _legend(faces) + ([Text("> the first click")] if game.start else [])
    return _board(grid, faces, signs, room) + _spread(key, room)


def final_board(review: Review, room: int | None) -> Text:
    """The board as the game left it, with a sign before each cell that was opened without proof."""
    game = review.game
    signs = {judged.cell: sign(judged.grade) for judged in review.moves if judged.grade in SIGNS}
    return _board(game.rules.grid, game.faces, signs, room) + _spread(_legend(game.faces), room)


def timeline(review: Review, room: int | None) -> Text:
    """The moves from first to last, each stretch shown by its worst, and the tally of each kind."""
    grades, badness = [judged.grade for judged in review.moves], list(GRADE_STYLES).index
    stride = ceil(len(grades) / min(TIMELINE_WIDTH, room or TIMELINE_WIDTH)) or 1
    stretches = (grades[start : start + stride] for start in range(0, len(grades), stride))
    line = Text().join(sign(max(stretch, key=badness)) for stretch in stretches)
    key = [
        Text.assemble(sign(grade), " ", tally(review.count(grade), grade))
        for grade in (Grade.PROVED, *SIGNS)
    ]
    return Text.assemble(line, "\n", _spread(key, room))


def sign(grade: Grade) -> Text:
    return Text(SIGNS.get(grade, "-"), GRADE_STYLES[grade])


def move_heading(judged: Judged) -> Text:
    move, grade = judged.move, judged.grade
    when = f"Move {judged.index + 1}, at {move.seconds:.2f} s"
    who = ", by a solver" if move.by_solver else ""
    kind = Text(grade.replace("-", " "), GRADE_STYLES[grade])
    return Text.assemble(sign(grade), " ", (f"{when}{who}: ", "bold"), kind)


def verdict_style(review: Review) -> str:
    won = review.game.status == Status.WON
    return "bold green" if won else GRADE_STYLES.get(review.verdict, "bold")


def _row(room: int | None, figures: Mapping[str, str]) -> Text:
    pairs = (Text.assemble((f"{name} ", AXIS), (value, "bold")) for name, value in figures.items())
    return _spread(pairs, room)


def _spread(items: Iterable[Text], room: int | None) -> Text:
    """Side by side, on as many lines as it takes to keep each item whole."""
    lines: list[Text] = []
    for item in items:
        if lines and (room is None or len(lines[-1]) + len(GAP) + len(item) <= room):
            lines[-1] += Text(GAP) + item
        else:
            lines.append(Text() + item)
    return Text("\n").join(lines)


def _board(grid: Grid, faces: bytes, signs: Mapping[Cell, Text], room: int | None) -> Text:
    """A board that is wider than `room` characters is cut into panels."""
    margin = len(str(grid.height - 1))
    across = grid.width if room is None else max(1, (room - margin - 4) // 2)
    board = Text()
    for left in range(0, grid.width, across):
        columns = range(left, min(left + across, grid.width))
        edge = f"{'':{margin}} +{'-' * (2 * len(columns) + 1)}+\n"
        board.append("".join(f"{'':{margin}}  {line}\n" for line in _axis(columns)) + edge, AXIS)
        for y in range(grid.height):
            board.append(f"{y:>{margin}} |", AXIS)
            for x in columns:
                face = faces[y * grid.width + x]
                board.append(signs.get((x, y), " ")).append(_SYMBOLS[face], STYLES[face])
            board.append(" |\n", AXIS)
        board.append(edge, AXIS)
    return board


def _axis(columns: range) -> Iterator[str]:
    """The columns' numbers, read downwards."""
    digits = len(str(columns[-1]))
    for place in range(digits):
        yield "".join(f" {f'{x:>{digits}}'[place]}" for x in columns)


def _legend(faces: bytes) -> list[Text]:
    return [
        Text.assemble((_SYMBOLS[face], STYLES[face]), f" {meaning}")
        for face, meaning in _MEANINGS.items()
        if face in faces
    ]
