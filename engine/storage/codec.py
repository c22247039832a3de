"""Entries to plain tables and back, strictly: nothing is coerced and no key is passed over.

The model's annotations are the schema, so a new verb, event or field needs no edit here. A class's
hook is generated when the class is first met, which keeps start-up short.
"""

import re
import sys
from collections.abc import Callable, Mapping
from datetime import datetime
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

import attrs
from cattrs import BaseConverter
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, override

from engine.base.annotations import Between, Holds, Length
from engine.base.text import harmless
from engine.model import commands, entries, events
from engine.model.commands import Command
from engine.model.entries import Change, Corrected, Entry, Played
from engine.model.events import Event
from engine.model.types import HUGE
from engine.rules.geometry.squares import Square
from engine.storage.faults import Flaw, Flawed

Table: TypeAlias = dict[str, Any]
Hook: TypeAlias = Callable[[Any, Any], Any]
"""As cattrs calls it: with a value, and a type that these hooks already know."""

_TAG_KEYS: Mapping[type, str] = {Entry: "kind", Command: "verb", Event: "tag"}
_MODULES = (entries, commands, events)
_ANY_NUMBER, _ANY_LENGTH = Between(-HUGE, HUGE), Length(0, sys.maxsize)
_YEARS = Between(1900, 9000)
"""Well inside what can be moved to another time zone."""
_CONVERTER = BaseConverter(detailed_validation=False)


@cache
def tagged(base: type) -> Mapping[str, type]:
    """The kinds of entry, the verbs or the events, by the word that stands for them in a file."""
    key = _TAG_KEYS[base]
    classes = (c for module in _MODULES for c in vars(module).values() if isinstance(c, type))
    return {vars(c)[key]: c for c in classes if issubclass(c, base) and key in vars(c)}


def to_table(entry: Entry) -> Table:
    table: Table = {"serial": entry.serial, **_plain(entry)}
    if isinstance(entry, Played):
        step = table.pop("step")
        table = {"serial": entry.serial, "kind": entry.kind, "time": step["time"]} | step | table
    return table


def entry_from(table: Table) -> Entry:
    """Uses `table` up. Raises Flawed."""
    if table.get("kind") == Played.kind:
        own: Table = {key: table.pop(key) for key in ("kind", "serial", "tap") if key in table}
        table = {**own, "step": table}
    entry: Entry = structure(table, Entry)
    if isinstance(entry, Corrected):
        _check_changes(entry.changes)
    return entry


def structure(table: Table, base: type) -> Any:
    """An Entry, a Command or an Event. Uses `table` up. Raises Flawed."""
    try:
        return _VARIANTS[base](table, base)
    except KeyError as error:
        raise Flawed(Flaw.MISSING_KEY, error.args[0]) from None
    except ForbiddenExtraKeysError as error:
        raise Flawed(Flaw.UNKNOWN_KEY, min(error.extra_fields)) from None


def _check_changes(changes: tuple[Change, ...]) -> None:
    taken = 0
    for change in changes:
        if (change.step is None) != (change.edit == "drop"):
            raise _bad("edit", change.edit)
        if change.at <= taken:
            raise _bad("at", change.at)
        taken = change.at - 1 if change.edit == "insert" else change.at


# Writing


def _plain(value: Any) -> Any:
    if isinstance(value, str | Square):
        return harmless(str(value))
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {_plain(name): _plain(item) for name, item in value.items()}
    if not attrs.has(type(value)):
        return value
    table = {key: getattr(value, key) for base, key in _TAG_KEYS.items() if isinstance(value, base)}
    for name, default, digits in _stored_fields(value.__class__):
        if (held := getattr(value, name)) != default:
            table[name] = "".join(map(str, held)) if digits else _plain(held)
    return table


@cache
def _stored_fields(cls: type) -> list[tuple[str, Any, bool]]:
    """Each field's name, its default, and whether it is written as digits."""
    return [
        (
            field.name,
            field.default.factory() if hasattr(field.default, "factory") else field.default,
            Holds.DIGITS in get_args(field.type),
        )
        for field in attrs.fields(cls)
    ]


# Reading


def _bad(key: str, value: object) -> Flawed:
    return Flawed(Flaw.BAD_VALUE, key, value=value)


def _hook(kind: Any, key: str, mark: object = None) -> Hook:
    """What reads a `kind`. `key` names its field in a refusal."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _faces(key) if parts[1] is Holds.DIGITS else _hook(parts[0], key, parts[1])
    if origin in (Union, UnionType):
        return _either([_hook(part, key) for part in parts if part is not NoneType])
    if origin is Literal:
        return _choice(key, {part: part for part in parts})
    if origin is tuple:
        return _array(key, _hook(parts[0], key), mark if isinstance(mark, Length) else _ANY_LENGTH)
    if origin is Mapping:
        return _mapping(key, _hook(parts[0], key), _hook(parts[1], key))
    if kind in (int, float):
        return _number(key, kind, *(mark if isinstance(mark, Between) else _ANY_NUMBER))
    if issubclass(kind, Enum):
        return _choice(key, {member.value: member for member in kind})
    if kind in _TAG_KEYS:
        return _variant(key, kind)
    if attrs.has(kind):
        return _record(key, kind)
    return {str: _text, bool: _flag, datetime: _time, Square: _square}[kind](key)


@cache
def _generated(cls: type) -> Hook:
    hooks: dict[str, Any] = {
        field.name: override(struct_hook=_hook(field.type, field.name))
        for field in attrs.fields(cls)
    }
    return make_dict_structure_fn(
        cls, _CONVERTER, _cattrs_forbid_extra_keys=True, _cattrs_use_linecache=False, **hooks
    )


def _record(key: str, cls: type) -> Hook:
    def read(value: Any, _: Any) -> Any:
        if type(value) is not dict:
            raise _bad(key, value)
        return _generated(cls)(value, cls)

    return read


def _variant(key: str, base: type) -> Hook:
    tag_key, classes = _TAG_KEYS[base], tagged(base)

    def read(value: Any, _: Any) -> Any:
        if type(value) is not dict:
            raise _bad(key, value)
        tag = value.pop(tag_key)
        if type(tag) is not str:
            raise _bad(tag_key, tag)
        if tag not in classes:
            raise Flawed(Flaw.UNKNOWN_TAG, tag)
        return _generated(classes[tag])(value, base)

    return read


def _array(key: str, item: Hook, length: Length) -> Hook:
    shortest, longest = length

    def read(value: Any, _: Any) -> tuple[Any, ...]:
        if type(value) is not list or not shortest <= len(value) <= longest:
            raise _bad(key, value)
        return tuple([item(each, _) for each in value])

    return read


def _mapping(key: str, name: Hook, item: Hook) -> Hook:
    def read(value: Any, _: Any) -> dict[Any, Any]:
        if type(value) is not dict:
            raise _bad(key, value)
        return {name(left, _): item(right, _) for left, right in value.items()}

    return read


def _either(hooks: list[Hook]) -> Hook:
    if len(hooks) == 1:
        return hooks[0]
    first, others = hooks[0], _either(hooks[1:])

    def read(value: Any, _: Any) -> Any:
        try:
            return first(value, _)
        except Flawed:
            return others(value, _)

    return read


def _choice(key: str, choices: Mapping[Any, Any]) -> Hook:
    def read(value: Any, _: Any) -> Any:
        if type(value) not in (str, int) or value not in choices:
            raise _bad(key, value)
        return choices[value]

    return read


def _number(key: str, kind: type[float], least: int, most: int) -> Hook:
    def read(value: Any, _: Any) -> Any:
        if type(value) is kind and least <= value <= most:
            return value
        if type(value) is int and least <= value <= most:
            return float(value)
        raise _bad(key, value)

    return read


def _text(key: str) -> Hook:
    def read(value: Any, _: Any) -> str:
        if type(value) is not str:
            raise _bad(key, value)
        # The same few names come back at every step: one copy of each is enough.
        return sys.intern(value) if value.isprintable() else harmless(value)

    return read


def _flag(key: str) -> Hook:
    def read(value: Any, _: Any) -> bool:
        if type(value) is not bool:
            raise _bad(key, value)
        return value

    return read


def _faces(key: str) -> Hook:
    are_faces = re.compile("[1-6]*").fullmatch

    def read(value: Any, _: Any) -> tuple[int, ...]:
        if type(value) is not str or not are_faces(value):
            raise _bad(key, value)
        return tuple(map(int, value))

    return read


def _square(key: str) -> Hook:
    def read(value: Any, _: Any) -> Square:
        if type(value) is not str or (square := Square.named(value)) is None:
            raise _bad(key, value)
        return square

    return read


def _time(key: str) -> Hook:
    def read(value: Any, _: Any) -> datetime:
        if type(value) is not datetime or not _YEARS.least <= value.year <= _YEARS.most:
            raise _bad(key, value)
        # Times with and without an offset cannot be compared.
        return value if value.tzinfo else value.astimezone()

    return read


_VARIANTS = {base: _variant("log", base) for base in _TAG_KEYS}
