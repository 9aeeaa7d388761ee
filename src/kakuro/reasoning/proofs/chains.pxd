cimport cython

from kakuro.reasoning.position cimport Position
from kakuro.reasoning.proofs.waves cimport Link, Waves
from kakuro.reasoning.step cimport Step

cdef unsigned char SIZE[512]
cdef int NEEDED, BOUNDS, STRUCK, PAIR, ORDERINGS, FOLDED
cdef int COSTS[7]

@cython.final
cdef class Chains:
    cdef Waves waves
    cdef Position position
    cdef int[::1] view

    @cython.locals(chain=list)
    cdef list chain_to(self, int square)
    @cython.locals(link=Link, other=Link, at=int, chain=list)
    cdef list traced(self, int square, int doomed)
    @cython.locals(link=Link, total=int)
    cdef int burden(self, list chain) except -1
    @cython.locals(link=Link, step=Step, square=int, steps=list)
    cdef list steps(self, list chain)
    @cython.locals(step=Step, square=int)
    cdef Step step(self, Link link, dict result, bint is_whole)
    cdef tuple _squares(self, Link link)
    cdef int _cost(self, Link link) except -1
    @cython.locals(first=int, at=int, square=int, left=int)
    cdef dict result(self, Link link)
    @cython.locals(square=int, other=Link, free=int, removals=list, bit=int, bits=int)
    cdef void _justify(self, Link link, list chain) except *
    @cython.locals(link=Link, best=Link, burden=cython.longlong, least=cython.longlong)
    cdef void _assign(self, int square, int doomed, int wave, list chain) except *
    @cython.locals(link=Link, square=int, left=int, taken=list)
    cdef list _replayed(self, list chain)
    @cython.locals(kind=int, at=int, first=int)
    cdef object _technique(self, Link link, int lost)
