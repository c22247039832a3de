"""Sessions, notes, plain dice, scenes and prepared fights."""

from collections.abc import Iterator

from engine.model import events as ev
from engine.model.lineup import Member
from engine.model.state import State
from presentation.base.i18n import _, pgettext
from presentation.base.spans import Span, Tone, dotted, labelled, listed
from presentation.log.sentences import Sentence, tells
from presentation.phrases import (
    plain_dice_text,
    quoted,
    session_name,
    with_details,
)


@tells(ev.SessionOpened)
def _session(event: ev.SessionOpened, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(session_name(event.number, event.title), Tone.HEADING)


@tells(ev.Noted)
def _note(event: ev.Noted, state: State, due: bool) -> Iterator[Sentence]:
    author = state.name(event.author) if event.author else _("Note")
    yield Span(labelled(_("Secret") if event.secret else author, event.text), Tone.NOTE)


@tells(ev.DiceRolled)
def _plain_dice(event: ev.DiceRolled, state: State, due: bool) -> Iterator[Sentence]:
    text = _("{who} rolls {dice}") if event.author else _("The GM rolls {dice}")
    head = text.format(who=state.name(event.author or ""), dice=plain_dice_text(event.plain))
    why = f" {quoted(event.why)}" if event.why else ""
    hidden = f" ({pgettext('roll', 'hidden')})" if event.hidden else ""
    terms = " + ".join(map(str, event.faces))
    if plus := event.plain.plus:
        terms += f" {'+' if plus > 0 else '−'} {abs(plus)}"
    total = str(event.total).replace("-", "−")
    yield Span(labelled(head + why + hidden, total if terms == total else f"{total} = {terms}"))


@tells(ev.SceneOpened)
def _scene(event: ev.SceneOpened, state: State, due: bool) -> Iterator[Sentence]:
    text = labelled(_("Scene"), event.name) if event.name else _("Back to the first scene")
    yield Span(text + ".", Tone.ACCENT)


@tells(ev.Described)
def _described(event: ev.Described, state: State, due: bool) -> Iterator[Sentence]:
    text = labelled(_("The scene's text"), event.text)
    yield Span(text if event.text else _("The scene has no text now."), Tone.NOTE)


@tells(ev.SceneRenamed)
def _renamed(event: ev.SceneRenamed, state: State, due: bool) -> Iterator[Sentence]:
    text = _("The scene {was} is now called {name}.")
    yield Span(text.format(was=quoted(event.was), name=quoted(event.name)))


@tells(ev.SceneClosed)
def _closed(event: ev.SceneClosed, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(_("The scene {name} is closed.").format(name=quoted(event.name)))


@tells(ev.Discarded)
def _discarded(event: ev.Discarded, state: State, due: bool) -> Iterator[Sentence]:
    yield Span(_("The prepared fight {title} is deleted.").format(title=quoted(event.title)))


@tells(ev.Prepared)
def _prepared(event: ev.Prepared, state: State, due: bool) -> Iterator[Sentence]:
    label = _("Prepared {title}").format(title=quoted(event.title))
    members = listed(_member(each, state) for each in event.members)
    grid = event.grid
    size = grid and _("a map of {width} × {height}").format(width=grid.width, height=grid.height)
    yield Span(labelled(label, dotted(members, size or "")) + ".")


def _member(member: Member, state: State) -> str:
    copies = f" ×{member.copies}" if member.copies else ""
    marks = [
        _("hidden") if member.hidden else "",
        _("waiting") if member.waiting else "",
        "" if member.group is None else f"{_('group')} {member.group}".strip(),
        str(member.at or ""),
    ]
    return with_details(state.name(member.sheet) + copies, marks)
