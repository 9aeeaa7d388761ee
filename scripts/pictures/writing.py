"""What stands in a white square: digits, notes, crossings-out and what an eraser leaves."""

from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scripts.pictures.lettering import SIDE, paste, size_of, stamp
from scripts.pictures.strokes import smooth
from scripts.pictures.styles import Style


class Written(NamedTuple):
    """What the network should say of a white square."""

    digit: int = 0
    height: float = 0
    is_printed: bool = False
    is_corrected: bool = False
    has_notes: bool = False


class Writer:
    """Each public method is a kind of mark. It takes a digit, which it need not show."""

    def __init__(self, image: Image.Image, at: tuple[int, int], style: Style, dice: Random) -> None:
        self._image, self._at, self._style, self._dice = image, at, style, dice
        self._between = dice.uniform

    def print(self, digit: int) -> Written:
        style = self._style
        self._type(str(digit), 0.5, 0.5 + style.digit_drop, style.digit_height)
        return Written(digit, style.digit_height, is_printed=True)

    def zero(self, _: int) -> Written:
        """Some apps show it in an empty square."""
        self._type("0", 0.5, 0.5, self._style.digit_height)
        return Written()

    def cage(self, _: int) -> Written:
        self._type(str(self._dice.randint(3, 30)), 0.22, 0.2, self._style.height * 0.8)
        return Written(has_notes=True)

    def notes(self, _: int) -> Written:
        """An app's. A lone 5 in the middle looks like a small digit, and is called one."""
        notes = self._dice.sample(range(9), self._dice.choice([1, 2, 2, 3, 3, 4, 6, 9]))
        height, is_in_line = min(self._style.height, 0.25), self._style.frame > 4
        if is_in_line:
            text = "".join(str(note + 1) for note in sorted(notes[:4]))
            self._type(text, 0.5, self._dice.choice([0.2, 0.5]) if notes[1:] else 0.2, height * 0.9)
            return Written(has_notes=True)
        for note in notes:
            x, y = (0.22 + 0.28 * each for each in divmod(note, 3)[::-1])
            self._type(str(note + 1), x, y, height)
        return Written(5, height, is_printed=True) if notes == [4] else Written(has_notes=True)

    def hand(self, digit: int) -> Written:
        height = self._style.hand_height * self._between(0.85, 1.15)
        x, y = (0.5 + self._dice.gauss(0, each) for each in (0.075, 0.055))
        mask = self._mask(digit, height)
        self._ink(mask, x, y)
        if self._dice.random() < 0.06:  # Gone over twice.
            self._ink(mask, x + self._between(-0.04, 0.04), y + self._between(-0.03, 0.03))
        return Written(digit, height)

    def pencilled(self, _: int) -> Written:
        """Notes by hand: in a line, or in the corners."""
        dice = self._dice
        notes = sorted(dice.sample(range(1, 10), dice.choice([1, 2, 2, 2, 3, 3, 4])))
        height = self._between(0.15, 0.42 if len(notes) == 2 else 0.3)
        near, far = 0.08 + height / 2, 0.92 - height / 2
        step = min(height * self._between(0.75, 1.1), 0.85 / len(notes))
        if dice.random() < 0.3 or len(notes) == 1:
            spots = dice.sample([(x, y) for x in (near, far) for y in (near, far)], len(notes))
            spots[0] = (0.5, near) if len(notes) == 1 and dice.random() < 0.2 else spots[0]
        else:
            left = self._between(0.06, 0.94 - step * len(notes)) + step / 2
            y = dice.choice([near, near, near, far, 0.5])
            spots = [(left + step * at, y + dice.gauss(0, 0.02)) for at in range(len(notes))]
        for note, (x, y) in zip(notes, spots, strict=True):
            self._ink(self._mask(note, height), x, y)
            if dice.random() < 0.1:
                self._cross_out(x, y, height, note)
        return Written(has_notes=True)

    def settled(self, digit: int) -> Written:
        """A digit, with the notes that led to it still above."""
        height, left = self._between(0.14, 0.28), self._between(0.13, 0.45)
        for at in range(self._dice.randint(1, 3)):
            self._ink(self._mask(self._dice.randint(1, 9), height), left + at * height * 0.9, 0.17)
        height = min(self._style.hand_height, 0.68)
        self._ink(self._mask(digit, height), self._between(0.4, 0.62), self._between(0.54, 0.64))
        return Written(digit, height, has_notes=True)

    def crossed(self, digit: int) -> Written:
        height, x, y = self._style.hand_height, self._between(0.4, 0.6), self._between(0.42, 0.58)
        self._ink(self._mask(digit, height), x, y)
        self._cross_out(x, y, height, digit)
        return Written(is_corrected=True)

    def corrected(self, digit: int) -> Written:
        """Over another digit, or beside one that is crossed out."""
        old = self._dice.choice([each for each in range(1, 10) if each != digit])
        if self._dice.random() < 0.35:
            height = self.hand(old).height
            mask = self._mask(digit, height).filter(ImageFilter.MaxFilter(3))
            self._ink(mask, self._between(0.45, 0.55), self._between(0.45, 0.55))
            return Written(digit, height, is_corrected=True)
        side, height = self._dice.choice([-1, -1, -1, 1]), self._between(0.42, 0.62)
        x, y = 0.5 + side * self._between(0.1, 0.24), self._between(0.4, 0.6)
        self._ink(self._mask(old, height), x, y)
        self._cross_out(x, y, height, old)
        height = self._between(0.36, 0.58)
        self._ink(self._mask(digit, height), 0.5 - side * 0.27, self._between(0.32, 0.62))
        return Written(digit, height, is_corrected=True)

    def erased(self, digit: int) -> Written:
        """A smudge, or the ghost of a digit."""
        mask = Image.new("L", (SIDE, SIDE))
        if self._dice.random() < 0.6:
            paste(mask, self._mask(digit, self._style.hand_height), 255, (0.5, 0.5))
            blur = self._between(0.6, 4)
            strength = self._between(0.03, 0.07) * (1 + blur)
        else:
            for _ in range(self._dice.randint(1, 3)):
                x, y, across, down = (
                    self._between(a, b) for a, b in [(22, 42)] * 2 + [(3, 17)] * 2
                )
                ImageDraw.Draw(mask).ellipse((x - across, y - down, x + across, y + down), 255)
            blur, strength = self._between(1, 6), self._between(0.1, 0.7)
        mask = mask.filter(ImageFilter.GaussianBlur(blur))
        mask = Image.fromarray((np.asarray(mask) * strength).astype(np.uint8))
        self._ink(mask, self._between(0.4, 0.6), self._between(0.4, 0.6))
        return Written()

    def rewritten(self, digit: int) -> Written:
        self.erased(self._dice.randint(1, 9))
        return self.hand(digit)

    def _type(self, text: str, x: float, y: float, height: float) -> None:
        style, middle = self._style, (self._at[0] + x, self._at[1] + y)
        size = size_of(style.digit_font, text, height, style.stretch, 0.85)
        stamp(self._image, style.digit_font, text, style.digit_ink, middle, size)

    def _mask(self, digit: int, height: float) -> Image.Image:
        """Slanted and bent, as no two digits are alike."""
        dice, mask = self._dice, self._style.hand(digit, self._dice)
        left, top, right, bottom = mask.getbbox()
        width, tall = right - left, bottom - top
        slant, turn = self._style.slant + dice.gauss(0, 0.08), dice.gauss(0, 0.08)
        points = np.stack(np.meshgrid([-0.8, 0, 0.8], [-0.8, 0, 0.8]), axis=-1)
        points = points + [[[dice.gauss(0, 0.04) for _ in "xy"] for _ in row] for row in points]
        wide = max(self._between(0.85, 1.25), width / tall)
        points = points @ [[wide, turn], [slant - turn, 1]] * tall + (
            left + width / 2,
            top + tall / 2,
        )
        half = round(0.8 * height * SIDE)
        mesh = [
            (
                (2 * half * x, 2 * half * y, 2 * half * (x + 1), 2 * half * (y + 1)),
                points[[y, y + 1, y + 1, y], [x, x, x + 1, x + 1]].ravel().tolist(),
            )
            for x in (0, 1)
            for y in (0, 1)
        ]
        mask = mask.transform((4 * half,) * 2, Image.MESH, mesh, Image.BILINEAR).reduce(2)
        if self._style.has_felt_tip and height > 0.45:
            mask = Image.blend(mask, mask.filter(ImageFilter.MaxFilter(3)), 0.7)
        return Image.blend(Image.new("L", mask.size), mask, self._style.pressure)

    def _cross_out(self, x: float, y: float, height: float, digit: int) -> None:
        dice = self._dice
        slash, back, level = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(-1.2, 0), (1.2, 0)]
        count = dice.randint(5, 14)
        zigzag = [((-1) ** at, 2 * at / count - 1) for at in range(count + 1)]
        loops = [(np.sin(2 * at), np.cos(2 * at)) for at in range(count + 5)]
        pair = [[(-1.2, at), (1.2, at)] for at in (-0.25, 0.25)]
        kinds = [[slash, back]] * 3 + [[zigzag], [[each[::-1] for each in zigzag]], [loops], pair]
        # One stroke would leave a 1 or a 7 that a person might still take for a digit.
        kinds += [[back]] if digit in (1, 7) else [[slash], [slash], [back], [level]]
        mask, thickness = (
            Image.new("L", (2 * SIDE,) * 2),
            dice.randint(3, 7 if height > 0.35 else 3),
        )
        reach = height * SIDE * self._between(0.9, 1.25) * np.array([self._between(0.75, 1), 1])
        for stroke in dice.choice(kinds):
            points = np.array([[at + dice.gauss(0, 0.13) for at in point] for point in stroke])
            line = (smooth(points) * reach + SIDE).ravel().tolist()
            ImageDraw.Draw(mask).line(line, 255, thickness)
        self._ink(mask.reduce(2), x, y)

    def _ink(self, mask: Image.Image, x: float, y: float) -> None:
        """A pencil leaves a grain, and any pen presses unevenly."""
        for size, depth in ((mask.size, self._style.grain), ((4, 4), 0.35)):
            noise = Image.frombytes("L", size, self._dice.randbytes(size[0] * size[1]))
            pressure = Image.blend(Image.new("L", size, 255), noise, depth)
            mask = ImageChops.multiply(mask, pressure.resize(mask.size, Image.BILINEAR))
        paste(self._image, mask, self._style.pen, (self._at[0] + x, self._at[1] + y))
