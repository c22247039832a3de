"""Shorthands for declaring parameters, and the parameters that several groups of verbs share."""

from functools import partial

from engine.base import limits
from engine.base.text import N_
from engine.language import kinds, lists, names, people, squares
from engine.language.grammar import Param

needed = partial(Param, required=True, usual=True)
usual = partial(Param, usual=True)
seat = partial(Param, seat=True)
seat_needed = partial(needed, seat=True)
seat_usual = partial(usual, seat=True)

DICE_CHANGE = kinds.Number(-limits.DICE, limits.DICE)
WHO = needed("person", people.OneOrMore(people.Person()), N_("Who"))
PEOPLE = needed("people", people.People(), N_("Who"))
TITLE = usual("title", kinds.Text("title"), N_("Title"))
EXPLOIT = seat("exploit", kinds.OneOf({"rank": "rang", "die": "dé"}), N_("Exploit"), "exploit")
FACTORS = seat_usual("factors", lists.Factors(), N_("Helps and hindrances"))
USE = seat("use", names.SupplyName(), N_("Uses one of"), "use", "utilise")
BLOW = seat_usual("to", people.Attacker(), N_("Whose blow"), "to", "contre")
ANSWERED = seat("to", people.Answered(), N_("Whose blow"), "to", "contre")
SURPRISE = usual("surprise", names.Side(), N_("Surprised side"), "surprise")
RADIUS = Param(
    "radius", kinds.Number(0, limits.MAP_SIDE), N_("Radius"), "radius", "rayon", on_map=True
)
FACE = seat("face", squares.FACING, N_("Facing"), "face", on_map=True)
PUSHES = (
    seat("fills", names.ClockName(), N_("Fills the clock"), "fills", "remplit"),
    seat("empties", names.ClockName(), N_("Empties the clock"), "empties", "vide"),
)
