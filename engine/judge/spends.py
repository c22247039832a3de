"""Improving an open roll with a point of potential or an aubaine."""

from attrs import evolve

from engine.base import limits
from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.judge.settling import aubaines_of, earner
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Roll, Spend, TestRoll, Throw
from engine.queries.exchange import unused_traits
from engine.rules import dice, pools, questions
from engine.rules.pools import Term


@judges(cmd.Exploit)
def _exploit(draft: Draft, command: cmd.Exploit) -> None:
    index, roll = _latest_roll(draft, command)
    name = draft.state.name(command.who)
    if not isinstance(roll, TestRoll):
        raise Refusal(Impossible.NOT_A_TEST, who=name)
    draft.forbid(roll.exploited, Rule.ALREADY_EXPLOITED, who=name)
    rank = pay_exploit(draft, command.who, roll.rank, raises_rank=command.kind == "rank")
    improved = evolve(roll, rank=rank, exploited=True)
    if command.kind == "die":
        improved = evolve(
            improved, pool={**roll.pool, Term.EXPLOIT: roll.pool.get(Term.EXPLOIT, 0) + 1}
        )
    draft.forbid(not pools.pool_size(improved.pool), Rule.NO_DICE)
    if command.kind == "reroll":
        improved = test_rolled(draft, improved)
    else:
        improved = _recounted(draft, improved)
        if improved.called_out and draft.dice.from_table:
            _must_be_a_possible_total(draft, roll, improved)
    if command.kind == "rank" and not improved.called_out:
        draft.forbid(improved.successes == roll.successes, Rule.NO_GAIN, rank=rank)
    draft.emit(ev.Retested(index, Spend(f"exploit_{command.kind}"), improved))


def _must_be_a_possible_total(draft: Draft, roll: TestRoll, improved: TestRoll) -> None:
    """A higher rank loses no success, and one more die adds one at most."""
    least, given = roll.successes - roll.bought, improved.successes - roll.bought
    most = least + 1 if improved.rank == roll.rank else pools.pool_size(improved.pool)
    facts = {"least": least, "most": most, "given": given}
    draft.forbid(not least <= given <= most, Rule.IMPOSSIBLE_TOTAL, **facts)


def pay_exploit(draft: Draft, who: str, rank: int, *, raises_rank: bool) -> int:
    """Spend the point, and return the rank that the test now has."""
    character = draft.character(who)
    draft.forbid(character.potential == 0, Rule.NO_POTENTIAL, who=character.name)
    draft.forbid(raises_rank and rank >= dice.TOP_RANK, Rule.RANK_AT_MOST, rank=rank)
    if character.potential:
        draft.emit(ev.PotentialChanged(who, -1, character.potential - 1))
    return rank + 1 if raises_rank else rank


@judges(cmd.Boost)
def _boost(draft: Draft, command: cmd.Boost) -> None:
    index, roll = _backed_roll(draft, command)
    if isinstance(roll, TestRoll):
        take_aubaine(draft, command.who, by=command.who)
        roll = evolve(roll, bought=roll.bought + 1, successes=roll.successes + 1)
        draft.emit(ev.Retested(index, Spend.BOOST, roll))
        return
    draft.forbid(roll.result == questions.YES_AND, Rule.ALREADY_BEST)
    take_aubaine(draft, command.who, by=command.who)
    result, ands = questions.raised(roll.result)
    if result != roll.result:
        roll = evolve(roll, result=result, ands=ands)
    draft.emit(ev.Reasked(index, Spend.BOOST, roll))


@judges(cmd.Reroll)
def _reroll(draft: Draft, command: cmd.Reroll) -> None:
    index, roll = _backed_roll(draft, command)
    take_aubaine(draft, None, by=command.who)
    if isinstance(roll, TestRoll):
        draft.emit(ev.Retested(index, Spend.REROLL, test_rolled(draft, roll)))
    else:
        draft.emit(ev.Reasked(index, Spend.REROLL, question_rolled(draft, roll)))


def question_rolled(draft: Draft, roll: QuestionRoll) -> QuestionRoll:
    faces = draft.dice.faces(roll.who, questions.dice_for(roll.level), level=roll.level).faces
    result, ands = questions.answer(faces, roll.level)
    return evolve(roll, faces=faces, result=result, ands=ands)


def take_aubaine(draft: Draft, holder: str | None, *, by: str) -> None:
    if can_lose_aubaines(draft, holder, 1):
        draft.emit(ev.AubainesChanged(-1, "spent", holder, by))


def can_lose_aubaines(draft: Draft, holder: str | None, count: int) -> int:
    """How many of `count` there are to lose: fewer only if the GM forces it."""
    held = aubaines_of(draft, holder)
    pending = any(
        isinstance(roll, QuestionRoll)
        and roll.result == questions.NO_AND
        and earner(draft, roll.who) == holder
        for roll in draft.state.rolls
    )
    if holder is None:
        draft.forbid(held < count, Rule.POT_EMPTY, held=held, pending=pending)
    else:
        name = draft.state.name(holder)
        draft.forbid(held < count, Rule.NO_AUBAINE, who=name, held=held, pending=pending)
    return min(held, count)


def must_have_room_for_aubaines(draft: Draft, holder: str | None, count: int) -> None:
    if count > 0 and aubaines_of(draft, holder) + count > limits.FIGURE:
        name = draft.state.name(holder) if holder else ""
        raise Refusal(Impossible.TOO_MANY_AUBAINES, who=name, most=limits.FIGURE)


def _latest_roll(draft: Draft, command: cmd.Exploit | cmd.Boost | cmd.Reroll) -> tuple[int, Roll]:
    name = draft.character(command.who).name
    index = draft.state.latest_roll(command.who, command.to)
    if index is None:
        raise Refusal(Impossible.NO_OPEN_ROLL, who=name)
    return index, draft.state.rolls[index]


def _backed_roll(draft: Draft, command: cmd.Boost | cmd.Reroll) -> tuple[int, Roll]:
    """The roll that an aubaine may be spent on, with its trait now used."""
    who, (index, roll) = command.who, _latest_roll(draft, command)
    checks.must_be_player(draft, who)
    trait = checks.own_trait(draft.character(who).sheet, command.trait)
    rules = draft.state.rules
    if isinstance(roll, TestRoll):
        draft.forbid(not rules.aubaines_on_tests, Rule.NO_AUBAINES_ON_TESTS)
        draft.forbid(not pools.pool_size(roll.pool), Rule.NO_DICE)
    else:
        draft.forbid(roll.folded, Rule.FOLDED, who=draft.state.name(who))
    unused = unused_traits(draft.state, roll)
    draft.forbid(trait not in unused, Rule.TRAIT_USED, trait=trait, unused=unused)
    most = rules.spends_per_roll
    draft.forbid(0 < most <= len(roll.backed_by), Rule.TOO_MANY_SPENDS, most=most)
    backed: Roll = evolve(roll, backed_by=(*roll.backed_by, trait))
    return index, backed


def test_rolled(draft: Draft, roll: TestRoll) -> TestRoll:
    """The test with its whole pool thrown, or called out. Successes bought before are lost."""
    size = pools.pool_size(roll.pool)
    throw = draft.dice.test(roll.who, size, roll.rank, roll.bonus, roll=roll)
    return _with_throw(draft, evolve(roll, bought=0), throw)


def _recounted(draft: Draft, roll: TestRoll) -> TestRoll:
    """The test once an exploit has raised its rank or added a die."""
    size = pools.pool_size(roll.pool)
    if throw := draft.dice.total(roll.who, size):
        return _with_throw(draft, roll, throw)
    if roll.called_out:
        raise Refusal(Impossible.TOTAL_NEEDED, who=draft.state.name(roll.who))
    die = draft.dice.faces(roll.who, 1).faces if size > len(roll.faces) else ()
    throw = Throw(roll.who, roll.faces + die, roll.first and roll.first + die)
    return _with_throw(draft, roll, throw)


def _with_throw(draft: Draft, roll: TestRoll, throw: Throw) -> TestRoll:
    count = throw.successes
    if count is None:
        count = dice.successes(throw.faces, roll.rank)
    too_many = count > pools.pool_size(roll.pool)
    draft.forbid(too_many, Rule.TOO_MANY_SUCCESSES, given=count, roll=roll)
    return evolve(
        roll,
        faces=throw.faces,
        first=throw.first,
        successes=count + roll.bought,
        called_out=throw.successes is not None,
    )
