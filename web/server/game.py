"""The campaign as each link's holder may see and play it. Used from the hub's one thread."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine.base.refusal import Refusal
from engine.model.requests import Request
from engine.session.seat import Seat, seat_names
from engine.session.spectator import Spectator
from engine.storage.campaign import Campaign
from presentation.base.i18n import Language, speaking
from web.server.links import SPECTATOR, Links, campaign_folder

T = TypeVar("T")


class Visitor(NamedTuple):
    key: str
    secret: str
    language: Language
    plays: str = ""
    """The opaque id of one of this player's characters. By default, their own."""

    @property
    def seated(self) -> bool:
        return self.key != SPECTATOR


class Guest(NamedTuple):
    key: str
    name: str
    secret: str


class LinkGone(Exception):
    """It was renewed, its character is archived or an NPC, or the file holds another campaign."""


class Game:
    def __init__(self, campaign: Campaign, state_folder: Path, language: Language) -> None:
        """`language` is for a phone that asks for none that Aubaine speaks."""
        self.language = language
        self._campaign, self._state_folder = campaign, state_folder
        self._open_links()
        self.guests: list[Guest] = []
        """The players in the order of their sheets, then the shared screen."""
        self._spectator = Spectator(campaign)
        self._seats: dict[str, Seat] = {}
        self.catch_up()

    @property
    def files(self) -> tuple[Path, ...]:
        """Those whose changes `catch_up` takes in."""
        return self._campaign.path, self.links.path

    def catch_up(self) -> None:
        """While the file is damaged or missing, players keep the last state that was sound."""
        with suppress(Refusal):
            self._spectator.refresh()
        self._campaign.take_notices()  # They are for the GM, whose table shows them.
        if self._campaign.identity != self._identity:
            self._open_links()
        names = seat_names(self._campaign)
        self.links.load(names)
        self.guests = [
            Guest(key, names.get(key, ""), secret) for key, secret in self.links.secrets.items()
        ]

    def key_named(self, name: str) -> str:
        return Seat(self._campaign, name).key

    def key_of(self, secret: str) -> str:
        self.catch_up()
        key = self.links.key_of(secret)
        if key is None:
            raise LinkGone
        return key

    def show(self, visitor: Visitor, render: Callable[[Spectator], T]) -> T:
        """A character who is no longer this player's gives way to their own."""
        with speaking(visitor.language):
            if not visitor.seated:
                return render(self._watcher(visitor))
            try:
                seat = self._seat(visitor)
            except Refusal:
                seat = self._seat(visitor._replace(plays=""))
            return render(seat)

    def ask(self, visitor: Visitor, job: Callable[[Seat], T]) -> T:
        with speaking(visitor.language):
            return job(self._seat(visitor))

    def play_once(
        self, visitor: Visitor, tap: str, read: Callable[[Seat], Request], meant: str | None
    ) -> bool:
        """Plays what `read` makes of the fresh state. False if this tap was already played."""

        def request() -> Request:
            return read(self._seat(visitor))  # The file may have been replaced since.

        return self.ask(visitor, lambda seat: seat.play_once(tap, request, meant))

    def _open_links(self) -> None:
        path, identity = self._campaign.path, self._campaign.identity
        self.links = Links(campaign_folder(self._state_folder, path, identity))
        self._identity = identity

    def _watcher(self, visitor: Visitor) -> Spectator:
        self._require_link(visitor)
        return self._spectator

    def _seat(self, visitor: Visitor) -> Seat:
        self._require_link(visitor)
        if visitor.key not in self._seats:
            self._seats[visitor.key] = Seat(self._campaign, visitor.key, by_key=True)
        seat = self._seats[visitor.key]
        if seat.who is None:  # Playing a tap may have read more of the file than `catch_up`.
            raise LinkGone
        if visitor.plays:
            seat = seat.as_(visitor.plays)
        seat.french = visitor.language == "fr"
        return seat

    def _require_link(self, visitor: Visitor) -> None:
        replaced = self._campaign.identity != self._identity
        if replaced or self.links.key_of(visitor.secret) != visitor.key:
            raise LinkGone
