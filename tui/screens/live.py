"""A screen that follows a campaign as its file changes."""

from engine.base.refusal import Refusal
from engine.session.gm import Seen
from engine.storage.campaign import Campaign
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from presentation.refusals.file_faults import describe_notice
from tui.keys import Keymap
from tui.panes.view import View
from tui.screens.campaign_screen import CampaignScreen

_POLL_SECONDS = 0.25


class Live(CampaignScreen):
    def __init__(self, keymap: Keymap, campaign: Campaign) -> None:
        self.campaign = campaign
        self.seen = Seen.of(campaign.timeline)
        """What the panes stand for."""
        self.file_fault = False
        super().__init__(keymap, self.fresh_view(), campaign.path.stem)
        self._say_notices()

    def fresh_view(self) -> View:
        raise NotImplementedError

    def status(self) -> Row:
        if self.file_fault:
            return (Span(_("file unusable") + " ✗ ", Tone.HARM),)
        return (Span(self.status_text() + " ", Tone.GOOD),)

    def status_text(self) -> str:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self.poll)

    def poll(self) -> None:
        was_faulty = self.file_fault
        try:
            changed, self.file_fault = self.campaign.refresh(), False
        except Refusal as refusal:
            changed, self.file_fault = False, True
            if not was_faulty:
                self.refuse(refusal)
        if was_faulty and not self.file_fault:
            self.message = []
        if changed or was_faulty != self.file_fault:
            self.catch_up()
            self.repaint()

    def catch_up(self) -> None:
        if self.seen != (now := Seen.of(self.campaign.timeline)):
            self.seen = now
            self.show(self.fresh_view())
        self._say_notices()

    def _say_notices(self) -> None:
        for notice in self.campaign.take_notices():
            if not self.public:
                self.message.append(Span(describe_notice(notice), Tone.WARN))
