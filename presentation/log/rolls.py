"""Tests as they are rolled, with the arithmetic behind each pool and each success."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.model.rolls import Blast, Blow, QuestionRoll, Roll, Spend, TestRoll
from engine.model.state import State
from engine.players.account import is_volley
from engine.rules import dice
from engine.rules.attitudes import Attitude
from engine.rules.pools import Term, pool_size
from presentation.base.i18n import N_, Language, _, ngettext, spoken
from presentation.base.spans import Span, Tone, dotted, labelled, total_of
from presentation.log.questions import answer, answer_text, level_text
from presentation.map.aim import aim_text
from presentation.map.words import commas, range_name, square_count
from presentation.phrases import (
    dice_count,
    faces_text,
    few_or_crowd,
    in_order,
    people,
    push_text,
    success_count,
    with_details,
)

_TERMS = {
    Term.MASTERY: N_("mastery"),
    Term.DEFENCE: N_("defence"),
    Term.DEFENCE_BONUS: N_("defence bonus"),
    Term.FREE: N_("free"),
    Term.SIZE: N_("target size"),
    Term.STATES: N_("states"),
    Term.MODIFIER: N_("modifier"),
    Term.RESERVE: N_("reserve"),
    Term.WOUNDS: N_("wounds"),
    Term.LOAD: N_("load"),
    Term.TERRAIN: N_("terrain"),
    Term.EXPLOIT: N_("exploit"),
}

_SPENDS = {
    Spend.EXPLOIT_RANK: N_("{who} spends potential on a higher rank"),
    Spend.EXPLOIT_DIE: N_("{who} spends potential on one more die"),
    Spend.EXPLOIT_REROLL: N_("{who} spends potential to roll again"),
    Spend.BOOST: N_("{who} spends an aubaine ({trait})"),
    Spend.REROLL: N_("{who} rolls again from the pot ({trait})"),
}


def pool_text(roll: Roll) -> str:
    """How many dice are thrown, and why."""
    if isinstance(roll, QuestionRoll):
        return level_text(roll.level)
    return _pool_text(spoken(), roll.attitude, tuple(roll.pool.items()), roll.rank, roll.bonus)


@lru_cache(maxsize=1024)  # A campaign throws the same few pools over and over.
def _pool_text(
    language: Language,
    attitude: Attitude,
    parts: tuple[tuple[Term, int], ...],
    rank: int,
    bonus: int,
) -> str:
    pool = dict(parts)
    terms = [(attitude.french, pool.get(Term.ATTITUDE, 0))]
    terms += [(_(label), pool[term]) for term, label in _TERMS.items() if term in pool]
    rerolls = ngettext("{count} may be rerolled", "{count} may be rerolled", bonus)
    return dotted(
        f"{dice_count(pool_size(pool))} = {total_of(terms)}",
        _("rank {rank}").format(rank=rank),
        rerolls.format(count=bonus) if bonus else "",
    )


def test_lines(roll: TestRoll, state: State, attacker: str | None = None) -> list[Span]:
    """`attacker` names the blow that a reaction answers, where several are open."""
    if roll.blast:
        return _blast_lines(roll, roll.blast, state)
    if roll.opponent:
        head = opposing(state.name(roll.who), state.name(roll.opponent))
    else:
        head = deed(state, roll.who, roll.targets, reaction=roll.reaction, attacker=attacker)
    head = with_details(head, [roll.weapon or roll.talent, push_text(roll.push)])
    aims = [(state.name(blow.target), _aim(roll, blow, state)) for blow in roll.blows]
    return [
        Span(labelled(head, success_count(roll.successes))),
        _dice_line(roll),
        *_aim_lines(aims, len(aims)),
    ]


def _dice_line(roll: TestRoll) -> Span:
    return Span(dotted(_successes_text(roll), pool_text(roll) + _rerolled_text(roll)), Tone.DIM)


def _blast_lines(roll: TestRoll, blast: Blast, state: State) -> list[Span]:
    """With nobody caught it says no more, so that it reads the same if only the unseen are."""
    head = _("{who} aims at {square}").format(who=state.name(roll.who), square=blast.at)
    radius = _("radius {radius}").format(radius=blast.radius)
    head = with_details(head, [roll.weapon or roll.talent, radius])
    far = commas(
        range_name(roll.range) if roll.range else "",
        square_count(blast.distance) if blast.distance else "",
    )
    return [
        Span(labelled(head, success_count(roll.successes))),
        _dice_line(roll),
        *([Span(far, Tone.DIM)] if far else []),
        *caught_lines(map(state.name, roll.targets)),
    ]


def caught_lines(names: Iterable[str]) -> list[Span]:
    caught = people(names)
    return [Span(labelled(_("In the area"), caught) + ".")] if caught else []


def volley_lines(alike: Sequence[TestRoll], state: State) -> list[Span]:
    """The same test by several people: one line, then the dice of those with the same pool."""
    first = alike[0]
    if len(alike) == 1 or first.blast:
        return [line for roll in alike for line in test_lines(roll, state)]
    names, alike = zip(*in_order((state.name(roll.who), roll) for roll in alike), strict=True)
    if first.opponent:
        text = _("{who} test against {targets}")
    elif first.targets:
        text = _("{who} riposte at {targets}") if first.reaction else _("{who} attack {targets}")
    else:
        text = _("{who} react") if first.reaction else _("{who} test")
    head = text.format(who=people(names), targets=few_or_crowd(map(state.name, first.targets)))
    counts = f"{_('successes')} {' / '.join(str(roll.successes) for roll in alike)}"
    by_pool: dict[str, list[TestRoll]] = {}
    for roll in alike:
        by_pool.setdefault(pool_text(roll), []).append(roll)
    aims = [
        (name, _aim(roll, roll.blows[0], state))
        for name, roll in zip(names, alike, strict=True)
        if roll.blows and _is_notable(roll, roll.blows[0])
    ]
    return [
        Span(
            labelled(
                with_details(head, [first.weapon or first.talent, push_text(first.push)]), counts
            )
        ),
        *(Span(_throws_text(same, pool, state), Tone.DIM) for pool, same in by_pool.items()),
        *_aim_lines(aims, len(alike)),
    ]


def _throws_text(rolls: Sequence[TestRoll], pool: str, state: State) -> str:
    """Each one's faces, then the pool that they all had."""
    if not any(roll.faces for roll in rolls):
        whose = people(state.name(roll.who) for roll in rolls)
        return labelled(whose, dotted(_successes_text(rolls[0]), pool))
    throws = (
        labelled(state.name(roll.who), _successes_text(roll) + _rerolled_text(roll))
        for roll in rolls
    )
    return " │ ".join([*throws, pool])


def answered_attacker(roll: Roll, state: State) -> str | None:
    """The name of whom `roll` answers, if it is an answer and there is more than one to choose."""
    answers = roll.defends if isinstance(roll, QuestionRoll) else not roll.is_action
    if not answers or not is_volley(state):
        return None
    action = state.rolls[roll.exchange]
    return None if action is roll else state.name(action.who)


def opposing(who: str, opponent: str) -> str:
    return _("{who} tests against {targets}").format(who=who, targets=opponent)


def deed(
    state: State, who: str, targets: Sequence[str], *, reaction: bool, attacker: str | None = None
) -> str:
    if targets:
        text = _("{who} ripostes at {targets}") if reaction else _("{who} attacks {targets}")
    elif reaction:
        text = _("{who} reacts to {attacker}") if attacker else _("{who} reacts")
    else:
        text = _("{who} tests")
    named = few_or_crowd(map(state.name, targets))
    return text.format(who=state.name(who), targets=named, attacker=attacker)


def _aim(roll: TestRoll, blow: Blow, state: State) -> str:
    target = state.characters.get(blow.target)
    return aim_text(roll, blow, target.sheet if target else None)


def _is_notable(roll: TestRoll, blow: Blow) -> bool:
    """In a crowd, a plain blow from the front needs no word."""
    return bool(roll.range or blow.shield or blow.direction != "front")


def _aim_lines(aims: Sequence[tuple[str, str]], count: int) -> list[Span]:
    """Each aim with those that it concerns, unless all `count` have the same."""
    names: dict[str, list[str]] = {}
    for name, aim in aims:
        names.setdefault(aim, []).append(name)
    parts = [
        labelled(people(who), aim) if len(who) < count else aim for aim, who in names.items() if aim
    ]
    return [Span(" │ ".join(parts), Tone.DIM)] if parts else []


def spend_lines(spend: Spend, roll: Roll, state: State) -> list[Span]:
    trait = roll.backed_by[-1] if roll.backed_by else ""
    head = _(_SPENDS[spend]).format(who=state.name(roll.who), trait=trait)
    if isinstance(roll, QuestionRoll):
        return [Span(labelled(head, answer(roll) if spend is Spend.BOOST else answer_text(roll)))]
    faces = dotted(_successes_text(roll), _("rank {rank}").format(rank=roll.rank))
    return [Span(labelled(head, success_count(roll.successes))), Span(faces, Tone.DIM)]


def _successes_text(roll: TestRoll) -> str:
    """The faces, then how each success is made: `1 4 4 5 6 → 1, 4+4=3`."""
    made = [
        "+".join([str(merge.face)] * merge.dice) + (f"={merge.value}" if merge.dice > 1 else "")
        for merge in dice.best_merge(roll.faces, roll.rank)
    ]
    if roll.bought:
        bought = ngettext("{count} bought", "{count} bought", roll.bought)
        made.append(bought.format(count=roll.bought))
    faces = _("called out") if roll.called_out else faces_text(sorted(roll.faces))
    return f"{faces} → {', '.join(made)}" if made else faces


def _rerolled_text(roll: TestRoll) -> str:
    pairs = zip(roll.first, roll.faces, strict=False)
    changes = [f"{old}→{new}" for old, new in pairs if old != new]
    return f" ({', '.join(changes)})" if changes else ""
