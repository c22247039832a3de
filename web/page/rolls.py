"""The cards of open rolls: the blows that a player faces, and a roll of their own to improve."""

from functools import partial

from attrs import evolve

from engine.analysis.chances import Offer
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.rolls import QuestionRoll, Roll, Spend
from engine.players.public import PublicRoll, PublicView
from engine.queries.intentions import is_reaction, next_intention
from engine.session.seat import Seat
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import dotted, labelled
from presentation.log.questions import answer
from presentation.odds import offer_gain
from presentation.phrases import box_count, success_count
from presentation.players import feed
from presentation.players.sentences import name_of
from web.page.buttons import BlowRow, Button, Card, button, only_asks
from web.page.turns import proceeding

_SPENDS = {
    Spend.EXPLOIT_RANK: N_("Exploit: a higher rank"),
    Spend.EXPLOIT_DIE: N_("Exploit: one more die"),
    Spend.EXPLOIT_REROLL: N_("Exploit: roll again"),
    Spend.BOOST: N_("Spend your aubaine"),
    Spend.REROLL: N_("Roll again from the pot"),
}


def roll_cards(seat: Seat) -> list[Card]:
    view = seat.view
    blows = [roll for roll in view.rolls if view.viewer in roll.targets]
    answered = {blow.exchange for blow in blows}
    own = [roll for roll in view.rolls if roll.who == view.viewer]
    offers = seat.offers() if own else []
    cards = [_blow_card(seat, blows, offers)] if blows else []
    for roll in [each for each in own if each.exchange not in answered][-1:]:
        assert roll.own is not None
        card = Card(
            kind="roll",
            title=_result(roll.own),
            details=[line.text for line in feed.outlook(seat.log)] if not blows else [],
            faces=roll.own.faces,
            buttons=_spends(seat, [each for each in offers if not _answers(each, *answered)]),
            hint=_("Your roll is open, until the GM settles it."),
            wanted=False,
        )
        cards.append(card)
    return cards


def _blow_card(seat: Seat, blows: list[PublicRoll], offers: list[Offer]) -> Card:
    view = seat.view
    rows = [_row(seat, blow, offers) for blow in blows]
    count, landing = len(rows), sum(row.lands for row in rows)
    if view.blows:
        title = ngettext("You are attacked", "You face {count} blows", count)
    elif not landing:
        title = ngettext("You are not hit", "No blow hits you", count)
    elif count == 1:
        title = _("The blow hits you")
    else:
        title = ngettext("{hits} of {count} blows hits", "{hits} of {count} blows hit", landing)
    return Card(
        kind="blow",
        title=title.format(count=count, hits=landing),
        details=_stake(seat),
        blows=rows,
        buttons=_defences(seat) if view.blows else [],
        wanted=bool(view.blows),
    )


def _row(seat: Seat, blow: PublicRoll, offers: list[Offer]) -> BlowRow:
    view = seat.view
    answers = (each for each in view.rolls if each.exchange == blow.exchange)
    own = next((each.own for each in answers if each.who == view.viewer), None)
    lands = view.viewer in blow.lands_on
    return BlowRow(
        text=labelled(name_of(view, blow.who), success_count(blow.successes)),
        verdict=_("hits") if lands else _("stopped") if own else _("misses"),
        lands=lands,
        answer=_result(own) if own else "",
        faces=own.faces if own else (),
        buttons=_spends(seat, [each for each in offers if _answers(each, blow.exchange)]),
    )


def _stake(seat: Seat) -> list[str]:
    view, me = seat.view, seat.view.viewer or ""
    if not (due := feed.due(seat.log).get(me, 0)):
        return []
    track = view.known.track(me)
    text = _("Unanswered, you lose {boxes}.") if view.blows else _("You will lose {boxes}.")
    falls = not track.out and track.ticked + due >= track.total
    return [f"{text.format(boxes=box_count(due))} {_('That puts you out.') * falls}".strip()]


def _defences(seat: Seat) -> list[Button]:
    view = seat.view
    intention = next_intention(view.known, view.viewer or "")
    buttons = proceeding(seat) if intention and is_reaction(intention) else []
    every = {"to": [cmd.EVERY_BLOW]} if view.blows[1:] else {}
    if view.me and not only_asks(view):
        react = partial(button, seat, VERBS["react"], note=view.me.sheet.defence)
        label = _("React to them all") if every else ""
        buttons += react(every, label=label, style="" if buttons else "primary")
        if every:
            buttons += react(label=_("React to {who} only").format(who=_first_attacker(view)))
    label, style = _("Defend with a question"), "" if buttons else "primary"
    return buttons + button(seat, VERBS["defend"], every, label=label, style=style, opens=True)


def _first_attacker(view: PublicView) -> str:
    return name_of(view, view.blows[0].who)


def _answers(offer: Offer, *exchanges: int) -> bool:
    return offer.now.answers and offer.now.roll.exchange in exchanges


def _result(roll: Roll) -> str:
    if isinstance(roll, QuestionRoll):
        return answer(roll).capitalize()
    return dotted(success_count(roll.successes), roll.weapon or roll.talent)


def _spends(seat: Seat, offers: list[Offer]) -> list[Button]:
    """An aubaine's form opens first, since the player has to say which trait helps."""
    buttons = []
    for offer in offers:
        command = offer.command
        values = {"kind": [command.kind]} if isinstance(command, cmd.Exploit) else {}
        found = button(
            seat,
            VERBS[command.verb],
            values | ({"to": [command.to]} if command.to else {}),
            label=_(_SPENDS[offer.spend]),
            note=("→ " if 1 in offer.then.results else "") + offer_gain(offer),
            opens=offer.asks_total or not values,
        )
        rolls_dice = offer.spend is not Spend.EXPLOIT_RANK
        buttons += [evolve(b, odds=None, adjustable=b.adjustable and rolls_dice) for b in found]
    return buttons
