cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.guessing.quick_score cimport QuickScore
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int INTERIOR, FIRST_SETTING, FEATURES, ROWS
cdef double MARGIN
cdef int[::1] LOWEST


@cython.final
cdef class Shortlist:
    cdef CountSnapshot snapshot
    cdef QuickScore quick
    cdef Clues clues
    cdef readonly int count
    cdef readonly int[::1] cells, order
    cdef readonly double[::1] score, features
    cdef double[::1] weights, doomed, spared

    cdef void draw_up(self, int rows) noexcept
    cdef void describe(self, int cell, int row) noexcept
    @cython.locals(numbers=int)
    cdef int least_room(self, int cell) noexcept
    cdef void rise(self, int place) noexcept
    cdef int contenders(self, int most, double window) noexcept
