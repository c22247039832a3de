"""Following each scene from the old timeline to the corrected one, where its name may differ."""

from attrs import evolve

from engine.base.text import match_key
from engine.history.landmarks import has
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model.events import FightBegan
from engine.model.state import State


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

    def name_now(self, old_name: str | None) -> str | None:
        return old_name and self._names.get(match_key(old_name), old_name)

    def fight_now(self, old_name: str) -> str:
        return self._fights.get(old_name, old_name)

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
