"""The keys that start each of the map's modes. The keys within a mode are in its footer."""

from collections.abc import Mapping

from presentation.base.i18n import N_
from tui.keys import Key

KEYS: Mapping[str, Key] = {
    "close_in": Key(
        "I", N_("Close in"), N_("Walk up to a foe, and strike."), N_("charge, approach, melee")
    ),
    "put": Key("O", N_("Place figures"), N_("Put figures on the map, with a cursor.")),
    "paint": Key(
        "B", N_("Draw"), N_("Draw on the map, with a cursor and a brush."), N_("room, wall, editor")
    ),
    "look": Key("O", N_("Look around"), N_("Move a cursor over the map.")),
}
