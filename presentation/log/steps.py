"""A step as lines of the GM's log."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import accumulate, islice

from engine.base.text import match_key
from engine.fold import apply
from engine.history.timeline import Moment
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.entries import Step
from engine.model.rolls import QuestionRoll
from engine.model.state import State
from engine.players.account import Account, Piece, Traced, accounts_of, pieces
from engine.players.sightings import Told
from presentation.base.i18n import N_, _, ngettext
from presentation.base.spans import Span, Tone, clauses, labelled, listed
from presentation.log.events import sentences_of
from presentation.log.outcomes import account_sentences
from presentation.log.questions import answer
from presentation.log.sentences import lines_of, shared
from presentation.log.typed import typed_line
from presentation.phrases import quoted, scene_name

_GONE_AFTER = (ev.Left, ev.ConditionEnded, ev.IntentionWithdrawn)
"""What these speak of is found only in the state before them."""
_SIDE_EFFECTS = (ev.FigurePut, ev.Noticed, ev.LoadChanged)
"""What a change to a sheet may bring about, and its line does not say."""


def tell(moment: Moment) -> list[Span]:
    """A step as it happens, be it one that no timeline holds: what it lands, then what it does."""
    parts = pieces(moment, happenings(moment))
    landed = (line for piece in parts for line in account_lines(piece.accounts))
    return [*landed, *own_lines(moment, parts)]


def own_lines(moment: Moment, parts: Sequence[Piece]) -> list[Span]:
    """What a step did. One that a seat played away from the GM names its scene."""
    told = [each for piece in parts for each in piece.told]
    lines = _told_as_a_whole(moment, told) or told_lines(told)
    if moment.step.ruling:
        lines.append(Span(_("Forced: the GM's ruling."), Tone.WARN))
    if not lines and isinstance(moment.step.command, cmd.Settle):
        if any(piece.accounts for piece in parts):
            return []
        lines = [_answers_line(moment)]
    first, *others = lines or [Span(typed_line(moment))]
    if (scene := moment.step.scene) not in (None, moment.before.current):
        first = first._replace(text=f"[{scene or _('first scene')}] {first.text}")
    return [first, *others]


def settled_line() -> Span:
    """For a step that only lands what stands above it."""
    return Span(_("Settled."), Tone.DIM)


def _answers_line(moment: Moment) -> Span:
    answers = (
        labelled(moment.after.name(roll.who), answer(roll))
        for roll in moment.before.rolls
        if isinstance(roll, QuestionRoll)
    )
    text = clauses(answers)
    return Span(_("Settled. {answers}.").format(answers=text), Tone.DIM) if text else settled_line()


def happenings(moment: Moment) -> Iterator[Traced]:
    """Each event, with the state that names its people: as a rule, the one after it."""
    step, state = moment.step, moment.before
    revealed = set()
    for at, (event, after) in enumerate(moment.unfolding()):
        if type(event) is ev.Appeared:
            revealed.add(event.who)
            yield at, Told(event, moment.after)  # The fog has its say as the step ends.
        elif not _goes_without_saying(event, step, revealed):
            yield at, Told(event, state if type(event) in _GONE_AFTER else after)
        state = after


def _goes_without_saying(event: ev.Event, step: Step, revealed: Container[str]) -> bool:
    """Whoever is revealed leaves the fog, and whoever surrenders leaves their group."""
    if type(event) is ev.Noticed:
        return event.who in revealed
    return type(event) is ev.Grouped and isinstance(step.command, cmd.Yield)


def still_to_land(state: State) -> Sequence[ev.Event]:
    if not state.rolls:
        return ()
    from engine.judge import pending

    return pending(state)


def tell_pending(state: State) -> list[Span]:
    """What settling the open rolls would do."""
    events = still_to_land(state)
    states = accumulate(events, lambda old, event: apply(old, (event,)), initial=state)
    told = enumerate(map(Told, events, islice(states, 1, None)))
    return account_lines(accounts_of(state, events, told), due=True)


def account_lines(accounts: Iterable[Account], *, due: bool = False) -> list[Span]:
    return lines_of(account_sentences(accounts, due=due))


def told_lines(told: Iterable[Traced], only: Container[type] | None = None) -> list[Span]:
    """Of every kind of event, or `only` of these."""
    return lines_of(
        sentence
        for _at, (event, state) in told
        if isinstance(event, ev.Event) and (only is None or type(event) in only)
        for sentence in sentences_of(event, state)
    )


def _told_as_a_whole(moment: Moment, told: list[Traced]) -> list[Span]:
    """For the commands whose events, one by one, would say too much."""
    events = moment.step.events
    match moment.step.command:
        case cmd.Import() as command:
            return [*_imported(command, moment, told), *_left_out(moment)]
        case cmd.GoToScene(name=name, like=str(like)):
            text = _("Scene: {name}, a copy of {other}.").format(name=name, other=scene_name(like))
            return [Span(text, Tone.ACCENT), *_left_out(moment)]
        case cmd.New() | cmd.Stock():
            names = (event.sheet.name for event in events if isinstance(event, ev.SheetWritten))
            return [Span(labelled(_("New sheet"), listed(names)) + ".")]
        case cmd.Set() as command:
            return _set(command, moment, told)
        case cmd.Send():
            return _sent(told)
        case cmd.SetRules():
            return [Span(labelled(_("House rule"), typed_line(moment).split(maxsplit=1)[1]))]
        case cmd.Note(text=text) if any(type(e) is ev.Noted and e.secret for e in events):
            return [Span(labelled(_("Secret, as no player's character is here"), text), Tone.NOTE)]
        case cmd.Sleep():
            slept = Span(_("Everyone sleeps: all potential is restored."), Tone.GOOD)
            others = (each for each in told if type(each[1].sighting) is not ev.PotentialChanged)
            return [slept, *told_lines(others)]
    return []


def _set(command: cmd.Set, moment: Moment, told: list[Traced]) -> list[Span]:
    from presentation.log.sheet_changes import changed_lines

    whose = command.person, *command.others
    lines = changed_lines(moment.before, moment.after, whose, command.counters)
    lines += told_lines(told, _SIDE_EFFECTS)
    return lines or told_lines(told) or [Span(_("Nothing changes."), Tone.DIM)]


def _sent(told: list[Traced]) -> list[Span]:
    """That they arrive goes without saying, and the map shows where a party stands."""
    sent = {seen.who for _at, (seen, _state) in told if isinstance(seen, ev.Sent)}

    def is_implied(seen: object) -> bool:
        if isinstance(seen, ev.FigurePut):
            return seen.who in sent and len(sent) > 1
        return isinstance(seen, ev.Arrived)

    return told_lines(each for each in told if not is_implied(each[1].sighting))


def _imported(command: cmd.Import, moment: Moment, told: list[Traced]) -> Iterator[Span]:
    from presentation.adventure import alias_lines, scene_holds
    from presentation.log.sheet_changes import changed_lines

    laid = {match_key(e.name) for e in moment.step.events if isinstance(e, ev.SceneLaid)}
    if count := len(command.sheets):
        text = ngettext("{count} sheet imported", "{count} sheets imported", count)
        names = listed(sheet.name for sheet in command.sheets)
        yield Span(labelled(text.format(count=count), names) + ".")
    whose = (character.id for character in moment.before.sheets)
    yield from changed_lines(moment.before, moment.after, whose)
    yield from (Span(line, Tone.NOTE) for line in alias_lines(command.sheets, command.scenes))
    kept = []
    for scene in command.scenes:
        if match_key(scene.name) in laid:
            yield Span(labelled(f"{_('Scene')} {quoted(scene.name)}", scene_holds(scene)) + ".")
        else:
            kept.append(scene.name)
    if kept:
        text = ngettext(
            "The party has been in {scenes}, which is left as it is.",
            "The party has been in {scenes}, which are left as they are.",
            len(kept),
        )
        yield Span(text.format(scenes=listed(map(quoted, kept))), Tone.WARN)
    yield from told_lines(each for each in told if _follows_from_a_sheet(each[1].sighting))


def _follows_from_a_sheet(seen: object) -> bool:
    return isinstance(seen, ev.LoadChanged) or (isinstance(seen, ev.FigurePut) and seen.grew)


def _left_out(moment: Moment) -> list[Span]:
    """Those whom a new scene should have held."""
    texts = (
        N_("{who} is lined up elsewhere, and is left out of {scene}."),
        N_("{who} are lined up elsewhere, and are left out of {scene}."),
    )
    return lines_of(
        shared(moment.after.name(who), *texts, Tone.WARN, scene=scene_name(event.name))
        for event in moment.step.events
        if isinstance(event, ev.SceneLaid)
        for who in event.without
    )
