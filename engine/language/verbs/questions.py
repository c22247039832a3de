"""The verbs for closed questions and aubaines."""

from engine.base import limits
from engine.base.text import N_
from engine.language import kinds, names, people
from engine.language.grammar import DICE, SUCCESSES, Param, Topic, Verb
from engine.language.kinds import Number, OneOf
from engine.language.verbs.common import (
    ANSWERED,
    BLOW,
    FACTORS,
    PUSHES,
    USE,
    needed,
    seat,
    seat_needed,
    seat_usual,
)
from engine.model import commands as cmd

_STAKE = OneOf({"death": "mort"}, Number(1))
_QUESTION = seat_usual("text", kinds.Text("question"), N_("Question"))
_RISK = seat_usual("risk", _STAKE, N_("Boxes at risk"), "risk", "risque")
_BACKING = seat_needed("trait", names.UnusedTrait(), N_("Trait"))

# fmt: off
VERBS = (
    Verb("ask", "demander", cmd.Ask, Topic.QUESTIONS, N_("Put a closed question to the dice."),
         (_QUESTION, FACTORS, _RISK,
          seat("target", people.Person(), N_("Target"), "target", "cible"),
          Param("win", _STAKE, N_("Boxes on a yes"), "win", "gain"), *PUSHES, USE, DICE),
         seat=True, callable=True, also=("question",), keywords=N_("yes, no, oracle, Wastburg")),
    Verb("defend", "défendre", cmd.Defend, Topic.QUESTIONS,
         N_("Answer an attack or an opposed test with a question."),
         (_QUESTION, FACTORS, BLOW, USE, DICE),
         seat=True, also=("se défendre",), keywords=N_("parry, dodge, Wastburg")),
    Verb("fold", "se coucher", cmd.Fold, Topic.QUESTIONS,
         N_("Take a “no, and” without rolling, and earn an aubaine."),
         (_QUESTION, _RISK),
         seat=True, keywords=N_("give up, concede, fail")),
    Verb("boost", "améliorer", cmd.Boost, Topic.QUESTIONS,
         N_("Spend a personal aubaine to raise an open roll."), (_BACKING, ANSWERED),
         seat=True, keywords=N_("spend, improve, luck")),
    Verb("reroll", "relancer", cmd.Reroll, Topic.QUESTIONS,
         N_("Spend an aubaine from the pot to roll again."),
         (_BACKING, ANSWERED, DICE, SUCCESSES),
         seat=True, keywords=N_("spend, retry, luck")),
    Verb("tempt", "tenter", cmd.Tempt, Topic.QUESTIONS,
         N_("Give in to a trait, and earn an aubaine."),
         (needed("trait", names.Trait(), N_("Trait")),),
         callable=True, keywords=N_("temptation, flaw, vice")),
    Verb("give", "donner", cmd.Give, Topic.QUESTIONS, N_("Put a personal aubaine in the pot."),
         seat=True, keywords=N_("lend, share")),
    Verb("aubaine", "aubaine", cmd.Grant, Topic.QUESTIONS, N_("Grant or take aubaines."),
         (needed("person", people.OneOrMore(people.PersonOrPot()), N_("Who")),
          needed("change", Number(-limits.FIGURE), N_("How many"))),
         keywords=N_("reward, token, pot")),
)
# fmt: on
