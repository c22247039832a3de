"""Writes the tables of the manual that come from the source: `make reference`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import wrap

from engine.language.grammar import Actor, Param, Verb
from engine.language.verbs import ROLL_OPTIONS, SHORTHANDS, VERBS
from presentation.base.i18n import _, speaking
from presentation.base.spans import labelled
from presentation.help.usage import own_params, param_usage, verb_name
from tui.keys import KEYS, shown

DOCS = Path(__file__).parent.parent / "docs"
SEAT = " ◆"
_GENERATED = re.compile(r"(<!-- make reference: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def verbs() -> Iterator[str]:
    for group in dict.fromkeys(verb.group for verb in VERBS.values()):
        yield f"### {_(group)}\n"
        for verb in (*VERBS.values(), *SHORTHANDS):
            if verb.group is group:
                yield from _entry(verb)
        yield ""


def _entry(verb: Verb) -> Iterator[str]:
    """What must be typed and what it does, then its options on a line of their own."""
    own = own_params(verb)
    first = [param for param in own if param.required or param.positional]
    actor = [] if verb.actor is Actor.NOBODY else [f"[{_('WHO')}:]"]
    line = " ".join([*actor, verb_name(verb), *map(param_usage, first)])
    yield f"- `{line}`{SEAT if verb.seat else ''}  "
    yield from _wrapped(_(verb.summary))
    rest = [f"`{_option(param)}`" for param in own if param not in first]
    if len(own) < len(verb.params):
        rest.append(_("roll options"))
    if rest:
        yield from _wrapped(f"({', '.join(rest)})")


def options() -> Iterator[str]:
    for param in ROLL_OPTIONS:
        yield "- " + labelled(f"`{_option(param)}`{SEAT if param.seat else ''}", _(param.label))
    yield ""


def keys() -> Iterator[str]:
    rows = (
        (key.label, " ".join(_code(shown(each)) for each in key.keys.split(",")), _code(id))
        for id, key in KEYS.items()
    )
    return _table(("Action", "Keys", "Id"), rows)


def brought_up_to_date(path: Path) -> str:
    """The page's text. Those in docs/fr are in French."""
    tables = {table.__name__: table for table in (verbs, options, keys)}

    def written(found: re.Match[str]) -> str:
        return "\n".join([found[1], *tables[found[2]](), found[3]])

    with speaking("fr" if path.parent.name == "fr" else "en"):
        return _GENERATED.sub(written, path.read_text("utf-8"))


def _option(param: Param) -> str:
    text = param_usage(param)
    return text if param.required else text[1:-1]


def _wrapped(text: str) -> list[str]:
    return wrap(text, 116, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)


def _code(text: str) -> str:
    return "`" + text.replace("|", "\\|") + "`"


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Iterator[str]:
    for cells in (headings, ("---",) * len(headings), *rows):
        yield f"| {' | '.join(cells)} |"
    yield ""


if __name__ == "__main__":
    for path in DOCS.rglob("*.md"):
        path.write_text(brought_up_to_date(path), "utf-8")
