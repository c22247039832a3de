"""Improving an open roll with a point of potential or an aubaine."""

from attrs import evolve

from engine.base.refusal import Impossible, Refusal, Rule
from engine.judge import checks
from engine.judge.draft import Draft, judges
from engine.model import commands as cmd
from engine.model import events as ev
from engine.model.rolls import QuestionRoll, Roll, Spend, TestRoll
from engine.queries.exchange import unused_traits
from engine.rules import dice, pools, questions
from engine.rules.pools import Term


@judges(cmd.Exploit)
def _exploit(draft: Draft, command: cmd.Exploit) -> None:
    index, roll = _latest_roll(draft, command.who)
    name = draft.state.name(command.who)
    if not isinstance(roll, TestRoll):
        raise Refusal(Impossible.NOT_A_TEST, who=name)
    draft.forbid(roll.exploited, Rule.ALREADY_EXPLOITED, who=name)
    rank = pay_exploit(draft, command.who, roll.rank, raises_rank=command.kind == "rank")
    roll = evolve(roll, rank=rank, exploited=True)
    if command.kind == "die":
        roll = _with_one_more_die(draft, roll)
    elif command.kind == "reroll":
        roll = _test_rerolled(draft, roll)
    draft.emit(ev.Retested(index, Spend(f"exploit_{command.kind}"), _recounted(roll)))


def pay_exploit(draft: Draft, who: str, rank: int, *, raises_rank: bool) -> int:
    """Spend the point, and return the rank that the test now has."""
    character = draft.character(who)
    draft.forbid(character.potential == 0, Rule.NO_POTENTIAL, who=character.name)
    draft.forbid(raises_rank and rank >= dice.TOP_RANK, Rule.RANK_AT_MOST, rank=rank)
    if character.potential:
        draft.emit(ev.PotentialChanged(who, -1, character.potential - 1))
    return rank + raises_rank


@judges(cmd.Boost)
def _boost(draft: Draft, command: cmd.Boost) -> None:
    index, roll = _backed_roll(draft, command.who, command.trait)
    if isinstance(roll, TestRoll):
        take_aubaine(draft, command.who, by=command.who)
        draft.emit(
            ev.Retested(index, Spend.BOOST, _recounted(evolve(roll, bought=roll.bought + 1)))
        )
        return
    draft.forbid(roll.result == questions.YES_AND, Rule.ALREADY_BEST)
    take_aubaine(draft, command.who, by=command.who)
    result, ands = questions.raised(roll.result)
    if result != roll.result:
        roll = evolve(roll, result=result, ands=ands)
    draft.emit(ev.Reasked(index, Spend.BOOST, roll))


@judges(cmd.Reroll)
def _reroll(draft: Draft, command: cmd.Reroll) -> None:
    index, roll = _backed_roll(draft, command.who, command.trait)
    take_aubaine(draft, None, by=command.who)
    if isinstance(roll, TestRoll):
        draft.emit(ev.Retested(index, Spend.REROLL, _recounted(_test_rerolled(draft, roll))))
    else:
        draft.emit(ev.Reasked(index, Spend.REROLL, question_rolled(draft, roll)))


def question_rolled(draft: Draft, roll: QuestionRoll) -> QuestionRoll:
    faces = draft.dice_source.throw(questions.dice_for(roll.level), level=roll.level).faces
    result, ands = questions.answer(faces, roll.level)
    return evolve(roll, faces=faces, result=result, ands=ands)


def take_aubaine(draft: Draft, holder: str | None, *, by: str) -> None:
    if can_lose_aubaines(draft, holder, 1):
        draft.emit(ev.AubainesChanged(-1, "spent", holder, by))


def can_lose_aubaines(draft: Draft, holder: str | None, count: int) -> int:
    """How many of `count` there are to lose: fewer only if the GM forces it."""
    if holder is None:
        held = draft.state.pot
        draft.forbid(held < count, Rule.POT_EMPTY, held=held)
    else:
        character = draft.character(holder)
        held = character.aubaines
        draft.forbid(held < count, Rule.NO_AUBAINE, who=character.name, held=held)
    return min(held, count)


def _latest_roll(draft: Draft, who: str) -> tuple[int, Roll]:
    name = draft.character(who).name
    index = draft.state.latest_roll(who)
    if index is None:
        raise Refusal(Impossible.NO_OPEN_ROLL, who=name)
    return index, draft.state.rolls[index]


def _backed_roll(draft: Draft, who: str, trait: str) -> tuple[int, Roll]:
    """The roll that an aubaine may be spent on, with `trait` now used."""
    index, roll = _latest_roll(draft, who)
    checks.must_be_player(draft, who)
    trait = checks.own_trait(draft.character(who).sheet, trait)
    rules = draft.state.rules
    if isinstance(roll, TestRoll):
        draft.forbid(not rules.aubaines_on_tests, Rule.NO_AUBAINES_ON_TESTS)
        draft.forbid(not roll.faces, Rule.NO_DICE)
    else:
        draft.forbid(roll.folded, Rule.FOLDED, who=draft.state.name(who))
    unused = unused_traits(draft.state, roll)
    draft.forbid(trait not in unused, Rule.TRAIT_USED, trait=trait, unused=unused)
    most = rules.spends_per_roll
    draft.forbid(0 < most <= len(roll.backed_by), Rule.TOO_MANY_SPENDS, most=most)
    backed: Roll = evolve(roll, backed_by=(*roll.backed_by, trait))
    return index, backed


def _with_one_more_die(draft: Draft, roll: TestRoll) -> TestRoll:
    die = draft.dice_source.throw(1).faces
    return evolve(
        roll,
        pool={**roll.pool, Term.EXPLOIT: roll.pool.get(Term.EXPLOIT, 0) + 1},
        faces=roll.faces + die,
        first=roll.first and roll.first + die,
    )


def _test_rerolled(draft: Draft, roll: TestRoll) -> TestRoll:
    throw = draft.dice_source.throw(pools.pool_size(roll.pool), roll.rank, roll.bonus, roll=roll)
    return evolve(roll, faces=throw.faces, first=throw.first, bought=0)


def _recounted(roll: TestRoll) -> TestRoll:
    return evolve(roll, successes=dice.successes(roll.faces, roll.rank) + roll.bought)
