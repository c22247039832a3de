"""The rows of the list of spends: what each costs, and what it would buy."""

from collections.abc import Callable

from engine.analysis.chances import Offer
from engine.model import commands as cmd
from engine.model.rolls import TestRoll
from engine.model.state import State
from engine.session.earlier import LateSpend
from presentation.base.i18n import N_, _
from presentation.base.spans import dotted
from presentation.odds import offer_gain, offer_name
from tui.dialogs.picker import Item

_COSTS = {
    cmd.Exploit: N_("1 potential"),
    cmd.Boost: N_("1 aubaine"),
    cmd.Reroll: N_("1 from the pot"),
}


def item(offer: Offer, state: State, choose: Callable[[], object]) -> Item:
    gain = dotted(_(_COSTS[type(offer.command)]), offer_gain(offer) or _("no change"))
    return Item(offer_name(offer, state), gain, choose)


def late_item(late: LateSpend, choose: Callable[[], object]) -> Item:
    """It names the hero and the roll, which are no longer on the screen."""
    offer, roll = late.offer, late.offer.now.roll
    made = (roll.weapon or roll.talent) if isinstance(roll, TestRoll) else _("a question")
    name = offer_name(offer, late.then.scope().state, named=True)
    return Item(name, dotted(made, offer_gain(offer) or _("no change")), choose, _("late"))
