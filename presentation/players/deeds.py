"""A player's command in plain words, for a button or an intention."""

from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.state import State
from presentation.base.i18n import _, in_french
from presentation.base.spans import labelled
from presentation.map.words import commas, facing_name
from presentation.phrases import people, with_details

_SUBJECTS = ("text", "name", "talent", "at", "square", "weapon", "supply", "trait", "why")
"""The fields that say what a command is about."""


def deed_text(command: cmd.Command, known: State) -> str:
    def name(who: str) -> str:
        return known.name(who) if who in known.characters else _("someone unseen")

    match command:
        case cmd.Attack(targets=targets) if targets:
            head = _("Attack {who}").format(who=people(map(name, targets)))
            return with_details(head, [command.weapon or command.talent or ""])
        case cmd.Walk(square=square) | cmd.March(square=square) if square:
            return _("Walk to {square}").format(square=square)
        case cmd.Walk(toward=who) if who:
            return _("Close in on {who}").format(who=name(who))
        case cmd.Door(square=square, open=opens):
            head = _("Shut the door") if opens is False else _("Open the door")
            return with_details(head, [str(square)])
        case cmd.Face(facing=facing):
            return commas(_("Turn"), facing_name(facing))
        case cmd.Stance(attitude=attitude):
            return _("Change stance to {attitude}").format(attitude=attitude.french)
        case cmd.Next():
            return _("End my turn")
    verb = VERBS[command.verb].name_in(in_french()).capitalize()
    subject = commas(*(str(getattr(command, field, None) or "") for field in _SUBJECTS))
    return labelled(verb, subject) if subject else verb
