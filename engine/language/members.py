"""Kinds of argument that make up a line-up."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.text import N_, match_key
from engine.language.grammar import Param
from engine.language.kinds import Copies, Flag, Kind, Name
from engine.language.names import GroupName, Side
from engine.language.people import SheetName
from engine.language.scope import Scope
from engine.language.squares import OneSquare
from engine.language.tokens import Word, phrase
from engine.model.lineup import Member

_GROUP = Flag("group", "groupe")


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
    Param("copies", Copies(), N_("Copies"), usual=True),
    Param("side", Side(), N_("Side"), "side", "camp", usual=True),
    Param("group", Grouping(), N_("Group"), "group", "groupe", usual=True),
    Param("hidden", Flag("hidden", "caché"), N_("Hidden"), usual=True),
    Param("at", OneSquare("C4"), N_("Square"), "at", "case", usual=True, on_map=True),
)
"""For `add`, and for each sheet of `prepare`."""


class Members(Kind):
    """Sheets, each followed by its own options."""

    placeholder = "SHEET [xN] [side=SIDE] [group] [hidden] [at=C4]…"
    greedy = True

    def claims(self, word: Word) -> bool:
        return any(param.answers_to(word.key or "") for param in MEMBER_OPTIONS)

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
            return next(param for param in MEMBER_OPTIONS if param.answers_to(word.key))
        # These two are newer than the sheets that they could be the beginning of.
        newer = _GROUP.claims(word) or word.text.isdigit()
        if newer and scope.directory.sheets.matching(word.text):
            return None
        return next((p for p in MEMBER_OPTIONS if p.kind.takes(word, scope, named=True)), None)

    def _written(self, param: Param, value: object, scope: Scope) -> str:
        text = param.written(value, scope)
        shadowed = value == "" and self._option(Word(text), scope) is None
        return f"{text}=" if shadowed else text
