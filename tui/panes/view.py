"""One moment of a campaign, as one audience may see it. The panes draw from this alone."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, cycle
from typing import NamedTuple

from rich.cells import cell_len

from engine.base.text import match_key
from engine.history.timeline import Timeline
from engine.model.character import Character
from engine.model.state import State
from engine.players.shape import Shape
from engine.queries.queue import queue
from presentation.base.spans import Span, Tone
from presentation.log.narrator import Narrator
from presentation.phrases import side_name


class View(NamedTuple):
    narrator: Narrator
    step: int
    state: State
    in_play: tuple[str, ...]
    """Those who have a place in the top panes, in the order of play."""
    waiting: tuple[str, ...]
    sheets: tuple[str, ...]
    """The others, whom nobody has lined up. They are left out in a fight, or on a map in use."""
    due: Mapping[str, int]
    """The boxes that each will lose when what is open is settled."""
    outlook: list[Span]
    sides: Mapping[str, Span]
    """The sign of each side."""
    shapes: Mapping[str, Shape] = {}
    """For those whose figures are not to be shown."""
    revisions: Callable[[int], list[Span]] | None = None
    """What the players are told of the undos and corrections that followed a step."""
    told_until: int | None = None
    """The last step whose results the log tells, if that is not `step`."""

    @property
    def people(self) -> tuple[str, ...]:
        """Everyone who can be selected."""
        return *self.in_play, *self.waiting, *self.sheets

    @property
    def recap(self) -> list[Span]:
        """The outlook, if it is the recap of a fight that has just ended."""
        return [] if self.state.fight or self.state.rolls else self.outlook

    def is_out(self, who: str) -> bool:
        return self.shapes[who].out if who in self.shapes else self.state.track(who).out


def gm_view(timeline: Timeline, step: int, scene: str | None = None) -> View:
    """Of that scene if it exists by then, or else of the one that the GM was on."""
    state = timeline.state_at(step)
    if scene is None or scene not in state.elsewhere:
        return view_of(Narrator(timeline), step, state)
    return view_of(Narrator(timeline, scene), step, state.within(scene))


def view_of(narrator: Narrator, step: int, state: State) -> View:
    resting = [] if state.fight else sorted(state.resting, key=lambda c: not c.sheet.player)
    at_hand = _at_hand(state, resting)
    exploring = state.scene.map is not None and bool(state.lineup)
    return View(
        narrator,
        step,
        state,
        in_play=(*queue(state), *at_hand),
        waiting=tuple(who for who in state.lineup if state.characters[who].waiting),
        sheets=() if exploring else tuple(c.id for c in resting if c.id not in at_hand),
        due=narrator.due(step),
        outlook=narrator.outlook(step),
        sides=side_signs(state),
    )


def _at_hand(state: State, resting: Sequence[Character]) -> dict[str, Character]:
    """Who plays without being lined up: the party until some of it is, and anyone in Wastburg."""
    if state.rules.game == "wastburg":
        return {character.id: character for character in resting}
    if any(state.characters[who].sheet.player for who in state.lineup):
        return {}
    return {c.id: c for c in resting if c.sheet.player and c.scene == state.current}


_PARTY = Span("○", Tone.GOOD)
_OTHERS = (
    Span("▲", Tone.HARM),
    Span("◇", Tone.NOTE),
    Span("▼", Tone.WARN),
    Span("=", Tone.HEADING),
)


def side_signs(state: State) -> dict[str, Span]:
    """By side, for those lined up: the players' first, then the others in order of arrival."""
    sides, people = state.sides, state.characters
    party = [
        side for side, members in sides.items() if any(people[w].sheet.player for w in members)
    ]
    signs = chain([_PARTY] if party else [], cycle(_OTHERS))
    return dict(zip(dict.fromkeys([*party[:1], *sides]), signs, strict=False))


def sign_of(signs: Mapping[str, Span], character: Character) -> Span:
    """That of someone lined up, however they spell their side."""
    return next(sign for side, sign in signs.items() if match_key(side) == character.side_key)


def legend(signs: Mapping[str, Span], width: int) -> str:
    """Which sign is which side, for as many as fit. One side alone has no sign."""
    parts = [f"{sign.text} {side_name(side)}" for side, sign in signs.items()]
    while cell_len(" ".join(parts)) > width and parts:
        parts.pop()
    return " ".join(parts) if len(signs) > 1 else ""
