"""The setter's text as paragraphs, from Markdown or from plain text."""

import re
from collections.abc import Iterator
from itertools import count, repeat
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from kakuro.printing.fonts import Fonts
from kakuro.printing.lines import HAN, Span
from kakuro.puzzle.errors import KakuroError

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

DEEPEST = 6
"""Lists and quotations inside one another."""


class Paragraph(NamedTuple):
    spans: list[Span]
    level: int = 0
    """Of a heading, from 1."""
    indent: int = 0
    bullet: str = ""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Figure(NamedTuple):
    source: str


class Divider:
    """A line between two parts of a text."""


TextPart = Paragraph | Figure | Divider


def from_text(text: str, fonts: Fonts) -> Iterator[Paragraph]:
    """An empty line ends a paragraph. A heading or a list item is a paragraph by itself."""
    for part in re.split(r"\n\s*\n", re.sub(r"(?m)^(#+|[-*•]|\d\d?\.) .*", r"\n\g<0>\n", text)):
        if found := re.fullmatch(r"(?:(#+) )?(.+)", " ".join(part.split())):
            level = min(len(found[1] or ""), 2)
            yield Paragraph([Span(found[2], fonts.bold if level else fonts.plain)], level)


def from_markdown(text: str, fonts: Fonts) -> Iterator[TextPart]:
    """Comments are left out, and other HTML stays text. Raises KakuroError."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    text = re.sub(r"(?s)<!--(?:(?!<!--).)*?-->", "", text)
    # A Mac types a no-break space if the key that gave the # is still down.
    text = re.sub(r"(?m)^( *(?:#+|[-*>]|\d+\.))\xa0", r"\1 ", text)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return _Markdown(fonts).blocks(SyntaxTreeNode(parser.parse(text)), 0)


class _Markdown:
    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts

    def blocks(self, parent: "SyntaxTreeNode", indent: int) -> Iterator[TextPart]:
        for node in parent.children:
            line = node.map[0] + 1 if node.map else 1
            if indent > DEEPEST:
                raise KakuroError(f"line {line}: lists may be nested {DEEPEST} deep, at most")
            if node.type == "table":
                raise KakuroError(f"line {line}: a table cannot be set; give that page as a PDF")
            if node.type in ("paragraph", "heading"):
                level = int(node.tag[1]) if node.type == "heading" else 0
                yield from self._paragraphs(node.children[0], level, indent)
            elif node.type == "bullet_list":
                yield from self._items(node, indent, repeat("–" if indent % 2 else "•"))
            elif node.type == "ordered_list":
                numbers = count(int(node.attrs.get("start", 1)))
                yield from self._items(node, indent, (f"{number}." for number in numbers))
            elif node.type == "blockquote":
                sloped = self._fonts._replace(plain=self._fonts.italic, italic=self._fonts.plain)
                yield from _Markdown(sloped).blocks(node, indent + 1)
            elif node.type == "hr":
                yield Divider()
            elif code := node.content.expandtabs(4).rstrip():
                yield Paragraph([Span(code, self._fonts.plain)], indent=indent + 1)

    def _items(
        self, items: "SyntaxTreeNode", indent: int, bullets: Iterator[str]
    ) -> Iterator[TextPart]:
        for item, bullet in zip(items.children, bullets, strict=False):
            blocks = [*self.blocks(item, indent + 1)]
            first = blocks[0] if blocks else None
            if isinstance(first, Paragraph) and not first.bullet and not first.level:
                blocks[0] = first._replace(bullet=bullet)
            else:
                blocks.insert(0, Paragraph([Span("", self._fonts.plain)], 0, indent + 1, bullet))
            yield from blocks

    def _paragraphs(self, inline: "SyntaxTreeNode", level: int, indent: int) -> Iterator[TextPart]:
        """A picture stands by itself, so it cuts its paragraph in two."""
        spans: list[Span] = []
        for part in (*self._parts(inline, is_strong=bool(level), is_italic=False), None):
            if isinstance(part, Span):
                spans.append(part if spans else part._replace(text=part.text.lstrip()))
                continue
            if (paragraph := Paragraph(spans, level, indent)).text.strip():
                yield paragraph
            if part:
                yield part
            spans = []

    def _parts(
        self, parent: "SyntaxTreeNode", *, is_strong: bool, is_italic: bool
    ) -> Iterator[Span | Figure]:
        fonts = self._fonts
        upright, sloped = (
            (fonts.strong, fonts.strong_italic) if is_strong else (fonts.plain, fonts.italic)
        )
        font, last = sloped if is_italic else upright, ""
        for node in parent.children:
            if node.type == "image":
                yield Figure(unquote(str(node.attrs["src"])))
            elif node.type == "hardbreak":
                yield Span("\n", font)
            elif node.type == "softbreak":
                # Chinese and Japanese have no spaces, wherever their typist ends a line.
                yield Span("" if re.fullmatch(f"[{HAN}]", last) else " ", font)
            elif node.type in ("text", "code_inline"):
                last = node.content[-1:]
                yield Span(re.sub("[ \t]+", " ", node.content), font)
            else:
                yield from self._parts(
                    node,
                    is_strong=is_strong or node.type == "strong",
                    is_italic=is_italic != (node.type == "em"),
                )
                if address := _address(node):
                    yield Span(f" ({address})", font)


def _address(node: "SyntaxTreeNode") -> str:
    """Paper cannot be clicked, so a link's address is printed, unless its words give it."""
    address = unquote(str(node.attrs.get("href", ""))).removeprefix("mailto:")
    words = "".join(each.content for each in node.walk() if each.type == "text")
    is_given = address.rpartition("://")[2].rstrip("/") in words
    return "" if is_given or address.startswith("#") else address
