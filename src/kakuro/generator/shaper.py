"""Shapes: one white region, with runs from 2 to a longest, that reaches every row and column.

A *cell* is a square's position in reading order, border included. The dark border of the next row,
and one more dark row at the bottom, end every run. The shape is annealed a square at a time, along
with that square's mirror image. It is always in one piece; the other rules are steep costs.
"""

from array import array

from kakuro.generator.random_numbers import Random
from kakuro.puzzle import digits
from kakuro.puzzle.tables import zeros

SIZE = digits.SIZE
# The costs give about the mix of lengths that published puzzles have.
RUN_COST = [0, 30, 1, 2, 3, 4, 6, 7, 10, 12]
TOO_LONG = 30
SLAB, DESERT, BARE_LINE, PER_WHITE, UNWANTED = 7, 10, 40, 8, 60
"""The costs of a white 3x3 block, a dark 2x2 block, a row or column with no white square, each
white square too many or too few, and a white square that `break_up` wants dark."""


class Shaper:
    """`images` holds each cell's mirror image, or itself."""

    def __init__(
        self, cols: int, whites: range, longest: int, images: list[int], random: Random
    ) -> None:
        rows = len(images) // cols
        self.rows, self.cols, self.longest, self.random = rows, cols, longest, random
        self.wanted, self.slack = whites[len(whites) // 2], len(whites) // 2
        self.row_bits = array("q", [0]) * (rows + 3)
        """[row + 1]: a bit for each white square, from bit 2 for column 0."""
        cells = (rows + 3) * cols
        self.white, self.image, self.unwanted = zeros(cells), zeros(cells), zeros(cells)
        self.seen, self.found = zeros(cells), zeros(cells)
        self.in_row, self.in_col = zeros(rows), zeros(cols)
        self.whites = self.stamp = self.broken = 0
        self.bare = rows + cols - 2
        self._whiten(images)

    def _whiten(self, images: list[int]) -> None:
        rows, cols = self.rows, self.cols
        for cell in range(rows * cols):
            self.image[cell] = images[cell]
        for row in range(1, rows):
            for col in range(1, cols):
                self._flip(row, col)

    def shape(self) -> list[int]:
        """For each cell, 1 if it is white."""
        return [self.white[cell] for cell in range(self.rows * self.cols)]

    def is_legal(self) -> bool:
        return not self.broken and not self.bare and abs(self.whites - self.wanted) <= self.slack

    def anneal(self, steps: int, chill: int) -> bool:
        """Change squares anywhere. `chill` scales the costs, in eighths."""
        for _ in range(steps):
            # One effect to a statement: C may work out arguments and operands in any order.
            row = 1 + self.random.below(self.rows - 1)
            self._try(row, 1 + self.random.below(self.cols - 1), chill)
        return self.is_legal()

    def break_up(self, cell: int, steps: int) -> bool:
        """Anneal the squares near a cell, with an extra cost for as long as that cell is white."""
        self.unwanted[cell] += UNWANTED
        for step in range(steps):
            row = cell // self.cols + self.random.below(7) - 3
            col = cell % self.cols + self.random.below(7) - 3
            if 0 < row < self.rows and 0 < col < self.cols:
                self._try(row, col, 10)
            if step > 50 and not self.white[cell] and self.is_legal():
                break
        self.unwanted[cell] -= UNWANTED
        return self.is_legal()

    def _try(self, row: int, col: int, chill: int) -> None:
        cell, broken = row * self.cols + col, self.broken
        image = self.image[cell]
        loss = self._flip(row, col)
        if image != cell:
            loss += self._flip(image // self.cols, image % self.cols)
        if not (self.random.tolerates((loss * chill) >> 3) and self._holds_together(cell)):
            self.broken = broken
            self._toggle(row, col)
            if image != cell:
                self._toggle(image // self.cols, image % self.cols)

    def _flip(self, row: int, col: int) -> int:
        """Returns the change in cost."""
        cell = row * self.cols + col
        sign = 1 - 2 * self.white[cell]
        bare, excess = self.bare, abs(self.whites - self.wanted)
        joining = self._joining(cell, 1, sign) + self._joining(cell, self.cols, sign)
        joining += self.unwanted[cell] + SLAB * self._slabs(row, col)
        joining -= DESERT * self._deserts(row, col)
        self._toggle(row, col)
        excess = abs(self.whites - self.wanted) - excess
        return sign * joining + BARE_LINE * (self.bare - bare) + PER_WHITE * excess

    def _toggle(self, row: int, col: int) -> None:
        cell, bit = row * self.cols + col, 4
        sign = 1 - 2 * self.white[cell]
        self.white[cell] += sign
        self.whites += sign
        self.row_bits[row + 1] ^= bit << col
        self.bare -= (self.in_row[row] == 0) + (self.in_col[col] == 0)
        self.in_row[row] += sign
        self.in_col[col] += sign
        self.bare += (self.in_row[row] == 0) + (self.in_col[col] == 0)

    def _joining(self, cell: int, step: int, sign: int) -> int:
        """What it costs to join the runs on either side of a cell into one."""
        before = after = 0
        while self.white[cell - (before + 1) * step]:
            before += 1
        while self.white[cell + (after + 1) * step]:
            after += 1
        whole = before + after + 1
        broken = self._is_broken(whole) - self._is_broken(before) - self._is_broken(after)
        self.broken += sign * broken
        return self._cost(whole) - self._cost(before) - self._cost(after)

    def _is_broken(self, length: int) -> int:
        return (length == 1) | (length > self.longest)

    def _cost(self, length: int) -> int:
        return RUN_COST[length] if length <= self.longest else TOO_LONG + 4 * length

    def _slabs(self, row: int, col: int) -> int:
        """The white 3x3 blocks that a square would be in. They are the hardest to pin down."""
        count = above = two_above = 0
        for at in range(5):
            # Five squares of a row, centred on the column. This square itself counts as white.
            five = ((self.row_bits[row - 1 + at] >> col) & 0b11111) | (0b00100 if at == 2 else 0)
            # A bit wherever three white squares in a row begin.
            threes = five & (five >> 1) & (five >> 2)
            count += SIZE[threes & above & two_above]
            above, two_above = threes, above
        return count

    def _deserts(self, row: int, col: int) -> int:
        """The 2x2 blocks inside the border that are dark but for this square."""
        # Bit 0 stands for the block to the left, and bit 1 for the block to the right.
        inside = (col > 1) | ((col < self.cols - 1) << 1)
        beside, count = (self.row_bits[row + 1] >> (col + 1)) & 0b101, 0
        for other in range(row - 1, row + 2, 2):
            # Which of the three columns have a white square, in this row or the other.
            three = ((self.row_bits[other + 1] >> (col + 1)) & 0b111) | beside
            with_white = three | (three >> 1)
            count += SIZE[inside & ~with_white] if 0 < other < self.rows else 0
        return count

    def _holds_together(self, cell: int) -> bool:
        """Whether the white squares by a changed cell, and by its image, still reach each other."""
        cols = self.cols
        around = self.white[cell - 1] + self.white[cell + 1]
        around += self.white[cell - cols] + self.white[cell + cols]
        # If the cell touches its image, the local test is unsound, so count all the white squares.
        gap = abs(self.image[cell] - cell)
        if gap == 1 or gap == cols:
            around = self.whites + 9
        elif self.white[cell] or not around:
            return around > 0
        self.stamp += 1
        self.found[0] = cell
        done, found = 0, 1
        while done < found and around:
            at = self.found[done]
            done += 1
            for side in range(4):
                # Right, down, left and up.
                other = at + (1 if side < 2 else -1) * (cols if side & 1 else 1)
                if self.white[other] and self.seen[other] != self.stamp:
                    self.seen[other] = self.stamp
                    self.found[found] = other
                    found += 1
                    around -= abs(other - cell) == 1 or abs(other - cell) == cols
                    if at == cell:
                        break
        return not around or 1 < found == self.whites + 1
