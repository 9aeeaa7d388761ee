cimport cython

from kakuro.reasoning.position cimport Position
from kakuro.reasoning.one_run cimport OneRun

cdef unsigned char SIZE[512]
cdef int MEDIUM, NEEDED, BOUNDS, STRUCK, PAIR, ORDERINGS, ARGUMENT, FILL

@cython.final
cdef class Link:
    cdef readonly int kind, run, square, wave, lost
    cdef public int duty
    cdef readonly object argument

    @cython.locals(link=Link)
    cdef Link copy(self)

@cython.final
cdef class Waves:
    cdef readonly Position position
    cdef OneRun one
    cdef int[::1] candidates, changed
    cdef dict links
    cdef list runs, fresh, finders, scanned
    cdef int wave, highest
    cdef bint is_eager

    cdef void begin_eagerly(self) except *
    cdef void use_at_once(self, int rungs) except *
    cpdef void begin(self, list runs, list finders)
    @cython.locals(rung=int, run=int, since=int, link=Link, square=int, is_stuck=bint)
    cpdef list advance(self)
    @cython.locals(first=int, at=int, one=OneRun, position=Position)
    cdef bint apply(self, int kind, int run, int[::1] candidates) noexcept
    cdef bint _narrow_medium(self, int run) except -1
    @cython.locals(first=int, at=int, square=int)
    cdef bint _narrow(self, int kind, int run) except -1
