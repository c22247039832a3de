"""The keys of an adventure's tables, in either language, in the order of reading and writing."""

from collections.abc import Mapping
from typing import Final

from engine.rules.geometry.squares import Facing
from engine.sheets.words import Key

_FACE: Final = Key("face", "face", ("facing", "vers"))
SCENE_KEYS: Final = (
    Key("name", "nom"),
    Key("text", "texte", ("description",)),
    Key("map", "carte"),
    Key("title", "titre"),
    Key("fog", "brouillard"),
    Key("entrance", "entrée"),
    _FACE,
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
    _FACE,
    Key("side", "camp"),
    Key("tactic", "tactique"),
    Key("morale", "moral"),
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
CLOCK_KEYS: Final = (
    Key("name", "nom"),
    Key("size", "taille", ("boxes", "crans")),
    Key("filled", "remplis", ("rempli", "remplie")),
    _HIDDEN,
)

FACINGS: Final[Mapping[Facing, str]] = {
    "north": "nord",
    "east": "est",
    "south": "sud",
    "west": "ouest",
}
