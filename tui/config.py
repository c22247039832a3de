"""The user's settings, and the folders that are theirs."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from engine.base.paths import settings_folder
from engine.base.text import nearest
from presentation.base.i18n import N_, _
from presentation.base.spans import did_you_mean

_KINDS = {"language": str, "theme": str, "ascii": bool, "keys": dict}


class Problem(NamedTuple):
    """A faulty setting. It is worded later, since the file also chooses the language."""

    message: str
    word: str
    near: list[str]

    def __str__(self) -> str:
        text = f"{config_path()}: " + _(self.message).format(word=self.word)
        guess = did_you_mean(self.near[0]) if self.near else ""
        return f"{text} {guess}".strip()


class Config(NamedTuple):
    language: str | None = None
    theme: str = "aubaine"
    ascii: bool = False
    keys: Mapping[str, str] = {}
    problems: tuple[Problem, ...] = ()
    """A faulty setting is reported and left at its default: it never keeps a table waiting."""


def config_path() -> Path:
    return settings_folder() / "config.toml"


def state_folder() -> Path:
    import platformdirs  # Most programs never ask.

    return platformdirs.user_state_path("aubaine", appauthor=False)


def unknown(word: str, known: Iterable[str]) -> Problem:
    return Problem(N_("“{word}” is unknown, and is ignored."), word, nearest(word, known))


def read_config() -> Config:
    try:
        text = config_path().read_text(encoding="utf-8-sig")
        import tomllib  # Most people have no settings.

        table = tomllib.loads(text)
    except FileNotFoundError:
        return Config()
    except (OSError, ValueError, RecursionError) as error:
        return Config(problems=(Problem(N_("It cannot be read: {word}"), str(error), []),))
    settings: dict[str, Any] = {}
    problems = []
    for name, value in table.items():
        if name not in _KINDS:
            problems.append(unknown(name, _KINDS))
        elif not _fits(name, value):
            problems.append(
                Problem(N_("The value of “{word}” is not one that it can have."), name, [])
            )
        else:
            settings[name] = value
    return Config(**settings, problems=tuple(problems))


def _fits(name: str, value: Any) -> bool:
    if not isinstance(value, _KINDS[name]):
        return False
    if isinstance(value, dict):
        return all(isinstance(keys, str) and all(keys.split(",")) for keys in value.values())
    return name != "language" or value in ("en", "fr")
