cimport cython


@cython.final
cdef class ScoreNetwork:
    cdef int inputs, wide, narrow
    cdef double[::1] weights, sums

    cdef double correction(self, double[::1] features, int at) noexcept
    @cython.locals(unit=Py_ssize_t, out=Py_ssize_t, k=Py_ssize_t, at=Py_ssize_t)
    cdef Py_ssize_t layer(
        self, Py_ssize_t weight, Py_ssize_t first, Py_ssize_t inputs, Py_ssize_t units
    ) noexcept
    cdef void rectify(self, int first, int units) noexcept
