"""Where each cell is. Drawing and hit-testing ask the same object, so they cannot disagree."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from mineproof.model.grid import Cell, Grid

Point = tuple[int, int]


@dataclass(frozen=True)
class Geometry:
    """A grid of `pitch`-pixel cells, with its corner at `origin`, seen through `window`."""

    grid: Grid
    pitch: int
    origin: Point
    window: tuple[int, int, int, int]

    @staticmethod
    def within(
        grid: Grid, area: Rect, pitch: int, focus: tuple[float, float] = (0, 0)
    ) -> "Geometry":
        """The board centred in `area`; or, if it is too large, with `focus` nearest the centre."""
        left = _placed(area.x, area.w, grid.width * pitch, focus[0] * pitch)
        top = _placed(area.y, area.h, grid.height * pitch, focus[1] * pitch)
        seen = area.clip(left, top, grid.width * pitch, grid.height * pitch)
        return Geometry(grid, pitch, (left, top), (seen.x, seen.y, seen.w, seen.h))

    @property
    def frame(self) -> Rect:
        """The pixels that the board covers."""
        return Rect(self.window)

    @property
    def whole(self) -> bool:
        """Whether all of the board is in view."""
        return self.window[2:] == (self.grid.width * self.pitch, self.grid.height * self.pitch)

    def rect(self, cell: Cell) -> Rect:
        pitch, (left, top) = self.pitch, self.origin
        return Rect(left + cell[0] * pitch, top + cell[1] * pitch, pitch, pitch)

    def cell_at(self, point: Point) -> Cell | None:
        """The cell under a pixel. The gap around a tile belongs to its cell."""
        if not self.frame.collidepoint(point):
            return None
        return (point[0] - self.origin[0]) // self.pitch, (point[1] - self.origin[1]) // self.pitch

    def place_of(self, point: Point) -> tuple[float, float]:
        """A pixel, measured in cells from the board's corner."""
        return (point[0] - self.origin[0]) / self.pitch, (point[1] - self.origin[1]) / self.pitch

    @cached_property
    def columns(self) -> range:
        return self._span(self.window[0] - self.origin[0], self.window[2])

    @cached_property
    def rows(self) -> range:
        return self._span(self.window[1] - self.origin[1], self.window[3])

    @cached_property
    def corners(self) -> dict[Cell, Point]:
        """The top left pixel of each cell in view, in reading order."""
        pitch, (left, top) = self.pitch, self.origin
        return {
            (x, y): (left + x * pitch, top + y * pitch) for y in self.rows for x in self.columns
        }

    @cached_property
    def indices(self) -> list[int]:
        """The index of each cell in view, in reading order."""
        width = self.grid.width
        return [y * width + x for y in self.rows for x in self.columns]

    def seen(self, cells: Collection[Cell]) -> Iterator[Cell]:
        """Those of a set of cells that are in view, at the cost of the smaller of the two."""
        if len(cells) < len(self.corners):
            return filter(self.corners.__contains__, cells)
        return filter(cells.__contains__, self.corners)

    def _span(self, start: int, length: int) -> range:
        return range(start // self.pitch, (start + length - 1) // self.pitch + 1)


def fitting_pitch(grid: Grid, area: Rect) -> int:
    """The largest cell at which the whole board fits."""
    return min(area.w // grid.width, area.h // grid.height)


def _placed(start: int, room: int, length: int, focus: float) -> int:
    if length <= room:
        return start + (room - length) // 2
    return start - max(0, min(length - room, round(focus - room / 2)))
