cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.counter cimport Counter
from mineproof.kernel.guessing.planner cimport PlanningPlayer
from mineproof.kernel.guessing.sampler cimport Sampler

ctypedef unsigned long long word

cdef word GOLDEN, MASK_64, ONE
cdef int SAFE, UNKNOWN, MEMO_BITS, HORIZON, ROOMY, SEARCH_STEPS_PER_STEP


@cython.final
cdef class Playout:
    cdef int layouts, layout, imagined_layout
    cdef Clues position, clues
    cdef PlanningPlayer player
    cdef Counter counter
    cdef Sampler sampler
    cdef word key, salt
    cdef long long steps, deadline
    cdef word[::1] keys
    cdef int[::1] guesses, layout_of, imagined
    cdef double[::1] risks, worths

    cpdef void start(self, long long steps, word seed=*) noexcept
    cpdef bint can_afford(self) noexcept
    cpdef bint imagine(self) except -1
    cpdef double worth(self, int cell, double risk)
    @cython.locals(safety=double, settled=int)
    cdef double gamble(self, int cell, double risk, int guesses_left) except? -1
    @cython.locals(opened=int)
    cdef void advance(self, int cell) noexcept
    @cython.locals(mixed=word)
    cdef void open(self, int cell) noexcept
    @cython.locals(key=word, slot=int)
    cdef double play_on(self, int cell, int guesses_left) except? -1
    cdef int choose(self, int slot) except -1
