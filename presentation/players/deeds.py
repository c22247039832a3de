"""A player's command in plain words, for a button or an intention."""

from engine.language.verbs import VERBS
from engine.model import commands as cmd
from engine.model.state import State
from presentation.base.i18n import _, in_french
from presentation.base.spans import labelled
from presentation.gear import counted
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
        case cmd.Test(talent=talent, target=str(opponent)):
            return with_details(_("A test against {who}").format(who=name(opponent)), [talent])
        case cmd.Hand(to=receiver):
            head = _("Hand to {who}") if receiver else _("Put in the stash")
            return labelled(head.format(who=name(receiver or "")), _things(command))
        case cmd.Take():
            return labelled(_("Take"), _things(command))
        case cmd.Next():
            return _("End my turn")
    verb = VERBS[command.verb].name_in(in_french()).capitalize()
    subject = commas(*(str(getattr(command, field, None) or "") for field in _SUBJECTS))
    return labelled(verb, subject) if subject else verb


def _things(command: cmd.Hand | cmd.Take) -> str:
    is_all = command.name == cmd.ALL_GEAR
    return _("all the gear") if is_all else counted(command.name, command.count)
