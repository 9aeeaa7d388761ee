cimport cython

from kakuro.reasoning.position cimport Position
from kakuro.reasoning.one_run cimport OneRun

cdef int WAITING, IDLE

@cython.locals(one=OneRun, queue=list, waiting=cython.int[::1], head=int, run=int, first=int, at=int,
               square=int, other=int)
cpdef object propagate(Position position, list candidates, int tier, object within=*)
@cython.locals(one=OneRun, run=int, first=int, at=int, left=int, is_narrowed=bint)
cpdef bint narrow_without_striking(Position position, list candidates, bint has_bounds) except -1
