cimport cython

cdef unsigned char MEANING[128]
cdef int WHITE, BLOCK, STRAY, STRETCH

@cython.locals(
    slots=cython.p_uchar, corner=Py_ssize_t, at=Py_ssize_t, whites=int, across=int, down=int
)
cpdef bytes lines_of(str body, Py_ssize_t rows, Py_ssize_t cols)
cdef int _meaning(str body, Py_ssize_t at) except -1
cdef int _sum(str body, Py_ssize_t at, Py_ssize_t row, Py_ssize_t col) except -1
