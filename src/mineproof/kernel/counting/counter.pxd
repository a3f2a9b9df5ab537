cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.estimate cimport Estimate
from mineproof.kernel.counting.frontier cimport Boxes
from mineproof.kernel.counting.graph cimport Graph
from mineproof.kernel.counting.pairs cimport PairProofs
from mineproof.kernel.counting.sweep cimport Sweep
from mineproof.kernel.counting.total cimport Total
from mineproof.kernel.counting.weights cimport ScaledFloat, Weights

cdef int INTERIOR, MINED, UNKNOWN, NODES, WEIGHTS_PER_NODE, NODES_PER_BOX, SMALL_FRONTIER, TILTS
cdef int[::1] BIT_COUNT


@cython.final
cdef class Counter:
    cdef readonly Clues clues
    cdef readonly PairProofs pairs
    cdef readonly ScaledFloat layouts
    cdef readonly bint exact
    cdef public int budget
    cdef readonly long long steps
    cdef Boxes frontier
    cdef Graph graph
    cdef Weights weights
    cdef Sweep sweep
    cdef Total total
    cdef Estimate estimate
    cdef readonly int interior
    cdef int nodes_left
    cdef long long weights_left, last_steps
    cdef int[::1] swept

    cpdef bint count(self) except -1
    cpdef bint fits(self) except -1
    cdef bint add(self, int cluster) except -1
    cdef bint weigh(self) except -1
    cdef int find_risks(self) except -1
    @cython.locals(low=double, high=double, tilt=double)
    cdef void find_tilt(self)
    cdef void estimate_the_rest(self)
    cdef double risk(self, int cell) noexcept
    cdef void copy_risks(self, double[::1] odds) noexcept
    cdef int first_safe(self) noexcept
    @cython.locals(best=int, rank=int, inward=bint)
    cpdef int safest(self) noexcept
    cdef double layouts_of(self, int cluster) noexcept
