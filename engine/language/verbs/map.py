"""The verbs for the map. `walk`, which needs none, is among the actions."""

from attrs import evolve

from engine.base import limits
from engine.base.text import N_
from engine.language import kinds, names, squares
from engine.language.grammar import Topic, Verb
from engine.language.verbs.common import FACE, RADIUS, WHO, needed, seat, seat_needed, usual
from engine.model import commands as cmd

_SQUARE = seat_needed("square", squares.OneSquare(), N_("Square"))
_CORNERS = needed("corners", squares.Corners(), N_("Squares"))

# fmt: off
FOG_SHOW = Verb("fog show", "brouillard montrer", cmd.Fog, Topic.MAP,
                N_("Make squares known, as a plan would, without showing who stands there."),
                (evolve(_CORNERS, field="show"),), implied=lambda scope: {"on": True},
                on_map=True, keywords=N_("reveal, rumour, plan"))

VERBS = (
    Verb("map", "carte", cmd.SetMap, Topic.MAP,
         N_("Give this scene a map: a file, a shipped one, bare floor, or none."),
         (needed("source", squares.MapSource(), N_("Map")),
          usual("fog", kinds.Flag("fog", "brouillard"), N_("Fog"))),
         also=("plan",), keywords=N_("grid, dungeon, battlemap, squares")),
    Verb("put", "poser", cmd.Put, Topic.MAP, N_("Put figures on a square, or take them off."),
         (WHO, needed("square", squares.SquareOrOff(), N_("Square")), FACE),
         on_map=True, also=("aménager",), keywords=N_("figure, token, position, teleport")),
    Verb("march", "avancer", cmd.March, Topic.MAP,
         N_("Outside a fight, lead the party to a square, however far."), (_SQUARE,),
         seat=True, on_map=True, keywords=N_("explore, travel, move, party")),
    Verb("face", "orienter", cmd.Face, Topic.MAP, N_("Turn to face another way: free."),
         (seat_needed("facing", squares.FACING, N_("Facing")),),
         seat=True, on_map=True, also=("faire face", "se tourner", "pivoter"),
         keywords=N_("turn, rotate, shield")),
    Verb("door", "porte", cmd.Door, Topic.MAP, N_("Open or shut a door: free."),
         (_SQUARE, seat("open", kinds.YesNo({"open": "ouvrir", "shut": "fermer"}), N_("Door"))),
         seat=True, on_map=True, keywords=N_("open, close, secret")),
    Verb("paint", "peindre", cmd.Paint, Topic.MAP, N_("Change a square or a rectangle."),
         (_CORNERS, needed("kind", squares.GroundName(), N_("Ground"))),
         on_map=True, also=("draw", "dessiner"), keywords=N_("wall, terrain, room, brush, lock")),
    Verb("fog", "brouillard", cmd.Fog, Topic.MAP,
         N_("Hide from the players the squares that they have not seen."),
         (needed("on", squares.ON_OFF, N_("Fog")),),
         on_map=True, keywords=N_("fog of war, sight, explore")),
    FOG_SHOW,
    Verb("mark", "repère", cmd.SetMark, Topic.MAP, N_("Pin a note, a fire or a trap to squares."),
         (needed("name", kinds.Name('"name"'), N_("Name")), _CORNERS,
          evolve(RADIUS, usual=True),
          usual("hurt", kinds.Number(), N_("Boxes"), "hurt", "blesse"),
          usual("sequences", kinds.Number(1, limits.TURNS), N_("Sequences"), "for", "pendant"),
          usual("once", kinds.Flag("once", "unique"), N_("Hurts only once")),
          usual("hidden", kinds.Flag("hidden", "caché"), N_("Hidden from the players"))),
         on_map=True, also=("marquer",), keywords=N_("trap, fire, hazard, pit, label")),
    Verb("unmark", "effacer", cmd.Unmark, Topic.MAP, N_("Remove a mark."),
         (needed("name", names.MarkName(), N_("Name")),),
         on_map=True, keywords=N_("disarm, extinguish")),
    Verb("entrance", "entrée", cmd.Entrance, Topic.MAP, N_("Say where this map's visitors arrive."),
         (needed("square", squares.SquareOrOff(), N_("Square")), evolve(FACE, seat=False)),
         on_map=True, keywords=N_("start, arrival, stairs")),
    Verb("annotate", "annoter", cmd.Annotate, Topic.MAP,
         N_("Write your note on a square or, with no text, remove it."),
         (evolve(_SQUARE, seat=False), usual("text", kinds.Text("text"), N_("Text"))),
         on_map=True, keywords=N_("clue, room, boxed text, cue")),
)
# fmt: on
