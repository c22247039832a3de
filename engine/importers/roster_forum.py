"""Sheets as people type them on a forum: one field a line, amid markup and prose.

A line that is not a sound field goes to the sheet's notes, so `Taille : 1m80` loses nothing.
"""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from engine.base import limits
from engine.model.sheet import Sheet
from engine.rules.attitudes import Attitude
from engine.sheets.edit import write_fields
from engine.sheets.faults import Fault, RawSheet, SheetFault, Unfit, excerpt
from engine.sheets.fields import FIELDS
from engine.sheets.items import MOST_ITEMS
from engine.sheets.keys import canonical_key, is_derived
from engine.sheets.list_kinds import ListKind
from engine.sheets.values import tidy
from engine.sheets.words import read_flag

_TAGS: Final = "b|i|u|s|h[1-6]?|colou?r|size|font|center|left|right|justify|quote|code|spoiler|hide"
_MARKUP: Final = re.compile(
    rf"\[/?(?:{_TAGS}|list|ul|ol|li|url|hr|table|tr|td|th)(?:[= ][^\][]*+)?\]|\*\*+|__+|`",
    re.IGNORECASE,
)
_BULLET: Final = re.compile(r"(?:\[\*\]|[-–—*•·>]) ?")
_ORNAMENTS: Final = " #=~*_-–—─>"
_SIGNS: Final = "×+†✗✘✕✖❌☒☑✓✔●■★◆"
_MARKS: Final = "xX" + _SIGNS
_BLANKS: Final = "oO○☐□☆◇_."
_CROSSES: Final = re.compile(
    rf"(?:(?<=[ :=)])|(?=[{_SIGNS}]))"  # An x must not be the end of a word.
    rf"(?:\[?[{_MARKS}]\]? ?){{1,9}}(?:(?:\[ ?\]|[{_BLANKS}]) ?){{0,9}}"
    r"(?=$|[,;|]|\(?(?:MAI|DEF)\b)"
)
_TIMES: Final = re.compile(r"(?<=[ :=])[xX×] ?(?=\d$)")
_DICE_THEN_TALENTS: Final = re.compile(r"(\+?\d+)[ :,;–-]+(\D.*)")
_ROLE: Final = re.compile(r" ?\(?(MAI|DEF)\)?$")
_RANK: Final = re.compile(r"\+?\d*(?: ?\(?(?:MAI|DEF)\)?)?")
_LABELLED: Final = re.compile(r"([^:=\d]{1,120}?) ?[:=] ?(.*)")
_NUMBERED: Final = re.compile(r"(\D{1,20}?) ?(?:n° ?)?\d ?[:=] ?(.*)")
_FIGURED: Final = re.compile(r"(\D{1,120}?) ?\(?([+−-]? ?\d.*?)(?:(?<=\d)\)(?!.))?")
_PAIR: Final = re.compile(r"\(?([^\d:=|,;/·]{1,40}?) ?[:=]? ?(\+?\d+)\)?(?:[ |,;/·–-]+|$)")
_LISTS: Final = {key: f.kind.most for key, f in FIELDS.items() if isinstance(f.kind, ListKind)}
"""The most items that each holds."""
_PROSE: Final = ("notes", "motivation")
_ATTITUDES: Final = tuple(Attitude)
_TALENTS_UNDER: Final = tuple(f"talents.{attitude}" for attitude in Attitude)


class _Line(NamedTuple):
    number: int
    text: str
    """Without its markup. Empty for a blank line or a rule."""
    listed: bool
    """Whether it is indented, or has a bullet."""


class _Field(NamedTuple):
    value: str
    line: _Line


def has_name_line(text: str) -> bool:
    return any(map(_name_in, _lines(text[: 4 * limits.LINE])))


def forum_records(text: str) -> Iterator[RawSheet]:
    """Each line that gives a name begins a sheet."""
    lines: list[_Line] = []
    named = False
    for line in _lines(text):
        if _name_in(line):
            if named:
                yield _read_post(lines)
                lines = []
            named = True
        lines.append(line)
    yield _read_post(lines)


def _read_post(lines: list[_Line]) -> RawSheet:
    """The alias of a player's character is a nickname, which is no field."""
    record = _Post(lines, aliased=True).record()
    fields = dict(record.fields)
    if "alias" in fields and read_flag(str(fields.get("player", ""))):
        return _Post(lines, aliased=False).record()
    return record


def _lines(text: str) -> Iterator[_Line]:
    for number, typed in enumerate(text.split("\n"), 1):
        if len(typed) > limits.LINE:
            raise Unfit(_too_long(typed, number))
        bare = _MARKUP.sub("", typed)
        plain = tidy(bare)
        bullet = _BULLET.match(plain)
        plain = plain[bullet.end() if bullet else 0 :].strip(_ORNAMENTS)
        yield _Line(number, plain, bool(bullet) or bare[:1].isspace())


def _too_long(text: str, line: int) -> Fault:
    return Fault(SheetFault.TEXT_TOO_LONG, excerpt(text), most=limits.LINE, line=line)


def _name_in(line: _Line) -> bool:
    label, colon, value = line.text.partition(":")
    return bool(colon and value.strip()) and canonical_key(label.strip("*_ ")) == "name"


def _split(text: str) -> tuple[str, str]:
    """The label and the value of `TAI:2`, `HARgne +3`, `Trait 1 : Têtu` or a bare heading."""
    found = _NUMBERED.fullmatch(text)
    if not found or canonical_key(found[1]) not in _LISTS:
        found = _LABELLED.fullmatch(text) or _FIGURED.fullmatch(text)
    return (found[1].strip("*_ "), found[2].lstrip("*_ ")) if found else (text, "")


def _with_figures(text: str) -> str:
    """`cogner XXo` and `cogner x2` become `cogner 2`."""
    counted = _CROSSES.sub(lambda found: f" {sum(map(found[0].count, _MARKS))}", text)
    return tidy(_TIMES.sub("", counted))


def _is_sound(key: str, value: str) -> bool:
    """Whether a field can be read, leaving aside what it says of other fields."""
    faults = write_fields(Sheet(name=""), [(key, value)])[1]
    across = (SheetFault.NO_SUCH_TALENT, SheetFault.NO_SUCH_SUPPLY)
    return all(fault.code in across for fault in faults)


def _reads_as(key: str, value: str) -> bool:
    return bool(value) and _is_sound(key, value)


class _Post:
    """The lines of one sheet."""

    def __init__(self, lines: list[_Line], *, aliased: bool) -> None:
        self._aliased = aliased
        self._fields: dict[str, list[_Field]] = {}
        self._unread: dict[int, str] = {}
        self._length = 0
        """Of the unread lines and the prose."""
        self._heading = ""
        """The key that the next lines may be items of."""
        self._firm = False
        """False if that heading may be only the last of a list of attitudes, or be over."""
        self._previous = ""
        """The key of the last line with something on it."""
        for line in lines:
            self._read(line)

    def _read(self, line: _Line) -> None:
        if not line.text:
            self._firm = self._firm and self._previous == self._heading
        elif not (self._keyed(line) or self._item(line)):
            self._set_aside(line)

    def record(self) -> RawSheet:
        # A field may be sound alone and not beside the others, as when DEF names no talent.
        while faulty := self._faulty():
            for key in faulty:
                for field in self._fields.pop(key):
                    self._set_aside(field.line)
        lines = {key: fields[0].line.number for key, fields in self._fields.items()}
        posted = {key: fields[0].line.text for key, fields in self._fields.items()}
        unread = tuple(text for _, text in sorted(self._unread.items()))
        return RawSheet(
            self._pairs(), line=lines.get("name", 0), lines=lines, unread=unread, posted=posted
        )

    def _pairs(self) -> list[tuple[str, str]]:
        return [
            (key, (" " if key in _PROSE else "\n").join(field.value for field in fields))
            for key, fields in self._fields.items()
        ]

    def _faulty(self) -> list[str]:
        at_fault = {fault.field for fault in write_fields(Sheet(name=""), self._pairs())[1]}
        return [key for key in self._fields if key in at_fault and key not in ("name", *_PROSE)]

    def _keyed(self, line: _Line) -> bool:
        """Take a line that begins with a key, and say whether it did."""
        label, value = _split(line.text)
        key = canonical_key(label)
        if key is None or key in _ATTITUDES or key.startswith(("talents.", "trades.")):
            label, value = _split(_with_figures(line.text))
            key = canonical_key(label)
        if key is None or self._is_prose(key, line):
            return False
        heads = key in (*_ATTITUDES, *_TALENTS_UNDER, *_LISTS, *_PROSE)
        self._firm = not (value and (key not in _ATTITUDES or self._previous in _ATTITUDES))
        self._heading = key.removeprefix("talents.") if heads else ""
        self._previous = self._heading
        if not value or self._take(key, value, line) or self._take_pairs(line):
            return True
        both = _DICE_THEN_TALENTS.fullmatch(value) if key in _ATTITUDES else None
        if not (both and self._take(key, both[1], line) and self._talents(key, both[2], line)):
            self._set_aside(line)
        return True

    def _is_prose(self, key: str, line: _Line) -> bool:
        """`Tactique`, `Moral` and `Alias` may name a talent or a trait, or begin a sentence."""
        if key == "alias":
            return not self._aliased or bool(_RANK.fullmatch(_split(_with_figures(line.text))[1]))
        return key in ("tactic", "morale") and not _reads_as(key, _split(line.text)[1])

    def _item(self, line: _Line) -> bool:
        """Take a line as an item under the current heading, and say whether it was one."""
        heading, ranked = self._heading, _with_figures(line.text)
        self._previous = ""
        if heading in (*_ATTITUDES, "trades") and ranked != line.text:
            text = ranked
        elif heading and (self._firm or line.listed):
            text = line.text
        else:
            return False
        if heading in _ATTITUDES:
            return self._talents(heading, text, line)
        # `Histoire : …` under a list of traits is another field, not one more trait.
        if heading in ("traits", "gear") and ":" in text and not line.listed:
            self._heading = ""
            return False
        return self._take(heading, text, line)

    def _talents(self, attitude: str, text: str, line: _Line) -> bool:
        """Take one talent or a list of them."""
        name, rank = _split(text)
        alone = bool(rank) and self._take(f"talents.{attitude}.{name}", rank, line)
        return alone or self._take(f"talents.{attitude}", text, line)

    def _take_pairs(self, line: _Line) -> bool:
        """Take `TAI 2  MOU 4  PUI 3`, if the line holds nothing else."""
        pairs, at = [], 0
        while found := _PAIR.match(line.text, at):
            if not is_derived(found[1]):
                pairs.append((canonical_key(found[1].strip()) or "", found[2]))
            at = found.end()
        if at < len(line.text) or len(pairs) < 2 or not all(key for key, _ in pairs):
            return False
        self._heading = ""
        taken = [self._take(key, value, line) for key, value in pairs]
        return all(taken)

    def _take(self, key: str, value: str, line: _Line) -> bool:
        if key.count(".") == 2 and (role := _ROLE.search(value)):
            talent = key.split(".", 2)[2]
            taken = self._take(key, value[: role.start()], line)
            return taken and self._take(canonical_key(role[1]) or "", talent, line)
        held = self._fields.get(key, [])
        if key not in _PROSE and any(value.lstrip("+") == each.value.lstrip("+") for each in held):
            return True
        most = MOST_ITEMS if key in _TALENTS_UNDER else _LISTS.get(key, 1)
        if key in _PROSE:
            self._count(line)
        elif key != "name" and (len(held) >= most or not _is_sound(key, value)):
            return False
        self._fields[key] = [*held, _Field(value, line)]
        return True

    def _set_aside(self, line: _Line) -> None:
        self._count(line)
        self._unread[line.number] = line.text

    def _count(self, line: _Line) -> None:
        self._length += len(line.text) + 1
        if self._length > 2 * limits.LINE:
            raise Unfit(Fault(SheetFault.NOTES_TOO_LONG, most=limits.LINE, line=line.number))
