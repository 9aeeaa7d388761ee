cimport cython

from kakuro.reasoning.position cimport Position
from kakuro.reasoning.proofs.chains cimport Chains
from kakuro.reasoning.proofs.chosen cimport Chosen
from kakuro.reasoning.proofs.waves cimport Waves
from kakuro.reasoning.step cimport Step, direct_step

cdef int NEIGHBOURHOOD, TARGETS

@cython.final
cdef class Prover:
    cdef readonly Position position
    cdef Waves waves
    cdef Chains chains

    @cython.locals(square=int, limit=int)
    cpdef list next_proof(self, int near)
    @cython.locals(chosen=Chosen, rungs=int)
    cpdef list proof_of(self, int square, int wrong_digit=*)
    @cython.locals(square=int)
    cpdef list open_proofs(self, bint may_try)
    @cython.locals(step=Step)
    cpdef int take(self, list proof) except -2
    cdef list _chained(self, int near)
    @cython.locals(square=int, chain=list)
    cdef list _lightest(self, int near, list best)
    cdef list _decided(self)
    @cython.locals(head=int, run=int, at=int, square=int, other=int, found=list, seen=cython.int[::1],
                   position=Position)
    cdef list _around(self, int near, int limit)
