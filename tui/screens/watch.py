"""The players' view, live and read-only."""

from collections.abc import Sequence

from engine.history.timeline import Timeline
from engine.players.view import players_view
from presentation.base.i18n import _
from presentation.log.public import PublicNarrator
from tui.panes.view import View, view_of
from tui.screens.live import Live


def public_view(timeline: Timeline, viewer: str | None) -> View:
    view = players_view(timeline.state, viewer)
    return view_of(PublicNarrator(timeline, viewer), len(timeline.steps), view.known, view.shapes)


class Watch(Live):
    public = True

    def fresh_view(self) -> View:
        return public_view(self.campaign.timeline, None)

    def status_text(self) -> str:
        return _("players' view")

    def offered(self) -> Sequence[str]:
        return ["sheet", "page_up", "page_down", "rules", "quit", "help"]
