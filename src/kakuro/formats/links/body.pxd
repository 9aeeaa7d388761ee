cimport cython

cdef bytes MEANING
cdef int WHITE, BLOCK, STRAY, STRETCH

@cython.locals(
    slots=cython.p_uchar, meanings=cython.p_uchar, translated=bytes,
    corner=Py_ssize_t, at=Py_ssize_t, whites=int, across=int, down=int,
)
cpdef bytes lines_of(str body, Py_ssize_t rows, Py_ssize_t cols)
cdef int _sum(
    unsigned char *meanings, str body, Py_ssize_t at, Py_ssize_t row, Py_ssize_t col
) except -1
cdef object _no_sum(str body, Py_ssize_t at, Py_ssize_t row, Py_ssize_t col)
