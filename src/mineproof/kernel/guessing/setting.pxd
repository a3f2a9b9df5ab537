cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.guessing.fifty_fifty cimport FiftyFifties
from mineproof.kernel.guessing.regions cimport RegionMap
from mineproof.kernel.guessing.shortlist cimport Shortlist
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int FEATURES, FIRST_SETTING, INTERIOR
cdef int[::1] BIT_COUNT, LOWEST


@cython.final
cdef class GuessSetting:
    cdef Shortlist shortlist
    cdef CountSnapshot snapshot
    cdef FiftyFifties tosses
    cdef RegionMap regions
    cdef Clues clues
    cdef bint no_diagonals

    cdef void describe(self, int row) noexcept
    @cython.locals(cells=int, room=double)
    cdef void describe_neighbours(self, int cell, int at) noexcept
    cdef void describe_board(self, int at) noexcept
    cdef void describe_tosses(self, int cell, int at) noexcept
    cdef void describe_region(self, int cell, int at) noexcept
    cdef void describe_cluster(self, int cell, int at) noexcept
    @cython.locals(cells=int, gap=int, mates=int, paired=int, sides=int)
    cdef void describe_boxes(self, int cell, int at) noexcept
