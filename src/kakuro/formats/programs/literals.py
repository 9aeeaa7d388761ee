"""The lists in a program's text, as JSON would give them. Nothing is executed.

Only brackets, commas, quotes and comments matter, so Python, JavaScript and their like all do.
"""

import re
from dataclasses import dataclass, field

from kakuro.formats.lines import Lines

DEEPEST = 100
_ESCAPES = {"\\": "\\", "n": "\n", "t": "\t"}
_PIECE = (
    r"""(?s)(?P<comment>(?:\#|//)[^\n]*|/\*.*?(?:\*/|\Z)|\\\n|```|\[\](?=[][ ]{0,9}\{))"""
    r"""|(?P<long>\"\"\"|'''|`)(?P<lines>.*?)(?:(?P=long)|\Z)"""
    r"""|(?P<string>"(?:\\.|[^"\\\n]){0,999}+"|'(?:\\.|[^'\\\n]){0,999}+')"""
    r"""|(?P<sign>[][(){},;:=])|(?P<word>[^][(){},;:="'`\#/\\\s]+|\S)"""
)
_BRACKET = re.compile(
    r"""```|(\"\"\"|'''|`|[][(){}])|"(?:\\.|[^"\\]){0,999}+"|'(?:\\.|[^'\\]){0,999}+'"""
    r"|/\*.*?\*/|(?:#|//).*"
)
"""Captures a bracket or a long string's quotes. Strings and comments match, uncaptured."""
MOST_UNINDENTED = 500
"""The most unindented lines that are searched for the end of an open bracket."""


class Call(list[object]):
    """The arguments of `Clue(4, 0)`, or the rows of `listOf(...)`."""

    name = ""


class Unclosed(list[object]):
    """A list that is still open when the text ends."""


@dataclass(slots=True)
class _Bracket:
    name: str
    items: list[object] = field(default_factory=list)
    parts: list[object] = field(default_factory=list)
    """The parts of the current item. Statements have no commas between them, so they share one."""
    words: list[str] = field(default_factory=list)
    key: str | None = None

    def add(self, value: object) -> None:
        self.parts.append(value if self.key is None else {self.key: value})
        self.key = None
        self.words.clear()

    def end_item(self) -> None:
        if self.words:
            word = " ".join(self.words)
            self.add(int(word) if re.fullmatch("-?(?:0|[1-9][0-9]{0,8})", word) else word)
        if self.parts:
            self.items.append(self.parts[0] if len(self.parts) == 1 else tuple(self.parts))
        self.parts, self.key = [], None

    def value(self, closer: str) -> object:
        self.end_item()
        if closer == ")" and self.name:
            call = Call(self.items)
            call.name = self.name
            return call
        members = [item for item in self.items if isinstance(item, dict) and len(item) == 1]
        merged = {key: value for member in members for key, value in member.items()}
        return merged if closer == "}" and len(merged) == len(self.items) else self.items


def length(lines: Lines, first: str) -> int:
    """How many lines it takes to close the brackets and quotes that the current line opens.

    If they never close, only the lines that are indented further are counted.
    """
    depth = offset = inside = unindented = 0
    is_quoted, margin = False, len(first) - len(first.lstrip())
    # Prose leaves round brackets open, and a later one may happen to close them.
    most = MOST_UNINDENTED if re.search(r"""=|[\[{"'`][^]}]*$""", first[-1000:]) else 0
    while (line := lines.peek(offset)) is not None and depth <= DEEPEST and unindented <= most:
        code = re.sub("^[^\"'`]*", "", line) if is_quoted else line
        for sign in filter(None, _BRACKET.findall(code)):
            is_quoted ^= sign[0] in "\"'`"
            depth += 0 if is_quoted else (sign in "[({") - (sign in "])}")
        text = line.lstrip()
        unindented += bool(offset and text[:1] not in "])}" and len(line) - len(text) <= margin)
        offset += 1
        if depth <= 0 and not is_quoted and unindented <= most:
            return offset
        inside = inside if unindented else offset
    return inside


def parse(text: str) -> object:
    """Names come as strings, and things that follow each other as a tuple."""
    stack = [_Bracket("")]
    for piece in re.finditer(_PIECE, text):
        inner, sign = stack[-1], piece["sign"]
        if piece["word"]:
            inner.words.append(piece["word"])
        elif piece["string"] or piece["long"]:
            string = piece["string"][1:-1] if piece["string"] else piece["lines"]
            inner.add(re.sub(r"\\([\\nt])", lambda sign: _ESCAPES[sign[1]], string))
        elif sign in (",", ";"):
            inner.end_item()
        elif sign in (":", "="):
            is_quoted = not inner.words and inner.parts and isinstance(inner.parts[-1], str)
            inner.key = str(inner.parts.pop()) if is_quoted else "".join(inner.words[-1:])
            inner.words.clear()
        elif sign in ("[", "(", "{"):
            if len(stack) > DEEPEST:
                return ()
            stack.append(_Bracket("".join(inner.words[-1:])))
        elif sign and len(stack) > 1:
            stack.pop()
            stack[-1].add(inner.value(sign))
    while len(stack) > 1:
        (inner := stack.pop()).end_item()
        stack[-1].add(Unclosed(inner.items))
    stack[0].end_item()
    return tuple(stack[0].items)
