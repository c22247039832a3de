"""The verbs for gear and supplies."""

from engine.base.text import N_
from engine.language import gear, kinds, names, people
from engine.language.grammar import Topic, Verb
from engine.language.verbs.common import needed, seat_needed, seat_usual, usual
from engine.model import commands as cmd

_SUPPLY = seat_needed("supply", names.SupplyName(), N_("Supply"))
_COUNT = seat_usual("count", gear.HowMany(), N_("How many"))

# fmt: off
VERBS = (
    Verb("gain", "gagner", cmd.Gain, Topic.GEAR, N_("Give gear to people, or to the stash."),
         (needed("people", gear.PeopleOrStash(keyed=False), N_("Who")),
          needed("name", gear.NewThing(), N_("What")),
          usual("count", gear.HowMany("x"), N_("How many")),
          usual("kg", gear.Weight(), N_("Weight of one"), "kg")),
         keywords=N_("money, treasure, reward, experience, buy, inventory")),
    Verb("use", "utiliser", cmd.Use, Topic.GEAR, N_("Spend a supply, or gear."), (_SUPPLY, _COUNT),
         seat=True, keywords=N_("ammunition, potion, charge, consume, pay, drop")),
    Verb("hand", "remettre", cmd.Hand, Topic.GEAR,
         N_("Pass gear, a supply or a weapon to someone, or to the stash."),
         (seat_needed("name", gear.Thing(own=True), N_("What")), _COUNT,
          seat_needed("to", gear.PersonOrStash(), N_("To whom"), "to", "à")),
         seat=True, keywords=N_("lend, share, trade, inventory")),
    Verb("take", "prendre", cmd.Take, Topic.GEAR,
         N_("Take gear, a supply or a weapon from someone, or from the stash."),
         (seat_needed("name", gear.Thing(own=False), N_("What")), _COUNT,
          seat_needed("sources", gear.PeopleOrStash(keyed=True), N_("From whom"), "from", "de")),
         seat=True, keywords=N_("steal, disarm, pick up, inventory")),
    Verb("loot", "piller", cmd.Loot, Topic.GEAR,
         N_("Put people's gear in the stash: by default, the fallen foes'."),
         (usual("people", people.People(), N_("Who")),),
         also=("fouiller",), keywords=N_("search, spoils, bodies, treasure")),
    Verb("refill", "regarnir", cmd.Refill, Topic.GEAR,
         N_("Restore a supply, by default to its most."),
         (_SUPPLY, seat_usual("count", kinds.Count(1), N_("How many"))),
         also=("remplir",), keywords=N_("ammunition, restock, loot, buy")),
)
# fmt: on
