"""What is wanted of a player now: one card for each occasion on which they have options."""

from engine.model import commands as cmd
from engine.model.character import Character
from engine.options import PRESSING, Occasion, Options, options
from engine.players.public import PublicView
from engine.queries.map import footprint
from engine.session.seat import Seat
from presentation.base.i18n import _, ngettext
from presentation.options import call_title
from presentation.phrases import fight_name, quoted, turn_text
from presentation.players.deeds import deed_text
from web.page.buttons import Button, Card, PlanRow, button_for, buttons_for, reasons_for
from web.page.rolls import roll_cards


def cards(seat: Seat) -> list[Card]:
    """The most pressing first."""
    view, me = seat.view, seat.view.me
    assert me is not None
    found = options(seat, me.id, occasions=PRESSING)
    shown = sorted([*roll_cards(seat, found), *_call(seat, found)], key=lambda c: not c.wanted)
    if view.my_turn:
        turn = _turn(seat, me, found)
        # With no button, it would only say that their own roll is to be settled first.
        return [*shown, turn] if turn.buttons or not shown else shown
    return shown or [_waiting(seat, me, found) if view.fight else _calm(seat, me, found)]


def _call(seat: Seat, found: Options) -> list[Card]:
    if not seat.view.my_calls:
        return []
    title, terms = call_title(seat.view.my_calls[0])
    details = [terms, *reasons_for(found.reasons("call"))]
    buttons = buttons_for(seat, found.offered("call"))
    return [Card(kind="call", title=title, details=details, buttons=buttons)]


def _turn(seat: Seat, me: Character, found: Options) -> Card:
    plan, buttons = _plan_and_buttons(seat, me, found, "turn")
    aims_an_area = any(option.area for option in found.offered("turn"))
    return Card(
        kind="turn",
        title=_("Your turn"),
        details=[*_contest(seat.view), *_feat(me), *reasons_for(found.reasons("turn"))],
        plan=plan,
        buttons=buttons,
        hint=_("To aim elsewhere, tap the map.") if aims_an_area else "",
        wanted=bool(buttons),
    )


def _waiting(seat: Seat, me: Character, found: Options) -> Card:
    view = seat.view
    title = _("The GM is playing")
    if view.fight and view.fight.playing:
        title = turn_text(view.known.whose_turn, group=bool(view.fight.group))
    plan, buttons = _plan_and_buttons(seat, me, found, "waiting")
    details = [_place_in_the_order(view, me.id), *_feat(me), *reasons_for(found.reasons("waiting"))]
    return Card(kind="calm", title=title, details=details, plan=plan, buttons=buttons, wanted=False)


def _calm(seat: Seat, me: Character, found: Options) -> Card:
    plan, buttons = _plan_and_buttons(seat, me, found, "calm")
    placed = footprint(seat.view.known, me.id)
    return Card(
        kind="calm",
        title=_("What do you do?"),
        details=reasons_for(found.reasons("calm")),
        plan=plan,
        buttons=buttons,
        hint=_("To go somewhere, tap it on the map.") if placed else "",
        wanted=False,
    )


def _plan_and_buttons(
    seat: Seat, me: Character, found: Options, occasion: Occasion
) -> tuple[list[PlanRow], list[Button]]:
    """A withdrawal stands beside the intention that it withdraws."""
    withdrawals, others = {}, []
    for option in found.offered(occasion):
        if isinstance(option.command, cmd.Withdraw):
            withdrawals[option.command.number] = button_for(seat, option)
        else:
            others.append(option)
    plan = [
        PlanRow(deed_text(intention, seat.view.known), withdrawals.get(number))
        for number, intention in enumerate(me.intends, 1)
    ]
    return plan, buttons_for(seat, others)


def _place_in_the_order(view: PublicView, me: str) -> str:
    fight, known = view.fight, view.known
    assert fight is not None
    if known.track(me).out:
        return _("You are down.")
    if me not in fight.order:
        return _("You have no part in this for now.")
    at = fight.order.index(fight.playing[-1]) if fight.playing else len(fight.order)
    following = next((who for who in fight.order[at + 1 :] if not known.track(who).out), None)
    return _("You play next.") if following == me else ""


def _contest(view: PublicView) -> list[str]:
    """Why tests are offered, and no attack."""
    fight = view.fight
    return [fight_name(fight.title, fight.kind)] if fight and fight.kind == "contest" else []


def _feat(me: Character) -> list[str]:
    if me.feat is None:
        return []
    name = _("reloading ({weapon})").format(weapon=me.feat.name) if me.feat.reloads else ""
    text = ngettext(
        "Under way: {feat}, {count} turn to go.",
        "Under way: {feat}, {count} turns to go.",
        me.feat.turns,
    )
    return [text.format(feat=name or quoted(me.feat.name), count=me.feat.turns)]
