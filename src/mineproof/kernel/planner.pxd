from mineproof.kernel.endgame cimport Endgame
from mineproof.kernel.layouts cimport Layouts
from mineproof.kernel.lookahead cimport Lookahead
from mineproof.kernel.player cimport Player
from mineproof.kernel.prospect cimport Prospect
from mineproof.kernel.shortlist cimport Shortlist
from mineproof.kernel.survey cimport Survey
from mineproof.kernel.twins cimport Twins

cdef int INTERIOR, MINED, SAFE, UNKNOWN, FEWEST_COUNTS, SEALED_LAYOUTS, ROWS


cdef class Planner(Player):
    cdef readonly object method
    cdef readonly Survey survey
    cdef readonly Shortlist shortlist
    cdef readonly Twins twins
    cdef readonly Layouts layouts
    cdef readonly Endgame endgame
    cdef readonly int rivals
    cdef readonly double[::1] worth
    cdef Prospect prospect
    cdef Lookahead lookahead
    cdef int rounds, most_layouts
    cdef long long count_steps, search_steps
    cdef bint tosses
    cdef int[::1] leaky, most
    cdef double[::1] scores, window

    cpdef int guess(self) except -2
    cdef bint prepare(self) except -1
    cdef int plan(self) except -2
    cdef bint solve_board(self) except -1
    cdef bint solve_sealed_cluster(self) except -1
    cdef void find_leaks(self) noexcept
    cdef bint solve(self, int mines, int most_layouts) except -1
    cdef int best_of_endgame(self) noexcept
    cdef int compare(self) except -2
    cdef void rate(self) noexcept
    cpdef tuple outlook(self, int cell)
