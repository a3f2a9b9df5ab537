cimport cython

from mineproof.kernel.lookahead cimport Lookahead
from mineproof.kernel.prospect cimport Prospect
from mineproof.kernel.shortlist cimport Shortlist
from mineproof.kernel.survey cimport Survey

cdef int ROWS


@cython.final
cdef class Rounds:
    cdef readonly Shortlist shortlist
    cdef readonly int rivals
    cdef readonly double[::1] worth
    cdef Survey survey
    cdef Prospect prospect
    cdef Lookahead lookahead
    cdef int[::1] most
    cdef double[::1] scores, window

    cdef int choose(self) except -2
    cdef bint hold(self, int moves) except -1
    cdef void rate(self) noexcept
