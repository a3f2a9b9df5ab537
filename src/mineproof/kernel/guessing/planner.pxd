from mineproof.kernel.guessing.endings cimport Endings
from mineproof.kernel.guessing.player cimport Player
from mineproof.kernel.guessing.regions cimport RegionMap
from mineproof.kernel.guessing.rounds cimport Rounds
from mineproof.kernel.guessing.snapshot cimport CountSnapshot
from mineproof.kernel.guessing.fifty_fifty cimport FiftyFifties

cdef int MINED, ROWS, FEWEST_COUNTS


cdef class PlanningPlayer(Player):
    cdef readonly object method
    cdef readonly CountSnapshot snapshot
    cdef readonly RegionMap regions
    cdef readonly Endings endings
    cdef readonly FiftyFifties fifty_fifties
    cdef readonly Rounds rounds
    cdef long long count_steps
    cdef bint tosses

    cpdef int guess(self) except -2
    cdef bint prepare(self) except -1
    cdef int plan(self) except -2
    cpdef tuple outlook(self, int cell)
