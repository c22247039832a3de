"""Cutting a document into messages of a limited length, each with its markup whole."""

from collections.abc import Iterable, Iterator, Sequence

from presentation.export.markup import MARKUPS, Markup, as_items, blocks, spelt_out
from presentation.export.parts import (
    Block,
    Bullet,
    Columns,
    Heading,
    Paragraph,
    Part,
    Preformatted,
    Remark,
    Subheading,
)

DISCORD_LIMIT = 2000


def messages(parts: Iterable[Part], format: str, limit: int | None = None) -> list[str]:
    """As few as fit. A heading stays with what it stands over, where there is room.

    A `limit` must leave room for a few letters within any markup: 40 does.
    """
    markup = MARKUPS[format]
    whole = list(spelt_out(parts))  # A sentence can gain a note until the next has been told.
    if limit is None:
        return [_written(whole, markup)]

    def length(*pieces: Block | Bullet) -> int:
        return len(_written(pieces, markup))

    filled: list[list[Block | Bullet]] = [[]]
    used = 0
    for piece in (each for part in whole for each in _fitted(part, markup, limit)):
        last, moved = filled[-1], [piece]
        used += length(*last[-1:], piece) - length(*last[-1:])
        if used <= limit:
            last.append(piece)
            continue
        while isinstance(last[-1], Heading | Subheading) and length(last[-1], *moved) <= limit:
            moved.insert(0, last.pop())
        filled.append(moved)
        used = length(*moved)
    return [_written(each, markup) for each in filled]


def in_one_text(parts: Sequence[str]) -> str:
    """With a numbered rule before each but the first, to show where to cut."""
    rest = (f"\n\n----- {at}/{len(parts)} -----\n\n{part}" for at, part in enumerate(parts[1:], 2))
    return "".join([parts[0], *rest, "\n"])


def _written(parts: Iterable[Block | Bullet], markup: Markup) -> str:
    return "\n\n".join(blocks(parts, markup))


def _fitted(part: Block | Bullet, markup: Markup, limit: int) -> Iterator[Block | Bullet]:
    if len(_written([part], markup)) <= limit:
        yield part
    else:
        for piece in _split(part):
            yield from _fitted(piece, markup, limit)


def _split(part: Block | Bullet) -> Sequence[Block | Bullet]:
    """Smaller parts that say the same: cut between lines if it has several, else between words."""
    match part:
        case Bullet(told=[text], remarks=[], dice=[]):
            return [Bullet([half]) for half in _halves(text)]
        case Bullet(told=lines, remarks=remarks, dice=dice):
            return [*(Bullet([line]) for line in (*lines, *dice)), *map(Remark, remarks)]
        case Columns(rows):
            return list(as_items(rows))
        case Preformatted([line]):
            return [Preformatted([half]) for half in _halves(line)]
        case Preformatted(lines):
            return [Preformatted(lines[: len(lines) // 2]), Preformatted(lines[len(lines) // 2 :])]
        case Heading() | Subheading() | Remark() | Paragraph():
            return [part._replace(text=half) for half in _halves(part.text)]


def _halves(text: str) -> tuple[str, str]:
    """Cut at the space nearest the middle, however far, so that a link stays whole."""
    text = text.strip()
    middle = len(text) // 2
    spaces = (at for at in (text.rfind(" ", 0, middle), text.find(" ", middle)) if at > 0)
    cut = min(spaces, key=lambda at: abs(at - middle), default=0)
    return (text[:cut], text[cut + 1 :]) if cut > 0 else (text[:middle], text[middle:])
