from mineproof.kernel.counter cimport Counter
from mineproof.kernel.planner cimport Planner
from mineproof.kernel.race cimport Race

cdef int MOST_UNKNOWN, UNKNOWN_PER_SETTLED


cdef class Racer(Planner):
    cdef readonly Race race
    cdef long long playout_steps

    cdef int plan(self) except -2
