"""What is done without a roll, and what is spent or earned: supplies, potential and aubaines."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.state import State
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, signed
from presentation.log.sentences import Sentence, Share, shared, tells
from presentation.phrases import (
    dice_count,
    people,
    quoted,
)


@tells(ev.StanceTaken)
def _stance(event: ev.StanceTaken, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} changes stance to {attitude}."), N_("{who} change stance to {attitude}.")
    yield shared(state.name(event.who), *texts, attitude=event.attitude.french)


@tells(ev.Walked)
def _walked(event: ev.Walked, state: State, due: bool) -> Iterator[Sentence]:
    count = event.squares

    def tell(names: list[str]) -> Iterator[Span]:
        if len(names) > 1:
            text = ngettext("{who} walk {count} square.", "{who} walk {count} squares.", count)
        else:
            text = ngettext("{who} walks {count} square.", "{who} walks {count} squares.", count)
        yield Span(text.format(who=people(names), count=count))

    yield Share((ev.Walked, count), state.name(event.who), tell)


@tells(ev.Breathed)
def _breathed(event: ev.Breathed, state: State, due: bool) -> Iterator[Sentence]:
    yield shared(
        state.name(event.who),
        N_("{who} takes a breather: both reserves are emptied."),
        N_("{who} take a breather: their reserves are emptied."),
    )


@tells(ev.FeatBegan)
def _feat_began(event: ev.FeatBegan, state: State, due: bool) -> Iterator[Sentence]:
    if event.feat.reloads:
        texts = (
            N_("{who} begins to reload {feat}, which takes {turns} turns."),
            N_("{who} begin to reload {feat}, which takes {turns} turns."),
        )
    else:
        texts = (
            N_("{who} begins {feat}, which takes {turns} turns."),
            N_("{who} begin {feat}, which takes {turns} turns."),
        )
    yield shared(
        state.name(event.who), *texts, feat=quoted(event.feat.name), turns=event.feat.turns
    )


@tells(ev.FeatAdvanced)
def _feat_advanced(event: ev.FeatAdvanced, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} works on at the feat."), N_("{who} work on at the feat.")
    yield shared(state.name(event.who), *texts)


@tells(ev.FeatDone)
def _feat_done(event: ev.FeatDone, state: State, due: bool) -> Iterator[Sentence]:
    if event.reloads:
        texts = (
            N_("{who} reloads {feat}, at a cost of {dice}."),
            N_("{who} reload {feat}, at a cost of {dice}."),
        )
    else:
        texts = (
            N_("{who} does {feat}, at a cost of {dice}."),
            N_("{who} do {feat}, at a cost of {dice}."),
        )
    yield shared(
        state.name(event.who), *texts, feat=quoted(event.name), dice=dice_count(event.cost)
    )


@tells(ev.FeatAbandoned)
def _feat_abandoned(event: ev.FeatAbandoned, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} gives up {feat}."), N_("{who} give up {feat}.")
    yield shared(state.name(event.who), *texts, feat=quoted(event.name))


@tells(ev.SupplyChanged)
def _supply(event: ev.SupplyChanged, state: State, due: bool) -> Iterator[Sentence]:
    text = N_("{who}: {supply} {change}, now {left}/{most}.")
    if not event.change:
        text = N_("{who}: {supply} still {left}/{most}.")
    tone = Tone.DIM if event.left else Tone.WARN
    yield shared(
        state.name(event.who),
        text,
        text,
        tone,
        last=True,
        supply=event.supply,
        change=signed(event.change),
        left=event.left,
        most=event.most,
    )


@tells(ev.Unloaded)
def _unloaded(event: ev.Unloaded, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} must now reload {weapon}."), N_("{who} must each reload {weapon}.")
    yield shared(state.name(event.who), *texts, Tone.DIM, last=True, weapon=quoted(event.weapon))


@tells(ev.PotentialChanged)
def _potential(event: ev.PotentialChanged, state: State, due: bool) -> Iterator[Sentence]:
    if not event.change:
        texts = N_("{who} has no potential to regain."), N_("{who} have no potential to regain.")
        yield shared(state.name(event.who), *texts, Tone.DIM, last=True)
        return
    text = N_("{who}: potential {change}, {left} left.")
    yield shared(
        state.name(event.who), text, text, Tone.DIM, change=signed(event.change), left=event.left
    )


@tells(ev.Tempted)
def _tempted(event: ev.Tempted, state: State, due: bool) -> Iterator[Sentence]:
    texts = N_("{who} gives in ({trait})."), N_("{who} give in ({trait}).")
    yield shared(state.name(event.who), *texts, trait=event.trait)


@tells(ev.AubainesChanged)
def _aubaines(event: ev.AubainesChanged, state: State, due: bool) -> Iterator[Sentence]:
    who = state.name(event.by or event.holder or "")
    holder = state.characters[event.holder] if event.holder else None
    match event.cause:
        case "no_and" | "tempted" if holder is None and due:
            one = N_("{who} will add an aubaine to the pot.")
            many = N_("{who} will each add an aubaine to the pot.")
        case "no_and" | "tempted" | "given" if holder is None:
            one = N_("{who} adds an aubaine to the pot.")
            many = N_("{who} each add an aubaine to the pot.")
        case "no_and" | "tempted" if holder and not holder.dead and due:
            one, many = N_("{who} will earn an aubaine."), N_("{who} will each earn an aubaine.")
        case "no_and" | "tempted" if holder and not holder.dead:
            one, many = N_("{who} earns an aubaine."), N_("{who} each earn an aubaine.")
        case "granted":
            text, change = N_("{who}: aubaines {change}, now {held}."), signed(event.change)
            held = holder.aubaines if holder else state.pot
            yield shared(who or _("Pot"), text, text, Tone.GOOD, change=change, held=held)
            return
        case _:
            return
    yield shared(who, one, many, Tone.GOOD, last=True)
