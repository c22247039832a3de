"""Following copies, scenes, clocks and gear to the corrected timeline, where names may differ."""

from collections.abc import Callable, Iterable

from attrs import evolve

from engine.base.text import match_key
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model.events import ClockMade, Event, Joined, SceneRenamed
from engine.model.events.turns import FightBegan
from engine.model.state import State
from engine.queries.gear import stock_of

_LIKENESSES: tuple[Callable[[Joined], object], ...] = (
    lambda copy: (copy.origin, copy.side, copy.hidden, copy.group),
    lambda copy: copy.origin,
)
"""Tried in this order, since one `launch` can add several lots of one sheet."""


class Copies:
    def __init__(self) -> None:
        self._ids: dict[str, str | None] = {}
        """By old id, the new one. None for a copy that is no longer made."""

    def follow(self, old_events: Iterable[Event], new_events: Iterable[Event]) -> None:
        """Pair the copies that a step used to make with those that it now makes."""
        old, new = _copies(old_events), _copies(new_events)
        self._ids.update(dict.fromkeys(copy.who for copy in old))
        for likeness in _LIKENESSES:
            for was in [copy for copy in old if self._ids[copy.who] is None]:
                if now := next((copy for copy in new if likeness(copy) == likeness(was)), None):
                    self._ids[was.who] = now.who
                    new.remove(now)

    def id_now(self, old_id: str, state: State) -> str:
        """Of a copy that is no longer made, an id that nobody in `state` has."""
        new_id = self._ids.get(old_id, old_id)
        if new_id is None:
            return old_id.replace("#", " ") + "#" if old_id in state.characters else old_id
        return new_id

    def any_renumbered(self, old: State) -> bool:
        return any(new != who and who in old.characters for who, new in self._ids.items())


def _copies(events: Iterable[Event]) -> list[Joined]:
    return [event for event in events if isinstance(event, Joined) and event.origin is not None]


class Scenes:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        """By old name, those that the correction has renamed."""
        self._fights: dict[str, str] = {}
        """By old scene, where its latest fight now takes place."""

    def follow(self, old: Moment, before: State, after: State) -> None:
        """Take in a step, given the corrected states on either side of it."""
        opened = isinstance(old.step.command, cmd.GoToScene)
        made_then = opened and len(old.after.elsewhere) > len(old.before.elsewhere)
        if made_then and len(after.elsewhere) > len(before.elsewhere):
            self._names[match_key(old.after.current)] = after.current
        if has(old.step, FightBegan):
            self._fights[old.after.current] = after.current

    def follow_renamings(self, old_events: Iterable[Event], new_events: Iterable[Event]) -> None:
        """Take in what a step used to rename, and what it now does."""
        for old in (event for event in old_events if isinstance(event, SceneRenamed)):
            self._names[match_key(old.name)] = self._names.pop(match_key(old.was), old.was)
            if old.was in self._fights:
                self._fights[old.name] = self._fights.pop(old.was)
        for new in (event for event in new_events if isinstance(event, SceneRenamed)):
            if new.was not in self._names.values():
                self._names[match_key(new.was)] = new.was
            for names in (self._names, self._fights):
                names.update({key: new.name for key, name in names.items() if name == new.was})

    def name_now(self, old_name: str | None) -> str | None:
        return None if old_name is None else self._names.get(match_key(old_name), old_name)

    def fight_now(self, old_name: str) -> str:
        return self._fights.get(old_name, self._names.get(match_key(old_name), old_name))

    def renamed(self, command: cmd.Command) -> cmd.Command:
        match command:
            case cmd.GoToScene(name=name) if self._differs(name):
                return evolve(command, name=self.name_now(name) or "")
            case cmd.GoToScene(like=like) if self._differs(like):
                return evolve(command, like=self.name_now(like))
            case cmd.Close(scene=name) | cmd.RenameScene(scene=name) if self._differs(name):
                renamed: cmd.Command = evolve(command, scene=self.name_now(name) or "")
                return renamed
            case cmd.Send(to=to) if self._differs(to):
                return evolve(command, to=self.name_now(to))
        return command

    def _differs(self, old_name: str | None) -> bool:
        return match_key(self.name_now(old_name) or "") != match_key(old_name or "")


class Clocks:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        """By old name, those that the correction has renamed."""

    def follow(self, old_events: Iterable[Event], new_events: Iterable[Event]) -> None:
        """Pair the clocks that a step used to make with those that it now makes."""
        old, new = (_clocks(events) for events in (old_events, new_events))
        if len(old) == len(new):
            self._names.update(zip(map(match_key, old), new, strict=True))

    def renamed(self, command: cmd.Command) -> cmd.Command:
        match command:
            case cmd.Tick(name=name) | cmd.SetClock(name=name, off=True):
                command = evolve(command, name=self._name_now(name))
            case cmd.Test(fills=fills, empties=empties) | cmd.Ask(fills=fills, empties=empties):
                fills, empties = self._name_now(fills), self._name_now(empties)
                command = evolve(command, fills=fills, empties=empties)
        return command

    def _name_now(self, old_name: str) -> str:
        return self._names.get(match_key(old_name), old_name)


def _clocks(events: Iterable[Event]) -> list[str]:
    return [event.clock.name for event in events if isinstance(event, ClockMade)]


class Things:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        """By old name, the gear that the correction has renamed."""

    def follow(self, old: cmd.Command, new: cmd.Command) -> None:
        """Take in what a step used to give, and what it now gives."""
        if isinstance(old, cmd.Gain) and isinstance(new, cmd.Gain) and old.name != new.name:
            self._names[match_key(old.name)] = new.name

    def renamed(self, command: cmd.Command, state: State) -> cmd.Command:
        match command:
            case cmd.Hand(who=who, name=name):
                command = evolve(command, name=self._name_now(name, [who], state))
            case cmd.Take(sources=sources, name=name):
                command = evolve(command, name=self._name_now(name, sources or [None], state))
            case cmd.Use(who=who, supply=name):
                command = evolve(command, supply=self._name_now(name, [who], state))
            case cmd.Rolling() | cmd.Ask() | cmd.Defend() | cmd.Feat() if command.use:
                command = evolve(command, use=self._name_now(command.use, [command.who], state))
        return command

    def _name_now(self, old_name: str, holders: Iterable[str | None], state: State) -> str:
        """Whoever still has something of the old name means that."""
        new_name = self._names.get(match_key(old_name))
        there = (who for who in holders if who is None or who in state.characters)
        if new_name is None or any(stock_of(state, who, old_name) for who in there):
            return old_name
        return new_name


def throughout(command: cmd.Command, renamed: Callable[[cmd.Command], cmd.Command]) -> cmd.Command:
    """Renames in it, or in what it calls for or intends."""
    match command:
        case cmd.Call(each=each):
            return evolve(command, each=tuple(map(renamed, each)))
        case cmd.Intend(command=cmd.Command() as intended):
            return evolve(command, command=renamed(intended))
    return renamed(command)
