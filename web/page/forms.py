"""A verb's form as the page draws it, and playing it."""

from collections.abc import Sequence

from attrs import evolve, frozen

from engine.base.refusal import Impossible, Refusal
from engine.language.grammar import DICE, SUCCESSES, Verb
from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.options import options
from engine.options.blows import TOO_FAR_TO_STRIKE
from engine.players.public import PublicView
from engine.queries.intentions import next_intention
from engine.queries.map import footprint
from engine.session.seat import Seat
from presentation.base.i18n import _
from presentation.base.spans import dotted
from presentation.forms.fields import Field, Input, Values
from presentation.forms.form import Form
from presentation.forms.preview import preview_lines
from presentation.map.walks import walk_text
from presentation.odds import clock_chance
from presentation.options import Odds, odds_of
from presentation.players.deeds import deed_text
from web.page.buttons import Button, buttons_for
from web.page.dice import DicePad, dice_pad, without_dice
from web.page.previews import Preview, preview, untyped, verb_label

_SEVERAL = "several"
"""The page's own field, which the verb never reads."""
_THROWN = (DICE.field, SUCCESSES.field)
_SQUARES = ("square", "at")
_USELESS = (("ask", "target"), ("next", "alone"))
"""A question's target needs a stake that only the GM can give, and a seat plays alone."""


@frozen(kw_only=True)
class DrawnForm:
    title: str
    summary: str
    action: str
    """The label of its button."""
    usual: Sequence[Field]
    folded: Sequence[Field]
    prose: Sequence[str]
    """The names of the fields that hold the player's own words, which the phone keeps."""
    pad: DicePad | None
    explained: str
    odds: Odds | None
    meant: str
    """Empty while the form cannot be played."""
    fault: str
    incomplete: bool
    """Whether the fault is only that a field is still empty."""
    instead: Sequence[Button]


def drawn_form(seat: Seat, verb: str, values: Values) -> DrawnForm:
    form = Form(seat, _verb(seat, verb), without_dice(values))
    seen = preview(seat, form)
    several = any(values.get(_SEVERAL, ())) or len(form.values.get("targets", ())) > 1
    fields = [
        field if several else _one_at_a_time(field, seat.view)
        for field in form.fields
        if field.name not in _THROWN and (form.verb.name, field.name) not in _USELESS
    ]
    # By the blank form, so that a field does not move while it is being filled in.
    folded = {field.name for field in Form(seat, form.verb).fields if field.folded}
    called = form.verb.makes is cmd.Answer and seat.view.my_calls
    too_far = seen.refusal and seen.refusal.code in TOO_FAR_TO_STRIKE
    targets = form.values.get("targets", ())[:1] if too_far else ()
    title, action = _title_and_action(seat, form, seen)
    pad = dice_pad(seat.view, form, seen, values)
    return DrawnForm(
        title=title,
        action=_("Prepare for my turn") if seen.later else action,
        summary=form.title if called else _(form.verb.summary),
        usual=[field for field in fields if field.name not in folded],
        folded=[field for field in fields if field.name in folded],
        prose=[f.name for f in fields if f.input is Input.TEXT and f.name not in _SQUARES],
        pad=pad,
        explained=dotted(form.warning, _explained(seat, seen)),
        odds=odds_of(seen.prospect) if seen.prospect and not (pad and pad.only_successes) else None,
        meant=seen.meant,
        fault=untyped(form.describe(seen.refusal)) if seen.refusal else "",
        incomplete=form.missing is not None,
        instead=[each for who in targets for each in _closing_in(seat, who)],
    )


def form_request(seat: Seat, verb: str, values: Values) -> Request:
    form = Form(seat, _verb(seat, verb), without_dice(values))
    seen = preview(seat, form)
    if seen.command and seen.later:
        return Declare(seen.command)
    if pad := dice_pad(seat.view, form, seen, values):
        values = {**values, **pad.values}
    return Form(seat, form.verb, values).request()


def _title_and_action(seat: Seat, form: Form, seen: Preview) -> tuple[str, str]:
    """What was prepared is called by its own name, with its target."""
    known = seat.view.known
    if form.values.get("made_as") == ("reaction",):
        return _("Riposte"), _("Riposte")
    if form.verb.makes is cmd.Proceed and (intention := next_intention(known, seat.who or "")):
        return deed_text(intention, known), verb_label(VERBS[intention.verb])
    drops_the_plan = isinstance(seen.command, cmd.Intend) and not seen.later
    return verb_label(form.verb), _("Drop my plan") if drops_the_plan else verb_label(form.verb)


def _closing_in(seat: Seat, other: str) -> list[Button]:
    if (figure := footprint(seat.view.known, other)) is None:
        return []
    offered = options(seat, seat.who or "", figure.square).offered()
    return buttons_for(seat, [option for option in offered if option.way])


def _verb(seat: Seat, name: str) -> Verb:
    """Only a page from another release could name one that a seat lacks."""
    for verb in seat.verbs:
        if verb.name == name:
            return verb
    raise Refusal(Impossible.STALE)


def _one_at_a_time(field: Field, view: PublicView) -> Field:
    """A tap on another target replaces the first, unless the player has asked for several."""
    if field.input is not Input.MANY:
        return field
    people = tuple(o for o in field.options if o.id in view.people or o.id in field.value)
    return evolve(field, input=Input.ONE, options=people)


def _explained(seat: Seat, seen: Preview) -> str:
    """The pool's arithmetic and its chance with a clock, or what a walk would bring."""
    known, command = seat.view.known, seen.command
    if isinstance(command, cmd.Walk) and command.square:
        return walk_text(known, command.who, command.square)
    if seen.prospect is None:
        return ""
    clock = seen.prospect.clock
    return dotted(preview_lines(seen.prospect, known)[0], clock_chance(clock) if clock else "")
