"""Answering a call or a blow, and improving a roll."""

from collections.abc import Iterator

from attrs import evolve

from engine.base.record import changed
from engine.base.refusal import Impossible
from engine.model import commands as cmd
from engine.options.asking import Asking, accepted, offered_on
from engine.options.contests import likely_talent
from engine.options.option import Option
from engine.queries.eligibility import oldest_call
from engine.queries.exchange import blows_waiting
from engine.queries.intentions import is_reaction, next_intention
from engine.queries.striking import plays_by_questions, usual_answer


@offered_on("call")
def _call(asking: Asking) -> Iterator[Option]:
    who = asking.who
    call = asking.state.scene.calls[oldest_call(asking.state, who) or 0]
    is_a_question = isinstance(call, cmd.Ask)
    yield asking.tried(cmd.Answer(who=who), opens=is_a_question)
    if is_a_question:
        yield from accepted(asking.tried(cmd.Fold(who=who), minor=True))
    yield asking.tried(cmd.Decline(who=who), minor=True)


@offered_on("blow")
def _prepared_answer(asking: Asking) -> list[Option]:
    intention = next_intention(asking.state, asking.who)
    if intention is None or not is_reaction(intention):
        return []
    return accepted(asking.tried(cmd.Proceed(who=asking.who), intention=intention))


@offered_on("blow")
def _answers(asking: Asking) -> Iterator[Option]:
    """The usual one first. A player may always defend with a question."""
    who, usual = asking.who, usual_answer(asking.state, asking.who)
    if usual:
        yield from _to_the_blows(asking, usual)
    if asking.sheet.player and not isinstance(usual, cmd.Defend):
        yield from accepted(*_to_the_blows(asking, cmd.Defend(who=who)))
    if not isinstance(usual, cmd.React) and _lacks_the_talent(asking):
        other = cmd.React(who=who, talent=likely_talent(asking.state, who))
        yield from accepted(asking.checked(other, opens=True))


def _lacks_the_talent(asking: Asking) -> bool:
    """Whether they would have to meet an opposed test with another talent than its own."""
    if plays_by_questions(asking.state, asking.who):
        return False
    refusal = asking.checked(cmd.React(who=asking.who)).refusal
    return refusal is not None and refusal.code is Impossible.NO_TALENT_TO_OPPOSE


def _to_the_blows(asking: Asking, answer: cmd.React | cmd.Defend) -> list[Option]:
    """The judge counts them: a seat does not know the difficulty that a blow had to meet."""
    opens = isinstance(answer, cmd.Defend)
    every = asking.tried(evolve(answer, to=cmd.EVERY_BLOW), opens=opens)
    if every.refusal:
        return [] if every.refusal.code is Impossible.NO_BLOW_TO_ANSWER else [every]
    state, seen = asking.state, every.prospect
    if seen is None:
        attackers = [blow.exchange.roll.who for blow in blows_waiting(state, asking.who)]
    else:
        attackers = [state.rolls[part.roll.exchange].who for part in seen.parts or (seen,)]
    if len(attackers) < 2:
        return [changed(every, command=answer)]
    if opens:
        return [every]
    return [every, *accepted(asking.tried(answer, about=attackers[0]))]


@offered_on("roll", obvious=True)
def _spends(asking: Asking) -> Iterator[Option]:
    """An aubaine's form opens, since the player has to say which trait helps."""
    for offer in asking.asker.offers():
        if offer.command.who == asking.who:
            opens = offer.asks_total or not isinstance(offer.command, cmd.Exploit)
            yield Option(command=offer.command, prospect=offer.then, offer=offer, opens=opens)
