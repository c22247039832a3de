"""What is wanted of a player now: a call, a blow to answer, a roll to improve, or their turn."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve, frozen

from engine.analysis.chances import Offer
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.rolls import QuestionRoll, Roll, Spend
from engine.players.public import PublicRoll, PublicView
from engine.session.seat import Seat
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.forms.fields import Values
from presentation.forms.form import Form
from presentation.forms.shortcuts import riposte
from presentation.forms.targets import is_foe
from presentation.log.questions import answer
from presentation.map.aim import target_note
from presentation.odds import offer_gain
from presentation.phrases import box_count, success_count, turn_text
from presentation.players import feed
from presentation.players.sentences import name_of
from web.page.buttons import Button, approach, button, only_asks, preview

_MOST_TARGETS = 3

_SPENDS = {
    Spend.EXPLOIT_RANK: N_("Exploit: a higher rank"),
    Spend.EXPLOIT_DIE: N_("Exploit: one more die"),
    Spend.EXPLOIT_REROLL: N_("Exploit: roll again"),
    Spend.BOOST: N_("Spend your aubaine"),
    Spend.REROLL: N_("Roll again from the pot"),
}


@frozen(kw_only=True)
class Card:
    kind: str
    title: str
    details: Sequence[str] = ()
    faces: Sequence[int] = ()
    buttons: Sequence[Button] = ()
    hint: str = ""
    wanted: bool = True
    """Whether the table is waiting for this player."""


def cards(seat: Seat) -> list[Card]:
    """The most pressing first."""
    view = seat.view
    found = [*_blows(seat), *_call(seat), *_open_roll(seat)]
    found += _turn(seat) if view.my_turn else []
    return found or [_waiting(seat)]


def _blows(seat: Seat) -> list[Card]:
    view = seat.view
    if not view.blows or view.me is None:
        return []
    count = len(view.blows)
    due = feed.due(seat.log).get(view.me.id, 0)
    stake = _("Unanswered, you lose {boxes}.").format(boxes=box_count(due)) if due else ""
    buttons = []
    if not only_asks(view):
        talent = view.me.sheet.defence
        react = partial(button, seat, VERBS["react"], note=talent)
        if count > 1:
            first = _("React to {who} only").format(who=name_of(view, view.blows[0].who))
            buttons += react(
                {"to": [cmd.EVERY_BLOW]}, label=_("React to them all"), style="primary"
            )
            buttons += react(label=first)
        else:
            buttons += react(style="primary")
    label, style = _("Defend with a question"), "" if buttons else "primary"
    buttons += button(seat, VERBS["defend"], label=label, style=style, opens=True)
    title = ngettext("You are attacked", "You face {count} blows", count).format(count=count)
    details = [*(_blow_text(view, blow) for blow in view.blows), stake]
    return [Card(kind="blow", title=title, details=details, buttons=buttons)]


def _blow_text(view: PublicView, blow: PublicRoll) -> str:
    return labelled(name_of(view, blow.who), success_count(blow.successes))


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


def _open_roll(seat: Seat) -> list[Card]:
    view = seat.view
    own = [roll.own for roll in view.rolls if roll.who == view.viewer and roll.own]
    if not own:
        return []
    spends = [each for offer in seat.offers() for each in _spend(seat, offer)]
    roll = own[-1]
    details = [line.text for line in feed.outlook(seat.log)]
    card = Card(
        kind="roll",
        title=_result(roll),
        details=details,
        faces=roll.faces,
        buttons=spends,
        hint=_("Your roll is open, until the GM settles it."),
        wanted=False,
    )
    return [card]


def _result(roll: Roll) -> str:
    if isinstance(roll, QuestionRoll):
        return answer(roll).capitalize()
    return dotted(success_count(roll.successes), roll.weapon or roll.talent)


def _spend(seat: Seat, offer: Offer) -> list[Button]:
    """An aubaine's form opens first, since the player has to say which trait helps."""
    command = offer.command
    values: Values = {"kind": [command.kind]} if isinstance(command, cmd.Exploit) else {}
    found = button(
        seat,
        VERBS[command.verb],
        values,
        label=_(_SPENDS[offer.spend]),
        note=("→ " if 1 in offer.then.results else "") + offer_gain(offer),
        opens=offer.asks_total or not values,
    )
    rolls_dice = offer.spend is not Spend.EXPLOIT_RANK
    return [evolve(each, odds=None, adjustable=each.adjustable and rolls_dice) for each in found]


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
