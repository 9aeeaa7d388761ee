cimport cython

from kakuro.generator.random_numbers cimport Random

cdef unsigned char SIZE[512]
cdef int RUN_COST[10]
cdef int TOO_LONG, SLAB, DESERT, BARE_LINE, PER_WHITE, UNWANTED

@cython.final
cdef class Shaper:
    cdef Random random
    cdef int[::1] white, image, unwanted, seen, found, in_row, in_col
    cdef long long[::1] row_bits
    cdef int rows, cols, longest, wanted, slack, whites, stamp, bare, broken

    @cython.locals(cell=int, row=int, col=int)
    cdef void _whiten(self, list images)
    cpdef bint is_legal(self) noexcept
    cpdef bint anneal(self, int steps, int chill) noexcept
    @cython.locals(row=int, col=int)
    cpdef bint break_up(self, int cell, int steps) noexcept
    @cython.locals(cell=int, loss=int)
    cdef void _try(self, int row, int col, int chill) noexcept
    @cython.locals(sign=int, excess=int, joining=int)
    cdef int _flip(self, int row, int col) noexcept
    @cython.locals(sign=int, bit=cython.longlong)
    cdef inline void _toggle(self, int row, int col) noexcept
    @cython.locals(before=int, after=int, whole=int)
    cdef inline int _joining(self, int cell, int step, int sign) noexcept
    cdef inline int _is_broken(self, int length) noexcept
    cdef inline int _cost(self, int length) noexcept
    @cython.locals(count=int, above=int, two_above=int, at=int, five=int, threes=int)
    cdef inline int _slabs(self, int row, int col) noexcept
    @cython.locals(inside=int, beside=int, count=int, other=int, three=int)
    cdef inline int _deserts(self, int row, int col) noexcept
    @cython.locals(around=int, gap=int, done=int, found=int, side=int, other=int)
    cdef bint _holds_together(self, int cell) noexcept
