"""Kinds of argument that name something in the campaign, other than a person."""

from collections.abc import Sequence

from attrs import evolve

from engine.base.text import match_key
from engine.language.kinds import Kind, Name, Text
from engine.language.plurals import FRENCH_SIDES, groups
from engine.language.scope import Scope, pick, pick_if_known
from engine.language.tokens import Word
from engine.queries.clocks import visible_clocks
from engine.queries.exchange import unused_traits


class TalentName(Name):
    """One that the actor lacks is kept as typed: they may try it untrained."""

    def __init__(self) -> None:
        super().__init__("TALENT")

    def read_one(self, word: Word, scope: Scope) -> str:
        return pick_if_known(word.text, self.choices(scope)) or super().read_one(word, scope)

    def choices(self, scope: Scope) -> list[str]:
        return [talent.name for talent in scope.sheet.talents]


class WeaponName(Kind):
    placeholder = "WEAPON"

    def read_one(self, word: Word, scope: Scope) -> str:
        return pick(word.text, self.choices(scope), "weapon", scope.sheet.name)

    def choices(self, scope: Scope) -> list[str]:
        return [weapon.name for weapon in scope.sheet.weapons]


class WeaponToReload(WeaponName):
    greedy = True

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(_joined(words), super().choices(scope), "weapon", scope.sheet.name)

    def choices(self, scope: Scope) -> list[str]:
        return [weapon.name for weapon in scope.sheet.weapons if weapon.reload is not None]


class SupplyName(Kind):
    placeholder = "SUPPLY"

    def extent(self, words: Sequence[Word]) -> int:
        return len(words)

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(_joined(words), self.choices(scope), "supply", scope.sheet.name)

    def choices(self, scope: Scope) -> list[str]:
        supplies = [supply.name for supply in scope.sheet.supplies]
        return supplies + [piece.name for piece in scope.sheet.gear]


class Trait(Kind):
    placeholder = "TRAIT"
    greedy = True

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(_joined(words), scope.sheet.traits, "trait", scope.sheet.name)

    def choices(self, scope: Scope) -> list[str]:
        return list(scope.sheet.traits)


class UnusedTrait(Trait):
    """Reads any trait, since the GM may force a used one, but offers only those still allowed."""

    def choices(self, scope: Scope) -> list[str]:
        index = scope.state.latest_roll(scope.actor) if scope.actor else None
        return [] if index is None else unused_traits(scope.state, scope.state.rolls[index])


class Side(Name):
    """A known side in its own spelling, or a new one."""

    def __init__(self) -> None:
        super().__init__("SIDE")

    def read_one(self, word: Word, scope: Scope) -> str:
        sides = self._known(scope)
        known = {match_key(FRENCH_SIDES.get(key, key)): side for key, side in sides.items()} | sides
        return known.get(match_key(word.text)) or super().read_one(word, scope)

    def choices(self, scope: Scope) -> list[str]:
        french = FRENCH_SIDES if scope.french else {}
        return [french.get(key, side) for key, side in self._known(scope).items()]

    def _known(self, scope: Scope) -> dict[str, str]:
        """By match key. This scene's come first, in its spelling."""
        here = {match_key(side): side for side in scope.state.sides}
        return here | scope.directory.sides | here


class StateName(Name):
    def choices(self, scope: Scope) -> list[str]:
        return scope.directory.states


class HeldState(StateName):
    def read_one(self, word: Word, scope: Scope) -> str:
        spellings = {match_key(name): name for name in self.choices(scope)}
        return pick(word.text, spellings.values(), "state")


class PreparedTitle(Kind):
    placeholder = '"title"'
    greedy = True

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(_joined(words), self.choices(scope), "prepared")

    def choices(self, scope: Scope) -> list[str]:
        return list(scope.state.prepared)


class MarkName(Kind):
    placeholder = '"name"'
    greedy = True

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(_joined(words), self.choices(scope), "mark")

    def choices(self, scope: Scope) -> list[str]:
        return [mark.name for mark in scope.state.scene.map.marks] if scope.state.scene.map else []


class ClockName(Kind):
    placeholder = '"name"'

    def __init__(self, *, greedy: bool = False) -> None:
        self.greedy = greedy

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(_joined(words), self.choices(scope), "clock")

    def choices(self, scope: Scope) -> list[str]:
        return list(visible_clocks(scope.state) if scope.seated else scope.state.clocks)


class NewClockName(ClockName):
    """Taken whole, since a beginning of one name may be all of a new one."""

    def __init__(self) -> None:
        super().__init__(greedy=True)

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return Name().read_one(Word(_joined(words)), scope)


class GroupName(Name):
    """A group of this scene in its own spelling, or a new one."""

    def read_one(self, word: Word, scope: Scope) -> str:
        name = super().read_one(evolve(word, text=word.text.removeprefix("@")), scope)
        return _spelling(name, self.choices(scope))

    def choices(self, scope: Scope) -> list[str]:
        return list(groups(scope))


class SceneName(Text):
    """Matched whole, since any other name makes a new scene. The first scene's is empty."""

    def __init__(self, *, greedy: bool) -> None:
        super().__init__("scene")
        self.greedy = greedy

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        name = super().read(words, scope)
        return name and _spelling(Name().read_one(Word(name), scope), self.choices(scope))

    def choices(self, scope: Scope) -> list[str]:
        return [name for name in scope.state.scenes if name]


def _spelling(typed: str, known: Sequence[str]) -> str:
    return next((name for name in known if match_key(name) == match_key(typed)), typed)


def _joined(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
