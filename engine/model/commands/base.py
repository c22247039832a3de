"""What commands have in common."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from engine.base import limits
from engine.base.annotations import Length
from engine.base.record import record
from engine.model.people import people_named
from engine.model.types import Who

Need: TypeAlias = Literal["", "player", "attitudes", "supplies", "unloaded", "feat", "intentions"]
Actors: TypeAlias = Literal["one", "several", "group"]
Awaited: TypeAlias = Literal["", "blow", "roll", "call"]


@record(kw_only=True)
class Command:
    verb: ClassVar[str]
    action: ClassVar[bool] = False
    """Whether it belongs to its actor's own turn."""
    needs: ClassVar[Need] = ""
    """What its actor must be, or have."""
    answers: ClassVar[Awaited] = ""
    """What must be open for it, which also says who plays it when nobody is named."""
    actors: ClassVar[Actors] = "one"
    """Who may play it in one step. `group`: one member, for all who share their turn."""

    @property
    def is_action(self) -> bool:
        return self.action

    @property
    def actor(self) -> str | None:
        who: str | None = getattr(self, "who", None)
        return who

    @property
    def named(self) -> list[str]:
        """Everyone whom it names."""
        return people_named(self)

    @property
    def parts(self) -> "tuple[Command, ...]":
        """One command for each actor."""
        return (self,)


@record(kw_only=True)
class Personal(Command):
    """Something that one character does."""

    actors: ClassVar[Actors] = "several"
    who: Who


@record(kw_only=True)
class Collective(Command):
    """Something that the GM does to one or more characters."""

    people: tuple[Who, ...]


@record(kw_only=True)
class Several(Command):
    """One step with several actors, each with a command of the same verb."""

    verb = "several"
    each: Annotated[tuple[Command, ...], Length(1, limits.COMBATANTS)]
    """In the order of the queue."""
    spread: bool = False
    """Whether the targets were dealt among the actors, rather than shared."""

    @property
    def parts(self) -> tuple[Command, ...]:
        return self.each
