"""One thing that someone can do now, or the reason why they cannot."""

from typing import Literal, TypeAlias

from engine.analysis.chances import Offer, Prospect
from engine.base.record import record
from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.queries.marches import MarchPlan
from engine.rules.geometry.area import NOWHERE, Area
from engine.rules.geometry.squares import Square
from engine.tactics import Move

Occasion: TypeAlias = Literal[
    "call", "blow", "roll", "turn", "waiting", "calm", "square", "thing", "aside"
]
"""Why it comes up, the most pressing first. `waiting` is another's turn, and `calm` is no fight."""


@record(kw_only=True, slots=False)
class Option:
    command: cmd.Command
    occasion: Occasion = "aside"
    prospect: Prospect | None = None
    refusal: Refusal | None = None
    minor: bool = False
    """Whether it is seldom what is wanted."""
    opens: bool = False
    """Whether its form must be seen first. `command` is then only an example."""
    later: bool = False
    """Whether it must wait for their turn, as an intention."""
    repeats: bool = False
    """Whether it is what they did last."""
    about: str | None = None
    """Whom it strikes, closes in on, asks about or answers."""
    intention: cmd.Command | None = None
    """The one that it plays, or withdraws."""
    offer: Offer | None = None
    """What a spend would change."""
    move: Move | None = None
    """The tactic's, of which it is a step."""
    march: MarchPlan | None = None
    way: tuple[Square, ...] = ()
    """Every square walked, the first included."""
    area: Area = NOWHERE
    """The squares that a blast covers."""

    @property
    def played(self) -> cmd.Command:
        """What to submit."""
        if self.later:
            return cmd.Intend(who=self.command.actor or "", command=self.command)
        return self.command

    @property
    def deed(self) -> cmd.Command:
        """What would be done: for `proceed`, the intention."""
        if self.intention and isinstance(self.command, cmd.Proceed):
            return self.intention
        return self.command


@record
class Options:
    every: tuple[Option, ...]
    """The best first, the refused included."""

    def offered(self, *occasions: Occasion) -> list[Option]:
        """Those that the judge accepts, on those occasions or on any."""
        return [option for option in self._on(occasions) if option.refusal is None]

    def reasons(self, *occasions: Occasion) -> list[Refusal]:
        """Why what they would expect is not offered, each cause once."""
        refusals = (option.refusal for option in self._on(occasions) if option.refusal)
        return list({repr(refusal): refusal for refusal in refusals}.values())

    @property
    def verbs(self) -> set[str]:
        """Those that can be played at once."""
        now = [option for option in self.offered() if not option.later]
        return {command.verb for option in now for command in (option.command, option.deed)}

    def _on(self, occasions: tuple[Occasion, ...]) -> list[Option]:
        return [each for each in self.every if not occasions or each.occasion in occasions]
