"""Kinds of argument that name sheets, and make up a line-up."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from engine.base.refusal import Refusal
from engine.base.text import N_, match_key, matching
from engine.language.faults import Unclear
from engine.language.grammar import Param
from engine.language.kinds import CopyCount, Flag, Kind, Name, beginning
from engine.language.names import GroupName, Side
from engine.language.people import Person
from engine.language.plurals import FRENCH_SIDES
from engine.language.scope import Scope, pick_if_known
from engine.language.squares import FACING, OneSquare
from engine.language.tokens import Word, phrase, quote
from engine.model.lineup import Member

_GROUP = Flag("group", "groupe")
_PARTY = Flag("players", FRENCH_SIDES["players"])


class SheetName(Person):
    def __init__(self) -> None:
        super().__init__("SHEET")

    def extent(self, words: Sequence[Word]) -> int:
        return 1

    def read_one(self, word: Word, scope: Scope) -> str:
        return scope.person_with_sheet(word.text)

    def write(self, value: str, scope: Scope) -> str:
        return quote(scope.state.name(value))

    def choices(self, scope: Scope) -> list[str]:
        names = (name for name in scope.directory.sheets.names if not _is_archived(name, scope))
        return self._idle_first(names, scope)

    def offers(self, typed: str, scope: Scope) -> list[str]:
        """Someone archived is offered only once their name is begun."""
        names = scope.directory.sheets.beginning(typed) if typed else SheetName.choices(self, scope)
        return [quote(name) for name in self._idle_first(names, scope)]

    def _idle_first(self, names: Iterable[str], scope: Scope) -> list[str]:
        return sorted(names, key=lambda n: (_is_archived(n, scope), n in scope.lined_up_ids))


def _is_archived(name: str, scope: Scope) -> bool:
    return scope.state.characters[scope.directory.sheet_ids[name]].archived


class FromBestiary(str):
    """A name in the bestiary, where a sheet's id would stand."""


class Model(SheetName):
    """The sheet that a new one starts from: the campaign's, or failing that the bestiary's."""

    def read_one(self, word: Word, scope: Scope) -> str:
        from engine.importers.bestiary import bestiary  # Slow to import, and seldom needed.

        stock = (sheet.name for french in (False, True) for sheet in bestiary(french=french))
        if not scope.directory.sheets.matching(word.text) and matching(word.text, stock):
            return FromBestiary(word.text)
        return super().read_one(word, scope)

    def write(self, value: str, scope: Scope) -> str:
        return quote(value) if isinstance(value, FromBestiary) else super().write(value, scope)


class Newcomers(SheetName):
    """One sheet, or several players' characters, or `players` for all who are not lined up."""

    greedy = True

    def __init__(self) -> None:
        self.placeholder = "SHEET|players"

    def extent(self, words: Sequence[Word]) -> int:
        return len(words)

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[str, ...]:
        if words[1:]:
            players = {c.name: c.id for c in scope.state.sheets if c.sheet.player}
            found = [players.get(pick_if_known(word.text, players) or "", "") for word in words]
            if not all(found):  # More likely a name of two words, with no quotes.
                raise Refusal(Unclear.EXTRA_WORD, typed=str(words[1]))
            return tuple(dict.fromkeys(found))
        if not _is_the_party(words[0], scope):
            return (self.read_one(words[0], scope),)
        if not (party := party_to_add(scope)):
            raise Refusal(Unclear.PARTY_LINED_UP)
        return party

    def write(self, value: Sequence[str], scope: Scope) -> str:
        word = _PARTY.write(True, scope)
        if value[1:] and value == party_to_add(scope):
            return f"@{word}" if scope.directory.sheets.matching(word) else word
        names = map(scope.state.name, value)
        return " ".join(
            phrase(name) if _PARTY.claims(Word(name)) else quote(name) for name in names
        )

    def offers(self, typed: str, scope: Scope) -> list[str]:
        party = _PARTY.choices(scope) if party_to_add(scope)[1:] else []
        return super().offers(typed, scope) + beginning(typed, party)


def party_to_add(scope: Scope) -> tuple[str, ...]:
    """The living players' characters who are in no line-up."""
    resting = scope.state.resting
    return tuple(c.id for c in resting if c.sheet.player and not c.dead)


def _is_the_party(word: Word, scope: Scope) -> bool:
    if word.quoted or not _PARTY.claims(Word(word.text.removeprefix("@"))):
        return False
    if sheets := scope.directory.sheets.matching(word.text):
        facts = {"typed": word.text, "sheet": sheets[0], "option": f"@{word.text}"}
        raise Refusal(Unclear.OPTION_OR_SHEET, **facts)
    return True


class Grouping(GroupName):
    """`group=NAME`, or bare `group` for a group named after the sheet, whose value is empty."""

    anywhere = True

    def claims(self, word: Word) -> bool:
        return _GROUP.claims(word)

    def takes(self, word: Word, scope: Scope, *, named: bool) -> bool:
        return named and self.claims(word)

    def read_one(self, word: Word, scope: Scope) -> str:
        return "" if word.bare or not word.text else super().read_one(word, scope)

    def write(self, value: str, scope: Scope) -> str:
        return Name.write(self, value, scope) if value else _GROUP.write(True, scope)


MEMBER_OPTIONS = (
    Param("copies", CopyCount(), N_("Copies"), usual=True),
    Param("side", Side(), N_("Side"), "side", "camp", usual=True),
    Param("group", Grouping(), N_("Group"), "group", "groupe", usual=True),
    Param("hidden", Flag("hidden", "caché"), N_("Hidden"), usual=True),
    Param("waiting", Flag("waiting", "écarté"), N_("Waiting")),
    Param("at", OneSquare("C4"), N_("Square"), "at", "case", usual=True, on_map=True),
    Param("face", FACING, N_("Facing"), "face", on_map=True),
)
"""For `add`, and for each sheet of `prepare`."""


class Members(Kind):
    """Sheets, each followed by its own options."""

    placeholder = "SHEET [xN] [side=SIDE] [group] [hidden] [waiting] [at=C4] [face=DIRECTION]…"
    greedy = True

    def claims(self, word: Word) -> bool:
        return _keyed(word) is not None

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[Member, ...]:
        members: list[Member] = []
        for word in words:
            if members and (param := self._option(word, scope)):
                value = param.kind.read([word], scope)
                members[-1] = evolve(members[-1], **{param.field: value})
            else:
                members.append(Member(scope.person_with_sheet(word.text)))
        return tuple(members)

    def write(self, value: Sequence[Member], scope: Scope) -> str:
        words = []
        for member in value:
            words.append(phrase(scope.state.name(member.sheet)))
            plain = Member(member.sheet)
            for param in MEMBER_OPTIONS:
                if (given := getattr(member, param.field)) != getattr(plain, param.field):
                    words.append(self._written(param, given, scope))
        return " ".join(words)

    def choices(self, scope: Scope) -> list[str]:
        return SheetName().choices(scope)

    def offers(self, typed: str, scope: Scope) -> list[str]:
        options = [param.offer(scope) for param in MEMBER_OPTIONS[1:]] if typed else []
        begun = [word for word in options if match_key(word).startswith(match_key(typed))]
        return SheetName().offers(typed, scope) + begun

    def _option(self, word: Word, scope: Scope) -> Param | None:
        if word.key is not None:
            return _keyed(word)
        param = next((p for p in MEMBER_OPTIONS if p.kind.takes(word, scope, named=True)), None)
        if param is not None and (sheets := scope.directory.sheets.matching(word.text)):
            option = f"x{word.text}" if word.text.isdecimal() else f"{word.text}="
            if not param.kind.claims(word) or isinstance(param.kind, Flag | Grouping):
                raise Refusal(
                    Unclear.OPTION_OR_SHEET, typed=word.text, sheet=sheets[0], option=option
                )
        return param

    def _written(self, param: Param, value: object, scope: Scope) -> str:
        text = param.written(value, scope)
        shadowed = (value == "" or value is True) and scope.directory.sheets.matching(text)
        return f"{text}=" if shadowed else text


def _keyed(word: Word) -> Param | None:
    """`waiting=` is the flag, where the bare word would begin a sheet's name."""
    key = word.key or ""
    flags = (p for p in MEMBER_OPTIONS if isinstance(p.kind, Flag) and not word.text)
    keyed = (p for p in MEMBER_OPTIONS if p.answers_to(key))
    return next(keyed, None) or next((p for p in flags if p.kind.claims(Word(key))), None)
