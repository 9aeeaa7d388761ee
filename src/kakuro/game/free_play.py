"""What Free play can be asked for."""

from kakuro.content.origins import Free
from kakuro.generator.recipe import GRADES
from kakuro.reasoning.quick_grade import DIFFICULTIES

KINDS = tuple(Free(str(asked)) for asked in (*DIFFICULTIES, *GRADES))
