"""Kinds of argument that name something in the campaign."""

from collections.abc import Mapping, Sequence

from engine.base.refusal import Refusal
from engine.base.text import match_key
from engine.language.faults import Unclear
from engine.language.kinds import Kind, Name
from engine.language.scope import Scope, pick, pick_if_known
from engine.language.tokens import Word, phrase, quote
from engine.queries.exchange import unused_traits


class Person(Kind):
    def __init__(self, placeholder: str = "WHO") -> None:
        self.placeholder = placeholder

    def read_one(self, word: Word, scope: Scope) -> str | None:
        return scope.person(word.text)

    def write(self, value: str, scope: Scope) -> str:
        return quote(scope.state.name(value))

    def choices(self, scope: Scope) -> list[str]:
        """For an actor, standing opponents come first."""
        state = scope.state
        side = state.characters[scope.actor].side if scope.actor else None
        lined_up = sorted(scope.lined_up, key=lambda c: (state.track(c.id).out, c.side == side))
        return [
            character.name for character in lined_up + state.resting if character.id != scope.actor
        ]


class People(Person):
    greedy = True

    def __init__(self, placeholder: str = "WHO") -> None:
        super().__init__(placeholder + "…")

    def read(self, words: Sequence[Word], scope: Scope) -> tuple[str, ...]:
        names = {match_key(character.name) for character in scope.state.characters.values()}
        typed: list[str] = []
        for word in words:
            # `garde 2` is one person.
            if typed and word.bare and word.text.isdigit() and match_key(word.text) not in names:
                typed[-1] += f" {word.text}"
            else:
                typed.append(word.text)
        people = [scope.person(name) for name in typed]
        for at, who in enumerate(people):
            if who in people[:at]:
                raise Refusal(Unclear.REPEATED, typed=scope.state.name(who))
        return tuple(people)

    def write(self, value: Sequence[str], scope: Scope) -> str:
        return " ".join(quote(scope.state.name(who)) for who in value)


class PersonOrPot(Person):
    def __init__(self) -> None:
        super().__init__("WHO|pot")

    def read_one(self, word: Word, scope: Scope) -> str | None:
        return None if word.bare and match_key(word.text) == "pot" else scope.person(word.text)

    def write(self, value: str | None, scope: Scope) -> str:
        if value is None:
            return "pot"
        name = scope.state.name(value)
        return phrase(name) if match_key(name) == "pot" else quote(name)

    def choices(self, scope: Scope) -> list[str]:
        return ["pot", *(c.name for c in scope.state.characters.values() if c.sheet.player)]


class SheetName(Person):
    def __init__(self) -> None:
        super().__init__("SHEET")

    def read_one(self, word: Word, scope: Scope) -> str:
        return scope.person_with_sheet(word.text)

    def choices(self, scope: Scope) -> list[str]:
        sheets = sorted(scope.state.sheets, key=lambda c: c.id in scope.state.lineup)
        return [character.name for character in sheets]


class Talent(Name):
    """One that the actor lacks is kept as typed: they may try it untrained."""

    def __init__(self) -> None:
        super().__init__("TALENT")

    def read_one(self, word: Word, scope: Scope) -> str:
        return pick_if_known(word.text, self.choices(scope)) or super().read_one(word, scope)

    def choices(self, scope: Scope) -> list[str]:
        return [talent.name for talent in scope.sheet.talents]


class Weapon(Kind):
    placeholder = "WEAPON"

    def read_one(self, word: Word, scope: Scope) -> str:
        return pick(word.text, self.choices(scope), "weapon", scope.sheet.name)

    def choices(self, scope: Scope) -> list[str]:
        return [weapon.name for weapon in scope.sheet.weapons]


class Trait(Kind):
    placeholder = "TRAIT"
    greedy = True

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        typed = " ".join(word.text for word in words)
        return pick(typed, scope.sheet.traits, "trait", scope.sheet.name)

    def choices(self, scope: Scope) -> list[str]:
        return list(scope.sheet.traits)


class UnusedTrait(Trait):
    """Reads any trait, since the GM may force a used one, but offers only those still allowed."""

    def choices(self, scope: Scope) -> list[str]:
        index = scope.state.latest_roll(scope.actor) if scope.actor else None
        return [] if index is None else unused_traits(scope.state, scope.state.rolls[index])


class Side(Name):
    """A known side in its own spelling, or a new one."""

    _FRENCH: Mapping[str, str] = {"players": "joueurs", "foes": "adversaires"}
    """For the two sides that nobody had to name."""

    def __init__(self) -> None:
        super().__init__("SIDE")

    def read_one(self, word: Word, scope: Scope) -> str:
        sides = self._known(scope)
        known = {match_key(self._FRENCH.get(side, side)): side for side in sides}
        known |= {match_key(side): side for side in sides}
        return known.get(match_key(word.text)) or super().read_one(word, scope)

    def choices(self, scope: Scope) -> list[str]:
        french = self._FRENCH if scope.french else {}
        return list(dict.fromkeys(french.get(side, side) for side in self._known(scope)))

    def _known(self, scope: Scope) -> list[str]:
        return [character.side for character in (*scope.lined_up, *scope.state.sheets)]


class StateName(Name):
    def choices(self, scope: Scope) -> list[str]:
        characters = scope.state.characters.values()
        return list(dict.fromkeys(c.name for who in characters for c in who.conditions))


class HeldState(StateName):
    def read_one(self, word: Word, scope: Scope) -> str:
        spellings = {match_key(name): name for name in self.choices(scope)}
        return pick(word.text, spellings.values(), "state")


class PreparedTitle(Kind):
    placeholder = '"title"'
    greedy = True

    def read(self, words: Sequence[Word], scope: Scope) -> str:
        return pick(" ".join(word.text for word in words), self.choices(scope), "prepared")

    def choices(self, scope: Scope) -> list[str]:
        return list(scope.state.prepared)
