"""The verbs for tests, attacks and the other actions of a turn."""

from attrs import evolve

from engine.base import limits
from engine.base.text import N_
from engine.language import kinds, names, people, squares
from engine.language.grammar import DICE, SPREAD, SUCCESSES, Actor, Param, Topic, Verb
from engine.language.kinds import Number, OneOf
from engine.language.scope import Scope
from engine.language.verbs.common import (
    ANSWERED,
    BLOW,
    DICE_CHANGE,
    EXPLOIT,
    FACE,
    PUSHES,
    RADIUS,
    USE,
    seat,
    seat_needed,
    seat_usual,
    usual,
)
from engine.model import commands as cmd

_DICE_COUNT = Number(0, limits.DICE)
_RESERVE = OneOf({"action": "action", "reaction": "réaction"})
_RANGE = OneOf({"short": "courte", "medium": "moyenne", "long": "longue"})
_DIRECTION = OneOf({"front": "face", "left": "gauche", "right": "droite", "back": "dos"})
_ATTITUDE = seat("att", kinds.AttitudeName(), N_("Attitude"), "att")

ROLL_OPTIONS = (
    Param("diff", OneOf({"def": "def", "mai": "mai"}, Number()), N_("Difficulty"), "diff"),
    Param("old", Number(1), N_("Published difficulty"), "old", "publiée"),
    usual("mod", DICE_CHANGE, N_("Dice added or lost"), "mod"),
    Param("free", _DICE_COUNT, N_("Free dice"), "free", "gratuits"),
    Param("bonus", _DICE_COUNT, N_("Bonus dice"), "bonus"),
    seat("terrain", _DICE_COUNT, N_("Dice lost to terrain"), "terrain"),
    _ATTITUDE,
    EXPLOIT,
    USE,
    DICE,
    SUCCESSES,
)

# A plain test is the one roll whose difficulty is usually given.
_TEST_OPTIONS = (evolve(ROLL_OPTIONS[0], usual=True), *ROLL_OPTIONS[1:])

# fmt: off
VERBS = (
    Verb("attack", "attaquer", cmd.Attack, Topic.TESTS,
         N_("Strike or shoot at one or more targets, or at an area."),
         (seat_needed("targets", people.People("TARGET"), N_("Target"), unless="at"), SPREAD,
          seat_usual("weapon", names.WeaponName(), N_("Weapon"), "with", "avec"),
          seat_usual("range", _RANGE, N_("Range"), "range", "portée"),
          seat("direction", _DIRECTION, N_("Coming from"), "from", "de"),
          seat("talent", names.TalentName(), N_("Talent, if unarmed"), "talent"),
          seat("ranged", kinds.YesNo(), N_("From a distance"), "ranged", "à_distance", on_map=True),
          seat("at", squares.OneSquare("C4"), N_("Square aimed at"), "at", "case", on_map=True),
          RADIUS,
          Param("damage", Number(-limits.FIGURE), N_("Weapon damage"), "damage", "dégâts"),
          Param("power", Number(), N_("Power"), "power", "puissance"),
          Param("armour", Number(), N_("Target's armour"), "armour", "armure"),
          seat("made_as", _RESERVE, N_("Made as"), "as", "en"),
          *ROLL_OPTIONS), seat=True,
         also=("attaque",), keywords=N_("hit, shoot, fire, spell, riposte, volley, area, blast")),
    Verb("react", "réagir", cmd.React, Topic.TESTS,
         N_("Answer the open action, by default with the defence talent."),
         (seat_usual("talent", names.TalentName(), N_("Talent")), BLOW, *ROLL_OPTIONS),
         seat=True, keywords=N_("parry, dodge, block, resist")),
    Verb("test", "tester", cmd.Test, Topic.TESTS, N_("Test a talent, alone or against someone."),
         (seat_needed("talent", names.TalentName(), N_("Talent")),
          seat("target", people.Person(), N_("Against"), "target", "cible"),
          *PUSHES, *_TEST_OPTIONS),
         seat=True, callable=True, keywords=N_("check, skill, try")),
    Verb("exploit", "exploit", cmd.Exploit, Topic.TESTS,
         N_("Spend a point of potential on an open test."),
         (seat_needed("kind", OneOf({"rank": "rang", "die": "dé", "reroll": "relance"}),
                      N_("Exploit")), ANSWERED, DICE, SUCCESSES),
         seat=True, keywords=N_("potential, spend, reroll")),
    Verb("ok", "valider", cmd.Settle, Topic.TESTS,
         N_("Settle the open exchange: damage and stakes land."),
         also=("settle",), at_once=True, keywords=N_("apply, resolve, confirm")),
    Verb("stance", "attitude", cmd.Stance, Topic.TESTS, N_("Favour another attitude."),
         (seat_needed("attitude", kinds.AttitudeName(), N_("Attitude")),),
         seat=True, keywords=N_("posture, switch")),
    Verb("walk", "marcher", cmd.Walk, Topic.TESTS, N_("Move: an action with no roll."),
         (seat_usual("square", squares.OneSquare("C4"), N_("Square"), on_map=True),
          seat_usual("toward", people.Person(), N_("Towards"), "to", "vers", on_map=True), FACE),
         seat=True, at_once=True, keywords=N_("move, run, charge, approach")),
    Verb("breathe", "souffler", cmd.Breathe, Topic.TESTS,
         N_("Give up this sequence to empty both reserves."),
         seat=True, at_once=True, keywords=N_("breather, rest, recover")),
    Verb("feat", "fait", cmd.Feat, Topic.TESTS, N_("Do something that costs dice but no roll."),
         (seat_needed("name", kinds.Text("name"), N_("Name")),
          seat_usual("cost", Number(0, limits.TURNS), N_("Cost in dice"), "cost", "coût"),
          _ATTITUDE, seat("reserve", _RESERVE, N_("Reserve"), "reserve", "réserve"), USE),
         seat=True, keywords=N_("long action, ritual, draw, stand up")),
    Verb("abandon", "abandonner", cmd.Abandon, Topic.TESTS, N_("Give up a feat under way."),
         seat=True, keywords=N_("interrupt, cancel, stop")),
    Verb("reload", "recharger", cmd.Reload, Topic.TESTS, N_("Reload a weapon: a feat."),
         (seat_usual("weapon", names.WeaponToReload(), N_("Weapon")),),
         seat=True, keywords=N_("crossbow, pistol, load")),
)
# fmt: on


def _striking_back(scope: Scope) -> dict[str, object]:
    state = scope.state
    attackers = [each.roll.who for each in state.scene.exchanges if scope.actor in each.targets]
    seen = tuple(who for who in attackers if who in state.characters)
    return {"made_as": "reaction", "targets": seen[:1]} if seen else {"made_as": "reaction"}


RIPOSTE = evolve(
    VERBS[0],
    name="riposte",
    french="riposter",
    summary=N_("Strike back, as a reaction."),
    params=tuple(param for param in VERBS[0].params if param.field != "made_as"),
    actor=Actor.TARGET,
    also=(),
    implied=_striking_back,
)
"""Short for `attack as=reaction`, by the open attack's target and at the attacker."""
