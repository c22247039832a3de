"""The verbs for the GM's calls, and for plain dice."""

from engine.base.text import N_
from engine.language import kinds, throws
from engine.language.grammar import DICE, SUCCESSES, Topic, Verb
from engine.language.verbs.common import (
    EXPLOIT,
    FACTORS,
    PEOPLE,
    needed,
    seat_needed,
    seat_usual,
    usual,
)
from engine.model import commands as cmd

# fmt: off
VERBS = (
    Verb("call", "appeler", cmd.Call, Topic.CALLS,
         N_("Ask people for a test or a question, or tempt them."),
         (PEOPLE,
          needed("each", kinds.Rest("test|ask|tempt …"), N_("Command"))),
         also=("appel",), keywords=N_("everyone rolls, request, spot, out of turn")),
    Verb("answer", "répondre", cmd.Answer, Topic.CALLS,
         N_("Roll what the GM called for, or give in to the temptation."),
         (FACTORS, EXPLOIT, DICE, SUCCESSES),
         seat=True, keywords=N_("call, accept")),
    Verb("decline", "refuser", cmd.Decline, Topic.CALLS, N_("Drop a call without rolling."),
         seat=True, at_once=True, also=("décliner",), keywords=N_("call, resist")),
    Verb("roll", "jet", cmd.RollDice, Topic.CALLS, N_("Write plain dice in the log."),
         (seat_needed("plain", throws.Formula(), N_("Dice")),
          seat_usual("why", kinds.Text("why"), N_("What for")),
          usual("hidden", kinds.Flag("hidden", "caché"), N_("Hidden from the players"))),
         seat=True, also=("jeter",), keywords=N_("dice, random, d20, table")),
)
# fmt: on
