"""The language of messages, and gettext's functions bound to it.

The process has one language, set by `speak`. A request or a screen that needs another says
`with speaking(language):`, which holds for its own task or thread alone.
"""

import gettext
import locale
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias

from engine.base.text import N_ as N_
from presentation.base.french import joining

Language: TypeAlias = Literal["en", "fr"]

LOCALE_FOLDER = Path(__file__).parent.parent / "locale"

_BY_CODE: dict[str, Language] = {"en": "en", "C": "en", "fr": "fr"}
_GETTEXT_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_of_process: Language = "en"
_of_caller: ContextVar[Language | None] = ContextVar("language", default=None)


def choose_language(flag: str | None = None, configured: str | None = None) -> Language:
    """The flag wins, then AUBAINE_LANG, the config file and the locale."""
    wish = flag or os.environ.get("AUBAINE_LANG") or configured
    return first_spoken([wish] if wish else _locale_wishes()) or "en"


def first_spoken(wishes: Iterable[str]) -> Language | None:
    """The first that Aubaine speaks, of names such as `fr-CA`, `en_GB.UTF-8` or `French_France`."""
    for wish in wishes:
        code = _language_code(locale.normalize(_language_code(wish.strip().lower())))
        if code in _BY_CODE:
            return _BY_CODE[code]
    return None


def _language_code(name: str) -> str:
    return re.split(r"[-_.@;]", name)[0]


def _locale_wishes() -> list[str]:
    """gettext's variables, in its order; failing those, LC_CTYPE or what the system says."""
    for name in (*_GETTEXT_VARIABLES, "LC_CTYPE"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    with suppress(ValueError):  # A locale that Python cannot name.
        return [locale.getlocale()[0] or "C"]
    return []


def speak(language: Language) -> None:
    """Sets the language of every caller that has none of its own, new threads included."""
    global _of_process
    _of_process = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Sets the language of this task or thread, and of the tasks that it starts meanwhile.

    A plain `Thread` does not inherit it: give it `contextvars.copy_context().run`.
    """
    token = _of_caller.set(language)
    try:
        yield
    finally:
        _of_caller.reset(token)


def spoken() -> Language:
    """The caller's language. Whatever caches a sentence must have this in its key."""
    return _of_caller.get() or _of_process


def in_french() -> bool:
    return spoken() == "fr"


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    return gettext.translation("aubaine", LOCALE_FOLDER, [language], fallback=True)


@lru_cache(maxsize=4096)
def _translated(language: Language, message: str) -> str:
    catalogue = _catalogue(language)
    text = catalogue.gettext(message) if message else ""
    # A message that is also the singular of a counted one has only that entry.
    return joining(catalogue.ngettext(message, message, 1) if text == message else text)


def _(message: str) -> str:
    return _translated(_of_caller.get() or _of_process, message)


@lru_cache(maxsize=4096)
def _counted(language: Language, singular: str, plural: str, count: int) -> str:
    return joining(_catalogue(language).ngettext(singular, plural, count))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _counted(spoken(), singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return joining(_catalogue(spoken()).pgettext(context, message))
