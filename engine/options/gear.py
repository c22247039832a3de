"""Using what one carries, and passing it on."""

from collections.abc import Iterator

from engine.model import commands as cmd
from engine.options.asking import Asker, Asking, accepted, offered_on
from engine.options.option import Option
from engine.queries.gear import belongings
from engine.queries.map import occupants


@offered_on("aside")
def _belongings(asking: Asking) -> Iterator[Option]:
    state, who, character = asking.state, asking.who, asking.character
    usable = [name for name, left in (character.supplies | character.gear).items() if left]
    for name in usable[:1]:
        yield from accepted(asking.checked(cmd.Use(who=who, supply=name), opens=True))
    for name in list(belongings(state, who))[:1]:
        yield from accepted(asking.checked(cmd.Hand(who=who, name=name), opens=True))
    takes = (
        asking.checked(cmd.Take(who=who, name=name), opens=True) for name in state.stash.counts
    )
    if take := next((option for option in takes if option.refusal is None), None):
        yield take


@offered_on("square")
def _to_a_friend(asking: Asking) -> list[Option]:
    assert asking.square is not None
    friends = [each for each in occupants(asking.state, asking.square) if each in _friends(asking)]
    things = list(asking.character.gear)
    if not (friends and things):
        return []
    hand = cmd.Hand(who=asking.who, name=things[0], to=friends[0])
    return accepted(asking.checked(hand, about=friends[0], opens=True, minor=True))


def for_a_thing(asker: Asker, who: str, name: str) -> list[Option]:
    """What can be done with one of something that they carry: use it, or hand it to each friend."""
    asking = Asking(asker, who)
    hands = (cmd.Hand(who=who, name=name, to=to) for to in (*_friends(asking), None))
    return accepted(
        *(asking.checked(hand, occasion="thing", about=hand.to) for hand in hands),
        asking.checked(cmd.Use(who=who, supply=name), occasion="thing"),
    )


def _friends(asking: Asking) -> list[str]:
    here = (each for each in asking.state.party if each.scene == asking.character.scene)
    return [each.id for each in here if each.id != asking.who and not each.dead]
