cimport cython

cdef unsigned short BIT[10]
cdef unsigned char SIZE[512]
cdef unsigned short BELOW[512]
cdef unsigned char CLUE[460]
cdef unsigned short LOW[130 * 32]
cdef unsigned short HIGH[130 * 16]
cdef unsigned short SINGLE[512]
cdef int SPREAD[130 * 128]
cdef int TALLY[512]
cdef int EASY, HARD, STUCK, SAME, NARROWED, SETTLED

@cython.final
cdef class OneRun:
    cdef int masks[9]
    cdef int kept[9]
    cdef int reached[512]
    cdef int useful[512]
    cdef int total, length, ways, allowed, lone, rise, fall, stamp

    @cython.locals(clue=int, fixed=int, once=int, twice=int, tally=int, ways=int, at=int, mask=int,
                   spread=int)
    cdef bint look(self, bint is_easy) noexcept
    cdef int combinations(self) noexcept
    cdef int struck(self, int at) noexcept
    @cython.locals(mask=int, lowest=int, not_too_high=int, too_low=int)
    cdef int bounded(self, int at) noexcept
    @cython.locals(own=int)
    cdef int needed(self, int at) noexcept
    @cython.locals(at=int)
    cdef bint deal(self) noexcept
    @cython.locals(at=int, changed=int, left=int)
    cdef int narrow(self, int tier) noexcept
    @cython.locals(at=int, outcome=int)
    cdef bint settle(self, int tier) noexcept
    @cython.locals(free=int, good=int, bit=int, after=int, last=int)
    cdef int _deal(self, int at, int used, int rest) noexcept

@cython.locals(run=OneRun, at=int)
cpdef tuple orderings(object rest, int used, tuple masks)
