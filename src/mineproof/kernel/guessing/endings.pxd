cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.counter cimport Counter
from mineproof.kernel.guessing.endgame cimport EndgameSearch
from mineproof.kernel.guessing.layouts cimport Layouts
from mineproof.kernel.guessing.regions cimport RegionMap
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int INTERIOR, SAFE, UNKNOWN, SEALED_LAYOUTS


@cython.final
cdef class Endings:
    cdef readonly Layouts layouts
    cdef readonly EndgameSearch endgame
    cdef RegionMap regions
    cdef CountSnapshot snapshot
    cdef Counter counter
    cdef Clues clues
    cdef int most_layouts
    cdef long long search_steps

    cdef bint solve_board(self) except -1
    @cython.locals(region=int, mines=int)
    cdef bint solve_sealed_region(self) except -1
    cdef bint solve(self, int mines, int most_layouts) except -1
    cpdef double chance(self) noexcept
    cdef int best(self) noexcept
