"""The players' view, live and read-only."""

from collections.abc import Sequence
from functools import partial

from engine.session.spectator import Spectator
from presentation.base.i18n import _
from presentation.base.spans import Row
from tui.keys import Keymap
from tui.panes.public_view import public_view
from tui.screens.campaign_screen import CampaignScreen
from tui.screens.follower import Follower


class Watch(CampaignScreen):
    public = True

    def __init__(self, keymap: Keymap, spectator: Spectator) -> None:
        look = partial(public_view, spectator)
        super().__init__(keymap, look(), spectator.campaign.path.stem)
        self._follower = Follower(self, spectator.campaign, look)

    def on_mount(self) -> None:
        self._follower.start()

    def status(self) -> Row:
        return self._follower.status(_("players' view"))

    def offered(self) -> Sequence[str]:
        return ["swap", "sheet", "page_up", "page_down", "rules", "quit", "help"]
