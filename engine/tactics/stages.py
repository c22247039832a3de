"""The next few commands of a move, which can be chosen with no die thrown between them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from engine.fold import apply
from engine.judge import pending
from engine.model import commands as cmd
from engine.model.events import DoorMoved, Event, Moved, Wounded
from engine.model.state import State
from engine.queries.exchange import WaitingBlow, blows_waiting
from engine.queries.map import footprints, with_figure_on
from engine.queries.queue import queue
from engine.queries.striking import foes_of, plays_questions
from engine.rules.geometry.footprints import distance
from engine.tactics.move import Move, MovePart
from engine.tactics.turn import Tactician
from engine.tactics.weighing import Scales


def unattended(state: State) -> Move:
    """The next stage with everyone played by their tactic, and nothing kept from anyone."""
    if (stage := reactions(state)).commands:
        return stage
    stage = actions(state, state.playing)
    return stage if stage.commands else Move((cmd.Next(),), stage.parts)


def reactions(state: State) -> Move:
    """Each target answers the blows that would hurt, the heaviest first, while they have a die."""
    if not state.rolls:
        return Move((), ())
    by_target: dict[str, list[WaitingBlow]] = defaultdict(list)
    for blow in blows_waiting(state):
        by_target[blow.target].append(blow)
    scales = Scales(state)
    parts = [
        part
        for who in queue(state)
        if who in by_target and (part := _answers(state, who, by_target[who], scales))
    ]
    alike = [part for part in parts if part.commands[0].verb == parts[0].commands[0].verb]
    return Move(_together([each for part in alike for each in part.commands]), tuple(alike))


def _answers(
    state: State, who: str, blows: Sequence[WaitingBlow], scales: Scales
) -> MovePart | None:
    """A player with no talent to react with defends with a question, which costs no die."""
    hand = scales.defence(who)
    answer: type[cmd.React | cmd.Defend]
    answer, most = cmd.React, hand.left if hand else 0
    if hand is None and plays_questions(state.characters[who].sheet):
        answer, most = cmd.Defend, 0 if state.fight and who in state.fight.breathing else len(blows)
    hurting = sorted((b for b in blows if b.outcome.damage), key=lambda b: -b.outcome.damage)
    chosen = [blow.exchange.roll.who for blow in hurting[: max(0, most)]]
    if not chosen or state.track(who).out:
        return None
    whole = len(chosen) == len(blows) > 1
    commands = tuple(answer(who=who, to=to) for to in ([cmd.EVERY_BLOW] if whole else chosen))
    return MovePart(who, "react", commands)


def actions(state: State, people: Sequence[str], foe: str | None = None) -> Move:
    """Their breathers, then their walks and reloads or, once nobody has any, their volley.

    `foe` orders them against that one alone. With no command, the parts say why they pass.
    """
    state = apply(state, pending(state))
    scales, parts = Scales(state, 0) if foe else Scales(state), dict[str, MovePart]()
    foes: dict[str, list[str]] = {}
    free = _nearest_first(state, [who for who in people if state.is_free(who)])
    # A weak blow may become worth its die once the others have tired its target.
    again = (who for who in free[:-1] if parts[who].deed == "done" and scales.blows)
    for who in chain(free, again):
        if (side := state.characters[who].side_key) not in foes:
            foes[side] = [foe] * (not state.track(foe).out) if foe else foes_of(state, who)
        parts[who] = Tactician(state, who, foes[side], scales, ordered=foe is not None).part()
        state = _after_moving(state, parts[who].commands)
    in_order = [each for who in people if who in parts for each in parts[who].commands]

    def joined(kind: type[cmd.Command]) -> tuple[cmd.Command, ...]:
        return _together([command for command in in_order if isinstance(command, kind)])

    every = (command for part in parts.values() for command in part.commands)
    moves = [command for command in every if isinstance(command, cmd.Walk | cmd.Door)]
    reloads = joined(cmd.Reload)
    rolls = joined(cmd.Ask) or (() if moves or reloads else joined(cmd.Attack))
    commands = (*joined(cmd.Breathe), *moves, *reloads, *rolls)
    return Move(commands, tuple(parts[who] for who in people if who in parts))


def stopped_short(command: cmd.Command, events: Iterable[Event]) -> bool:
    """Whether a mark stopped or felled a walker, so that the rest of the stage no longer holds."""
    return isinstance(command, cmd.Walk) and any(
        (isinstance(event, Moved) and event.end != command.square)
        or (isinstance(event, Wounded) and event.out and event.who == command.who)
        for event in events
    )


def _nearest_first(state: State, people: list[str]) -> list[str]:
    """Those in front choose their squares first, so that nobody pushes past them."""
    if len(people) < 2 or not (figures := footprints(state)):
        return people
    foes = [figures[foe] for foe in foes_of(state, people[0]) if foe in figures]

    def apart(who: str) -> int:
        return min((distance(figures[who], foe) for foe in foes if who in figures), default=0)

    return sorted(people, key=apart)


def _after_moving(state: State, commands: Sequence[cmd.Command]) -> State:
    for command in commands:
        if isinstance(command, cmd.Walk) and command.square:
            state = with_figure_on(state, command.who, command.square)
        elif isinstance(command, cmd.Door):
            state = apply(state, [DoorMoved(command.square, open=True)])
    return state


def _together(commands: Sequence[cmd.Command]) -> tuple[cmd.Command, ...]:
    """As one step, if there are any."""
    return (cmd.Several(each=tuple(commands)),) if commands[1:] else tuple(commands)
