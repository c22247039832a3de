"""Shorthands for declaring parameters, and the parameters that several groups of verbs share."""

from functools import partial

from engine.base import limits
from engine.language import kinds, names
from engine.language.grammar import N_, Param

needed = partial(Param, required=True, usual=True)
usual = partial(Param, usual=True)
seat = partial(Param, seat=True)
seat_needed = partial(needed, seat=True)
seat_usual = partial(usual, seat=True)

DICE_CHANGE = kinds.Number(-limits.DICE, limits.DICE)
WHO = needed("person", names.Person(), N_("Who"))
PEOPLE = needed("people", names.People(), N_("Who"))
TITLE = usual("title", kinds.Text("title"), N_("Title"))
