"""The controls, all on one card."""

from pygame import Rect

from mineproof.present.picture.lettering import BODY, LABEL, STRONG
from mineproof.window.frame import Frame
from mineproof.window.sheets.base import Sheet

_COLUMNS = [
    {
        "Mouse": [
            ("Open a cell", "Left"),
            ("Flag a cell", "Right"),
            ("Chord a number", "Left|Middle|Left + Right|Shift + Left"),
            ("New board", "Left on the smiley"),
            ("Back to the levels", "Right on the smiley"),
        ],
        "Keyboard": [
            ("Move the cursor (by five with Shift)", "←|↑|↓|→"),
            ("Open, or chord", "Space|Enter"),
            ("Flag", "F"),
            ("Go from button to button", "Tab"),
        ],
        "Large boards": [
            ("Zoom", "Ctrl + Wheel|+|\N{MINUS SIGN}"),
            ("Pan", "Wheel|Shift + Wheel|Ctrl + Drag"),
            ("Fit the window", "Ctrl + 0"),
        ],
    },
    {
        "Solver": [
            ("Hint: where, then why, then the move", "H"),
            ("AI Move", "M"),
            ("Auto, and its speed", "A|[|]"),
            ("Odds", "O"),
            ("Step through the reasoning", ",|."),
            ("Change the solver", "S"),
        ],
        "Game": [
            ("Undo, redo", "Ctrl + Z|Ctrl + Y"),
            ("Reset: a new board", "F2|Ctrl + N"),
            ("Retry this board", "Ctrl + R"),
            ("Pause", "P"),
            ("Review a finished game", "V"),
            ("Save, open, paste", "Ctrl + S|Ctrl + O|Ctrl + V"),
            ("Back", "Esc"),
        ],
    },
]


class HelpSheet(Sheet):
    title = "Controls"
    size = (940, 590)

    def draw_body(self, frame: Frame, area: Rect) -> None:
        frame.bind(self.close, "?", "f1")
        for groups, column in zip(_COLUMNS, frame.columns(area, 2, 48), strict=True):
            for title, rows in groups.items():
                heading = frame.take(column, "top", 26)
                frame.text(title, STRONG, frame.theme.accent, midleft=heading.midleft)
                for words, keys in rows:
                    _draw_row(frame, frame.take(column, "top", 32), words, keys.split("|"))
                frame.take(column, "top", 14)


def _draw_row(frame: Frame, row: Rect, words: str, keys: list[str]) -> None:
    frame.text(words, BODY, frame.theme.muted, midleft=row.midleft)
    right = row.right
    for key in reversed(keys):
        cap = Rect(0, 0, max(frame.px(24), frame.width(key, LABEL) + frame.px(16)), frame.px(24))
        cap.midright = right, row.centery
        frame.box(cap, frame.theme.control, 6)
        frame.text(key, LABEL, center=cap.center)
        right = cap.left - frame.px(5)
