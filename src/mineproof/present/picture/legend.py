"""The key to the odds: what the shades mean, and the one figure for all unmarked cells."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from mineproof.model.face import Face
from mineproof.model.steps.base import counted, percent
from mineproof.present.picture.canvas import Canvas
from mineproof.present.picture.lettering import LABEL, SMALL
from mineproof.present.picture.shapes import box
from mineproof.present.picture.theme import Theme
from mineproof.solvers.analysis import Analysis

HEIGHT = 104  # points


def draw_legend(canvas: Canvas, area: Rect, analysis: Analysis | None) -> None:
    """The legend, from the top of `area`. With no analysis yet, only the scale."""
    px, theme = canvas.px, canvas.theme
    title = "Chance of a mine, in %" if not analysis or analysis.exact else "Estimated chance, in %"
    canvas.text(title, LABEL, theme.ink, topleft=area.topleft)
    bar = Rect(area.x, area.y + px(22), area.w, px(8))
    canvas.surface.blit(_ramp(theme, bar.size), bar)
    for per_cent in range(0, 101, 25):
        anchor = {0: "topleft", 100: "topright"}.get(per_cent, "midtop")
        spot = (bar.x + bar.w * per_cent // 100, bar.bottom + px(3))
        canvas.text(str(per_cent), SMALL, theme.muted, None, **{anchor: spot})
    if analysis is None:
        return
    upper, lower = area.y + px(66), area.y + px(92)
    _key(canvas, (area.x, upper), 0, "tick", f"{len(analysis.safe):,} proved safe")
    _key(canvas, (area.centerx, upper), 1, "mine", counted(len(analysis.mined), "proved mine"))
    if (chance := _elsewhere(analysis)) is not None:
        _key(canvas, (area.x, lower), chance, None, f"Cells with no figure: {percent(chance)} each")


def _key(canvas: Canvas, at: tuple[int, int], chance: float, icon: str | None, words: str) -> None:
    swatch = Rect(at[0], at[1] - canvas.px(9), canvas.px(18), canvas.px(18))
    canvas.box(swatch, canvas.theme.risk(chance), 4)
    if icon:
        canvas.icon(icon, 14, canvas.theme.ink, center=swatch.center)
    canvas.text(words, SMALL, canvas.theme.muted, midleft=(swatch.right + canvas.px(8), at[1]))


@lru_cache(maxsize=1)
def _elsewhere(analysis: Analysis) -> float | None:
    """The chance that the cells off the frontier share."""
    position = analysis.position
    for cell, face in zip(position.rules.grid.cells, position.faces, strict=True):
        proved = cell in analysis.safe or cell in analysis.mined
        if face >= Face.HIDDEN and cell not in analysis.frontier and not proved:
            return analysis.probability(cell)
    return None


@lru_cache(maxsize=4)
def _ramp(theme: Theme, size: tuple[int, int]) -> Surface:
    ramp = Surface(size, pygame.SRCALPHA)
    box(ramp, ramp.get_rect(), (255, 255, 255), size[1] // 2)
    for x in range(size[0]):
        column = (x, 0, 1, size[1])
        ramp.fill(theme.risk(x / size[0]), column, special_flags=pygame.BLEND_RGB_MULT)
    return ramp
