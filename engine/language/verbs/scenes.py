"""The verbs for scenes, and for line-ups that can be met anywhere."""

from engine.base.text import N_
from engine.language import kinds, members, names, people, squares
from engine.language.grammar import Param, Topic, Verb
from engine.language.verbs.common import SURPRISE, needed, usual
from engine.model import commands as cmd

_SCENE, _AFTER_A_KEY = names.SceneName(greedy=True), names.SceneName(greedy=False)
_PREPARED = needed("title", names.PreparedTitle(), N_("Title"))

# fmt: off
VERBS = (
    Verb("scene", "scène", cmd.GoToScene, Topic.SCENES,
         N_("Go to a scene, making it if need be; bare, to the first."),
         (usual("name", _SCENE, N_("Scene")),
          Param("like", _AFTER_A_KEY, N_("A copy of"), "like", "comme")),
         keywords=N_("split party, elsewhere, meanwhile, switch, place, copy")),
    Verb("send", "envoyer", cmd.Send, Topic.SCENES,
         N_("Move people to a scene, by default to this one."),
         (needed("people", people.Travellers(), N_("Who")),
          usual("to", _AFTER_A_KEY, N_("Scene"), "to", "vers"),
          Param("at", squares.OneSquare("C4"), N_("Square"), "at", "case")),
         keywords=N_("split party, fetch, rejoin, move")),
    Verb("describe", "décrire", cmd.Describe, Topic.SCENES,
         N_("Write what to say when the party first arrives in this scene; bare, erase it."),
         (usual("text", kinds.Rest("TEXT"), N_("Text")),),
         keywords=N_("read aloud, description, boxed text")),
    Verb("rename", "renommer", cmd.RenameScene, Topic.SCENES,
         N_("Rename a scene, by default this one."),
         (usual("scene", _SCENE, N_("Scene")),
          needed("name", kinds.Name(), N_("New name"), "name", "nom")),
         implied=lambda scope: {"scene": scope.state.current}),
    Verb("close", "fermer", cmd.Close, Topic.SCENES,
         N_("Remove a scene that holds no player's character and no fight."),
         (needed("scene", _SCENE, N_("Scene")),), keywords=N_("delete, forget")),
    Verb("prepare", "préparer", cmd.Prepare, Topic.SCENES,
         N_("Store a line-up under a title, for later."),
         (needed("title", kinds.Name('"title"'), N_("Title")),
          needed("members", members.Members(), N_("Line-up")),
          Param("map", kinds.Path(), N_("Map"), "map", "carte"),
          Param("fog", squares.ON_OFF, N_("Fog"), "fog", "brouillard")),
         keywords=N_("encounter, ambush, plan")),
    Verb("launch", "déclencher", cmd.Launch, Topic.SCENES,
         N_("Add a prepared line-up and start the fight."),
         (_PREPARED, SURPRISE),
         keywords=N_("encounter, ambush, start")),
    Verb("discard", "oublier", cmd.Discard, Topic.SCENES, N_("Forget a prepared line-up."),
         (_PREPARED,), keywords=N_("delete, encounter")),
)
# fmt: on
