cimport cython

from mineproof.kernel.counting.clues cimport Clues
from mineproof.kernel.counting.counter cimport Counter
from mineproof.kernel.guessing.snapshot cimport CountSnapshot

cdef int ALL_EIGHT, INTERIOR, UNKNOWN
cdef int[::1] LOWEST


@cython.final
cdef class RegionMap:
    cdef CountSnapshot snapshot
    cdef Counter counter
    cdef Clues clues
    cdef readonly int count
    cdef readonly int[::1] region_of, size, sealed
    cdef readonly double[::1] least_risk, mines
    cdef int[::1] link, first_cell, cluster_of, cluster_span, cluster_exits, box_size
    cdef double[::1] cluster_risk, cluster_doubt

    cdef void find(self) noexcept
    @cython.locals(cells=int)
    cdef void survey_clusters(self) noexcept
    @cython.locals(cells=int)
    cdef void link_neighbours(self) noexcept
    cdef inline void unite(self, int one, int other) noexcept
    cdef inline int root(self, int cell) noexcept
    @cython.locals(count=int, region=int)
    cdef void survey(self) noexcept
