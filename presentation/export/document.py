"""A campaign as a document: which one is wanted, and its text."""

from collections.abc import Iterator
from itertools import chain
from typing import Literal

from attrs import frozen

from engine.history.timeline import Timeline
from presentation.export.journal import journal
from presentation.export.markup import MARKUPS, blocks
from presentation.export.parts import Heading
from presentation.export.passage import Passage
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


def narrator_for(timeline: Timeline, *, players: bool) -> Narrator:
    """The players' has every scene that holds one of their characters."""
    return PublicNarrator(timeline, every_scene=True) if players else Narrator(timeline)


def document(timeline: Timeline, title: str, edition: Edition) -> Iterator[str]:
    """The text, a block at a time, so that a reader of the start pays for the start alone."""
    narrator = narrator_for(timeline, players=edition.players)
    passage = Passage(narrator, edition.session, maps=edition.maps)
    parts = story(passage) if edition.story else journal(passage)
    for block in blocks(chain([Heading(1, title)], parts), MARKUPS[edition.format]):
        yield block + "\n\n"
