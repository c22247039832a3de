"""The engine's options as buttons, whatever their kind, and the cards that hold them."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from engine.base.refusal import Refusal
from engine.model.requests import Declare
from engine.options import Option
from engine.session.seat import Seat
from presentation.forms.fields import Values
from presentation.forms.prefill import option_values
from presentation.forms.preview import dice_to_throw
from presentation.options import Odds, option_label, option_note, option_odds
from presentation.refusals.describe import describe
from web.page.previews import untyped


@frozen(kw_only=True)
class Button:
    """A verb's form, filled in."""

    label: str
    spoken: str = ""
    """What a screen reader says, if the label is a sign."""
    note: str = ""
    verb: str
    values: Values
    meant: str = ""
    """With it, a tap plays at once. Without, it opens the form."""
    odds: Odds | None = None
    rolls: bool = False
    """Whether a tap has the app roll dice, which the player may want to roll themselves."""
    adjustable: bool = False
    """Whether a second button opens the form, for real dice or a number of things."""
    style: str = ""


@frozen(kw_only=True)
class BlowRow:
    """One roll against the player, with their answer to it and what could improve that."""

    text: str
    verdict: str
    lands: bool
    answer: str
    faces: Sequence[int]
    buttons: Sequence[Button]


@frozen
class PlanRow:
    """One intention."""

    text: str
    withdrawal: Button | None


@frozen(kw_only=True)
class Card:
    kind: str
    title: str
    details: Sequence[str] = ()
    faces: Sequence[int] = ()
    blows: Sequence[BlowRow] = ()
    plan: Sequence[PlanRow] = ()
    buttons: Sequence[Button] = ()
    hint: str = ""
    wanted: bool = True
    """Whether the table is waiting for this player."""


def buttons_for(seat: Seat, offered: Sequence[Option]) -> list[Button]:
    """The first is the main one, unless it is minor or a spend, which nobody should be urged to."""
    main = next((each for each in offered if not (each.minor or each.offer)), None)
    return [button_for(seat, each, main=each is main) for each in offered]


def button_for(seat: Seat, option: Option, *, main: bool = False) -> Button:
    known, prospect = seat.view.known, option.prospect
    at_once = not (option.opens or option.later)
    rolls = at_once and prospect is not None and _throws_dice(option)
    odds = option_odds(option)
    styles = {"primary": main, "brief": option.minor and not odds, "later": option.later}
    return Button(
        label=option_label(option, known),
        note=option_note(option, known),
        verb=option.command.verb,
        values=option_values(seat, option),
        meant="" if option.opens else seat.meaning(Declare(option.played)),
        odds=odds,
        rolls=rolls,
        adjustable=rolls or (at_once and option.occasion == "thing"),
        style=" ".join(style for style, applies in styles.items() if applies),
    )


def reasons_for(refusals: Iterable[Refusal]) -> list[str]:
    return list(dict.fromkeys(untyped(describe(each, public=True)) for each in refusals))


def _throws_dice(option: Option) -> bool:
    if option.offer is None:
        return True
    return dice_to_throw(option.command, option.offer.then.roll) > 0
