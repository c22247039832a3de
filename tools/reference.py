"""Writes the tables of the manual that come from the source: `make reference`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine.language.grammar import Param, Verb
from engine.language.verbs import ROLL_OPTIONS, SHORTHANDS, VERBS
from presentation.base.i18n import Language, speaking
from presentation.help.usage import own_params, param_usage, usage
from tui.keys import KEYS, shown

DOCS = Path(__file__).parent.parent / "docs"
_GENERATED = re.compile(r"(<!-- make reference: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def verbs() -> Iterator[str]:
    for group in dict.fromkeys(verb.group for verb in VERBS.values()):
        yield f"### {group}\n"
        rows = (
            (_code(usage(verb)), _french(verb), verb.summary, "yes" * verb.seat)
            for verb in (*VERBS.values(), *SHORTHANDS)
            if verb.group is group
        )
        yield from _table(("Command", "In French", "What it does", "Seat"), rows)


def options() -> Iterator[str]:
    rows = (
        (
            _code(_option(param, "en")),
            _code(_option(param, "fr")),
            param.label,
            "yes" * param.seat,
        )
        for param in ROLL_OPTIONS
    )
    return _table(("Option", "In French", "What it gives", "Seat"), rows)


def keys() -> Iterator[str]:
    rows = (
        (key.label, " ".join(_code(shown(each)) for each in key.keys.split(",")), _code(id))
        for id, key in KEYS.items()
    )
    return _table(("Action", "Keys", "Id"), rows)


def brought_up_to_date(page: str) -> str:
    tables = {table.__name__: table for table in (verbs, options, keys)}
    return _GENERATED.sub(lambda m: m[1] + "\n" + "\n".join(tables[m[2]]()) + "\n" + m[3], page)


def _french(verb: Verb) -> str:
    """The verb, and those of its parameters that have a French word of their own."""
    differing = (_option(param, "fr") for param in own_params(verb) if _has_french_words(param))
    return " ".join(map(_code, [verb.french, *differing]))


def _has_french_words(param: Param) -> bool:
    english, french = (re.findall(r"[^\W\dA-Z]+", _option(param, each)) for each in ("en", "fr"))
    return english != french and not _option(param, "en").startswith('"')


def _option(param: Param, language: Language) -> str:
    with speaking(language):
        text = param_usage(param)
    return text if param.required else text[1:-1]


def _code(text: str) -> str:
    return "`" + text.replace("|", "\\|") + "`"


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    for cells in (headings, ("---",) * len(headings), *rows):
        yield f"| {' | '.join(cells)} |"
    yield ""


if __name__ == "__main__":
    for path in DOCS.rglob("*.md"):
        path.write_text(brought_up_to_date(path.read_text("utf-8")), "utf-8")
