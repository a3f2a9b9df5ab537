cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.counter cimport Counter
from mineproof.kernel.guessing.position_score cimport PositionScore
from mineproof.kernel.guessing.shortlist cimport Shortlist
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int UNKNOWN, FIRST_AFTER, FIRST_DEEPER, FEATURES, FEW
cdef double EASE


@cython.final
cdef class Lookahead:
    cdef Shortlist shortlist
    cdef CountSnapshot snapshot
    cdef PositionScore after
    cdef Counter counter
    cdef Clues clues
    cdef Lookahead inner
    cdef double coverage, progress, survival, freed
    cdef double[::1] weights

    cdef double score(self, int row, double rarest) except? -1
    cdef double weigh(self, int at, int first) noexcept
    cdef int look(self, int cell, int at, double rarest) except -1
    @cython.locals(rare=bint)
    cdef void suppose(self, double chance, int at, double rarest)
    cdef double after_safe_move(self, int cell, double rarest) except? -1
    cdef double after_guess(self, double rarest) except? -1
