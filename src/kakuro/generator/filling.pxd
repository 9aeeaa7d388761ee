cimport cython

from kakuro.generator.random_numbers cimport Random
from kakuro.generator.sieve cimport Sieve

cdef unsigned short BIT[10]
cdef unsigned char SIZE[512]

@cython.final
cdef class Filling:
    cdef readonly Sieve sieve
    cdef Random random
    cdef int[::1] digits, used, whites, in_window, moved, earlier
    cdef int max_sum, allowed, safe, longest, changes
    cdef bint has_window, may_exceed
    cdef readonly int count

    @cython.locals(cell=int, digit=int, usable=int)
    cdef void _carry_over(self, list start)
    @cython.locals(at=int, full=int, down=int, holder=int)
    cpdef bint scatter(self, int steps) noexcept
    @cython.locals(done=int, down=int)
    cdef bint move(self, int cell, int digit) noexcept
    @cython.locals(at=int, digit=int)
    cpdef void flip(self) noexcept
    @cython.locals(over=int, down=int)
    cdef int excess(self, int cell) noexcept
    @cython.locals(over=int, at=int)
    cpdef bint is_within_limits(self) noexcept
    cdef int taken(self, int cell) noexcept
    @cython.locals(digit=int)
    cdef int pick(self, int mask) noexcept
    @cython.locals(cell=int, drift=int, holder=int, other=int, digit=int, has_repeat=bint)
    cdef inline bint _mend(self, int at, int run) noexcept
    @cython.locals(drift=int, at=int)
    cdef int _drift(self, int run) noexcept
    @cython.locals(length=int, found=int, first=int, step=int, cell=int, digit=int, crossing=int,
                   is_repeat=int)
    cdef int _counterweight(self, int run, int drift) noexcept
    cdef bint _may_take(self, int cell, int run, int digit) noexcept
    cdef inline bint _has_fixed_sum(self, int run) noexcept
    @cython.locals(is_fixed=int, at=int)
    cdef bint _is_fixed(self, int cell) noexcept
    cdef inline void _change(self, int cell, int digit) noexcept
    @cython.locals(down=int, run=int)
    cdef inline void _put(self, int cell, int digit) noexcept
    @cython.locals(at=int, cell=int)
    cdef int _holder(self, int run, int digit, int other_than) noexcept
