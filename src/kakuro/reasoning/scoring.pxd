cimport cython

from kakuro.reasoning.position cimport Position
from kakuro.reasoning.one_run cimport OneRun

cdef unsigned short BIT[10]
cdef unsigned char SIZE[512]
cdef int COST[5]
cdef int ROOT[513]
cdef int SAME, EASY, MEDIUM, HARD, EXPERT, MOST_EXTRA, SCARCEST

@cython.final
cdef class Scorer:
    cdef Position position
    cdef OneRun one
    cdef int[::1] masks, kept, narrowed, left, extra, waiting, queue
    cdef int queued[4]
    cdef int highest, count, dry
    cdef long long points
    cdef readonly int whole, empty, tier, openings, longest_dry, hard_waves, first_hard, last_hard

    @cython.locals(square=int, tier=int, run=int, half=int, digit=int)
    cpdef void start(self) noexcept
    cpdef int score(self) noexcept
    @cython.locals(tier=int)
    cpdef bint finish(self) noexcept
    @cython.locals(steps=int, cost=int, at=int)
    cdef int _wave(self, int tier) noexcept
    @cython.locals(position=Position, one=OneRun, first=int, at=int, outcome=int, changed=int)
    cdef inline bint _narrow(self, int run, int tier) noexcept
    cdef inline int _extra(self) noexcept
    @cython.locals(extra=int, half=int)
    cdef inline int _weighing(self, int square) noexcept
    cdef inline void _keep(self, int square, int mask) noexcept
    @cython.locals(at=int, half=int, is_filled=int)
    cdef void _end_wave(self, int tier, int steps, int cost) noexcept
    @cython.locals(tier=int)
    cdef inline void _wake(self, int run, int lowest) noexcept
