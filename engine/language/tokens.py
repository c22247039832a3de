"""Cutting a line into words and phrases, and quoting text so that it reads back the same."""

import re

from attrs import frozen

from engine.base.refusal import Refusal
from engine.language.faults import Unclear

# Inside straight quotes, a doubled quote stands for one.
_PHRASE = r'"(?:[^"]|"")*"|“[^”]*”|«[^»]*»'
_UNCLOSED = r'["“«].*'
_BRACKETS = r"\[[^=]*?\](?=\s|$)|\[\s*\{.*?\}\s*\](?=\s|$)|\{.*?\}(?=\s|$)"
_WORD = re.compile(
    rf"""
    (?:(?P<key>(?:{_PHRASE})[+−-]?|[^\s="“«+−-][^\s=]*)=|(?P<sign>[+−-])(?=["“«]))?
    (?:(?P<phrase>{_PHRASE})|(?P<unclosed>{_UNCLOSED})|(?P<bare>(?<==)(?:{_BRACKETS})|\S+)|(?<==))
    """,
    re.VERBOSE,
)
_ACTOR = re.compile(rf'\s*+(?P<name>(?:{_PHRASE}|[^:="“«]++)++):')
_LISTED = re.compile(rf'{_PHRASE}|[^,\s"“«][^,"“«]*')
_UNSPACED = re.compile(r"\S+")
_PLAIN = re.compile(r'[^\s="“«:#+−\[{-][^\s=:]*')


@frozen
class Word:
    text: str
    key: str | None = None
    """What came before `=`."""
    quoted: bool = False
    sign: str = ""
    """A + or a − glued to a phrase."""
    start: int = 0
    end: int = 0

    @property
    def bare(self) -> bool:
        return self.key is None and not self.quoted

    def __str__(self) -> str:
        return f"{self.key}={self.text}" if self.key else self.sign + self.text


def split(line: str, start: int = 0, *, unfinished: bool = False) -> list[Word]:
    """`unfinished` lets the last phrase stay open, as it is while being typed."""
    words = []
    for found in _WORD.finditer(line, start):
        if not found[0]:  # The empty value of `key=` has just been read with its key.
            continue
        if found["unclosed"] and not unfinished:
            raise Refusal(Unclear.UNCLOSED_PHRASE, phrase=found["unclosed"])
        if found["phrase"]:
            text = _unquoted(found["phrase"])
        else:
            text = found["unclosed"][1:] if found["unclosed"] else found["bare"] or ""
        key = found["key"] and _key(found["key"])
        quoted = bool(found["phrase"] or found["unclosed"])
        words.append(Word(text, key, quoted, found["sign"] or "", *found.span()))
    return words


def _key(typed: str) -> str:
    """The sign of `"first aid"+=1` stays at its end."""
    name = typed.rstrip("+−-") or typed
    return _unquoted(name) + typed[len(name) :]


def first_word(line: str, start: int = 0) -> Word | None:
    """What stands before the next space, as typed."""
    found = _UNSPACED.search(line, start)
    return found and Word(found[0], start=found.start(), end=found.end())


def named_actor(line: str) -> Word | None:
    """What stands before the first colon, if that could be a name or a list of names."""
    found = _ACTOR.match(line)
    return found and _name(found["name"].strip(), found.end())


def comma_separated(text: str) -> list[Word]:
    return [_name(found[0], found.end()) for found in _LISTED.finditer(text)]


def _name(text: str, end: int) -> Word:
    quoted = re.fullmatch(_PHRASE, text) is not None
    return Word(_unquoted(text) if quoted else text.strip(), quoted=quoted, end=end)


def quote(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else phrase(text)


def phrase(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _unquoted(text: str) -> str:
    if text[0] == '"':
        text = text[1:-1].replace('""', '"')
    elif text[0] in "“«":
        text = text[1:-1]
    return text.strip()
