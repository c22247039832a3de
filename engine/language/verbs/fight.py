"""The verbs for the line-up and the order of play."""

from engine.base.text import N_
from engine.language import kinds, members, names, people, squares
from engine.language.grammar import Group, Param, Verb
from engine.language.verbs.common import PEOPLE, TITLE, needed, usual
from engine.model import commands as cmd

_SURPRISE = usual("surprise", names.Side(), N_("Surprised side"), "surprise")

# fmt: off
VERBS = (
    Verb("add", "ajouter", cmd.Add, Group.FIGHT, N_("Line up a character, or copies of a sheet."),
         (needed("sheet", people.SheetName(), N_("Sheet")), *members.MEMBER_OPTIONS),
         also=("line up", "aligner"), keywords=N_("reinforcements, join, enter, spawn")),
    Verb("remove", "retirer", cmd.Remove, Group.FIGHT, N_("Take people out of the line-up."),
         (PEOPLE,), keywords=N_("flee, leave, escape, delete")),
    Verb("hide", "cacher", cmd.Hide, Group.FIGHT, N_("Hide combatants from the players."),
         (PEOPLE,), keywords=N_("invisible, stealth, ambush")),
    Verb("reveal", "révéler", cmd.Reveal, Group.FIGHT, N_("Show hidden combatants."), (PEOPLE,),
         keywords=N_("spot, unhide, appear")),
    Verb("group", "grouper", cmd.Group, Group.FIGHT,
         N_("Give people one place and one turn, from the next sequence."),
         (PEOPLE, needed("name", names.GroupName(), N_("Group"), "name", "nom")),
         also=("groupe",), keywords=N_("squad, mob, minions, together")),
    Verb("ungroup", "dégrouper", cmd.Ungroup, Group.FIGHT,
         N_("Give people back their own turn, from the next sequence."), (PEOPLE,),
         keywords=N_("split, separate, disband")),
    Verb("prepare", "préparer", cmd.Prepare, Group.FIGHT,
         N_("Store a line-up under a title, for later."),
         (needed("title", kinds.Name('"title"'), N_("Title")),
          needed("members", members.Members(), N_("Line-up")),
          Param("map", kinds.Path(), N_("Map"), "map", "carte"),
          Param("fog", squares.OnOff(), N_("Fog"), "fog", "brouillard")),
         keywords=N_("encounter, ambush, plan")),
    Verb("launch", "déclencher", cmd.Launch, Group.FIGHT,
         N_("Add a prepared line-up and start the fight."),
         (needed("title", names.PreparedTitle(), N_("Title")), _SURPRISE),
         also=("lancer",), keywords=N_("encounter, ambush, start")),
    Verb("fight", "combat", cmd.StartFight, Group.FIGHT,
         N_("Start the fight with those lined up."), (TITLE, _SURPRISE),
         keywords=N_("initiative, begin, surprise")),
    Verb("next", "suivant", cmd.Next, Group.FIGHT, N_("End this turn."),
         seat=True, at_once=True, keywords=N_("pass, done, round")),
    Verb("delay", "retarder", cmd.Delay, Group.FIGHT,
         N_("Play at the end of this sequence instead."),
         keywords=N_("wait, hold, ready")),
    Verb("place", "placer", cmd.Place, Group.FIGHT,
         N_("Put someone ahead of another for the whole fight."),
         (needed("person", people.PlaceHolder(), N_("Who")),
          needed("before", people.PlaceHolder(), N_("Before"), "before", "avant")),
         keywords=N_("initiative, order, queue")),
    Verb("end", "fin", cmd.End, Group.FIGHT, N_("End the fight and empty the line-up."),
         (usual("keep", kinds.Flag("keep", "garder"), N_("Keep the players lined up")),),
         also=("end fight", "fin du combat"), at_once=True, keywords=N_("stop, finish, recap")),
    Verb("scene", "scène", cmd.GoToScene, Group.FIGHT,
         N_("Go to a scene, making it if need be; bare, to the first."),
         (usual("name", names.SceneName(greedy=True), N_("Scene")),),
         keywords=N_("split party, elsewhere, meanwhile, switch")),
    Verb("send", "envoyer", cmd.Send, Group.FIGHT,
         N_("Move people to a scene, by default to this one."),
         (needed("people", people.Travellers(), N_("Who")),
          usual("to", names.SceneName(greedy=False), N_("Scene"), "to", "vers")),
         keywords=N_("split party, fetch, rejoin, move")),
)
# fmt: on
