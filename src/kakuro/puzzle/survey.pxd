cimport cython

cdef unsigned char VERDICTS[641]

@cython.locals(flags=int, run=int, if_dark=int, square=cython.uchar)
cpdef int survey(bytes lines)
