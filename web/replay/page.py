"""The replay as one file, which any browser opens with no server and no request."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from engine.base.jobs import Job, finished
from engine.history.timeline import Timeline
from engine.rules.geometry.squares import column_name
from presentation.export.document import narrator_for
from presentation.export.parts import Heading, Part
from presentation.export.passage import Passage
from presentation.export.story.writer import StoryWriter
from presentation.log import recap
from web.page.drawing import Floorplan
from web.page.templates import html
from web.replay import chart
from web.replay.frames import Frames

_STATIC = Path(__file__).parent.parent / "static"


def page(timeline: Timeline, title: str, *, players: bool, session: int | None = None) -> str:
    return finished(writing(timeline, title, players=players, session=session))


def writing(
    timeline: Timeline, title: str, *, players: bool, session: int | None = None
) -> Job[str]:
    passage = Passage(narrator_for(timeline, players=players), session)
    writer, frames = StoryWriter(passage), Frames(passage)
    parts: list[Part] = []
    for moment in passage:
        parts += writer.write(moment)
        if passage.covers(moment.after.session):
            frames.add(moment)
        yield moment.number / len(timeline.steps)
    parts += writer.finish()
    # No user's text goes in the script's data, so none can end it.
    numbers = {
        "changes": frames.changes,
        "under": [patch.under for patch in frames.ground.patches],
        "columns": [column_name(column) for column in range(frames.width)],
    }
    return html(
        "replay/page",
        title=title,
        secret=not players,
        headings=[part for part in parts if isinstance(part, Heading)],
        runs=list(_runs(parts)),
        frames=frames,
        numbers=Markup(json.dumps(numbers, separators=(",", ":"))),
        # It defines the patterns that every map fills with.
        bare_plan=Floorplan((), (), range(0), range(0)),
        recap=recap,
        chart=chart,
        static=static,
    )


def static(*names: str) -> Markup:
    """These styles or scripts, to go in a page."""
    return Markup("\n".join((_STATIC / name).read_text("utf-8") for name in names))


def _runs(parts: list[Part]) -> Iterator[tuple[str, list[Part]]]:
    """Parts of one kind that follow one another, with the name of that kind."""
    return ((kind.__name__, list(alike)) for kind, alike in groupby(parts, type))
