"""Colours. Nothing is said by colour alone: a tone only backs up a word or a sign."""

from collections.abc import Mapping

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter, NoColor
from textual.theme import Theme

from presentation.base.ascii import to_ascii
from presentation.base.spans import Tone

LANTERN = Theme(
    name="aubaine",
    primary="#7fb4ca",
    secondary="#b9a3e3",
    accent="#f0c674",
    warning="#ffa066",
    error="#ff6b6b",
    success="#98c379",
    foreground="#dcd7ca",
    background="#16161d",
    surface="#16161d",
    panel="#2a2a37",
)

_CODE = Style(color="#000000", bgcolor="#ffffff")


def tone_styles(theme: Theme) -> Mapping[Tone, Style]:
    def coloured(colour: str | None, *, bold: bool | None = None) -> Style:
        return Style(color=Color.parse(colour or theme.primary).rich_color, bold=bold)

    return {
        Tone.PLAIN: Style(),
        Tone.STRONG: Style(bold=True),
        Tone.DIM: coloured("#92929e" if theme.dark else "#666670"),
        Tone.HEADING: coloured(theme.primary, bold=True),
        Tone.ACCENT: coloured(theme.accent, bold=True),
        Tone.GOOD: coloured(theme.success),
        Tone.WARN: coloured(theme.warning),
        Tone.HARM: coloured(theme.error),
        Tone.NOTE: coloured(theme.secondary),
        Tone.PICKED: Style(reverse=True),
        Tone.CODE: _CODE,
    }


class NoColourButCodes(NoColor):
    """A QR code stays black on white: a camera may not read it the other way round."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        pairs = zip(segments, super().apply(segments, background), strict=True)
        return [
            old if old.style and old.style.bgcolor == _CODE.bgcolor else new for old, new in pairs
        ]


class Ascii(LineFilter):
    """Draws everything in ASCII."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=to_ascii(segment.text)) for segment in segments]
