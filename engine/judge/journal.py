"""Sessions, notes and secrets."""

from engine.judge.draft import Draft, judges
from engine.judge.settling import settle
from engine.model import commands as cmd
from engine.model import events as ev


@judges(cmd.Session)
def _session(draft: Draft, command: cmd.Session) -> None:
    settle(draft)
    draft.emit(ev.SessionOpened(draft.state.session + 1, command.title))


@judges(cmd.Note)
def _note(draft: Draft, command: cmd.Note) -> None:
    author = command.who and draft.character(command.who).id
    draft.emit(ev.Noted(command.text, author=author))


@judges(cmd.Secret)
def _secret(draft: Draft, command: cmd.Secret) -> None:
    draft.emit(ev.Noted(command.text, secret=True))
