cimport cython

from kakuro.reasoning.one_run cimport OneRun

cdef unsigned short BIT[10]
cdef unsigned char SIZE[512]
cdef unsigned char DOUBT[512]
cdef unsigned char CLUE[460]
cdef unsigned short USABLE[130]
cdef int EASY, SAME, NARROWED

@cython.final
cdef class Sieve:
    cdef int[::1] masks, total, trail, run_of, length, queued, queue, pinned, hidden, given
    cdef bint has_pins
    cdef OneRun one
    cdef Py_ssize_t cells, cols, wrap, head, tail, changes
    cdef int doubt
    cdef readonly int tier

    @cython.locals(cell=int, down=int, before=int, run=int)
    cdef void _find_runs(self, list shape)
    cdef inline int shown(self, int run) noexcept
    cdef int cell_of(self, int run, int at) noexcept
    cdef int usable(self, int run) noexcept
    cdef void hold(self, int run) noexcept
    cdef void release(self, int run) noexcept
    @cython.locals(run=int)
    cdef void propagate_afresh(self) noexcept
    cdef void propagate(self) noexcept
    @cython.locals(cell=int, mask=int)
    cdef void undo(self, Py_ssize_t changes) noexcept
    cdef inline void _enqueue(self, int run, int wanted) noexcept
    @cython.locals(changed=int)
    cdef inline int _keep(self, int run, int cell, int mask) noexcept
    @cython.locals(one=OneRun, step=int, first=int, at=int, outcome=int, again=int,
                   undecided=int, mask=int)
    cdef inline void _narrow(self, int run) noexcept
