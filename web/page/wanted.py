"""What is wanted of a player now: a call, a blow to answer, a roll to improve, or their turn."""

from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.forms.form import Form
from web.page.buttons import Card, button
from web.page.rolls import roll_cards
from web.page.turns import turn_card, waiting_card


def cards(seat: Seat) -> list[Card]:
    """The most pressing first."""
    view, me = seat.view, seat.view.me
    assert me is not None
    found = sorted([*roll_cards(seat), *_call(seat)], key=lambda card: not card.wanted)
    found += turn_card(seat, me) if view.my_turn else []
    return found or [waiting_card(seat, me)]


def _call(seat: Seat) -> list[Card]:
    if not seat.view.my_calls:
        return []
    call = seat.view.my_calls[0]
    asks = isinstance(call, cmd.Ask)
    label = _("Give in") if isinstance(call, cmd.Tempt) else _("Roll")
    buttons = button(seat, VERBS["answer"], label=label, style="primary", opens=asks)
    buttons += button(seat, VERBS["fold"], style="minor") if asks else []
    buttons += button(seat, VERBS["decline"], style="minor")
    title, _dot, terms = Form(seat, VERBS["answer"]).title.partition(" · ")
    return [Card(kind="call", title=title, details=[terms] if terms else [], buttons=buttons)]
