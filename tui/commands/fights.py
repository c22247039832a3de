"""What the table asks before a fight starts."""

from collections.abc import Callable
from functools import partial

from engine.model import commands as cmd
from engine.model.requests import Declare, Request
from engine.model.state import State
from engine.queries.encounters import is_a_parley, waiting_in_sight
from engine.queries.striking import standing_sides
from engine.queries.surprise import unaware_side
from presentation.base.i18n import _
from presentation.phrases import people
from tui.dialogs.menu import Menu
from tui.dialogs.picker import Item
from tui.map.mode import Player


def start_fight(state: State, player: Player, open: Callable[[Menu], object]) -> None:
    """Offers to wake those who wait in sight, and to surprise foes who have not seen the party.

    During a fight, waking is all there is to do.
    """
    seen, anyone_waits = waiting_in_sight(state), state.fighters != state.lineup
    choose = partial(player.begin, cmd.Wake.verb, **({"people": seen} if seen else {}))
    start = partial(player.begin, cmd.StartFight.verb)
    if state.fight:
        (choose if anyone_waits else start)()
        return
    play: Callable[..., None] = player.play_all
    items = []
    if seen:
        play = partial(play, cmd.Wake(people=tuple(seen)))
        names = people(map(state.name, seen))
        items.append(Item(_("Wake them and fight"), names, partial(play, cmd.StartFight())))
    if seen or (anyone_waits and len(standing_sides(state)) < 2):
        title = _("Foes are waiting")
        items.append(Item(_("Choose"), _("Pick whom to wake, first"), choose))
        items.append(Item(_("Fight without them"), _("They go on waiting"), start))
    else:
        title = _("Fight")
        items.append(Item(_("Fight"), _("Nobody is surprised"), start))
    if not seen and is_a_parley(state):
        contest = partial(player.begin, cmd.StartContest.verb)
        items.insert(0, Item(_("Contest"), _("By tests, which move a clock"), contest))
    if unaware := unaware_side(state, seen):
        why = _("They have not seen the party, and lose a turn")
        ambush = partial(play, cmd.StartFight(surprise=unaware))
        items.insert(0, Item(_("Take them by surprise"), why, ambush))
    if len(items) > 1:
        open(Menu(title, items))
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
    party = [character.id for character in state.party if not character.dead]
    if state.fight or not present or set(party) & set(present):
        return None
    items = [Item(_("Fight anyway"), _("Between NPCs alone"), partial(player.submit, start))]
    if party:
        send = cmd.Send(people=tuple(party))
        names = people(map(state.name, party))
        items.insert(0, Item(_("Bring the party"), names, partial(player.play_all, send, command)))
    return Menu(_("No player's character is in this fight"), items)
