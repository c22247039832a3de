"""The players' view, live and read-only."""

from collections.abc import Sequence

from engine.players.view import players_view
from engine.timeline import Timeline
from tui.panes.scene import Scene, scene_of
from tui.screens.live import Live
from tui.words.i18n import _
from tui.words.public import PublicNarrator


def players_scene(timeline: Timeline, viewer: str | None) -> Scene:
    view = players_view(timeline.state, viewer)
    return scene_of(PublicNarrator(timeline, viewer), len(timeline.steps), view.known, view.shapes)


class Watch(Live):
    public = True

    def fresh_scene(self) -> Scene:
        return players_scene(self.campaign.timeline, None)

    def status_text(self) -> str:
        return _("players' view")

    def offered(self) -> Sequence[str]:
        return ["sheet", "page_up", "page_down", "rules", "quit", "help"]
