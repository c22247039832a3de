"""What a half-typed line meant, so that another writer's step cannot change it unnoticed."""

from contextlib import suppress

from engine.base.refusal import Refusal
from engine.language.actors import usual_actor
from engine.language.grammar import Actor
from engine.language.head import read_head
from engine.language.kinds import Rest
from engine.language.scope import Scope
from engine.language.verbs import find_verb
from engine.session.protocol import Session


class Pin:
    """The actor is pinned at the line's first letter, and the rest of its meaning at its last."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._begun: Scope | None = None
        self._meant: tuple[str, str | None] | None = None

    def begin(self, actor: str | None) -> None:
        """Start again from the campaign as it now is."""
        self._begun, self._meant = self._session.scope(actor), None

    def meant(self, line: str, actor: str | None) -> str | None:
        """The line's meaning when it was first asked for."""
        if self._meant is None or self._meant[0] != line:
            self._meant = (line, None)
            with suppress(Refusal):
                self._meant = (line, self._session.meaning(self._session.read(line, actor)))
        return self._meant[1]

    def new_actor(self, line: str, actor: str | None) -> str | None:
        """The name of whoever the line would now fall to, if it was begun for someone else."""
        now = self._session.scope(actor)
        if self._begun is None or self._begun.state is now.state or now.seated:
            return None
        try:
            name, word, _at = read_head(line, now)
        except Refusal:
            return None
        verb = find_verb(word)
        if name is not None or verb is None or verb.actor is Actor.NOBODY:
            return None
        if any(isinstance(param.kind, Rest) for param in verb.params):
            return None
        then, present = (usual_actor(verb, s) or s.state.active for s in (self._begun, now))
        return now.state.name(present) if present and then and present != then else None
