"""The keys of an adventure's scenes, in either language, in the order of reading and writing."""

from collections.abc import Mapping
from typing import Final

from engine.rules.geometry.squares import Facing
from engine.sheets.keys import Key

SCENE_KEYS: Final = (
    Key("name", "nom"),
    Key("map", "carte"),
    Key("title", "titre"),
    Key("fog", "brouillard"),
    Key("entrance", "entrée"),
    Key("figures", "figurines", ("figure", "figurine")),
    Key("marks", "repères", ("mark", "repère")),
    Key("notes", "notes", ("note",)),
)
_AT: Final = Key("at", "case", ("square", "en"))
_HIDDEN: Final = Key("hidden", "caché", ("cachée", "invisible"))
FIGURE_KEYS: Final = (
    Key("sheet", "fiche"),
    Key("copy", "copie", ("copies",)),
    _AT,
    Key("face", "face", ("facing", "vers")),
    Key("side", "camp"),
    Key("tactic", "tactique"),
    Key("group", "groupe"),
    Key("waiting", "écart", ("écarté", "écartée", "à_l'écart")),
    _HIDDEN,
    Key("set", "modifier"),
)
MARK_KEYS: Final = (
    Key("name", "nom"),
    _AT,
    Key("radius", "rayon"),
    Key("hurt", "blesse", ("blessures",)),
    Key("for", "pendant", ("durée",)),
    Key("once", "unique", ("une_fois",)),
    _HIDDEN,
)
NOTE_KEYS: Final = (_AT, Key("text", "texte"))

FACINGS: Final[Mapping[Facing, str]] = {
    "north": "nord",
    "east": "est",
    "south": "sud",
    "west": "ouest",
}
