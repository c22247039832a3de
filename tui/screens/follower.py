"""Keeps a screen up to date with its campaign's file, which others may be writing to."""

from collections.abc import Callable
from functools import partial

from engine.base.refusal import Refusal
from engine.storage.campaign import Campaign
from presentation.base.i18n import _
from presentation.base.spans import Row, Span, Tone
from tui.panes.view import View
from tui.screens.campaign_screen import CampaignScreen

POLL_SECONDS = 0.25


class Follower:
    def __init__(
        self, screen: CampaignScreen, campaign: Campaign, look: Callable[[], View]
    ) -> None:
        """`look` gives the view of the campaign's last step."""
        self._screen, self._campaign, self._look = screen, campaign, look
        self._shown = campaign.timeline.version
        self._file_fault = False
        self._say_notices()

    def start(self, also: Callable[[], bool] = bool) -> None:
        """`also` is polled with the file, and says whether there is news to draw."""
        self._screen.set_interval(POLL_SECONDS, partial(self._poll, also))

    def status(self, text: str) -> Row:
        """For the title: `text`, as long as the file can be read."""
        if self._file_fault:
            return (Span(_("file unusable") + " ✗ ", Tone.HARM),)
        return (Span(text + " ", Tone.GOOD),)

    def is_behind(self) -> bool:
        return self._shown != self._campaign.timeline.version

    def catch_up(self) -> None:
        if self.is_behind():
            self._screen.show(self._look())
            self._shown = self._campaign.timeline.version
        self._say_notices()
        for part in self._screen.parts:
            self._screen.attempt(part.refreshed)

    def _poll(self, also: Callable[[], bool]) -> None:
        screen, was_faulty = self._screen, self._file_fault
        try:
            changed, self._file_fault = self._campaign.refresh(), False
        except Refusal as refusal:
            changed, self._file_fault = False, True
            if not was_faulty:
                screen.refuse(refusal)
        if was_faulty and not self._file_fault:
            screen.message = []
        if also() or changed or was_faulty != self._file_fault:
            self.catch_up()
            screen.repaint()

    def _say_notices(self) -> None:
        for notice in self._campaign.take_notices():
            if not self._screen.public:
                from presentation.refusals.file_faults import describe_notice  # Seldom needed.

                self._screen.message.append(Span(describe_notice(notice), Tone.WARN))
