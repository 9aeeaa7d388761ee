"""How a sentence writes runs, digits and sums, and what the reader takes each to mean."""

import re

from tests.support.fillings import ANY

WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
NUMBERS = {word: number for number, word in enumerate(WORDS)}
NAME = (
    r"(?:(\d+)|[Tt]he) (across|down)(?: run)?"
    r"(?: (?:in|from) row (\d+))?(?:(?: in| from|,) column (\d+))?(?! run|s)"
)
DIGITS = r"(?:any digit|(?:at least |at most |not )?\d(?:(?: to | or |, (?=[\d, ]*\d or))\d)*)"
ALL_OF = r"\d(?:(?:, | and )\d)*"
NTH = r"\d\w\w(?:(?:, | and )\d\w\w)*"
CORNER = r"(?i:(?:top|bottom)(?: left| right)?|left|right|middle)"
SUMS = r"\d(?:\+\d)*(?:(?:, | or )\d(?:\+\d)*)*"


def digits_of(words):
    named = [int(digit) for digit in re.findall(r"\d", words)]
    if " to " in words:
        named = range(named[0], named[1] + 1)
    if words.startswith("at "):
        return frozenset(range(named[0], 10) if "least" in words else range(1, named[0] + 1))
    return ANY - set(named) if words.startswith(("not", "any")) else frozenset(named)


def sums_of(words):
    return {digits_of(each) for each in re.split(", | or ", words)}


def totals_of(words):
    named = [int(total) for total in re.findall(r"\d+", words)]
    return set(range(named[0], named[1] + 1) if " to " in words else named)
