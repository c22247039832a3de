"""A stand-in GM, who types ordinary commands at a desk."""

from collections.abc import Iterator
from random import Random

from engine.desk import Desk
from engine.language.printer import actor_prefix
from engine.language.words import quote
from engine.model.state import Character, State
from engine.refusal import Refusal


def attempt(desk: Desk, line: str) -> bool:
    try:
        desk.play(line)
    except Refusal:
        return False
    return True


def fight_on(desk: Desk, random: Random) -> Iterator[None]:
    """Plays a turn for each item taken, until one side is left."""
    while (state := desk.timeline.state).active and (foes := _foes(state, state.active)):
        _turn(desk, state.characters[state.active], random.choice(foes), random)
        if _foes(desk.timeline.state, state.active):
            attempt(desk, "next")
        yield


def _foes(state: State, who: str) -> list[Character]:
    side = state.characters[who].side
    others = (state.characters[other] for other in state.lineup if not state.track(other).out)
    return [other for other in others if other.side != side and not other.hidden]


def _turn(desk: Desk, actor: Character, foe: Character, random: Random) -> None:
    if actor.hidden:
        desk.play(f"reveal {quote(actor.name)}")
    if actor.action_reserve + actor.reaction_reserve > 3 and attempt(desk, "breathe"):
        return
    if not actor.sheet.attitudes:
        desk.play(f"ask +{quote(actor.sheet.traits[-1])} risk=2 target={quote(foe.name)} win=3")
    else:
        desk.play(f"attack {quote(foe.name)}")
        if desk.timeline.state.rolls[0].successes:  # type: ignore[union-attr]
            desk.play("react" if foe.sheet.attitudes else "defend")
    if actor.sheet.player and random.random() < 0.25:
        spend = random.choice(["exploit die", f"boost {quote(actor.sheet.traits[0])}"])
        attempt(desk, f"{actor_prefix(actor.name)} {spend}")
    desk.play("ok")
