cimport cython

from mineproof.kernel.guessing.lookahead cimport Lookahead
from mineproof.kernel.guessing.network cimport ScoreNetwork
from mineproof.kernel.guessing.position_score cimport PositionScore
from mineproof.kernel.guessing.setting cimport GuessSetting
from mineproof.kernel.guessing.shortlist cimport Shortlist
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int FEATURES, ROWS
cdef double LEAST_WORTH


@cython.final
cdef class Rounds:
    cdef readonly Shortlist shortlist
    cdef readonly int rivals, held
    cdef readonly int[::1] entrants, ranked
    cdef readonly double[::1] worth, shares
    cdef CountSnapshot snapshot
    cdef PositionScore after
    cdef Lookahead lookahead
    cdef GuessSetting setting
    cdef ScoreNetwork quick_network, look_network
    cdef int rows
    cdef int[::1] most
    cdef double[::1] scores, window, rarest

    cdef int choose(self) except -2
    cdef bint hold(self, double rarest) except -1
    cdef double score(self, int row, double rarest) except? -1
    cdef double corrected(self, int row, double score, ScoreNetwork network) noexcept
    cdef void end_round(self) noexcept
    cdef void rate(self) noexcept
