cimport cython

from kakuro.reasoning.position cimport Position
from kakuro.reasoning.proofs.chains cimport Chains
from kakuro.reasoning.proofs.waves cimport Link, Waves

cdef unsigned char SIZE[512]
cdef int FILL

@cython.final
cdef class Chosen:
    cdef Chains chains
    cdef Waves waves
    cdef Position position
    cdef int square, bit
    cdef list best, changed
    cdef dict read

    @cython.locals(left=int)
    cdef bint search(self, list runs, int rungs, list finders) except -1
    @cython.locals(link=Link)
    cdef list steps(self)
    @cython.locals(link=Link, chain=list, traced=list)
    cdef void _weigh(self, int doomed) except *
    @cython.locals(link=Link, step=Link, ready=int, taken=list, is_there=bint)
    cdef list _replayed(self, list chain, bint is_traced)
    cdef bint _is_there(self) noexcept
    cdef bint _is_near(self) noexcept
    @cython.locals(at=int)
    cdef int _ready_in(self, int run) noexcept
    @cython.locals(position=Position, result=dict, square=int)
    cdef bint _take(self, Link link) except -1
    @cython.locals(position=Position, view=cython.int[::1], square=int, at=int, filled=int, left=int,
                   result=dict)
    cdef dict _result(self, Link link)
    cdef void _put_back(self) except *

cdef Link _filling(int square)
