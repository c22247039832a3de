"""The six attitudes."""

from enum import StrEnum, auto


class Attitude(StrEnum):
    """In initiative order."""

    HARGNE = auto()
    ADRESSE = auto()
    ELEGANCE = auto()
    OPPORTUNISME = auto()
    SUBTILITE = auto()
    DISCIPLINE = auto()

    @property
    def french(self) -> str:
        return _ACCENTED.get(self, self.value)

    @property
    def short(self) -> str:
        return self.french[:3].upper()

    @property
    def english(self) -> str:
        """The published game's translation, accepted wherever an attitude is typed."""
        return _ENGLISH[self]


_ACCENTED = {Attitude.ELEGANCE: "élégance", Attitude.SUBTILITE: "subtilité"}
_ENGLISH = dict(
    zip(
        Attitude,
        ("pugnacity", "sleight", "style", "opportunism", "subtlety", "discipline"),
        strict=True,
    )
)
