"""A campaign as a document: which one is wanted, and its text."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from attrs import frozen

from engine.history.timeline import Timeline
from presentation.export.journal import journal
from presentation.export.markup import BBCode, Markdown, Markup, blocks
from presentation.export.parts import Heading
from presentation.export.reading import Reading
from presentation.export.story.writer import story
from presentation.log.narrator import Narrator
from presentation.players.narrator import PublicNarrator


@frozen(kw_only=True)
class Edition:
    format: Literal["md", "bbcode"] = "md"
    players: bool = True
    story: bool = True
    """The story has a sentence for each exchange; the journal, every step with its arithmetic."""
    session: int | None = None
    """None is all of them, and 0 what came before the first."""
    maps: bool = False
    """Whether each fight's map is drawn, as it begins and as it ends."""


def document(timeline: Timeline, title: str, edition: Edition) -> Iterator[str]:
    """The text, a block at a time, so that a reader of the start pays for the start alone."""
    markup: Markup = Markdown() if edition.format == "md" else BBCode()
    narrator = PublicNarrator(timeline, every_scene=True) if edition.players else Narrator(timeline)
    reading = Reading(narrator, edition.session, maps=edition.maps)
    parts = story(reading) if edition.story else journal(reading)
    for block in blocks(chain([Heading(1, title)], parts), markup):
        yield block + "\n\n"
