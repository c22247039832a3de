"""A small cast, and a short way to play it, for the tests of odds and forecasts."""

from attrs import evolve

from engine.judge import decide
from engine.judge.dice_source import DiceSource
from engine.model import commands as cmd
from engine.model.sheet import Sheet, Talent, Weapon
from engine.model.state import State
from engine.rules.attitudes import Attitude


def fighter(name, dice=3, rank=3, **fields):
    """Strikes in their stance, so with a bonus die, and parries with 1 + 1 dice at rank 2."""
    sheet = Sheet(
        name=name,
        stance=Attitude.HARGNE,
        attitudes={Attitude.HARGNE: dice, Attitude.ADRESSE: 1},
        talents=(Talent("strike", Attitude.HARGNE, rank), Talent("parry", Attitude.ADRESSE, 2)),
        defence="parry",
        weapons=(Weapon("club", "strike", 1),),
    )
    return evolve(sheet, **fields)


HERO = fighter(
    "Hero", player=True, size=2, traits=("bold", "lucky"), aubaines=1, trades={"soldier": 2}
)
THUG = fighter("Thug", dice=2, armour=1, boxes=1)
TALKER = Sheet(name="Talker", player=True, traits=("glib",), aubaines=1)


def play(state, command, *dice):
    return decide(
        state, command, evolve(DiceSource.seeded(), typed=(dice,) if dice else None)
    ).state


def lined_up(*sheets):
    """Everyone's id is their name."""
    state = play(State(), cmd.Import(source="cast", sheets=sheets))
    for who in list(state.characters):
        state = play(state, cmd.Add(sheet=who))
    return state


def fighting(*sheets):
    return play(lined_up(*sheets), cmd.StartFight())
