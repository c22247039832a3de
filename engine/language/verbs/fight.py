"""The verbs for the line-up and the order of play."""

from engine.language import kinds, lists, names
from engine.language.grammar import N_, Actor, Group, Verb
from engine.language.verbs.common import TITLE, WHO, needed, usual
from engine.model import commands as cmd

_SURPRISE = usual("surprise", names.Side(), N_("Surprised side"), "surprise")

# fmt: off
VERBS = (
    Verb("add", "ajouter", cmd.Add, Group.FIGHT, N_("Line up a character, or copies of a sheet."),
         (needed("sheet", names.SheetName(), N_("Sheet")),
          usual("copies", kinds.Copies(), N_("Copies")),
          usual("side", names.Side(), N_("Side"), "side", "camp"),
          usual("hidden", lists.HIDDEN, N_("Hidden"))),
         also=("line up", "aligner"), keywords=N_("reinforcements, join, enter, spawn")),
    Verb("remove", "retirer", cmd.Remove, Group.FIGHT, N_("Take someone out of the line-up."),
         (WHO,), keywords=N_("flee, leave, escape, delete")),
    Verb("hide", "cacher", cmd.Hide, Group.FIGHT, N_("Hide a combatant from the players."),
         (WHO,), keywords=N_("invisible, stealth, ambush")),
    Verb("reveal", "révéler", cmd.Reveal, Group.FIGHT, N_("Show a hidden combatant."), (WHO,),
         keywords=N_("spot, unhide, appear")),
    Verb("prepare", "préparer", cmd.Prepare, Group.FIGHT,
         N_("Store a line-up under a title, for later."),
         (needed("title", kinds.Name('"title"'), N_("Title")),
          needed("members", lists.Members(), N_("Line-up"))),
         keywords=N_("encounter, ambush, plan")),
    Verb("launch", "déclencher", cmd.Launch, Group.FIGHT,
         N_("Add a prepared line-up and start the fight."),
         (needed("title", names.PreparedTitle(), N_("Title")), _SURPRISE),
         also=("lancer",), keywords=N_("encounter, ambush, start")),
    Verb("fight", "combat", cmd.StartFight, Group.FIGHT,
         N_("Start the fight with those lined up."), (TITLE, _SURPRISE),
         keywords=N_("initiative, begin, surprise")),
    Verb("next", "suivant", cmd.Next, Group.FIGHT, N_("End this turn."), (), Actor.IF_NAMED,
         seat=True, at_once=True, keywords=N_("pass, done, round")),
    Verb("delay", "retarder", cmd.Delay, Group.FIGHT,
         N_("Play at the end of this sequence instead."), (), Actor.ON_TURN,
         keywords=N_("wait, hold, ready")),
    Verb("place", "placer", cmd.Place, Group.FIGHT,
         N_("Put someone ahead of another for the whole fight."),
         (WHO, needed("before", names.Person(), N_("Before"), "before", "avant")),
         keywords=N_("initiative, order, queue")),
    Verb("end", "fin", cmd.End, Group.FIGHT, N_("End the fight and empty the line-up."),
         also=("end fight", "fin du combat"), at_once=True, keywords=N_("stop, finish, recap")),
)
# fmt: on
