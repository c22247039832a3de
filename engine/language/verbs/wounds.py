"""The verbs for wounds, states and rest."""

from engine.base import limits
from engine.base.text import N_
from engine.language import kinds, names, people
from engine.language.grammar import Param, Topic, Verb
from engine.language.kinds import Number
from engine.language.verbs.common import (
    DICE_CHANGE,
    PEOPLE,
    WHO,
    needed,
    usual,
)
from engine.model import commands as cmd

_BOXES = needed("boxes", Number(), N_("Boxes"))
_HEALED = needed("boxes", kinds.OneOf({"all": "tout"}, Number()), N_("Boxes"))
_WHY = usual("why", kinds.Phrase("why"), N_("Cause"), "why", "cause")

# fmt: off
VERBS = (
    Verb("hurt", "blesser", cmd.Hurt, Topic.WOUNDS, N_("Tick boxes, whatever the armour."),
         (PEOPLE, _BOXES, _WHY), keywords=N_("damage, wound, fall")),
    Verb("heal", "soigner", cmd.Heal, Topic.WOUNDS, N_("Clear boxes, worst first."),
         (PEOPLE, _HEALED, _WHY), keywords=N_("cure, potion, first aid")),
    Verb("kill", "tuer", cmd.Kill, Topic.WOUNDS, N_("Tick every box, for good."), (PEOPLE,),
         keywords=N_("death, slay, finish off")),
    Verb("state", "état", cmd.PutState, Topic.WOUNDS,
         N_("Put a state on someone, with its dice and its duration."),
         (PEOPLE, needed("name", names.StateName(), N_("State")),
          usual("mod", DICE_CHANGE, N_("Dice added or lost"), "mod"),
          usual("turns", Number(1, limits.TURNS), N_("Turns"), "for", "pendant"),
          usual("skip", kinds.Flag("skip", "passe"), N_("Skips turns")),
          usual("hurt", Number(), N_("Boxes lost each turn"), "hurt", "blesse"),
          Param("heal", Number(), N_("Boxes healed each turn"), "heal", "soigne"),
          Param("until", people.PlaceHolder(), N_("Until the turn of"), "until", "jusqu'à"),
          Param("public", kinds.YesNo(), N_("Players see it"), "public")),
         keywords=N_("condition, poison, burn, bleed, stun, regenerate, effect")),
    Verb("clear", "lever", cmd.ClearState, Topic.WOUNDS, N_("End a state."),
         (PEOPLE, needed("name", names.HeldState(), N_("State"))),
         keywords=N_("condition, antidote, dispel")),
    Verb("motivate", "motiver", cmd.Motivate, Topic.WOUNDS,
         N_("Restore one point of potential."), (WHO,), keywords=N_("motivation, reward")),
    Verb("sleep", "dormir", cmd.Sleep, Topic.WOUNDS, N_("Restore everyone's potential."),
         at_once=True, keywords=N_("rest, night, day")),
)
# fmt: on
