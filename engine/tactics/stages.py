"""The next few commands of a move, which can be chosen with no die thrown between them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

from attrs import evolve

from engine.base import limits
from engine.base.record import changed
from engine.base.text import match_key
from engine.fold import apply
from engine.model import commands as cmd
from engine.model.events import DoorMoved, Event, Moved, Wounded
from engine.model.state import State
from engine.queries.exchange import WaitingBlow
from engine.queries.map import footprints, with_figure_on
from engine.queries.marks import hazards
from engine.queries.queue import queue
from engine.queries.striking import arms_of, foes_of, is_shot, plays_by_questions, usual_answer
from engine.rules.geometry.footprints import distance
from engine.tactics.contests import part_in_contest
from engine.tactics.move import Move, MovePart
from engine.tactics.turn import Tactician
from engine.tactics.weighing import DIE_PRICE, Weigher


def reactions(state: State, blows: Sequence[WaitingBlow]) -> Move:
    """Each target answers the blows that would hurt, the heaviest first, while they have a die."""
    by_target: dict[str, list[WaitingBlow]] = defaultdict(list)
    for blow in blows:
        by_target[blow.target].append(blow)
    if not by_target:
        return Move((), ())
    weigher = Weigher(state)
    parts = [
        part
        for who in queue(state)
        if who in by_target and (part := _answers(state, who, by_target[who], weigher))
    ]
    alike = [part for part in parts if part.commands[0].verb == parts[0].commands[0].verb]
    return Move(_together([each for part in alike for each in part.commands]), tuple(alike))


def _answers(
    state: State, who: str, blows: Sequence[WaitingBlow], weigher: Weigher
) -> MovePart | None:
    if state.is_out(who) or not (answer := usual_answer(state, who)):
        return None
    if tests := [test for blow in blows if (test := blow.exchange.action) and test.opponent]:
        # A question is only the usual answer of those who roll no pool, and needs a stake.
        is_usual = isinstance(answer, cmd.React) or (
            tests[0].push is not None and plays_by_questions(state, who, "defence")
        )
        if not (is_usual and answers_left(state, answer, weigher, tests[0].talent)):
            return None
        return MovePart(who, "react", (evolve(answer, to=tests[0].who, unnamed=True),))
    hurting = sorted((b for b in blows if b.outcome.damage), key=lambda b: -b.outcome.damage)
    chosen = [blow.exchange.roll.who for blow in hurting[: answers_left(state, answer, weigher)]]
    if not chosen:
        return None
    whole = len(chosen) == len(blows) > 1
    attackers = [cmd.EVERY_BLOW] if whole else chosen
    return MovePart(who, "react", tuple(evolve(answer, to=to, unnamed=True) for to in attackers))


def answers_left(
    state: State, answer: cmd.React | cmd.Defend, weigher: Weigher, opposed: str = ""
) -> int:
    """How many they can still make, to blows or to a test of the talent `opposed`."""
    who, defence = answer.who, state.characters[answer.who].sheet.defence
    is_breathing = state.fight is not None and who in state.fight.breathing
    if isinstance(answer, cmd.Defend):  # A question costs no die.
        return 0 if is_breathing else limits.ROLLS
    talent = answer.talent or opposed or defence
    if is_breathing and match_key(talent) != match_key(defence):
        return 0
    pool = weigher.pool(who, talent, reaction=True)
    return max(0, pool.left) if pool else 0


def actions(
    state: State,
    people: Sequence[str],
    foe: str | None = None,
    *,
    limited: bool = True,
    shown: bool = True,
) -> Move:
    """Their breathers, then their walks and reloads or, once nobody has any, their volley.

    No roll may be open. `foe` orders them against that one alone, and `limited` holds them to the
    house rule's attacks in a turn. With no command, the parts say why they pass. They have their
    ways only if the move is to be `shown`.
    """
    weigher = Weigher(state, price=0 if foe else DIE_PRICE, limited=limited)
    if state.in_contest and foe is None:
        return _in_contest(state, people, weigher)
    parts: dict[str, MovePart] = {}
    foes: dict[str, list[str]] = {}
    free = _nearest_first(state, [who for who in people if state.is_free(who)])
    # A weak blow may become worth its die once the others have tired its target.
    again = (who for who in free[:-1] if parts[who].deed == "done" and weigher.blows)
    for who in chain(free, again):
        parts.pop(who, None)  # A second choice comes after the others', whose squares it may take.
        if foe is None and (plain := plain_part(state, who, weigher)):
            parts[who] = plain
            continue
        if (side := state.characters[who].side_key) not in foes:
            foes[side] = _foes(state, who, foe)
        tactician = Tactician(state, who, foes[side], weigher, ordered=foe is not None)
        parts[who] = part = tactician.part()
        if shown and (way := tactician.way_of(part)):
            parts[who] = changed(part, way=way)
        if len(free) > 1:
            state = _after_moving(state, parts[who].commands)
    in_order = tuple(parts[who] for who in people if who in parts)
    return Move(_steps(list(parts.values()), in_order), in_order)


def plain_part(state: State, who: str, weigher: Weigher) -> MovePart | None:
    """What they do wherever their foes are: pass with every attack made, or rest with no die.

    None if it takes a `Tactician`, who would otherwise be slow to come to the same.
    """
    character, fight = state.characters[who], state.fight
    if fight is None or character.unloaded or hazards(state, who):
        return None
    if not weigher.attacks_left(who):
        return MovePart(who, "spent")
    if not character.action_reserve or plays_by_questions(state, who, "attack"):
        return None
    for weapon in arms_of(character.sheet):
        pool = weigher.pool(who, weapon.talent)
        if is_shot(weapon) or (pool and pool.dice > pool.reserve):
            return None
    if who in fight.acted:
        return MovePart(who, "done")
    return MovePart(who, "breathe", (cmd.Breathe(who=who),))


def _steps(as_chosen: Sequence[MovePart], in_order: Sequence[MovePart]) -> tuple[cmd.Command, ...]:
    """Walks are made in the order that they were chosen, since each takes a square."""
    if len(in_order) == 1:
        return in_order[0].commands

    def joined(kind: type[cmd.Command]) -> tuple[cmd.Command, ...]:
        return _together([c for part in in_order for c in part.commands if isinstance(c, kind)])

    moves = [c for part in as_chosen for c in part.commands if isinstance(c, cmd.Walk | cmd.Door)]
    reloads = joined(cmd.Reload)
    rolls = joined(cmd.Ask) or (() if moves or reloads else joined(cmd.Attack))
    return (*joined(cmd.Breathe), *moves, *reloads, *rolls)


def _in_contest(state: State, people: Sequence[str], weigher: Weigher) -> Move:
    parts = tuple(part_in_contest(state, who, weigher) for who in people if state.is_free(who))
    breathers = [part.commands[0] for part in parts if part.deed == "breathe"]
    tests = [part.commands[0] for part in parts if part.deed == "test"]
    return Move((*_together(breathers), *_together(tests)), parts)


def _foes(state: State, who: str, only: str | None) -> list[str]:
    if only is None:
        return foes_of(state, who)
    return [] if state.is_out(only) else [only]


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
