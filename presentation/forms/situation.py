"""What the guesses about a form's next field are made from."""

from attrs import frozen

from engine.language.grammar import Verb
from engine.language.scope import Scope
from engine.model.state import State
from engine.session.protocol import Session
from presentation.forms.controls import Filled


@frozen(kw_only=True)
class Situation:
    session: Session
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
