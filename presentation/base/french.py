"""What French asks of a sentence that a catalogue cannot give: articles, elision and spacing."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

_JOINT = re.compile(r"\b(à|de|que) \{(?!path\b)(\w+)\}", re.IGNORECASE)
"""A word that changes with what fills the blank after it. A file's name changes nothing."""
_ARTICLE = re.compile(r"(les?) (?=\S)", re.IGNORECASE)
_CONTRACTIONS = {("à", "le"): "au", ("à", "les"): "aux", ("de", "le"): "du", ("de", "les"): "des"}
_VOWEL_SOUND = re.compile(
    r"(?![a-z]{1,2}\d+\b)"  # A square: « de A3 à E5 ».
    r"(?:[aàâäeéèêëiîïoôöuùûüæœ]|y(?![aâeéèiou])"
    # Nothing in its spelling says that an h is silent. These are, and with others `de` is safe.
    r"|h(?:abit|ect|él|enri|erb|erc|érét|erm|éroï|ilai|ipp|omm|onor|orac|orr|ort|ôt|ub|ug|um|ydr))",
    re.IGNORECASE,
)
_UNITS = "dé|succès|dégât|blessure|case|kg|aubaine|point|tour|séquence|étape|coup|jet"
_BREAKABLE = re.compile(rf"(?<=«) | (?=[»?!:;%])|(?<=\d) (?=(?:{_UNITS})s?\b)")
_BEFORE_A_PRONOUN = re.compile(
    r"(?<=[^\W\d_])-(?=(?:t|je|tu|ils?|elles?|on|[nv]ous|ce|[mt]oi|lui|les?|la|y|en|ci|là)\b)"
)
_RAW = "(?:script|style|textarea)"
_NOT_TEXT = re.compile(rf"(<{_RAW}\b.*?</{_RAW}>|<[^>]*>)", re.DOTALL)
_MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"


class Joining(str):
    """A message whose `à`, `de` or `que` joins what follows: « au Masque », « d'Ulric ».

    Only the message's own words change, and the article that they absorb.
    """

    __slots__ = ()

    def format(self, /, *_unnamed: object, **facts: object) -> str:
        return self.format_map(facts)

    def format_map(self, facts: Mapping[str, Any], /) -> str:  # type: ignore[override]
        def join(joint: re.Match[str]) -> str:
            joined = _joined(joint[1], str(facts[joint[2]]))
            return joined.replace("{", "{{").replace("}", "}}")

        return _JOINT.sub(join, self).format_map(facts)


def joining(message: str) -> str:
    """The message, ready to join names if it has a place to."""
    return Joining(message) if _JOINT.search(message) else message


def _joined(word: str, name: str) -> str:
    article = _ARTICLE.match(name)
    if article and (both := _CONTRACTIONS.get((word.lower(), article[1].lower()))):
        return f"{both if word.islower() else both.capitalize()} {name[article.end() :]}"
    if word.endswith("e") and _VOWEL_SOUND.match(name):
        return f"{word[:-1]}'{name}"
    return f"{word} {name}"


def unbroken(text: str) -> str:
    """For a text about to be wrapped: no break inside « », nor before ? ! : ; % or a unit."""
    return _BREAKABLE.sub("\N{NO-BREAK SPACE}", text)


def unbroken_in_a_browser(text: str) -> str:
    """`unbroken`, for a browser, which would also break « croit-il » at its hyphen."""
    return _BEFORE_A_PRONOUN.sub("-\N{WORD JOINER}", unbroken(text))


def unbroken_html(html: str) -> str:
    """The same on what a page shows, and not on what it runs or would send back."""
    parts = _NOT_TEXT.split(html)
    parts[::2] = map(unbroken_in_a_browser, parts[::2])
    return "".join(parts)


def long_date(day: date) -> str:
    return f"{'1er' if day.day == 1 else day.day} {_MONTHS.split()[day.month - 1]} {day.year}"
