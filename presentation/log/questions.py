"""Questions and their answers."""

from collections.abc import Iterable

from engine.model.commands import Ask
from engine.model.rolls import Factor, QuestionRoll, Stake
from engine.model.state import State
from engine.rules import questions
from presentation.base.i18n import _, in_french, pgettext
from presentation.base.spans import Span, Tone, dotted, labelled
from presentation.phrases import (
    RESULTS,
    box_count,
    dice_count,
    faces_text,
    level_name,
    push_text,
    quoted,
)


def question_lines(roll: QuestionRoll, state: State, attacker: str | None = None) -> list[Span]:
    """`attacker` names the blow that a defence answers, where several are open."""
    head = question_head(roll, state.name(roll.who), attacker)
    factors = factors_text(roll.factors)
    details = dotted(
        factors,
        level_text(roll.level) if factors else "",
        *stake_texts(roll, state),
        push_text(roll.push),
    )
    lines = [Span(labelled(head, answer_text(roll)))]
    return [*lines, Span(details, Tone.DIM)] if details else lines


def question_head(roll: QuestionRoll, who: str, attacker: str | None = None) -> str:
    if roll.folded and roll.text:
        return _("{who} folds “{text}”").format(who=who, text=roll.text)
    if roll.folded:
        text = _("{who} folds")
    elif roll.defends:
        text = _("{who} defends against {attacker}") if attacker else _("{who} defends")
    else:
        text = _("{who} asks") if roll.text else pgettext("in no words", "{who} asks")
    head = text.format(who=who, attacker=attacker)
    return f"{head} {quoted(roll.text)}" if roll.text else head


def answer(roll: QuestionRoll) -> str:
    """`yes, and, and`, which French writes `oui, et… ×2`, as Wastburg does."""
    result = _(RESULTS[roll.result - 1])
    if roll.ands < 2:
        return result
    return f"{result}… ×{roll.ands}" if in_french() else result + ", and" * (roll.ands - 1)


def answer_text(roll: QuestionRoll) -> str:
    """The answer, after the dice that gave it."""
    return f"{faces_text(roll.faces)} → {answer(roll)}" if roll.faces else answer(roll)


def level_text(level: int) -> str:
    if not level:
        return dice_count(1)
    kept = _("level {level}: best of {dice}") if level > 0 else _("level {level}: worst of {dice}")
    return kept.format(level=level_name(level), dice=dice_count(questions.dice_for(level)))


def factors_text(factors: Iterable[Factor]) -> str:
    return " ".join(("+" if factor.sign > 0 else "−") + factor.name for factor in factors)


def stake_texts(question: QuestionRoll | Ask, state: State) -> list[str]:
    texts = []
    if question.risk is not None:
        texts.append(_("risks {stake}").format(stake=_stake(question.risk)))
    if question.target is not None and question.win is not None:
        wins = _("on a yes, {stake} for {target}")
        texts.append(wins.format(stake=_stake(question.win), target=state.name(question.target)))
    return texts


def _stake(stake: Stake) -> str:
    return _("death") if stake == "death" else box_count(stake)
