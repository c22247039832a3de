"""A stand-in GM, who plays both sides by their tactics."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from engine.base.refusal import Refusal
from engine.fold import apply
from engine.forecast.result import MOST_SEQUENCES
from engine.judge import pending
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.state import State
from engine.queries.striking import standing_sides
from engine.session.gm import GmSession
from engine.tactics import propose


def fight_on(session: GmSession, random: Random) -> Iterator[None]:
    """A few steps for each item taken, until one side is left. The hidden show as they act."""
    while (state := session.timeline.state).fight and _is_disputed(state):
        if state.fight.sequence > MOST_SEQUENCES:
            break
        if hidden := [who for who in state.playing if state.characters[who].hidden]:
            session.submit(Declare(cmd.Reveal(person=hidden[0])))
            continue
        move = propose(state, force=True)
        answers = move.parts and move.parts[0].deed in ("react", "settle")
        if state.rolls and not answers:
            session.submit(Declare(cmd.Settle()))
        for command in move.commands:
            session.submit(Declare(command))
        _spend_sometimes(session, command, random)
        yield
    if session.timeline.state.rolls:
        session.submit(Declare(cmd.Settle()))


def _is_disputed(state: State) -> bool:
    state = apply(state, pending(state))
    return len(standing_sides(state)) > 1


def _spend_sometimes(session: GmSession, command: cmd.Command, random: Random) -> None:
    """As players do, and no tactic does."""
    if isinstance(command, cmd.Attack | cmd.Ask) and random.random() < 0.15:
        sheet = session.timeline.state.characters[command.who].sheet
        spends = [cmd.Boost(who=command.who, trait=trait) for trait in sheet.traits[:1]]
        if sheet.player:
            with suppress(Refusal):
                exploit = cmd.Exploit(who=command.who, kind="die")
                session.submit(Declare(random.choice([exploit, *spends])))
