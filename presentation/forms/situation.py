"""What the guesses about a form's next field are made from."""

from collections.abc import Iterator

from attrs import frozen

from engine.language.grammar import Verb
from engine.language.scope import Scope
from engine.model.commands import Attack
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.options.blows import past_attacks
from engine.queries.striking import is_ready, weapon_for
from engine.session.protocol import Standpoint
from presentation.forms.controls import Filled


@frozen(kw_only=True)
class Situation:
    session: Standpoint
    verb: Verb
    scope: Scope
    """Its actor is the first of `actors`."""
    actors: tuple[str, ...]
    selected: tuple[str, ...]
    given: Filled
    """What the user has entered, in any field."""
    earlier: Filled
    """The values of the fields above, defaults included."""
    correcting: bool
    """A correction starts from its step, so nothing is guessed and no odds are shown."""

    @property
    def state(self) -> State:
        return self.scope.state

    def text(self, name: str) -> str:
        return "".join(self.earlier.get(name, self.given.get(name, ()))[:1])

    def attacks(self, who: str) -> Iterator[Attack]:
        """Those to guess from, the newest first."""
        return iter(()) if self.correcting else past_attacks(self.session, who)

    def weapon(self, who: str) -> Weapon | None:
        """The one chosen, or else the one to offer, if possible the last used. None is unarmed."""
        sheet, given = self.state.characters[who].sheet, self.given
        if name := "".join(given.get("weapon", ())):
            return sheet.weapon(name)
        if given.get("talent"):
            return None
        if self.correcting or "weapon" in given:
            return next(iter(sheet.weapons), None)
        if given.get("at") and sheet.weapons:
            character = self.state.characters[who]
            return min(
                sheet.weapons,
                key=lambda w: (w.radius is None, not is_ready(character, w), not w.ranged),
            )
        last = next(self.attacks(self.actors[0]), None)
        target = next((t for t in given.get("targets", ()) if t in self.state.characters), None)
        return weapon_for(self.state, who, target, last.weapon or "" if last else "")
