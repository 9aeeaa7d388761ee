cimport cython

from kakuro.generator.filling cimport Filling
from kakuro.generator.random_numbers cimport Random
from kakuro.generator.sieve cimport Sieve

cdef unsigned short BIT[10]
cdef unsigned char SIZE[512]
cdef int DIGIT_COST[10]
cdef int WINDOW_RUNS, WINDOW_CHANGES, WIDEST_WINDOW, PER_DOUBT, ONE_COMBINATION, NEVER

@cython.final
cdef class Filler:
    cdef readonly Filling filling
    cdef readonly Sieve sieve
    cdef Random random
    cdef int[::1] window, loose
    cdef int runs, unpinned, choices, keenness
    cdef readonly int stuck

    cpdef void sharpen(self, int steps) noexcept
    cpdef int improve(self, int windows) noexcept
    cpdef void wander(self, int windows) noexcept
    cpdef bint stump(self, int steps) noexcept
    cpdef void take_back(self) noexcept
    @cython.locals(filling=Filling, cell=int, free=int, barred=int)
    cpdef bint change_one(self, int keenness) noexcept
    cdef int _any_white(self) noexcept
    @cython.locals(filling=Filling, after=int)
    cdef bint _try(self, int cell, int digit, int keenness) noexcept
    @cython.locals(sieve=Sieve, filling=Filling, cell=int, digit=int, loss=int, at=int)
    cdef void _anneal_window(self, int middle, int is_strict) noexcept
    @cython.locals(done=int, at=int)
    cdef void _open_window(self, int middle) noexcept
    cdef void _add(self, int run) noexcept
    cdef void _propagate_window(self) noexcept
    @cython.locals(sieve=Sieve, filling=Filling, cost=int, down=int, at=int, cell=int)
    cdef int _looks(self, int keenness) noexcept
