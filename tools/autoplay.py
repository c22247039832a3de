"""A stand-in GM, who types ordinary commands at a session."""

from collections.abc import Iterator
from random import Random

from engine.base.refusal import Refusal
from engine.language.actors import actor_prefix
from engine.language.tokens import quote
from engine.model.character import Character
from engine.model.state import State
from engine.session.gm import GmSession


def attempt(session: GmSession, line: str) -> bool:
    try:
        session.play(line)
    except Refusal:
        return False
    return True


def fight_on(session: GmSession, random: Random) -> Iterator[None]:
    """Plays a turn for each item taken, until one side is left."""
    while (state := session.timeline.state).active and (foes := _foes(state, state.active)):
        _turn(session, state.characters[state.active], random.choice(foes), random)
        if _foes(session.timeline.state, state.active):
            attempt(session, "next")
        yield


def _foes(state: State, who: str) -> list[Character]:
    side = state.characters[who].side
    others = (state.characters[other] for other in state.lineup if not state.track(other).out)
    return [other for other in others if other.side != side and not other.hidden]


def _turn(session: GmSession, actor: Character, foe: Character, random: Random) -> None:
    if actor.hidden:
        session.play(f"reveal {quote(actor.name)}")
    if actor.action_reserve + actor.reaction_reserve > 3 and attempt(session, "breathe"):
        return
    if not actor.sheet.attitudes:
        session.play(f"ask +{quote(actor.sheet.traits[-1])} risk=2 target={quote(foe.name)} win=3")
    else:
        session.play(f"attack {quote(foe.name)}")
        if session.timeline.state.rolls[0].successes:  # type: ignore[union-attr]
            session.play("react" if foe.sheet.attitudes else "defend")
    if actor.sheet.player and random.random() < 0.25:
        spend = random.choice(["exploit die", f"boost {quote(actor.sheet.traits[0])}"])
        attempt(session, f"{actor_prefix(actor.name)} {spend}")
    session.play("ok")
