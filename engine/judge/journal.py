"""Sessions, notes, secrets and plain dice."""

from engine.judge.draft import Draft, judges
from engine.judge.settling import drop_calls, settle
from engine.model import commands as cmd
from engine.model import events as ev
from engine.queries.audience import is_heard


@judges(cmd.Session)
def _session(draft: Draft, command: cmd.Session) -> None:
    settle(draft)
    for name, scene in draft.state.scenes.items():
        if scene.calls:
            with draft.within(name):
                drop_calls(draft)
    draft.emit(ev.SessionOpened(draft.state.session + 1, command.title))


@judges(cmd.Note)
def _note(draft: Draft, command: cmd.Note) -> None:
    author = command.who and draft.character(command.who).id
    draft.emit(ev.Noted(command.text, secret=not is_heard(draft.state, author), author=author))


@judges(cmd.Secret)
def _secret(draft: Draft, command: cmd.Secret) -> None:
    draft.emit(ev.Noted(command.text, secret=True))


@judges(cmd.RollDice)
def _roll(draft: Draft, command: cmd.RollDice) -> None:
    plain, author = command.plain, command.who and draft.character(command.who).id
    faces = draft.dice.plain_dice(plain.count, plain.sides)
    total = sum(faces) + plain.plus
    hidden = command.hidden or not is_heard(draft.state, author)
    draft.emit(ev.DiceRolled(plain, faces, total, command.why, hidden, author))
