"""Building the players' view of a state."""

from engine.model.rolls import Roll, TestRoll
from engine.model.state import Fight, State
from engine.players.own import own_character, own_roll
from engine.players.public import UNSEEN, PublicFight, PublicRoll, PublicView
from engine.players.public import Shape as Shape
from engine.players.sight import Sight
from engine.queries.exchange import outcomes

PlayersView = PublicView


def players_view(state: State, viewer: str | None = None) -> PublicView:
    """`viewer` is the true id of a seat's character."""
    return view_through(Sight(state, viewer))


def view_through(sight: Sight) -> PublicView:
    state = sight.state
    return PublicView(
        viewer=sight.id_if_seen(sight.viewer) if sight.is_ally(sight.viewer) else None,
        party=tuple(own_character(sight, c.id) for c in sight.people if c.sheet.player),
        npcs=tuple(sight.npc(c.id) for c in sight.people if not c.sheet.player),
        people=sight.ids(character.id for character in sight.people),
        lineup=sight.ids(state.lineup),
        fight=_fight(sight, state.fight) if state.fight else None,
        rolls=tuple(_open_roll(sight, roll) for roll in state.rolls if is_noticed(sight, roll)),
        pot=state.pot,
        rules=state.rules,
        session=state.session,
        session_title=state.session_title,
    )


def is_noticed(sight: Sight, roll: Roll) -> bool:
    """Players notice their own rolls, the tests of those in sight, and any attack on those."""
    if isinstance(roll, TestRoll):
        return sight.sees(roll.who) or any(map(sight.sees, roll.targets))
    return sight.is_ally(roll.who)


def _fight(sight: Sight, fight: Fight) -> PublicFight:
    return PublicFight(
        title=fight.title,
        sequence=fight.sequence,
        active=sight.id_if_seen(fight.active),
        order=sight.ids(fight.order),
        breathing=sight.ids(who for who in fight.order if who in fight.breathing),
    )


def _open_roll(sight: Sight, roll: Roll) -> PublicRoll:
    who = sight.id_if_seen(roll.who) or UNSEEN
    own = own_roll(sight, roll) if sight.is_ally(roll.who) else None
    if not isinstance(roll, TestRoll):
        return PublicRoll(who=who, own=own)
    state = sight.state
    is_open_action = roll is state.open_action
    hit = [outcome.target for outcome in outcomes(state) if outcome.success]
    answers = [answer.who for answer in state.rolls[1:] if is_noticed(sight, answer)]
    return PublicRoll(
        who=who,
        reaction=roll.reaction,
        targets=sight.ids(roll.targets),
        successes=roll.successes,
        own=own,
        lands_on=sight.ids(hit) if is_open_action else (),
        answered_by=sight.ids(answers) if is_open_action else (),
    )
