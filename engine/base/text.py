"""Comparing what people type, whatever its case, accents and spaces."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ʼ": "'"})
_BIDI_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def N_(message: str) -> str:
    """Marks a message for the catalogue, to be translated when shown."""
    return message


@lru_cache(maxsize=4096)
def match_key(text: str) -> str:
    """Reduce a name to what matters for matching: `Œil de lynx` gives `oeildelynx`."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(c for c in letters if not c.isspace() and not unicodedata.combining(c))


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The names equal to `typed`, or failing that those that begin with it."""
    wanted = match_key(typed)
    if not wanted:
        return []
    begun = [name for name in dict.fromkeys(names) if _begins(match_key(name), wanted)]
    return [name for name in begun if match_key(name) == wanted] or begun


def _begins(name: str, start: str) -> bool:
    """A number is never cut in two: with Garde 1 gone, `garde1` must not reach Garde 12."""
    cuts_number = start[-1].isdigit() and name[len(start) : len(start) + 1].isdigit()
    return name.startswith(start) and not cuts_number


def nearest(typed: str, names: Iterable[str], most: int = 3) -> list[str]:
    """The names that `typed` may be a misspelling of, likeliest first."""
    folded = {match_key(name): name for name in names}
    return [folded[key] for key in difflib.get_close_matches(match_key(typed[:100]), folded, most)]


def harmless(text: str) -> str:
    """One line that cannot drive a terminal: control characters become a space or `�`."""
    return text if text.isprintable() else "".join(map(_harmless, text))


def _harmless(letter: str) -> str:
    if letter in "\t\n\r\u2028\u2029":
        return " "
    unsafe = unicodedata.category(letter) in ("Cc", "Cs") or letter in _BIDI_OVERRIDES
    return "\ufffd" if unsafe else letter


def figure_text(figure: float) -> str:
    """`12` or `0.5`, and never an exponent."""
    return f"{figure:.3f}".rstrip("0").removesuffix(".")


def spelt_as_known(name: str, known: Iterable[str]) -> str | None:
    """The one of `known` that is the whole of `name`, whatever its case and accents."""
    return next((each for each in known if match_key(each) == match_key(name)), None)
