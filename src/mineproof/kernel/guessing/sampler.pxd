cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.counter cimport Counter
from mineproof.kernel.rng cimport Generator

cdef int MINED, SAFE, UNKNOWN


@cython.final
cdef class Sampler:
    cdef readonly int[::1] mined
    cdef int[::1] interior
    cdef int interior_count
    cdef Clues position, clues
    cdef Counter counter
    cdef Generator generator

    cpdef bint draw(self) except -1
    cdef bint decide_frontier(self) except -1
    @cython.locals(own=int)
    cdef double keep_others(self, int cell) except -1
    @cython.locals(drawn=bint)
    cdef bint clear(self, int cell) except -1
    cdef void restore_total(self) noexcept
    @cython.locals(cells=int, mines=int, unknown=int, inward=int)
    cdef int survey(self) noexcept
    @cython.locals(mines=int, cells=int)
    cdef void scatter(self) noexcept
    @cython.locals(mines=int)
    cdef int number(self, int cell) noexcept
