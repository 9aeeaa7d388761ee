"""The many ways in which a board is printed or shown. A length is a share of a square's side."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from scripts.pictures.hands import Hand

HELD_OUT_FONTS = ("lato", "paratype", "karla", "caladea")
"""These, and the styles marked below, are kept out of training."""
NOT_FOR_DIGITS = "d050 symbol math hair thin extralight keyboard _k _i init z003 caps dunh tiny"


@dataclass(frozen=True)
class Fonts:
    printed: list[list[Path]]
    """By family."""
    hands: list[Hand]


def printed_fonts(folder: Path, is_held_out: bool = False) -> list[list[Path]]:
    """`folder` is as `scripts/pictures/fetch` fills it."""
    printed = []
    for family in sorted((folder / "print").iterdir()):
        name = family.name.removeprefix("fonts-")
        files = [
            file
            for file in sorted(family.rglob("*.[ot]tf"))
            if file.is_file()
            and not any(word in file.name.lower() for word in NOT_FOR_DIGITS.split())
        ]
        # Sums are seldom slanted.
        upright = [f for f in files if not any(w in f.name for w in ("tali", "bliq", "slant"))]
        if upright and (name in HELD_OUT_FONTS) == is_held_out:
            families = 4 if name in ("liberation2", "urw-base35") else 1
            printed += [upright * 6 + files] * families
    return printed


class Style:
    def __init__(self, dice: Random, fonts: Fonts, is_held_out: bool = False) -> None:
        def one(**weights: float) -> str:
            return dice.choices(list(weights), list(weights.values()))[0]

        between, chance = dice.uniform, lambda share: dice.random() < share
        self.font = dice.choice(dice.choice(fonts.printed))
        self.white = 255 if chance(0.7) else dice.randint(190, 255)
        self.paper = self.white if chance(0.75) else dice.randint(0, 255)
        self.clue = dice.choice(
            [dice.randint(0, 50), dice.randint(60, 170), dice.randint(170, 235)]
        )
        self.clue = self.white - dice.choice([0, 12]) if chance(0.1) else self.clue
        self.clue = min(self.clue, self.white - 12 * (self.clue != self.white))
        self.block = self.clue if chance(0.65) else dice.randint(0, 160)
        is_inked_pale = self.clue < 90 or (self.clue < 180 and chance(0.55))
        self.ink = dice.randint(235, 255) if is_inked_pale else dice.randint(0, self.clue // 3)
        self.line = dice.randint(0, 50) if chance(0.65) else dice.randint(50, self.white - 60)
        self.line_width = dice.choice([1, 1, 2, 2, 2, 3, 3, 4, 5])
        self.dark_line = self.line if chance(0.8) else dice.choice([self.ink, self.clue])
        self.diagonal = self.line if chance(0.5) and abs(self.line - self.clue) > 25 else self.ink
        self.diagonal_width = dice.choice([1, 1, 2, 2, 3, 4])
        self.diagonal_inset = between(0.05, 0.2) * chance(0.15)
        self.sums = one(plain=57, halves=13, discs=11, text=5, arrows=9, centred=5)
        self.arrows = one(tips=1, after=2, before=0.5)
        self.blocks = one(plain=55, diagonal=30, hatched=5, crossed=3, absent=7)
        self.gap = between(0.02, 0.07) * chance(0.13)
        self.frame = dice.choice([0, 0, 2, 4, 7])
        self.border = between(0.5, 0.85) if chance(0.18) and self.sums == "plain" else 1
        self.is_border_squeezed = chance(0.5)
        self.height, self.stretch = between(0.18, 0.35), between(0.78, 1.15)
        self.inset = between(0.04, 0.14)
        """Between a sum and the side of its square that the run begins at."""
        self.slide = between(0, 1) ** 1.5
        """Along that side, from the corner to the diagonal."""
        self.digit_font = self.font if chance(0.6) else dice.choice(dice.choice(fonts.printed))
        self.digit_height = between(0.36, 0.76) if chance(0.8) else between(0.16, 0.36)
        self.digit_drop = dice.gauss(0, 0.025)
        self.digit_ink = dice.randint(0, 40) if chance(0.65) else dice.randint(40, self.white - 50)
        self.hand, self.slant = dice.choice(fonts.hands), dice.gauss(0.03, 0.12)
        self.hand_height = between(0.45, 0.85) if chance(0.85) else between(0.33, 0.45)
        self.pen = dice.randint(0, 70) if chance(0.55) else dice.randint(60, self.white - 90)
        self.pressure, self.has_felt_tip = between(1, 1.9), chance(0.1)
        self.grain = between(0, 0.6) * (self.pen > 60)
        self.is_inverted = chance(0.07)
        self.is_dashed = False
        if is_held_out and chance(0.3):
            self.sums, self.border = "boxes", 1
        if is_held_out and chance(0.3):
            self.blocks = "dotted"
        if is_held_out and chance(0.15):
            self.is_dashed = True
        if self.block == self.white and self.blocks == "plain":
            self.blocks = "diagonal"
