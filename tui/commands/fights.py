"""What the table asks before a fight starts."""

from collections.abc import Callable
from functools import partial

from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.model.state import State
from engine.queries.encounters import waiting_in_sight
from engine.queries.striking import standing_sides
from presentation.base.i18n import _
from presentation.phrases import people
from tui.dialogs.menu import Menu
from tui.dialogs.picker import Item
from tui.map.mode import Player


def start_fight(state: State, player: Player, open: Callable[[Menu], object]) -> None:
    """Offers to wake those who wait in sight. During a fight, that is all there is to do."""
    seen, anyone_waits = waiting_in_sight(state), state.fighters != state.lineup
    choose = partial(player.begin, cmd.Wake.verb, **({"people": seen} if seen else {}))
    start = partial(player.begin, cmd.StartFight.verb)
    items = [
        Item(_("Choose"), _("Pick whom to wake, first"), choose),
        Item(_("Fight without them"), _("They go on waiting"), start),
    ]
    if seen:
        both = partial(player.play_all, cmd.Wake(people=tuple(seen)), cmd.StartFight())
        items.insert(0, Item(_("Wake them and fight"), people(map(state.name, seen)), both))
    if anyone_waits and state.fight:
        choose()
    elif seen or (anyone_waits and len(standing_sides(state)) < 2):
        open(Menu(_("Foes are waiting"), items))
    else:
        start()


def ask_for_the_party(state: State, start: Request, player: Player) -> Menu | None:
    """None unless `start` would begin a fight with no player's character."""
    command = start.command if isinstance(start, Declare) else None
    present = list(state.fighters)
    if isinstance(command, cmd.Launch) and command.title in state.prepared:
        present += [member.sheet for member in state.prepared[command.title].members]
    elif not isinstance(command, cmd.StartFight):
        return None
    party = [
        character.id for character in state.sheets if character.sheet.player and not character.dead
    ]
    if state.fight or not present or set(party) & set(present):
        return None
    items = [Item(_("Fight anyway"), _("Between NPCs alone"), partial(player.submit, start))]
    if party:
        send = cmd.Send(people=tuple(party))
        names = people(map(state.name, party))
        items.insert(0, Item(_("Bring the party"), names, partial(player.play_all, send, command)))
    return Menu(_("No player's character is in this fight"), items)
