"""Rolls and their outcomes, with the arithmetic behind every figure."""

from collections.abc import Sequence

from engine.model.rolls import Outcome, QuestionRoll, Roll, Spend, Stake, TestRoll
from engine.model.state import State
from engine.rules import dice, questions
from engine.rules.pools import Term, pool_size
from presentation.base.i18n import N_, _, in_french, ngettext
from presentation.base.spans import Span, Tone, dotted, labelled, listed, total_of
from presentation.log import phrases
from presentation.log.phrases import box_count, quoted
from presentation.odds import RESULTS

success_count = phrases.success_count
dice_count = phrases.dice_count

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
        return _level_text(roll.level)
    terms = [(roll.attitude.french, roll.pool.get(Term.ATTITUDE, 0))]
    terms += [(_(label), roll.pool.get(term, 0)) for term, label in _TERMS.items()]
    bonus = ngettext("{count} bonus die", "{count} bonus dice", roll.bonus)
    return dotted(
        f"{dice_count(pool_size(roll.pool))} = {total_of(terms)}",
        _("rank {rank}").format(rank=roll.rank),
        bonus.format(count=roll.bonus) if roll.bonus else "",
    )


def _level_text(level: int) -> str:
    if not level:
        return dice_count(1)
    kept = _("level {level}: best of {dice}") if level > 0 else _("level {level}: worst of {dice}")
    return kept.format(level=phrases.level_name(level), dice=dice_count(questions.dice_for(level)))


def test_lines(roll: TestRoll, state: State, targets: Sequence[str] | None = None) -> list[Span]:
    targets = roll.targets if targets is None else targets
    head = deed(state, roll.who, targets, reaction=roll.reaction)
    head = f"{head} ({roll.weapon or roll.talent})"
    return [
        Span(labelled(head, success_count(roll.successes))),
        Span(dotted(_faces_text(roll), pool_text(roll) + _rerolled_text(roll)), Tone.DIM),
    ]


def deed(state: State, who: str, targets: Sequence[str], *, reaction: bool) -> str:
    if targets:
        text = _("{who} ripostes at {targets}") if reaction else _("{who} attacks {targets}")
    else:
        text = _("{who} reacts") if reaction else _("{who} tests")
    return text.format(who=state.name(who), targets=listed(map(state.name, targets)))


def spend_lines(spend: Spend, roll: Roll, state: State) -> list[Span]:
    trait = roll.backed_by[-1] if roll.backed_by else ""
    head = _(_SPENDS[spend]).format(who=state.name(roll.who), trait=trait)
    if isinstance(roll, QuestionRoll):
        return [Span(labelled(head, answer(roll) if spend is Spend.BOOST else _answer_text(roll)))]
    faces = dotted(_faces_text(roll), _("rank {rank}").format(rank=roll.rank))
    return [Span(labelled(head, success_count(roll.successes))), Span(faces, Tone.DIM)]


def _faces_text(roll: TestRoll) -> str:
    """The faces, then how each success is made: `1 4 4 5 6 → 1, 4+4=3`."""
    made = [
        "+".join([str(merge.face)] * merge.dice) + (f"={merge.value}" if merge.dice > 1 else "")
        for merge in dice.best_merge(roll.faces, roll.rank)
    ]
    if roll.bought:
        bought = ngettext("{count} bought", "{count} bought", roll.bought)
        made.append(bought.format(count=roll.bought))
    faces = _spelt(sorted(roll.faces))
    return f"{faces} → {', '.join(made)}" if made else faces


def _rerolled_text(roll: TestRoll) -> str:
    pairs = zip(roll.first, roll.faces, strict=False)
    changes = [f"{old}→{new}" for old, new in pairs if old != new]
    return f" ({', '.join(changes)})" if changes else ""


def _spelt(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))


def question_lines(roll: QuestionRoll, state: State) -> list[Span]:
    if roll.folded:
        head = _("{who} folds")
    else:
        head = _("{who} defends") if roll.defends else _("{who} asks")
    head = head.format(who=state.name(roll.who))
    if roll.text:
        head += " " + quoted(roll.text)
    factors = " ".join(("+" if f.sign > 0 else "−") + f.name for f in roll.factors)
    details = [factors, _level_text(roll.level) if factors else ""]
    if roll.risk is not None:
        details.append(_("risks {stake}").format(stake=_stake(roll.risk)))
    if roll.target is not None and roll.win is not None:
        wins = _("on a yes, {stake} for {target}")
        details.append(wins.format(stake=_stake(roll.win), target=state.name(roll.target)))
    lines = [Span(labelled(head, _answer_text(roll)))]
    return [*lines, Span(dotted(*details), Tone.DIM)] if any(details) else lines


def answer(roll: QuestionRoll) -> str:
    result = _(RESULTS[roll.result - 1])
    if roll.ands < 2:
        return result
    return f"{result}… ×{roll.ands}" if in_french() else result + ", and" * (roll.ands - 1)


def _answer_text(roll: QuestionRoll) -> str:
    return f"{_spelt(roll.faces)} → {answer(roll)}" if roll.faces else answer(roll)


def _stake(stake: Stake) -> str:
    return _("death") if stake == "death" else box_count(stake)


def verdict(target: str | None, success: bool, quality: int, state: State) -> str:
    if target is None:
        text = _("Success, quality {quality}") if success else _("Failure")
    elif success:
        text = _("Hit on {who}, quality {quality}") if quality else _("Graze on {who}, quality 0")
    else:
        text = _("Miss on {who}")
    return text.format(who=state.name(target or ""), quality=quality)


def outcome_lines(outcome: Outcome, state: State) -> list[Span]:
    """`state` still has the exchange open."""
    action = state.rolls[0]
    assert isinstance(action, TestRoll)
    head = verdict(outcome.target, outcome.success, outcome.quality, state)
    terms = [(_("successes"), action.successes), (_("cancelled"), -outcome.cancelled)]
    if not outcome.success:
        needed = _("{count} needed").format(count=max(1, action.difficulty))
        return [Span(labelled(head, f"{total_of(terms)}, {needed}"), Tone.STRONG)]
    terms += [(_("difficulty"), -action.difficulty), (_("base"), state.rules.quality_base)]
    lines = [Span(f"{head} = {total_of(terms)}", Tone.STRONG)]
    if outcome.target is not None and outcome.quality:
        lines.append(Span(_damage_text(outcome, action), Tone.DIM))
    return lines


def _damage_text(outcome: Outcome, action: TestRoll) -> str:
    blow = next(blow for blow in action.blows if blow.target == outcome.target)
    strength = total_of(
        [
            (_("power"), blow.power),
            (_("weapon"), blow.weapon),
            (_("armour"), -blow.armour),
            (_("shield"), -blow.shield),
        ]
    )
    full = outcome.quality * blow.strength
    text = _("damage {damage} = {quality} × ({strength})").format(
        damage=full, quality=outcome.quality, strength=strength
    )
    if outcome.damage == full:
        return text
    defended = _("defended down to {damage}").format(damage=outcome.damage)
    return f"{text}, {defended}"
