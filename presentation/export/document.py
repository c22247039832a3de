"""A campaign as a document: which one is wanted, and its text."""

from collections.abc import Iterator
from typing import Literal

from attrs import frozen

from engine.history.timeline import Timeline
from presentation.base.i18n import _
from presentation.export.journal import journal
from presentation.export.markup import MARKUPS, blocks
from presentation.export.parts import Heading, Part, Subheading
from presentation.export.passage import Passage
from presentation.export.story.writer import story
from presentation.log.narrator import Narrator
from presentation.players.narrator import PublicNarrator


@frozen(kw_only=True)
class Edition:
    format: Literal["md", "discord", "bbcode"] = "md"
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
    for block in blocks(contents(timeline, title, edition), MARKUPS[edition.format]):
        yield block + "\n\n"


def contents(timeline: Timeline, title: str, edition: Edition) -> Iterator[Part]:
    yield Heading(1, title)
    if not edition.players:
        yield Subheading(_("The GM's version: it holds secrets."))
    narrator = narrator_for(timeline, players=edition.players)
    passage = Passage(narrator, edition.session, maps=edition.maps)
    yield from story(passage) if edition.story else journal(passage)
