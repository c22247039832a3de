"""TOML as people type it, and as a sheet writes it."""

import re
from collections.abc import Mapping
from typing import Any, Final

import rtoml

from engine.sheets.faults import Fault, SheetFault, Unfit, excerpt

_WORD: Final = r"[\w\u0300-\u036f’()-]"
_TOKEN: Final = re.compile(
    rf"""
    \#[^\n]*+ | \"\"\"(?:[^"\\]++|\\.|"(?!""))*+"{{0,5}} | '''.*?(?:'{{3,5}}|\Z)
    | (?:(?<==)|(?<==[ ]))(?P<decimal>\d++,\d++)(?=[ \t]*+(?:\#|\n|\Z))
    | "(?:[^"\\\n]++|\\.)*+"? | '[^'\n]*+'? | \d[\w.:+-]*+
    | [“«](?P<curly>[^“«”»\n]*+)[”»]
    | (?P<bare>[^\W\d](?:{_WORD}++|'(?=\w)|[ ]++(?={_WORD}))*+)
    | (?P<space>[\u00a0\u202f\ufeff\u200b])
    """,
    re.VERBOSE | re.DOTALL,
)
_WHERE: Final = re.compile(r"at line (\d+) column \d+$")
_BARE_KEY: Final = re.compile(r"[A-Za-z0-9_-]+")


def read_toml(text: str) -> dict[str, Any]:
    """Parse TOML, forgiving missing or curly quotes: `élégance = 3`, `PJ = oui`."""
    try:
        return rtoml.loads(text)
    except ValueError:
        pass
    try:
        return rtoml.loads(_TOKEN.sub(_mend, text))
    except ValueError as error:
        where = _WHERE.search(str(error))
        line = int(where[1]) if where else 0
        source = "".join(text.split("\n", line)[line - 1 : line])
        if re.match("recursion limit|cannot recurse", str(error)):
            raise Unfit(Fault(SheetFault.TOO_DEEP, line=line)) from None
        twice = str(error).startswith("duplicate key")
        code = SheetFault.GIVEN_TWICE if twice else SheetFault.BAD_TOML
        raise Unfit(Fault(code, excerpt(source), line=line)) from None


def _mend(token: re.Match[str]) -> str:
    if token.lastgroup is None or token[0] in ("true", "false"):
        return token[0]
    if token.lastgroup == "space":
        return " "
    return '"' + token[token.lastgroup].replace("\\", "\\\\").replace('"', '\\"') + '"'


def inline(value: object) -> str:
    """A value on one line, where tomli-w would spread an array or a table over several."""
    import tomli_w

    if isinstance(value, Mapping):
        return "{ " + ", ".join(assignment(key, each) for key, each in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").removesuffix("\n")


def assignment(key: str, value: object) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else inline(key)} = {inline(value)}"
