cimport cython

cdef unsigned short BIT[10]
cdef unsigned char SIZE[512]
cdef unsigned char CLUE[460]
cdef unsigned short LOW[130 * 32]
cdef unsigned short HIGH[130 * 16]
cdef int SPREAD[130 * 128]
cdef int WHITE, NEARBY, MOST_WAYS, ACROSS, DOWN, REMEMBERED
cdef int BY_LAST_SQUARE, BY_NO_REPEATS, BY_CROSSING

@cython.final
cdef class Position:
    cdef readonly object puzzle
    cdef readonly list areas, names
    cdef readonly int square_count, run_count
    cdef public double work, limit
    cdef list gaps
    cdef int[::1] start, total, members, run_of, row, col, digit, known, candidates
    cdef int[::1] used, rest, left, options, ways, ready, ready_at, ease
    cdef int ready_count

    @cython.locals(slot=int, across_slots=int, run=int, member=int, square=int, row=int, col=int,
                   is_down=int, byte=int, before=int, index=cython.int[::1])
    cdef void _find_runs(self, const unsigned char[::1] lines, int rows, int cols)
    cpdef int spend(self, double work) except -1
    @cython.locals(half=int, run=int, at=int)
    cpdef void place(self, int square, int digit)
    cpdef void establish(self, int square, int mask)
    cpdef void put_back(self, int square, int known=*)
    cpdef bint is_ready(self, int square) noexcept
    cpdef int digit_at(self, int square) noexcept
    cpdef int crossing(self, int square) noexcept
    @cython.locals(at=int)
    cpdef object gap(self, int run)
    cdef int distance(self, int one, int other) noexcept
    @cython.locals(run=int, effort=int)
    cdef int weighing(self, tuple runs)
    @cython.locals(at=int, square=int, reach=int, far=int, best=int, score=cython.longlong,
                   lowest=cython.longlong)
    cdef int nearest_ready(self, int near) except -2
    @cython.locals(across=int, down=int, known=int)
    cdef int reason(self, int square) noexcept
    @cython.locals(at=int, square=int, used=int, rest=int, left=int, clue=int, ways=int)
    cdef void _measure(self, int run)
    @cython.locals(at=int, last=int, reason=int, choices=int, mask=int)
    cdef void _look_at(self, int square) noexcept
