cimport cython

cdef unsigned char FLAGS[641]

@cython.locals(flags=int, run=int, if_dark=int, square=cython.uchar)
cpdef int survey(bytes lines)
