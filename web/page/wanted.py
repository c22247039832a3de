"""What is wanted of a player now: a call, a blow to answer, a roll to improve, or their turn."""

from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.queries.striking import is_foe
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.form import Form
from presentation.forms.shortcuts import riposte
from presentation.map.aim import target_note
from presentation.phrases import turn_text
from web.page.buttons import Button, Card, approach, button, only_asks, preview
from web.page.rolls import roll_cards

_MOST_TARGETS = 3


def cards(seat: Seat) -> list[Card]:
    """The most pressing first."""
    view = seat.view
    found = sorted([*roll_cards(seat), *_call(seat)], key=lambda card: not card.wanted)
    found += _turn(seat) if view.my_turn else []
    return found or [_waiting(seat)]


def _call(seat: Seat) -> list[Card]:
    if not seat.view.my_calls:
        return []
    call = seat.view.my_calls[0]
    asks = isinstance(call, cmd.Ask)
    label = _("Give in") if isinstance(call, cmd.Tempt) else _("Roll")
    buttons = button(seat, VERBS["answer"], label=label, style="primary", opens=asks)
    buttons += button(seat, VERBS["fold"], style="minor") if asks else []
    buttons += button(seat, VERBS["decline"], style="minor")
    return [Card(kind="call", title=Form(seat, VERBS["answer"]).title, buttons=buttons)]


def _turn(seat: Seat) -> list[Card]:
    view = seat.view
    ending = button(seat, VERBS["next"], label=_("End my turn"), style="minor")
    if any(roll.who == view.viewer for roll in view.rolls):
        return [Card(kind="turn", title=_("Your turn"), buttons=ending)] if ending else []
    if only_asks(view):
        buttons = _asking(seat)
    else:
        buttons = _attacks(seat)
        if view.me and view.me.unloaded:
            buttons += button(seat, VERBS["reload"], style="minor")
        if view.me and (view.me.action_reserve or view.me.reaction_reserve):
            buttons += button(seat, VERBS["breathe"], style="minor")
    return [Card(kind="turn", title=_("Your turn"), buttons=[*buttons, *ending])]


def _asking(seat: Seat) -> list[Button]:
    return button(seat, VERBS["ask"], label=_("Ask a question"), style="primary", opens=True)


def _attacks(seat: Seat) -> list[Button]:
    """The likeliest targets, as the attack form lists them."""
    view, verb = seat.view, VERBS["attack"]
    form = Form(seat, verb)
    targets, weapon = form.field("targets"), form.field("weapon")
    if targets is None or (me := view.me) is None:
        return []
    held = me.sheet.weapon(weapon.text) if weapon else None
    held = held or next(iter(me.sheet.weapons), None)
    options = [option for option in targets.options if is_foe(view.known, me.id, option.id)]
    options.sort(key=lambda option: option.id not in targets.value)
    # One form serves them all, as ranking targets is slow in a crowd. Its range suits those who
    # are, like its own target, on the map or off it.
    placed = view.map.figures if view.map else {}
    options = [each for each in options if (each.id in placed) == (targets.text in placed)]
    buttons: list[Button] = []
    for option in options[:_MOST_TARGETS]:
        seen = preview(seat, form, targets=(option.id,))
        if not seen.refusal:
            aim = target_note(view.known, me.id, option.id, held)
            attack = Button(
                label=_("Attack {who}").format(who=option.label),
                note=dotted(held.name if held else "", aim),
                verb=verb.name,
                values={"targets": [option.id]},
                meant=seen.meant,
                odds=seen.odds,
                adjustable=True,
                style="" if buttons else "primary",
            )
            buttons.append(attack)
    return buttons or [each for option in options[:1] for each in approach(seat, option.id)]


def _waiting(seat: Seat) -> Card:
    view = seat.view
    fight, known = view.fight, view.known
    if fight is None:
        buttons = _asking(seat)
        if only_asks(view):
            buttons += button(seat, VERBS["fold"], style="minor", opens=True)
            buttons += button(
                seat, VERBS["give"], label=_("Give to the pot"), style="minor", opens=True
            )
        return Card(kind="calm", title=_("What do you do?"), buttons=buttons, wanted=False)
    playing = known.whose_turn
    title = turn_text(playing) if playing else _("The GM is playing")
    details = []
    if view.viewer and known.track(view.viewer).out:
        details = [_("You are out of the fight.")]
    elif fight.playing:
        at = fight.order.index(fight.playing[-1])
        after = [who for who in fight.order[at + 1 :] if not known.track(who).out]
        details = [_("You play next.")] if after[:1] == [view.viewer] else []
    return Card(kind="calm", title=title, details=details, buttons=_riposte(seat), wanted=False)


def _riposte(seat: Seat) -> list[Button]:
    """In a foe's turn, once its blow is settled. The form says whether the rules allow it."""
    view, me = seat.view, seat.view.me
    if me is None or view.active is None or view.rolls or only_asks(view):
        return []
    if not (me.id in view.lineup and view.known.is_free(me.id)):
        return []
    if not is_foe(view.known, me.id, view.active):
        return []
    return [Button(label=_("Riposte"), verb=cmd.Attack.verb, values=riposte(seat), style="minor")]
