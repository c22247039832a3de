"""The cards of open rolls: those that a player faces, and one of their own to improve."""

from collections.abc import Container, Sequence

from engine.model.rolls import QuestionRoll, Roll
from engine.options import Option, Options
from engine.players.public import PublicRoll
from engine.session.seat import Seat
from presentation.base.i18n import _, ngettext, pgettext
from presentation.base.spans import dotted, labelled
from presentation.log.questions import answer
from presentation.phrases import box_count, success_count
from presentation.players import feed
from presentation.players.sentences import name_of
from web.page.buttons import BlowRow, Card, buttons_for, reasons_for


def roll_cards(seat: Seat, found: Options) -> list[Card]:
    view = seat.view
    blows = [roll for roll in view.rolls if view.viewer in roll.targets]
    answered = {blow.exchange for blow in blows}
    cards = [_blow_card(seat, blows, found)] if blows else []
    own = [r.own for r in view.rolls if r.who == view.viewer and r.exchange not in answered]
    if own and own[-1]:
        spends = [each for each in found.offered("roll") if not _improves(each, answered)]
        cards.append(_own_card(seat, own[-1], spends, alone=not blows))
    return cards


def _own_card(seat: Seat, roll: Roll, spends: Sequence[Option], *, alone: bool) -> Card:
    details = [line.text for line in feed.outlook(seat.log)] if alone else []
    if isinstance(roll, QuestionRoll) and roll.folded:
        details.append(_("Folding earns an aubaine."))
    return Card(
        kind="roll",
        title=_result(roll),
        details=details,
        faces=roll.faces,
        buttons=buttons_for(seat, spends),
        hint=_("Your roll is open, until the GM settles it."),
        wanted=False,
    )


def _blow_card(seat: Seat, blows: list[PublicRoll], found: Options) -> Card:
    rows = [_row(seat, blow, found) for blow in blows]
    unanswered = bool(seat.view.blows)
    if all(blow.opposes for blow in blows):
        title = _opposed_title(rows, unanswered=unanswered)
    else:
        title = _attacked_title(rows, unanswered=unanswered)
    buttons = buttons_for(seat, found.offered("blow"))
    reasons = reasons_for(found.reasons("blow")) if unanswered else []
    return Card(
        kind="blow",
        title=title,
        details=[*_stake(seat), *reasons],
        blows=rows,
        buttons=buttons if unanswered else [],
        wanted=unanswered,
    )


def _attacked_title(rows: Sequence[BlowRow], *, unanswered: bool) -> str:
    count, hits = len(rows), len([row for row in rows if row.lands])
    if unanswered:
        title = ngettext("You are attacked", "You face {count} blows", count)
    elif not hits:
        title = ngettext("You are not hit", "No blow hits you", count)
    elif count == 1:
        title = _("The blow hits you")
    else:
        title = ngettext("{hits} of {count} blows hits", "{hits} of {count} blows hit", hits)
    return title.format(count=count, hits=hits)


def _opposed_title(rows: Sequence[BlowRow], *, unanswered: bool) -> str:
    if unanswered:
        return _("You are challenged")
    return _("You give ground") if any(row.lands for row in rows) else _("You hold your ground")


def _row(seat: Seat, blow: PublicRoll, found: Options) -> BlowRow:
    view = seat.view
    answers = (each for each in view.rolls if each.exchange == blow.exchange)
    own = next((each.own for each in answers if each.who == view.viewer), None)
    lands = view.viewer in blow.lands_on
    if blow.opposes:
        verdict = pgettext("test", "succeeds") if lands else pgettext("test", "fails")
    elif lands:
        verdict = _("hits")
    else:
        verdict = _("stopped") if own else _("misses")
    spends = [each for each in found.offered("roll") if _improves(each, {blow.exchange})]
    return BlowRow(
        text=labelled(name_of(view, blow.who), success_count(blow.successes)),
        verdict=verdict,
        lands=lands,
        answer=_result(own) if own else "",
        faces=own.faces if own else (),
        buttons=buttons_for(seat, spends),
    )


def _stake(seat: Seat) -> list[str]:
    view, me = seat.view, seat.view.viewer or ""
    if not (due := feed.due(seat.log).get(me, 0)):
        return []
    track = view.known.track(me)
    text = _("Unanswered, you lose {boxes}.") if view.blows else _("You will lose {boxes}.")
    text = text.format(boxes=box_count(due))
    falls = not track.out and track.ticked + due >= track.total
    return [f"{text} {_('That puts you out.')}" if falls else text]


def _improves(spend: Option, exchanges: Container[int]) -> bool:
    """Whether it bears on the player's answer in one of these exchanges."""
    offer = spend.offer
    return offer is not None and offer.now.answers and offer.now.roll.exchange in exchanges


def _result(roll: Roll) -> str:
    if isinstance(roll, QuestionRoll):
        return answer(roll).capitalize()
    return dotted(success_count(roll.successes), roll.weapon or roll.talent)
