"""What a front end needs in order to play, whether for the GM or for a seat."""

from collections.abc import Iterator
from typing import Protocol

from engine.analysis.chances import Offer, Prospect
from engine.language.grammar import Param, Verb
from engine.language.scope import Scope
from engine.model.commands import Command
from engine.model.entries import Entry
from engine.model.requests import Declare, Request


class Standpoint(Protocol):
    """What forms and odds are made from. Any method but `meaning` may raise a Refusal."""

    @property
    def public(self) -> bool:
        """Whether whoever plays here may know only what the players do."""

    @property
    def version(self) -> int:
        """The timeline's."""

    @property
    def verbs(self) -> list[Verb]:
        """Those that may be played from here."""

    def params(self, verb: Verb) -> list[Param]:
        """Those that may be given from here."""

    def scope(self, actor: str | None = None) -> Scope:
        """What names are looked up in. `actor` acts when neither the line nor the game says who."""

    def past(self, who: str) -> Iterator[Command]:
        """What this character played lately, newest first, less the tests from before a contest."""

    def read(self, line: str, actor: str | None = None) -> Request:
        """What a typed line asks for."""

    def meaning(self, request: Request) -> str:
        """A digest of what the request would do to the campaign as last refreshed."""

    def check(self, command: Command) -> None:
        """Raises the Refusal that playing it would meet."""

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        """The odds of a command, or None if it has no roll. Refused as playing it would be."""

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        """The spends that may be made from here on the open rolls."""


class Session(Standpoint, Protocol):
    """One that can also play. A refused request has changed nothing."""

    def refresh(self) -> bool:
        """Catch up with the file, and say whether anything came of it."""

    def submit(self, request: Request, meant: str | None = None) -> Entry:
        """Judge and save on the fresh state. Refused as stale if `meant` no longer holds."""

    def submit_as_shown(self, request: Request) -> Entry:
        """Submit it with the meaning that it has in the campaign as last refreshed."""

    def play(self, line: str, actor: str | None = None, meant: str | None = None) -> Entry:
        """Read a line on the fresh state, and submit it."""
