"""Building the players' view of a state."""

from functools import partial
from itertools import groupby

from attrs import evolve

from engine.base.memo import Memo, by_identity
from engine.base.record import changed
from engine.model.character import Character
from engine.model.clock import Clock
from engine.model.map import Map
from engine.model.rolls import Roll, TestRoll
from engine.model.scene import Fight, Letters
from engine.model.sheet import Sheet
from engine.model.state import State
from engine.players.own import own_call, own_character, own_roll, own_sheet, public_blast
from engine.players.public import PublicFight, PublicRoll, PublicView
from engine.players.sight import Sight
from engine.queries.clocks import move_of, visible_clocks
from engine.queries.exchange import is_warded, outcomes
from engine.queries.letters import public_letters
from engine.queries.map import side_of
from engine.queries.map_fog import players_map

_SHEETS = Memo[tuple[Sheet, Sheet]](32)


def players_view(state: State, viewer: str | None = None, scene: str | None = None) -> PublicView:
    """`viewer` is the true id of a seat's character. `scene` replaces the one that they follow."""
    if scene is None:
        return view_through(Sight.of(state, viewer))
    return view_through(Sight(state.within(scene), viewer, scene))


def view_through(sight: Sight) -> PublicView:
    """Seats and spectators share one view, unless their own character is hidden from the others."""
    viewer = sight.viewer
    if viewer is None and sight.here:
        return _shared(sight.state)
    if viewer is None or not sight.is_ally(viewer):
        return _built(sight)
    own = sight.state.characters[viewer]
    if own.concealed or own.archived:
        return _built(sight)
    return changed(_shared(sight.state), viewer=sight.id(viewer))


@by_identity
def _shared(state: State) -> PublicView:
    view = _built(Sight(state, None, state.current))
    _ = view.known  # Worked out now, so that every seat's copy has it.
    return view


def _built(sight: Sight) -> PublicView:
    state = sight.apparent
    map = players_map(sight.state, sight.viewer)
    sides = {who: side_of(state.characters[who].sheet) for who in map.figures} if map else {}
    return PublicView(
        viewer=sight.id_if_seen(sight.viewer) if sight.is_ally(sight.viewer) else None,
        scene=state.current,
        party=tuple(_party_member(sight, c) for c in sight.people if c.sheet.player),
        npcs=tuple(sight.npc(c.id, sides.get(c.id)) for c in sight.people if not c.sheet.player),
        people=sight.ids(character.id for character in sight.people),
        lineup=sight.ids(state.lineup),
        away=sight.ids(c.id for c in sight.people if state.is_elsewhere(c.id)),
        fight=_fight(sight, state.fight) if state.fight else None,
        rolls=_open_rolls(sight),
        calls=tuple(own_call(sight, call) for call in state.scene.calls if sight.is_ally(call.who)),
        map=_map(sight, map) if map else None,
        letters=public_letters(sight.state) if map else Letters(),
        pot=state.pot,
        stash=state.stash,
        clocks=visible_clocks(state),
        clocks_due=_clocks_due(sight),
        rules=state.rules,
        session=state.session,
        session_title=state.session_title,
    )


def _party_member(sight: Sight, character: Character) -> Character:
    """A sheet seldom changes, and is most of the work."""
    true, name = character.sheet, sight.name(character.id)
    # Keeping the true sheet stops its id from being given to another.
    _, sheet = _SHEETS.get((id(true), name), lambda: (true, own_sheet(true, name)))
    return own_character(sight, character.id, sheet)


def is_noticed(sight: Sight, roll: Roll) -> bool:
    """Players notice their own rolls, the tests of those in sight, and any attack on those."""
    if isinstance(roll, TestRoll):
        return sight.watches(roll.who) or any(map(sight.watches, roll.targets))
    return sight.is_ally(roll.who)


def noticed_rolls(sight: Sight) -> tuple[Roll, ...]:
    """The open rolls that the players noticed, with exchanges numbered among them alone."""
    scene = sight.state.scene
    renumbered: dict[int, int] = {}
    rolls: list[Roll] = []
    for at, roll in enumerate(scene.rolls):
        if is_noticed(sight, roll):
            exchange = renumbered.setdefault(scene.exchange_of(at), len(rolls))
            rolls.append(roll if exchange == roll.exchange else evolve(roll, exchange=exchange))
    return tuple(rolls)


def _clocks_due(sight: Sight) -> dict[str, Clock]:
    """A roll that the players have not noticed moves nothing until it lands."""
    state = sight.state
    clocks = visible_clocks(state)
    for exchange in state.scene.exchanges if clocks else ():
        push = exchange.roll.push
        if push and push.clock in clocks and is_noticed(sight, exchange.roll):
            clock = clocks[push.clock]
            clocks[push.clock] = evolve(clock, filled=clock.after(move_of(exchange, state.rules)))
    return clocks


def _fight(sight: Sight, fight: Fight) -> PublicFight:
    playing = sight.ids(filter(sight.watches, fight.playing))
    names = {group: sight.group(group) for group in set(fight.groups.values())}
    return PublicFight(
        title=fight.title,
        kind=fight.kind,
        sequence=fight.sequence,
        playing=playing,
        group=sight.group(fight.group) if playing and fight.group else None,
        order=sight.ids(_copies_in_order(sight, fight)),
        groups={
            sight.id(who): names[name] for who, name in fight.groups.items() if sight.sees(who)
        },
        acted=sight.ids(who for who in fight.order if who in fight.acted and sight.is_ally(who)),
        breathing=sight.ids(who for who in fight.order if who in fight.breathing),
    )


def _copies_in_order(sight: Sight, fight: Fight) -> list[str]:
    """A group's members follow one another by the numbers that the players know."""
    names, places = sight.state.public_names.borne, groupby(fight.order, fight.place)
    by_number = partial(sorted, key=lambda who: names[who].number if who in names else 0)
    return [who for _, members in places for who in by_number(members)]


def _map(sight: Sight, map: Map) -> Map:
    """Its figures come in the line-up's order, which owes nothing to when they were put there."""
    placed = (who for who in sight.state.lineup if who in map.figures)
    figures = {sight.id(who): map.figures[who] for who in placed}
    # Even a set's order would follow the true ids.
    return changed(map, figures=figures, unseen=frozenset(sorted(sight.ids(map.unseen))))


def _open_rolls(sight: Sight) -> tuple[PublicRoll, ...]:
    state = sight.state
    true_places = [at for at, roll in enumerate(state.rolls) if is_noticed(sight, roll)]
    hits = [outcome for outcome in outcomes(state) if outcome.success and not is_warded(outcome)]
    rolls = noticed_rolls(sight)
    found = []
    for at, roll in enumerate(rolls):
        who = sight.roller(roll.who)
        own = own_roll(sight, roll, roll.exchange) if sight.is_ally(roll.who) else None
        if not isinstance(roll, TestRoll):
            found.append(PublicRoll(who=who, exchange=roll.exchange, own=own))
            continue
        public = PublicRoll(
            who=who,
            exchange=roll.exchange,
            reaction=roll.reaction,
            targets=sight.watched(roll.targets),
            successes=roll.successes,
            own=own,
            blast=public_blast(sight, roll),
            opposes=roll.opponent is not None,
            talent=roll.talent if sight.is_ally(roll.opponent) else "",
            push=roll.push if roll.push and sight.sees_clock(roll.push.clock) else None,
            lands_on=sight.watched(hit.target for hit in hits if hit.exchange == true_places[at]),
            answered_by=sight.watched(
                other.who for other in rolls[at + 1 :] if other.exchange == at
            ),
        )
        found.append(public)
    return tuple(found)
