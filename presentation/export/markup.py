"""A document's parts in Markdown or BBCode. Their text stays text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from engine.base.text import harmless
from presentation.export.parts import (
    Block,
    Bullet,
    Columns,
    Heading,
    Paragraph,
    Part,
    Preformatted,
    Recapped,
    Remark,
    Subheading,
)
from presentation.log.recap import recap_notes, recap_title, tally_lines

# In Markdown: inline syntax, what would open a block at the start of a line, or a link.
_SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=\S)|\.(?<=www\.)")
_LINK = re.compile(r"https?://[^\s<>`|“”«»\"]*[^\s<>`|“”«»\".,;:!?'*(]")
_NUMBERED = re.compile(r"(\d+)([.)])")
# Discord calls the whole channel even when the @ is escaped.
_MENTION = re.compile(r"@(?=everyone|here)")


class Markup(Protocol):
    def block(self, part: Block) -> str: ...

    def items(self, items: Iterable[Bullet]) -> str: ...


def blocks(parts: Iterable[Part], markup: Markup) -> Iterator[str]:
    """Blocks of text, to be set apart by blank lines. A list is read only once it is whole."""
    items: list[Bullet] = []
    for part in spelt_out(parts):
        if isinstance(part, Bullet):
            items.append(part)
            continue
        if items:
            yield markup.items(items)
            items = []
        yield markup.block(part)
    if items:
        yield markup.items(items)


def spelt_out(parts: Iterable[Part]) -> Iterator[Block | Bullet]:
    """With each recap as a list, since Discord shows no table."""
    for part in parts:
        if isinstance(part, Recapped):
            yield Subheading(recap_title(part.recap))
            lines = (*tally_lines(part.recap), *recap_notes(part.recap))
            yield from (Bullet([line]) for line in lines)
        else:
            yield part


class Markdown:
    def block(self, part: Block) -> str:
        match part:
            case Heading(level, text):
                return f"{'#' * level} {_in_markdown(text)}"
            case Subheading(text):
                return f"**{_in_markdown(text)}**"
            case Remark(text):
                return f"*{_in_markdown(text)}*"
            case Paragraph(text):
                return _in_markdown(text)
            case Columns(rows):
                first, *others = (f"| {' | '.join(map(_in_markdown, row))} |" for row in rows)
                return "\n".join([first, "|---" + "|--:" * (len(rows[0]) - 1) + "|", *others])
            case Preformatted(lines):
                # Nothing can be escaped in a fence, so a backtick becomes an apostrophe.
                drawn = (_unmentioned(harmless(line)).replace("`", "'") for line in lines)
                return "\n".join(["```", *drawn, "```"])

    def items(self, items: Iterable[Bullet]) -> str:
        return "\n".join("- " + _item(item, self, _in_markdown, "  \n  ") for item in items)


@lru_cache(maxsize=1024)  # A journal says the same things over and over.
def _in_markdown(text: str) -> str:
    """A link goes between < and >, where nothing needs escaping."""
    escaped = "".join(
        f"<{piece}>" if is_link else _SPECIAL.sub(r"\\\g<0>", piece)
        for piece, is_link in _links_apart(_unmentioned(harmless(text).strip()))
    )
    numbered = _NUMBERED.match(escaped)
    return f"{numbered[1]}\\{escaped[numbered.end(1) :]}" if numbered else escaped


def _links_apart(text: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a link."""
    start = 0
    for found in _LINK.finditer(text):
        link = found[0]
        if link.count(")") > link.count("("):  # The sentence's own bracket.
            link = link[: link.rindex(")")]
        yield text[start : found.start()], False
        yield link, True
        start = found.start() + len(link)
    yield text[start:], False


def _unmentioned(text: str) -> str:
    return _MENTION.sub("@\u200b", text) if "@" in text else text


class Discord(Markdown):
    """It shows three levels of heading, and no table."""

    def block(self, part: Block) -> str:
        match part:
            case Heading(level, text) if level > 3:
                return super().block(Subheading(text))
            case Columns(rows):
                return self.items(as_items(rows))
        return super().block(part)


class BBCode:
    """Only [b], [u], [i], [list] and [code], which every forum has."""

    # Forums agree on no way to escape a tag, so brackets become their full-width twins.
    _BRACKETS = str.maketrans("[]<>", "［］＜＞")
    _IN_A_LINK = str.maketrans({"[": "%5B", "]": "%5D"})

    def block(self, part: Block) -> str:
        match part:
            case Heading(level, text) if level < 3:
                return f"[u][b]{self._text(text)}[/b][/u]"
            case Heading(text=text) | Subheading(text):
                return f"[b]{self._text(text)}[/b]"
            case Remark(text) | Paragraph(text):
                return f"[i]{self._text(text)}[/i]"
            case Columns(rows):
                return self.items(as_items(rows))
            case Preformatted(lines):
                drawn = (harmless(line).replace("[", "(").replace("]", ")") for line in lines)
                return "\n".join(["[code]", *drawn, "[/code]"])

    def items(self, items: Iterable[Bullet]) -> str:
        bullets = ("[*]" + _item(item, self, self._text, "\n") for item in items)
        return "\n".join(["[list]", *bullets, "[/list]"])

    def _text(self, text: str) -> str:
        return "".join(
            piece.translate(self._IN_A_LINK if is_link else self._BRACKETS)
            for piece, is_link in _links_apart(harmless(text).strip())
        )


MARKUPS: Mapping[str, Markup] = {"md": Markdown(), "discord": Discord(), "bbcode": BBCode()}


def _item(item: Bullet, markup: Markup, escaped: Callable[[str], str], joint: str) -> str:
    remarks = (markup.block(Remark(text)) for text in item.remarks)
    told = " ".join([joint.join(map(escaped, item.told)), *remarks])
    return joint.join([told, *(f"↳ {escaped(line)}" for line in item.dice)])


def as_items(rows: Sequence[Sequence[str]]) -> Iterator[Bullet]:
    (_, *headings), *others = rows
    for name, *cells in others:
        pairs = zip(headings, cells, strict=True)
        yield Bullet([" · ".join([name, *(f"{head} {cell}" for head, cell in pairs if cell)])])
