"""Potential and aubaines."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_, _
from presentation.base.spans import Span, Tone, signed
from presentation.log.sentences import Sentence, shared, tells


@tells(ev.PotentialChanged)
def _potential(event: ev.PotentialChanged, state: State, due: bool) -> Iterator[Sentence]:
    text = N_("{who}: potential {change}, {left} left.")
    yield shared(
        state.name(event.who), text, text, Tone.DIM, change=signed(event.change), left=event.left
    )


@tells(ev.Tempted)
def _tempted(event: ev.Tempted, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(_("{who} gives in ({trait}).").format(who=state.name(event.who), trait=event.trait))


@tells(ev.AubainesChanged)
def _aubaines(event: ev.AubainesChanged, state: State, due: bool) -> Iterator[Sentence]:
    who = state.name(event.by or event.holder or "")
    holder = state.characters[event.holder] if event.holder else None
    match event.cause:
        case "no_and" | "tempted" if holder is None and due:
            text = _("{who} will add an aubaine to the pot.")
        case "no_and" | "tempted" | "given" if holder is None:
            text = _("{who} adds an aubaine to the pot.")
        case "no_and" | "tempted" if holder and not holder.dead:
            text = _("{who} will earn an aubaine.") if due else _("{who} earns an aubaine.")
        case "granted":
            text, who = _("{who}: aubaines {change}, now {held}."), who or _("Pot")
        case _:
            return
    held = holder.aubaines if holder else state.pot
    yield Span(text.format(who=who, change=signed(event.change), held=held), Tone.GOOD)
