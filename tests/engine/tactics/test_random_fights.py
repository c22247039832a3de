"""What holds of `go` in any fight that it plays alone. EXAMPLES=400 tries many more."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from engine.base.refusal import Refusal
from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.language.parser import parse
from engine.language.printer import line_of
from engine.language.scope import Scope
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.map import Grid
from engine.model.sheet import Morale, Supply, Weapon
from engine.model.state import State
from engine.queries.striking import foes_of, standing_sides
from engine.rules.geometry.squares import Square
from engine.tactics import propose
from presentation.tactics import why
from tests.random_play import seeds
from tests.skirmish import TALKER, fighter, play

WEAPONS = (
    Weapon("club", "strike", 1),
    Weapon("pike", "strike", 1, reach=2),
    Weapon("bow", "strike", 1, ranged=True, ranges=(2, 4, 8)),
    Weapon("crossbow", "strike", 2, ranged=True, uses="bolts", reload=1),
    Weapon("musket", "strike", 4, ranged=True, reload=2),
    Weapon("firepot", "strike", 2, uses="bolts", radius=1),
)
ROOMS = (
    "...#....#...",
    "...+....L...",
    "...#....#...",
    "#/####+###.#",
    "......+.....",
    "..o...+..2..",
)
MOST_SEQUENCES = 8


def random_sheet(dice, name):
    if dice.random() < 0.05:
        return TALKER
    return fighter(
        name,
        dice.randint(1, 5),
        player=dice.random() < 0.25,
        size=dice.choice((2, 3, 3, 3, 5)),
        move=dice.choice((0, 1, 3, 4, 4, 5)),
        boxes=dice.randint(1, 2),
        armour=dice.choice((0, 1, 4)),
        shield=dice.choice((0, 0, 3)),
        weapons=tuple(dice.sample(WEAPONS, dice.choice((0, 1, 1, 1, 2, 2, 3)))),
        supplies=(Supply("bolts", 2),),
        tactic=dice.choice((None, None, "charge", "hunt", "shoot", "hold")),
        morale=dice.choice((None, None, Morale("flee", ("reeling",)), Morale("yield", ("alone",)))),
    )


def random_fight(dice):
    sheets = {sheet.name: sheet for sheet in (random_sheet(dice, name) for name in "ABCDE")}
    state = play(State(), cmd.Import(source="cast", sheets=tuple(sheets.values())))
    state = play(state, cmd.SetRules(diagonals=dice.choice((1, 1, 1.5, 2))))
    cluttered = tuple("".join(dice.choices("." * 24 + "###+oS2", k=12)) for _ in range(6))
    rows = dice.choice((None, ROOMS, ROOMS, cluttered, cluttered, ("." * 12,) * 6))

    def square():
        return Square(dice.randrange(12), dice.randrange(6)) if rows else None

    commands = []
    if rows:
        commands.append(cmd.SetMap(source="map", grid=Grid(rows), fog=dice.random() < 0.2))
        for name in "xyz"[: dice.randint(0, 3)]:
            traits = {"hurt": dice.randint(0, 3), "hidden": dice.random() < 0.4}
            commands.append(cmd.SetMark(name=name, corners=(square(),), radius=1, **traits))
    for at, sheet in enumerate([*sheets.values()] * 2):
        side = dice.choice(("red", "blue", "green")) if at > 1 else ("red", "blue")[at]
        add = partial(
            cmd.Add,
            sheet=sheet.name,
            side=side,
            copies=None if sheet.player else dice.randint(1, 3),
            group=side if dice.random() < 0.6 else None,
            hidden=dice.random() < 0.1,
            waiting=not sheet.player and dice.random() < 0.1,
        )
        commands.append(add(at=square() if dice.random() < 0.95 else None))
    for command in (*commands, cmd.StartFight()):
        with suppress(Refusal):
            state = play(state, command)
    return state


def check_step(state, command, decision):
    people = state.characters
    for part in command.parts:
        if isinstance(part, cmd.Attack):
            assert part.targets[0] in foes_of(state, part.who)
        if isinstance(part, cmd.Door):
            assert state.scene.map.grid.ground[part.square] == "+"
    for event in decision.events:
        assert not isinstance(event, ev.PotentialChanged)
        if isinstance(event, ev.Tested) and not people[event.roll.who].sheet.player:
            assert set(event.roll.targets) <= set(foes_of(state, event.roll.who))
        if isinstance(event, ev.Moved):
            assert people[event.who].sheet.tactic != "hold"
    written = parse(line_of(command, Scope(state)), Scope(state)).command
    assert [part.actor for part in written.parts] == [part.actor for part in command.parts]


TAKING_A_FRIENDS_SQUARE = (773699657, 520490243)
"""Fights in which one of a group chooses again, and walks to where another has just stood."""


@pytest.mark.parametrize("seed", [*seeds(40), *TAKING_A_FRIENDS_SQUARE])
def test_go_is_never_refused_never_loops_and_aims_only_at_foes(seed):
    dice = Random(seed)
    state, presses = random_fight(dice), 0
    while state.fight and state.fight.sequence <= MOST_SEQUENCES:
        if len(standing_sides(state)) < 2:
            break
        move, turn = propose(state, force=True), (state.fight.sequence, state.fight.done)
        assert move.commands and all(why(move, state))
        rolled = False
        for command in move.commands:
            assert not rolled, "It stops at the first roll."
            decision = decide(state, command, DiceSource(partial(dice.randint, 1, 6)))
            check_step(state, command, decision)
            state = decision.state
            rolled = any(isinstance(event, ev.Tested | ev.Asked) for event in decision.events)
        assert rolled or isinstance(command, cmd.Next | cmd.Settle | cmd.Flee | cmd.Yield)
        presses = presses + 1 if turn == (state.fight.sequence, state.fight.done) else 0
        assert presses < 30 * len(state.playing or "1")
