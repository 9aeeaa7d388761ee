cimport cython

cdef unsigned char SIZE[512]
cdef unsigned char SUM[512]
cdef unsigned short BELOW[512]
cdef unsigned char CLUE[460]
cdef unsigned short LOW[130 * 32]
cdef unsigned short HIGH[130 * 16]
cdef unsigned short PARTNERS[18 * 512]
cdef unsigned char SHOWN[512]
cdef unsigned short SINGLE[512]
cdef int SPREAD[130 * 128]
cdef unsigned short START[74]
cdef int TALLY[512]
cdef unsigned short USABLE[130]
cdef object _ZERO

cpdef object zeros(Py_ssize_t count)

@cython.final
cdef class Candidates:
    cdef bytes _held
    cdef const unsigned char *lines
    cdef Py_ssize_t slots
    cdef int[::1] memory, masks, twin, run_of, end, clue, is_due, queue, trail
    cdef Py_ssize_t across_slots, wrap, head, tail
    cdef readonly Py_ssize_t changes

    @cython.locals(run=Py_ssize_t, runs=Py_ssize_t)
    cdef void _find_runs(self, Py_ssize_t slots) noexcept
    cdef void _cross_runs(self, Py_ssize_t rows, Py_ssize_t cols) noexcept
    cpdef Py_ssize_t propagate(self) noexcept
    cdef void restrict(self, Py_ssize_t slot, int mask) noexcept
    cpdef void undo(self, Py_ssize_t changes) noexcept
    @cython.locals(letters=cython.p_char, length=Py_ssize_t)
    cpdef str digits(self)
    cpdef str digits_with(self, dict filling)
    cdef inline void _enqueue(self, Py_ssize_t run, int wanted, int urgent) noexcept
    @cython.locals(changed=int, beyond_lowest=int, decided=int, is_pair=int)
    cdef inline void _keep(self, Py_ssize_t slot, int mask) noexcept
    cdef inline bint _narrow(self, Py_ssize_t run) noexcept
    @cython.locals(mask=int)
    cdef inline bint _finish(self, Py_ssize_t slot, int unused, int rest) noexcept
    cdef inline bint _pair_off(self, Py_ssize_t one, Py_ssize_t other, int unused, int rest) noexcept
    @cython.locals(first=Py_ssize_t, changes=Py_ssize_t, mask=int, after=int, lowest=int,
                   not_too_high=int, too_low=int, if_none_lone=int)
    cdef inline bint _trim(self, Py_ssize_t run, int allowed, int lone, int rise, int fall) noexcept
