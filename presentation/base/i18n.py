"""The language in use, and gettext's functions bound to it."""

import gettext
import os
from pathlib import Path
from typing import Literal, TypeAlias

Language: TypeAlias = Literal["en", "fr"]

LOCALE_FOLDER = Path(__file__).parent.parent / "locale"

_language: Language = "en"
_catalogue = gettext.NullTranslations()


def choose_language(flag: str | None = None, configured: str | None = None) -> Language:
    """The flag wins, then AUBAINE_LANG, the config file and the locale."""
    locale = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = (flag, os.environ.get("AUBAINE_LANG"), configured, *locale)
    return "fr" if next(filter(None, wishes), "en").lower().startswith("fr") else "en"


def speak(language: Language) -> None:
    global _language, _catalogue
    _language = language
    _catalogue = gettext.translation("aubaine", LOCALE_FOLDER, [language], fallback=True)


def in_french() -> bool:
    return _language == "fr"


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message for the catalogue, to be translated later with `_`."""
    return message
