"""How the game stands: the mine counter, the smiley, the timer, and at the end the result."""

from pygame import Rect

from mineproof.model.move import Status
from mineproof.play.judgement import Grade, tally
from mineproof.play.review import Review
from mineproof.play.sitting import Sitting
from mineproof.play.versus import Side, Versus
from mineproof.present.picture.lettering import FIGURE, SMALL, Style
from mineproof.present.picture.theme import DARK, mix
from mineproof.window.chrome import clock_words
from mineproof.window.frame import Frame, Hotspot, Run

WIDTH = 264  # points
_RESULT = Style(16, "SemiBold")


def draw_status(
    frame: Frame, area: Rect, sitting: Sitting, tense: bool, restart: Run, leave: Run
) -> None:
    theme, game = frame.theme, sitting.game
    smiley = frame.centred(area, 42, 42)
    moods = {Status.WON: ("cool", DARK.safe), Status.LOST: ("dead", DARK.danger)}
    mood, colour = moods.get(_status(sitting), ("tense" if tense else "calm", DARK.clue))
    frame.box(smiley, mix(colour, (255, 255, 255), 0.25 * frame.hovers(smiley)), 21)
    frame.icon(mood, 38, DARK.ground, center=smiley.center)
    frame.offer(
        Hotspot(smiley, restart, leave, name="Smiley", tip="New board. Right click for the levels")
    )

    gap, y = frame.px(22), smiley.centery
    counter = frame.text(
        f"{game.mines_left:,}".replace("-", "\N{MINUS SIGN}"),
        FIGURE,
        midright=(smiley.left - gap, y),
    )
    frame.icon("flag", 20, theme.flag, midright=(counter.left - frame.px(6), y))
    clock = frame.icon("clock", 20, theme.muted, midleft=(smiley.right + gap, y))
    frame.text(clock_words(sitting.seconds), FIGURE, midleft=(clock.right + frame.px(7), y))
    if sitting.clock.running:
        frame.again(1 - sitting.seconds % 1)


def draw_result(frame: Frame, area: Rect, sitting: Sitting, review: Review | None) -> None:
    """Two lines at the right of the area, which is clear of the board."""
    headline, detail = _match(sitting.versus) if sitting.versus else _game(sitting, review)
    colours = {Status.WON: frame.theme.safe, Status.LOST: frame.theme.danger}
    x, y = area.right - frame.px(8), area.centery
    frame.text(
        headline, _RESULT, colours.get(_status(sitting)), area.w, bottomright=(x, y + frame.px(2))
    )
    frame.text(detail, SMALL, frame.theme.muted, area.w, topright=(x, y + frame.px(3)))


def _status(sitting: Sitting) -> Status:
    """For the player: in Versus a mine can win them the game, and a draw is neither."""
    if sitting.versus is None:
        return sitting.game.status
    results = {Side.PLAYER: Status.WON, Side.MACHINE: Status.LOST, None: Status.PLAYING}
    return results[sitting.versus.winner]


def _game(sitting: Sitting, review: Review | None) -> tuple[str, str]:
    if sitting.game.status == Status.LOST:
        return (review.headline, str(review.moves[-1])) if review else ("Lost", "")
    facts = []
    if review:
        speed = review.figures.speed
        facts += [f"3BV {review.figures.bbbv:,}", *([f"{speed:.2f} 3BV/s"] if speed else [])]
        guesses = [
            grade for grade in (Grade.FORCED_GUESS, Grade.NEEDLESS_GUESS) if review.count(grade)
        ]
        facts += [tally(review.count(grade), grade) for grade in guesses] or ["no guesses"]
    facts += ["assisted"] * sitting.game.assisted
    return f"Won in {sitting.seconds:.1f} s", " · ".join(facts)


def _match(versus: Versus) -> tuple[str, str]:
    headline = {Side.PLAYER: "You win", Side.MACHINE: "The machine wins", None: "A draw"}
    if versus.blown_up:
        who = "You" if versus.blown_up == Side.PLAYER else "The machine"
        return headline[versus.winner], f"{who} opened a mine."
    high, low = sorted(map(versus.score, Side), reverse=True)
    return headline[versus.winner], f"{high:,} points to {low:,}, with the claims settled."
