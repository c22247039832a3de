"""Real dice on a phone: a pad with a row for each roll that a form would make.

The page sends the faces as one run of digits, in the order tapped, and they are dealt to the rolls
here. So none is lost when the player changes which blows they answer.
"""

from typing import NamedTuple

from engine.analysis.chances import asks_total
from engine.language.grammar import DICE, SUCCESSES
from engine.model import commands as cmd
from engine.model.rolls import TestRoll
from engine.players.public import PublicView
from engine.rules.pools import pool_size
from presentation.forms.fields import Values
from presentation.forms.form import Form
from presentation.forms.preview import dice_to_throw, rerolls_of
from presentation.players.sentences import name_of
from web.page.previews import Preview

_NO_DICE = "-"


class PadRow(NamedTuple):
    against: str
    """Whose blow the roll answers, if there are several rolls."""
    dice: int
    """How many dice to throw."""
    faces: str
    most: int
    """Of the successes that can be called out."""
    successes: str


class DicePad(NamedTuple):
    rows: list[PadRow]
    rerolls: int
    """How many dice may be thrown again before they are tapped."""
    takes_successes: bool
    recounts: bool
    """Whether the successes are the new total of a roll already made."""
    asks_successes: bool
    """Whether that roll was called out, so that its faces are not known."""
    only_successes: bool
    """Whether nothing but its new total will do."""

    @property
    def values(self) -> Values:
        """What has been tapped, as the verb's form reads it."""
        faces = [row.faces or _NO_DICE for row in self.rows]
        counts = [row.successes if row.most else "0" for row in self.rows]
        return {
            DICE.field: ["/".join(faces)] if any(row.faces for row in self.rows) else [],
            SUCCESSES.field: ["/".join(counts)] if any(row.successes for row in self.rows) else [],
        }


def without_dice(values: Values) -> Values:
    return {**values, DICE.field: (), SUCCESSES.field: ()}


def dice_pad(view: PublicView, form: Form, seen: Preview, values: Values) -> DicePad | None:
    """`form` and its preview are those of `without_dice(values)`."""
    dice, successes = form.field(DICE.field), form.field(SUCCESSES.field)
    command, prospect = seen.command, seen.prospect
    if dice is None or command is None or prospect is None or seen.later:
        return None
    rolls = [part.roll for part in prospect.parts or (prospect,)]
    left, rows = "".join(values.get(DICE.field, ())), list[PadRow]()
    for at, roll in enumerate(rolls):
        count = dice_to_throw(command, roll)
        taken = count if rolls[at + 1 :] else len(left)  # The judge refuses any too many.
        row = PadRow(
            against=name_of(view, view.blows[at].who) if rolls[1:] else "",
            dice=count,
            faces=left[:taken],
            most=pool_size(roll.pool) if isinstance(roll, TestRoll) else 0,
            successes="".join(values.get(f"{SUCCESSES.field}{at or ''}", ())),
        )
        left, rows = left[taken:], [*rows, row]
    counted = successes is not None and isinstance(rolls[0], TestRoll)
    recounts = isinstance(command, cmd.Exploit | cmd.Reroll)
    return DicePad(
        rows,
        rerolls=rerolls_of(command, prospect),
        takes_successes=counted,
        recounts=recounts,
        asks_successes=counted and recounts and dice.folded,
        only_successes=asks_total(view.known, command),
    )
