"""Who an attack is likeliest aimed at, and on a map who can be reached."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from attrs import evolve

from engine.analysis.chances import Slow
from engine.base.refusal import Refusal
from engine.model import commands as cmd
from engine.model.requests import Declare
from engine.model.sheet import Weapon
from engine.model.state import State
from engine.queries.eligibility import targets_for
from engine.queries.map import bearing, footprint
from engine.queries.striking import can_land, can_strike, is_foe, target_order
from engine.session.protocol import Standpoint
from presentation.base.spans import dotted
from presentation.forms.fields import NOTHING, Field, Option
from presentation.forms.people import plural_options
from presentation.forms.situation import Situation
from presentation.map.aim import target_note
from presentation.odds import percent


def target_field(field: Field, situation: Situation) -> Field:
    """Standing foes first. For one attacker on a map, the nearest first, each with a note."""
    state, actors = situation.state, situation.actors
    foes = _foes(situation, actors[0])
    notes = _notes(situation, foes) if state.scene.map and len(actors) == 1 else {}
    others = (who for who in targets_for(state, actors[0]) if who not in actors)
    given = [who for who in situation.given.get(field.name, ()) if who in state.characters]
    people = dict.fromkeys([*foes, *others, *given])
    options = [Option(who, state.name(who), notes.get(who, "")) for who in people]
    plurals = plural_options(situation.scope)
    options += [plural for plural, ids in plurals.items() if ids.isdisjoint(actors)]
    if options and not foes:  # A required list starts on its first option, here a friend.
        options.insert(0, Option("", NOTHING))
    likely = _likely(situation, foes) or tuple(foes[:1])
    return evolve(field, options=tuple(options), value=likely)


def within_reach(
    volley: cmd.Several, targets: Sequence[str], named: Collection[str], state: State
) -> cmd.Command:
    """Deal the targets by who can reach them, and leave out those who reach none.

    Those `named` in person stay, to be refused. So does everyone, if nobody can strike.
    """
    attacks = [part for part in volley.each if isinstance(part, cmd.Attack)]
    if all(can_land(state, attack) for attack in attacks):
        return volley
    dealt: Counter[str] = Counter()
    each = []
    for attack in attacks:
        aimed = [evolve(attack, targets=(who,)) for who in targets] if volley.spread else [attack]
        possible = [one for one in aimed if can_land(state, one)]
        if possible or attack.who in named:
            each.append(min(possible or [attack], key=lambda one: dealt[one.targets[0]]))
            dealt.update(each[-1].targets)
    return each[0] if len(each) == 1 else evolve(volley, each=tuple(each or attacks))


def _foes(situation: Situation, attacker: str) -> list[str]:
    """The players' characters before the others, and the hidden last."""
    state, characters = situation.state, situation.state.characters
    foes = [who for who in targets_for(state, attacker) if is_foe(state, attacker, who)]
    foes.sort(key=lambda who: (characters[who].concealed, not characters[who].sheet.player))
    if state.scene.map:
        foes.sort(key=partial(_remoteness, state, attacker, situation.weapon(attacker)))
    return [who for who in foes if who not in situation.actors]


def _remoteness(state: State, attacker: str, weapon: Weapon | None, who: str) -> tuple[int, ...]:
    """Someone who is not on the map can be hit, but is less likely meant than a figure in reach."""
    rank, distance = target_order(state, attacker, who, weapon)
    return rank, not (footprint(state, attacker) and footprint(state, who)), distance


def _likely(situation: Situation, first_actors_foes: list[str]) -> tuple[str, ...]:
    """The selected foe; or else, of those within each attacker's reach, their last or the first."""
    state, selected = situation.state, situation.selected
    again: list[str] = []
    first: list[str] = []
    for attacker in situation.actors:
        weapon, last = situation.weapon(attacker), next(situation.attacks(attacker), None)
        foes = first_actors_foes if attacker == situation.actors[0] else _foes(situation, attacker)
        foes = [who for who in foes if can_strike(state, attacker, who, weapon)]
        if len(selected) == 1 and selected[0] in foes:
            return selected
        before = [who for who in (last.targets if last else ()) if who in foes]
        again += before
        first += [] if before else foes[:1]
    # Without a map, newcomers to a group may as well join in on its targets.
    return tuple(dict.fromkeys(again + first if state.scene.map else again or first))


def _notes(situation: Situation, foes: Sequence[str]) -> dict[str, str]:
    """The chance to hit, worked out once for each range and size, then distance and range."""
    state, attacker = situation.state, situation.actors[0]
    weapon = situation.weapon(attacker)
    chances: dict[object, str] = {}
    notes = {}
    for who in foes:
        chance, found = "", bearing(state, attacker, who, weapon)
        if weapon and not situation.correcting and can_strike(state, attacker, who, weapon):
            alike = (found and found.range, state.characters[who].sheet.size)
            if alike not in chances:
                attack = cmd.Attack(who=attacker, targets=(who,), weapon=weapon.name)
                chances[alike] = _chance(situation.session, attack)
            chance = chances[alike]
        notes[who] = dotted(chance, target_note(state, attacker, who, weapon))
    return notes


def _chance(session: Standpoint, attack: cmd.Attack) -> str:
    with suppress(Refusal, Slow):
        if prospect := session.foresee(Declare(attack), hurried=True):
            return percent(prospect.success)
    return ""
