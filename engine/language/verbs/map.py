"""The verbs for the map. `walk`, which needs none, is among the actions."""

from engine.base.text import N_
from engine.language import kinds, squares
from engine.language.grammar import Group, Verb
from engine.language.verbs.common import FACE, WHO, needed, seat_needed, usual
from engine.model import commands as cmd

# fmt: off
VERBS = (
    Verb("map", "carte", cmd.SetMap, Group.MAP,
         N_("Give this scene a map: a file, a shipped one, bare floor, or none."),
         (needed("source", squares.MapSource(), N_("Map")),
          usual("fog", kinds.Flag("fog", "brouillard"), N_("Fog"))),
         also=("plan",), keywords=N_("grid, dungeon, battlemap, squares")),
    Verb("put", "poser", cmd.Put, Group.MAP, N_("Put a figure on a square, or take it off."),
         (WHO, needed("square", squares.SquareOrOff(), N_("Square")), FACE),
         on_map=True, keywords=N_("figure, token, position, teleport")),
    Verb("face", "orienter", cmd.Face, Group.MAP, N_("Turn to face another way: free."),
         (seat_needed("facing", squares.FACING, N_("Facing")),),
         seat=True, on_map=True, also=("faire face", "se tourner", "pivoter"),
         keywords=N_("turn, rotate, shield")),
    Verb("door", "porte", cmd.Door, Group.MAP, N_("Open or shut a door: free."),
         (seat_needed("square", squares.OneSquare(), N_("Square")),),
         seat=True, on_map=True, keywords=N_("open, close, secret")),
    Verb("paint", "peindre", cmd.Paint, Group.MAP, N_("Change a square or a rectangle."),
         (needed("corners", squares.Corners(), N_("Squares")),
          needed("kind", squares.Ground(), N_("Ground"))),
         on_map=True, also=("draw", "dessiner"), keywords=N_("wall, terrain, room, brush")),
    Verb("fog", "brouillard", cmd.Fog, Group.MAP,
         N_("Hide from the players the squares that they have not seen."),
         (needed("on", squares.OnOff(), N_("Fog")),),
         on_map=True, keywords=N_("fog of war, sight, explore")),
)
# fmt: on
