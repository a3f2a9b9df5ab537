cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.counter cimport Counter
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int INTERIOR, MINED, SAFE, SILENT, UNKNOWN, LONGEST_CHAIN
cdef int[::1] BIT_COUNT
cdef double WORTH_COUNTING, ROUNDING


@cython.final
cdef class FiftyFifties:
    cdef readonly CountSnapshot snapshot
    cdef Counter counter
    cdef Clues clues
    cdef int width, witness_count, toss
    cdef readonly int member_count
    cdef readonly int[::1] members
    cdef int[::1] balance, clue_sums, side, chained, witnesses
    cdef readonly double[::1] doomed, spared, swapped, squared, faint
    cdef readonly double lost

    cdef int find(self) except -2
    @cython.locals(has_right=bint, has_below=bint)
    cdef int try_shapes(self, int cell) except -1
    cdef int try_pair(self, int one, int other) except -1
    @cython.locals(hemmed_above=bint)
    cdef int try_square(self, int one, int other, int opposite, int last) except -1
    @cython.locals(near_something=bint)
    cdef bint is_hemmed(self, int cell) noexcept
    cdef int clue_sum(self, int cell) noexcept
    cdef int try_chain(self, int cell) except -1
    cdef void follow(self, int clue, int side) noexcept
    cdef void join(self, int cell, int side) noexcept
    cdef int weigh(self, bint chain) except -1
    @cython.locals(blind=bint)
    cdef bint find_witnesses(self) noexcept
    cdef double estimated(self) noexcept
    cdef double counted(self) except -1
    @cython.locals(faint=bint)
    cdef int credit(self) except -1
    cdef void spare(self, double loss) noexcept
