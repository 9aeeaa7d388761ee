cimport cython

from kakuro.reasoning.position cimport Position

cdef int ACROSS, DOWN, REMEMBERED
cdef dict DIRECT

@cython.final
cdef class Step:
    cdef readonly object technique, placed, argument
    cdef readonly tuple runs
    cdef readonly dict premises, result
    cdef public int effort

@cython.locals(reason=int, across=int, down=int, runs=tuple, step=Step)
cpdef Step direct_step(Position position, int square)
