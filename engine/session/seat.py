"""A player's session: it plays one character, and knows only what the players do."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from attrs import evolve

from engine.analysis.chances import Offer, Prospect
from engine.base.memo import Memo
from engine.base.refusal import Refusal
from engine.base.text import match_key, matching
from engine.history.steps import step_of
from engine.history.timeline import Timeline
from engine.judge.dice_source import DiceSource
from engine.language.grammar import Param, Verb
from engine.language.head import read_head
from engine.language.parser import parse
from engine.language.scope import Scope
from engine.model.commands import Command
from engine.model.entries import Entry, Played
from engine.model.events import Event
from engine.model.people import with_people
from engine.model.requests import Declare, Request
from engine.model.state import State
from engine.queries.party import played_from
from engine.session import powers
from engine.session.gm import GmSession
from engine.session.meaning import command_meaning, digest, require_meaning, unnamed_people
from engine.session.powers import Barred
from engine.session.referee import Referee
from engine.session.spectator import Spectator
from engine.storage.campaign import Campaign


class _AlreadyPlayed(Exception):
    """Leaves the file's lock with nothing saved."""


class Seat(Spectator):
    """A `Session` whose requests, previews and refusals hold opaque ids and public names."""

    key: str

    def __init__(
        self, campaign: Campaign, name: str, *, french: bool = False, by_key: bool = False
    ) -> None:
        """`name` is as a player would type it or, with `by_key`, exactly a seat's `key`."""
        super().__init__(campaign)
        self.key = _key_of(campaign.timeline.state, name, by_key=by_key)
        self.french = french
        self._name = campaign.timeline.state.name(self.key) if by_key else name
        self._gm = GmSession(campaign)
        self.roll = self._gm.roll
        self._referees = Memo[Referee]()
        self._owner = self.key
        """The key of the seat that this one is played from."""
        self._seats: dict[str, Seat] = {self.key: self}
        """By key, for each character that has been played from there."""

    @property
    def who(self) -> str | None:
        """None if the GM has undone or archived the character, or made an NPC of them."""
        return self.view.viewer if self.key in self._keys else None

    @property
    def characters(self) -> list[tuple[str, str]]:
        """The id and name of each that this player plays, their own first."""
        views = (self._seat_of(key).view for key in self._keys)
        return [(view.viewer, view.name(view.viewer)) for view in views if view.viewer]

    def as_(self, who: str) -> "Seat":
        """This player's seat for one of their `characters`."""
        if seat := self._seat_for(who):
            return seat
        self._require_character()
        raise Refusal(Barred.OTHER_CHARACTER, who=[name for _who, name in self.characters])

    @property
    def verbs(self) -> list[Verb]:
        return [verb for verb in self._gm.verbs if verb.seat]

    def params(self, verb: Verb) -> list[Param]:
        return powers.allowed_params(verb, self.view.rules)

    def scope(self, actor: str | None = None) -> Scope:
        return Scope(self.view.known, self.who, self.french, seated=True)

    def past(self, who: str) -> Iterator[Command]:
        """Only its own character's, and only what names nobody who is out of sight."""
        sight = self._look().sight
        for played in self._gm.past(self.key) if who == self.who else ():
            command = powers.as_a_seats(played)
            if command and all(map(sight.sees, command.named)):
                yield with_people(command, sight.id)

    def read(self, line: str, actor: str | None = None) -> Declare:
        self._require_character()
        seat = self._seat_named(line)
        return seat._vetted(parse(line, seat.scope()))

    def meaning(self, request: Request) -> str:
        if not isinstance(request, Declare):
            return digest()
        if (seat := self._seat_playing(request)) is not self:
            return seat.meaning(request)
        known = self.view.known
        events: tuple[Event, ...] = ()
        with suppress(Refusal):
            events = self._referee().rehearse(self._vetted(request).command)
        # Hiding a copy passes its name, and so its id, to the next one.
        twins = [_twins(known, who) for who in request.command.named]
        caught = self._look().sight.ids(unnamed_people(events))
        return digest(command_meaning(known, request.command, events), twins, sorted(caught))

    def submit(self, request: Request, meant: str | None = None) -> Entry:
        """The entry holds true ids and figures, so it is not for the player's eyes."""
        return self.campaign.commit(lambda _: self._entry(request, meant))

    def submit_as_shown(self, request: Request) -> Entry:
        return self.submit(request, self.meaning(request))

    def play(self, line: str, actor: str | None = None, meant: str | None = None) -> Entry:
        return self.campaign.commit(lambda _: self._entry(self.read(line), meant))

    def play_once(self, tap: str, request: Callable[[], Request], meant: str | None = None) -> bool:
        """Submit what `request` reads on the fresh state, and keep the id `tap` with the step.

        False if this seat has played that tap already. Nothing is then read or saved.
        """

        def entry(_: Timeline) -> Played:
            if self.has_played(tap):
                raise _AlreadyPlayed
            return evolve(self._entry(request(), meant), tap=digest(tap))

        with suppress(_AlreadyPlayed):
            self.campaign.commit(entry)
            return True
        return False

    def has_played(self, tap: str) -> bool:
        """As of the last refresh."""
        taps = self.campaign.timeline.taps
        return any(digest(tap) in taps.get(key, ()) for key in (self.key, *self._keys))

    def check(self, command: Command) -> None:
        seat = self._seat_playing(Declare(command))
        seat._referee().rehearse(seat._vetted(Declare(command)).command)

    def foresee(self, declare: Declare, *, hurried: bool = False) -> Prospect | None:
        seat = self._seat_playing(declare)
        return seat._referee().prospect(seat._vetted(declare).command, hurried=hurried)

    def offers(self, *, hurried: bool = False) -> list[Offer]:
        return self._referee().offers(hurried=hurried)

    def _entry(self, request: Request, meant: str | None) -> Played:
        seat = self._seat_playing(request)
        declare = seat._vetted(request)
        if meant is not None:
            require_meaning(meant, self.meaning(declare))
        dice_source = DiceSource(self.roll).given(declare)
        decision = seat._referee().decide(declare.command, dice_source)
        step = step_of(decision, dice_source, self._gm.clock(), seated=True)
        return Played(serial=self.campaign.timeline.serial + 1, step=step)

    @property
    def _keys(self) -> list[str]:
        state = self.campaign.timeline.state
        owner = state.characters.get(self._owner)
        return played_from(state, owner.id) if owner and not owner.archived else []

    def _seat_of(self, key: str) -> "Seat":
        if key not in self._seats:
            seat = self._seats[key] = Seat(self.campaign, key, french=self.french, by_key=True)
            seat._owner, seat._seats, seat._gm = self._owner, self._seats, self._gm
        self._seats[key].french, self._seats[key].roll = self.french, self.roll
        return self._seats[key]

    def _seat_for(self, who: str | None) -> "Seat | None":
        return next((seat for seat in map(self._seat_of, self._keys) if seat.who == who), None)

    def _seat_playing(self, request: Request) -> "Seat":
        """This one, unless the request is for another of the player's characters."""
        actor = request.command.parts[0].actor if isinstance(request, Declare) else None
        return self if actor in (None, self.who) else self._seat_for(actor) or self

    def _seat_named(self, line: str) -> "Seat":
        """The other character may be in another scene, so the line is read from there."""
        actor = read_head(line, self.scope()).actor if len(self._keys) > 1 else None
        if actor is None:
            return self
        ids = {name: who for who, name in self.characters}
        ids |= {name: who for who in self.view.people if (name := self.view.name(who)) not in ids}
        found = matching(actor.text, ids)
        return self.as_(ids[found[0]]) if len(found) == 1 else self

    def _referee(self) -> Referee:
        sight, gm_scene = self._look().sight, self.campaign.timeline.state.current
        return self._referees.get(sight, lambda: Referee(sight, gm_scene))

    def _vetted(self, request: Request) -> Declare:
        self._require_character()
        return powers.vetted(request, self.view)

    def _require_character(self) -> None:
        if self.who is None:
            raise Refusal(Barred.NO_SEAT, who=self._name, known=[])


def seat_names(campaign: Campaign) -> dict[str, str]:
    """The players' characters' names, by their seats' keys."""
    return _players(campaign.timeline.state)


def _players(state: State) -> dict[str, str]:
    party = (each for each in state.sheets if each.sheet.player and not each.archived)
    return {character.id: character.name for character in party}


def _key_of(state: State, typed: str, *, by_key: bool) -> str:
    names = _players(state)
    if by_key:
        # A copy has no seat of its own, but may be played from another's.
        lent = (c.id for c in state.characters.values() if c.played_by and not c.archived)
        found = [typed] if typed in names or typed in lent else []
    else:
        # A key is the first name borne: an SSH key bound to it must not pass to someone else.
        begun = matching(typed, names.values())
        found = (
            [key for key, name in names.items() if match_key(name) == match_key(typed)]
            or [key for key in names if match_key(key) == match_key(typed)]
            or [key for key, name in names.items() if name in begun]
        )
    if len(found) != 1:
        known = [name for key, name in names.items() if not state.characters[key].hidden]
        raise Refusal(Barred.NO_SEAT, who=typed, known=known)
    return found[0]


def _twins(known: State, who: str) -> int:
    """How many in sight bear this person's name, but for its number."""
    stem = known.name(who).rstrip("0123456789")
    return sum(each.name.rstrip("0123456789") == stem for each in known.characters.values())
