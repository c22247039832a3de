"""What someone may think of at any time. Each opens its form, and none is a reason if refused."""

from collections.abc import Callable, Iterable, Iterator

from engine.model import commands as cmd
from engine.options import blows
from engine.options.asking import Asking, accepted, offered_on
from engine.options.contests import any_test
from engine.options.option import Option
from engine.queries.map_walks import doors_beside
from engine.queries.striking import plays_by_questions
from engine.rules.attitudes import Attitude

_ANYTHING = "…"
"""In place of a text that the form will ask for."""


def _aside(
    commands: Callable[[Asking], Iterable[cmd.Command]],
) -> Callable[[Asking], Iterable[Option]]:
    def kind(asking: Asking) -> list[Option]:
        return accepted(*(asking.checked(each, opens=True) for each in commands(asking)))

    return offered_on("aside")(kind)


@_aside
def _tests(asking: Asking) -> Iterator[cmd.Command]:
    who, sheet = asking.who, asking.sheet
    if plays_by_questions(asking.state, who):
        return
    test = any_test(asking)
    yield test
    yield cmd.React(who=who, talent=None if sheet.defence else test.talent, att=test.att)
    if asking.foes:
        yield blows.attack_on(asking, asking.foes[0], blows.weapon_against(asking, asking.foes[0]))
    other = next(each for each in Attitude if each != asking.character.stance)
    yield cmd.Stance(who=who, attitude=other)
    yield cmd.Feat(who=who, name=_ANYTHING)
    yield cmd.Breathe(who=who)
    yield cmd.Reload(who=who)


@_aside
def _questions(asking: Asking) -> Iterator[cmd.Command]:
    yield cmd.Ask(who=asking.who)
    yield cmd.Fold(who=asking.who)
    yield cmd.Give(who=asking.who)


@_aside
def _moving(asking: Asking) -> Iterator[cmd.Command]:
    state, who = asking.state, asking.who
    yield cmd.Walk(who=who)
    if figure := state.scene.map and state.scene.map.figures.get(who):
        yield cmd.March(who=who, square=figure.at)
        yield cmd.Face(who=who, facing=figure.facing)
    for door in doors_beside(state, who):
        yield cmd.Door(who=who, square=door)


@_aside
def _the_order_of_play(asking: Asking) -> Iterator[cmd.Command]:
    yield cmd.Delay(who=asking.who)
    yield cmd.Intend(who=asking.who)
    yield cmd.Withdraw(who=asking.who)


@_aside
def _the_log(asking: Asking) -> Iterator[cmd.Command]:
    yield cmd.Note(who=asking.who, text=_ANYTHING)
    yield cmd.RollDice(who=asking.who, plain=cmd.PlainDice(1, 6))
