"""Chances in words and bars."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from engine.analysis.chances import HarmOdds, Offer, Prospect, TargetOdds
from engine.model.rolls import QuestionRoll, Spend
from engine.model.state import State
from engine.rules.odds import mean_successes
from presentation.base.i18n import N_, _, in_french, ngettext
from presentation.base.spans import dotted, labelled
from presentation.base.width import cell_len, set_cell_size, shortened
from presentation.phrases import RESULTS

Share: TypeAlias = Fraction | float

WIDTH = 75
NAME_WIDTH = 24
MOST_AIMS = 3

_SPENDS = {
    Spend.EXPLOIT_RANK: N_("exploit rank"),
    Spend.EXPLOIT_DIE: N_("exploit die"),
    Spend.EXPLOIT_REROLL: N_("exploit reroll"),
    Spend.BOOST: N_("boost"),
    Spend.REROLL: N_("reroll"),
}


def decimal(value: Share, places: int = 1) -> str:
    text = f"{float(value):.{places}f}"
    return text.replace(".", ",") if in_french() else text


def percent(chance: Share, places: int = 0) -> str:
    """Only the impossible is 0%, and only the certain 100%."""
    step = Fraction(1, 10**places)
    figure = decimal(chance * 100, places)
    if 0 < chance * 100 < step:
        figure = "<" + decimal(step, places)
    elif 100 - step < chance * 100 < 100:
        figure = ">" + decimal(100 - step, places)
    return _("{figure}%").format(figure=figure)


def bar(chance: Share, width: int = 10) -> str:
    filled = round(chance * width)
    return "█" * filled + "░" * (width - filled)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows lined up: the first column on the left, the others on the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for first, *others in rows:
        cells = zip(others, widths[1:], strict=True)
        right = (" " * (width - cell_len(cell)) + cell for cell, width in cells)
        lines.append("  ".join((set_cell_size(first, widths[0]), *right)).rstrip())
    return lines


def prospect_lines(prospect: Prospect, state: State) -> list[str]:
    """One line, except for an attack on several targets."""
    if prospect.parts and not prospect.aims:
        each = (
            f"{shortened(state.name(part.roll.who), 12)} {percent(part.success)}"
            for part in prospect.parts
        )
        anyone = _("at least one {chance}").format(chance=percent(prospect.success))
        return [shortened(dotted("" if prospect.answers else anyone, *each), 2 * WIDTH)]
    if prospect.answers or not prospect.aims:
        return [shortened(" · ".join(_summary(prospect)), WIDTH)]
    if len(prospect.aims) == 1:
        return [_aim_line(prospect.aims[0], state)]
    shown = prospect.aims if len(prospect.aims) <= MOST_AIMS else prospect.aims[: MOST_AIMS - 1]
    lines = [_aim_line(aim, state, among_others=True) for aim in shown]
    if more := len(prospect.aims) - len(shown):
        lines.append(
            ngettext("and {count} more target", "and {count} more targets", more).format(count=more)
        )
    return lines


def _summary(prospect: Prospect) -> list[str]:
    if isinstance(prospect.roll, QuestionRoll):
        if 1 in prospect.results:
            return ["→ " + _(RESULTS[prospect.results.index(1)]), *_damage_through(prospect)]
        chance = _("yes {bar} {chance}")
    else:
        chance = _("stop {bar} {chance}") if prospect.answers else _("success {bar} {chance}")
    parts = [chance.format(bar=bar(prospect.success), chance=percent(prospect.success))]
    if prospect.aims:
        parts += _damage_through(prospect)
    elif prospect.results:
        ends = {"best": percent(prospect.results[-1]), "worst": percent(prospect.results[0])}
        parts.append(_("“yes, and” {best} · “no, and” {worst}").format(**ends))
    return parts


def _damage_through(prospect: Prospect) -> list[str]:
    if not prospect.aims:
        return []
    parts = [_("{damage} dmg gets through").format(damage=decimal(prospect.damage))]
    if len(prospect.aims) == 1:
        parts.append(_("fells {chance}").format(chance=percent(prospect.aims[0].harm.fells)))
    return parts


def _aim_line(aim: TargetOdds, state: State, *, among_others: bool = False) -> str:
    """The figures matter most: the bar gives way first, then the name of who reacts."""
    name = shortened(state.name(aim.target), 12 if among_others else NAME_WIDTH)
    named = _("if {name} reacts {hit} · {damage} · {fells}")
    nameless = _("if they react {hit} · {damage} · {fells}")
    if among_others:
        blow, forms = _("{name}: hit {hit} · {damage} dmg · fells {fells}"), [(nameless, 0)]
    else:
        blow = _("hit {bar} {hit} · {damage} dmg · fells {fells}")
        forms = [(named, 10), (named, 5), (nameless, 5), (nameless, 1)]

    def filled(words: str, harm: HarmOdds, bar_width: int) -> str:
        figures = {"hit": percent(harm.hit), "fells": percent(harm.fells)}
        drawn = bar(harm.hit, bar_width)
        return words.format(name=name, bar=drawn, damage=decimal(harm.damage), **figures)

    lines = [
        filled(blow, aim.harm, width)
        + (f" │ {filled(reply, aim.opposed, 0)}" if aim.opposed else "")
        for reply, width in forms
    ]
    return next((line for line in lines if cell_len(line) <= WIDTH), lines[-1])


def offer_name(offer: Offer, state: State) -> str:
    """Names the spender when someone else could spend too, and the blow when there are several."""
    spend = _(_SPENDS[offer.spend])
    if offer.command.to and offer.command.to in state.characters:
        attacker = shortened(state.name(offer.command.to), 12)
        spend = _("{spend} against {who}").format(spend=spend, who=attacker)
    rollers = {roll.who for roll in state.rolls if _could_spend(state, roll.who)}
    return spend if len(rollers) < 2 else f"{shortened(state.name(offer.command.who), 12)}, {spend}"


def offer_gain(offer: Offer) -> str:
    """Empty if it would change nothing."""
    gains = ", ".join(_gains(offer.now, offer.then))
    return labelled(_("if it adds a success"), gains) if gains and offer.asks_total else gains


def _could_spend(state: State, who: str) -> bool:
    """For the players, an attacker whom they cannot see is not among the characters."""
    character = state.characters.get(who)
    return character is not None and (character.sheet.player or character.potential > 0)


def _gains(now: Prospect, then: Prospect) -> list[str]:
    gains = []
    if 1 in then.results:
        gains.append(_(RESULTS[then.results.index(1)]))
    elif then.results:
        gains.append(_("yes {chance}").format(chance=percent(then.success)))
    elif then.success != now.success:
        template = _("stop {chance}") if then.answers else _("success {chance}")
        if then.aims and not then.answers:
            template = _("hit {chance}")
        gains.append(template.format(chance=percent(then.success)))
    if then.damage != now.damage:
        gains.append(_("dmg {now} → {then}").format(now=now.damage, then=_mean(then.damage)))
    elif not then.aims and then.quality != now.quality:
        gains.append(_("quality {now} → {then}").format(now=now.quality, then=_mean(then.quality)))
    if len(then.aims) == 1 and then.aims[0].harm.fells != now.aims[0].harm.fells:
        gains.append(_("fells {chance}").format(chance=percent(then.aims[0].harm.fells)))
    return gains


def _mean(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else decimal(value)


def success_table(chances: Sequence[Fraction]) -> list[str]:
    """Leaves out the counts that merging puts out of reach."""
    most = max(count for count, chance in enumerate(chances) if chance)
    mean = mean_successes(chances)
    table = _table(_("successes"), [str(count) for count in range(most + 1)], chances[: most + 1])
    return [*table, _("Successes on average: {mean}").format(mean=decimal(mean, 2))]


def question_table(chances: Sequence[Fraction]) -> list[str]:
    labels = [f"{result} {_(name)}" for result, name in enumerate(RESULTS, 1)]
    return _table(_("result"), labels, chances)


def _table(heading: str, labels: Sequence[str], chances: Sequence[Fraction]) -> list[str]:
    rows = [(heading, "", _("chance"), _("at least"))]
    for at, (label, chance) in enumerate(zip(labels, chances, strict=True)):
        rows.append((label, bar(chance, 20), percent(chance, 1), percent(sum(chances[at:]), 1)))
    # Last and unpadded, as a large pool's fractions are wider than any screen.
    exact = (_("exactly"), *map(str, chances))
    return [f"{line}  {fraction}" for line, fraction in zip(columns(rows), exact, strict=True)]
