"""For each kind of argument: the fields that ask for it, and how they are read and filled."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeAlias

from attrs import evolve

from engine.language import kinds, members, squares, throws
from engine.language.grammar import Param
from engine.language.parser import read_intention
from engine.language.printer import intention_line
from engine.language.scope import Scope
from engine.language.tokens import Word, quote, split
from engine.model.rolls import Factor
from presentation.base.i18n import _
from presentation.base.spans import listed
from presentation.forms.fields import NOTHING, OTHERS, YES, Field, Input, Option
from presentation.help.usage import placeholder

Filled: TypeAlias = Mapping[str, tuple[str, ...]]
"""Values by field name, with no empty string among them."""

UNSET: Final = object()
"""What a control reads when it is left empty."""


class Control:
    """Text that the argument's own kind reads. It serves any kind that has no better control."""

    def __init__(self, param: Param, scope: Scope) -> None:
        self.param, self.kind, self.name, self.scope = param, param.kind, param.field, scope

    def fields(self) -> list[Field]:
        return [self._field(Input.TEXT, example=placeholder(self.param))]

    def read(self, values: Filled) -> Any:
        """Raises Refusal."""
        value = values.get(self.name)
        return self._read(value[0]) if value else UNSET

    def fill(self, value: Any) -> Filled | None:
        """What would be read as `value`, or None if these fields cannot hold it."""
        return {self.name: (self._write(value),)}

    def _read(self, text: str) -> Any:
        several_words = self.kind.greedy or self.kind.anywhere
        return self.kind.read(split(text) if several_words else [Word(text)], self.scope)

    def _write(self, value: Any) -> str:
        text = self.kind.write(value, self.scope)
        return text if self.kind.greedy else " ".join(word.text for word in split(text))

    def _field(self, input: Input, **rest: Any) -> Field:
        param = self.param
        usual = param.usual or param.required
        return Field(
            self.name, _(param.label), input, required=param.required, folded=not usual, **rest
        )


class PhraseControl(Control):
    """Text taken as it is, with no quotes to type."""

    def fields(self) -> list[Field]:
        return [self._field(Input.TEXT)]

    def _read(self, text: str) -> Any:
        return self.kind.read([Word(text, quoted=True)], self.scope)

    def _write(self, value: Any) -> str:
        return str(value)


class IntentionControl(PhraseControl):
    """A command, typed as its player would."""

    def fields(self) -> list[Field]:
        return [self._field(Input.TEXT, example=_("such as: attack ogre; empty, it clears them"))]

    def _read(self, text: str) -> Any:
        return read_intention(text, self.scope)

    def _write(self, value: Any) -> str:
        return intention_line(value, self.scope)


class FigureControl(Control):
    """A number, or one of a few words that may stand for one."""

    def fields(self) -> list[Field]:
        match self.kind:
            case kinds.CopyCount():
                example = _("a number, or nothing for the character in person")
            case kinds.OneOf():
                example = listed([_("a number"), *self.kind.choices(self.scope)])
            case kinds.Number(least=least) if least < 0:
                example = _("a number, such as -1")
            case _:
                example = _("a number")
        worded = isinstance(self.kind, kinds.OneOf)
        return [self._field(Input.TEXT if worded else Input.NUMBER, example=example)]

    def _read(self, text: str) -> Any:
        copies = isinstance(self.kind, kinds.CopyCount)
        return super()._read("x" + text.lstrip("xX×") if copies else text)

    def _write(self, value: Any) -> str:
        return super()._write(value).removeprefix("x")


class SquaresControl(Control):
    def fields(self) -> list[Field]:
        match self.kind:
            case squares.Corners():
                example = _("a square such as C4, or corners such as C4:E6")
            case squares.SquareOrOff():
                example = _("a square such as C4, or “off”")
            case _:
                example = _("a square such as C4")
        return [self._field(Input.TEXT, example=example)]


class FacesControl(Control):
    def fields(self) -> list[Field]:
        example = _("faces such as 4461, or nothing to let the app roll")
        return [self._field(Input.DICE, example=example)]


class FlagControl(Control):
    def fields(self) -> list[Field]:
        return [self._field(Input.FLAG, options=(Option("", _("no")), Option(YES, _("yes"))))]

    def _read(self, text: str) -> bool:
        return True

    def _write(self, value: Any) -> str:
        return YES


class Listed(Control):
    """One of the kind's own choices. An optional list with nothing on it is left out."""

    def fields(self) -> list[Field]:
        options = self._options()
        is_open = isinstance(self.kind, kinds.Name | kinds.Text | kinds.Rest | throws.Formula)
        if not options and is_open:
            return [self._field(Input.TEXT)]
        if not options:
            return [self._field(Input.ONE)] if self.param.required else []
        blank = () if self.param.required else (Option("", NOTHING),)
        return [self._field(Input.ONE, options=(*blank, *options), open=is_open)]

    def _options(self) -> Sequence[Option]:
        return [Option(choice, choice) for choice in self.kind.choices(self.scope)]

    def _read(self, text: str) -> Any:
        return self.kind.read([Word(text, quoted=True)], self.scope)

    def _write(self, value: Any) -> str:
        return value if isinstance(value, str) else super()._write(value)


class Nameless(Listed):
    """A list in which the empty name is a choice: the first scene, or a sheet's own group."""

    _EMPTY = "@"

    def _options(self) -> Sequence[Option]:
        if isinstance(self.kind, members.Grouping):
            return [Option(self._EMPTY, _("yes")), *super()._options()]
        others = self.scope.state.elsewhere
        return [Option(self._EMPTY, _("the first scene")), *super()._options()] if others else []

    def _read(self, text: str) -> Any:
        return "" if text == self._EMPTY else super()._read(text)

    def _write(self, value: Any) -> str:
        return str(value or self._EMPTY)


class Worded(Listed):
    """One of a few fixed words. Their ids are English, whatever the language."""

    kind: kinds.OneOf

    def _options(self) -> Sequence[Option]:
        if [*self.kind.words.values()] == ["oui", "non"]:
            return list(map(Option, self.kind.words, (_("yes"), _("no"))))
        french = self.scope.french or isinstance(self.kind, kinds.AttitudeName)
        return [
            Option(id, word.replace("_", " ") if french else id)
            for id, word in self.kind.words.items()
        ]

    def _write(self, value: Any) -> str:
        return self.kind.write(value, evolve(self.scope, french=False))


class FactorsControl(Control):
    """The asker's traits to tick, and a line for the circumstances."""

    def fields(self) -> list[Field]:
        traits = tuple(Option(trait, trait) for trait in self.kind.choices(self.scope))
        signs = [Field(self.name, _("Traits"), Input.SIGNS, options=traits)] if traits else []
        return [*signs, Field(OTHERS, _("Circumstances"), example=_("+rain -darkness"))]

    def read(self, values: Filled) -> Any:
        words = [Word(each[1:], quoted=True, sign=each[0]) for each in values.get(self.name, ())]
        words += split(_signed(" ".join(values.get(OTHERS, ()))))
        return self.kind.read(words, self.scope) or UNSET

    def fill(self, value: Sequence[Factor]) -> Filled:
        traits = tuple(("+" if f.sign > 0 else "-") + f.name for f in value if f.trait)
        others = self.kind.write([factor for factor in value if not factor.trait], self.scope)
        return {self.name: traits, OTHERS: (others,)}


def _signed(text: str) -> str:
    """`+heavy rain -dark`: each sign begins a circumstance, and no sign is a plus."""
    found = re.findall(r"([+−-]*)(.*?)(?:\s+(?=[+−-])|$)", text)
    return " ".join(
        (signs or "+") + (name and quote(name.strip('" ')))
        for signs, name in found
        if signs or name
    )
