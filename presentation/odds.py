"""Chances in words and bars."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from engine.analysis.chances import HarmOdds, Offer, Prospect, TargetOdds
from engine.analysis.progress import ClockOdds
from engine.model.rolls import Spend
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
    """Each figure says what it is, and each line on what terms."""
    if prospect.parts and not prospect.aims:
        each = (
            f"{shortened(state.name(part.roll.who), 12)} {percent(part.success)}"
            for part in prospect.parts
        )
        anyone = _("at least one {chance}").format(chance=percent(prospect.success))
        rolls = shortened(dotted("" if prospect.answers else anyone, *each), 2 * WIDTH)
        return [rolls, dotted(*_progress(prospect.clock))] if prospect.clock else [rolls]
    if prospect.answers or not prospect.aims:
        return _test_lines(prospect, state)
    if len(prospect.aims) == 1:
        return _blow_lines(prospect.aims[0], state)
    shown = prospect.aims if len(prospect.aims) <= MOST_AIMS else prospect.aims[: MOST_AIMS - 1]
    lines = [_target_line(aim, state) for aim in shown]
    if more := len(prospect.aims) - len(shown):
        lines.append(
            ngettext("and {count} more target", "and {count} more targets", more).format(count=more)
        )
    return lines


def _test_lines(prospect: Prospect, state: State) -> list[str]:
    summary, progress = _summary(prospect), _progress(prospect.clock)
    if resisted := prospect.resisted:
        alone = dotted(_to_succeed(prospect.success), *_progress(prospect.clock, named=False))
        against = dotted(_to_succeed(resisted.success), *_progress(resisted.clock, named=False))
        return _either_way(alone, against, state.name(resisted.who))
    line = dotted(*summary, *progress)
    return (
        [line] if cell_len(line) <= WIDTH or not progress else [dotted(*summary), dotted(*progress)]
    )


def _to_succeed(chance: Fraction) -> str:
    return _("{chance} to succeed").format(chance=percent(chance))


def _summary(prospect: Prospect) -> list[str]:
    chance = percent(prospect.success)
    if 1 in prospect.results:
        return ["→ " + _(RESULTS[prospect.results.index(1)]), *_damage_through(prospect)]
    if prospect.results:
        head = _("{chance} of a yes").format(chance=chance)
    elif prospect.answers:
        head = _("{chance} to stop it").format(chance=chance)
    else:
        head = _to_succeed(prospect.success)
    parts = [f"{bar(prospect.success)} {head}", *_damage_through(prospect)]
    if prospect.results and not prospect.aims:
        ends = {"best": percent(prospect.results[-1]), "worst": percent(prospect.results[0])}
        parts.append(_("“yes, and” {best} · “no, and” {worst}").format(**ends))
    return parts


def _damage_through(prospect: Prospect) -> list[str]:
    if not prospect.aims:
        return []
    parts = [_("about {damage} boxes get through").format(damage=decimal(prospect.damage))]
    if len(prospect.aims) == 1:
        parts.append(_("{chance} to fall").format(chance=percent(prospect.aims[0].harm.fells)))
    return parts


def _progress(odds: ClockOdds | None, *, named: bool = True) -> list[str]:
    if odds is None:
        return []
    moved = ("+" if odds.sign * odds.boxes >= 0 else "−") + decimal(abs(odds.boxes))
    nameless = _("{chance} to fill") if odds.sign > 0 else _("{chance} to empty")
    chance = clock_chance(odds) if named else nameless.format(chance=percent(odds.completes))
    return [chance, _("{boxes} on average").format(boxes=moved)]


def clock_chance(odds: ClockOdds) -> str:
    text = _("{chance} to fill “{clock}”") if odds.sign > 0 else _("{chance} to empty “{clock}”")
    return text.format(chance=percent(odds.completes), clock=shortened(odds.clock.name, 16))


def _blow_lines(aim: TargetOdds, state: State) -> list[str]:
    def figures(harm: HarmOdds) -> str:
        return dotted(_to_hit(harm), *_harm(harm))

    if aim.opposed is None:
        return [f"{bar(aim.harm.hit)} {figures(aim.harm)}"]
    return _either_way(figures(aim.harm), figures(aim.opposed), state.name(aim.target))


def _either_way(alone: str, against: str, name: str) -> list[str]:
    """One above the other. The name of who reacts gives way to the figures."""
    reacts = _("If {name} reacts").format(name=name)
    if cell_len(reacts) + 3 + max(map(cell_len, (alone, against))) > WIDTH:
        reacts = _("If they react")
    heads = [labelled(head, "") for head in (_("Unopposed"), reacts)]
    width = max(map(cell_len, heads))
    return [
        set_cell_size(head, width) + text
        for head, text in zip(heads, (alone, against), strict=True)
    ]


def _target_line(aim: TargetOdds, state: State) -> str:
    """Among several."""
    hit = _to_hit(aim.harm)
    if aim.opposed:
        hit += " " + _("({chance} if they react)").format(chance=percent(aim.opposed.hit))
    return labelled(
        shortened(state.name(aim.target), 12), dotted(hit, *_harm(aim.harm, brief=True))
    )


def _to_hit(harm: HarmOdds) -> str:
    return _("{chance} to hit").format(chance=percent(harm.hit))


def _harm(harm: HarmOdds, *, brief: bool = False) -> list[str]:
    boxes = _("{damage} boxes") if brief else _("about {damage} boxes")
    fells = _("{chance} to fell").format(chance=percent(harm.fells))
    return [boxes.format(damage=decimal(harm.damage)), fells]


def offer_name(offer: Offer, state: State, *, named: bool = False) -> str:
    """Names the spender when someone else could spend too, and the blow when there are several."""
    spend = _(_SPENDS[offer.spend])
    if (to := offer.command.to) and to != offer.command.who and to in state.characters:
        attacker = shortened(state.name(to), 12)
        spend = _("{spend} against {who}").format(spend=spend, who=attacker)
    rollers = {roll.who for roll in state.rolls if _could_spend(state, roll.who)}
    if not named and len(rollers) < 2:
        return spend
    return f"{shortened(state.name(offer.command.who), 12)}, {spend}"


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
        gains.append(_("{chance} of a yes").format(chance=percent(then.success)))
    elif then.success != now.success:
        template = _("{chance} to stop it") if then.answers else _("{chance} to succeed")
        if then.aims and not then.answers:
            template = _("{chance} to hit")
        gains.append(template.format(chance=percent(then.success)))
    if then.damage != now.damage:
        gains.append(damage_change(now.damage, then.damage))
    elif not then.aims and then.quality != now.quality:
        gains.append(_("quality {now} → {then}").format(now=now.quality, then=_mean(then.quality)))
    if len(then.aims) == 1 and then.aims[0].harm.fells != now.aims[0].harm.fells:
        template = _("{chance} to fall") if then.answers else _("{chance} to fell")
        gains.append(template.format(chance=percent(then.aims[0].harm.fells)))
    if then.clock and now.clock and then.clock.completes != now.clock.completes:
        gains.append(clock_chance(then.clock))
    return gains


def damage_change(now: Fraction | int, then: Fraction) -> str:
    """From what a blow does as it stands to what it would do on average."""
    return _("{now} → {then} boxes").format(now=now, then=_mean(then))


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
