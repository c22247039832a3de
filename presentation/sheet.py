"""A sheet in words, and why someone stands where they do in the queue."""

from attrs import evolve

from engine.model.character import Character
from engine.model.sheet import Sheet, Supply, Weapon
from engine.model.state import State
from engine.queries.queue import Reason, reason
from engine.rules.attitudes import Attitude
from engine.rules.initiative import Criterion, Standing
from engine.rules.pools import load_step
from presentation.base.i18n import N_, _, in_french
from presentation.base.spans import Span, Tone, dotted, labelled, listed, signed
from presentation.gear import gear_text, kilograms, load_text
from presentation.phrases import condition_text, side_name, track_text

_SHIELD_SIDES = {"front": N_("front"), "left": N_("left"), "right": N_("right")}
_REFILLS = {"day": N_("each day"), "fight": N_("each fight"), "turn": N_("each turn")}
_CRITERIA = {
    Criterion.STANCE: N_("by stance, {mine} against {theirs}"),
    Criterion.VALUE: N_("same stance, {mine} dice against {theirs}"),
    Criterion.SIZE: N_("the smaller goes first, size {mine} against {theirs}"),
    Criterion.POTENTIAL: N_("same size, potential {mine} against {theirs}"),
    Criterion.DIE: N_("tied, and the dice gave {mine} against {theirs}"),
}


def fear_text(sheet: Sheet) -> str:
    return f"PEU {sheet.fear}" if sheet.fearsome else f"(COU {sheet.fear})"


def sheet_summary(sheet: Sheet) -> str:
    if not sheet.attitudes:
        return listed(sheet.traits)
    return "  ".join(
        filter(
            None,
            [
                _figures(sheet),
                _protection(sheet),
                sheet.mastery and f"MAI {sheet.mastery}",
                sheet.defence and f"DEF {sheet.defence}",
            ],
        )
    )


def sheet_lines(sheet: Sheet, bearer: Character | None = None) -> list[Span]:
    """With a `bearer`, also what is left of their supplies, and what is unloaded."""
    lines = [Span(_figures(sheet)), Span(_protection(sheet))] if sheet.attitudes else []
    for attitude in Attitude if sheet.attitudes else ():
        talents = (_talent(sheet, t.name, t.rank) for t in sheet.talents if t.attitude is attitude)
        lines.append(Span(f"{attitude.short} {sheet.dice_in(attitude)}  {', '.join(talents)}"))
    sections = {
        **dict(details(sheet, bearer)),
        _("Weapons"): " · ".join(_weapon(each, bearer) for each in sheet.weapons),
        _("Supplies"): " · ".join(supply_text(each, bearer) for each in sheet.supplies),
        _("Gear"): gear_text(sheet.carried),
        _("Trades"): ", ".join(f"{name} {rank}" for name, rank in sheet.trades.items()),
        _("Load"): load_text(sheet),
        _("Traits"): " · ".join(sheet.traits),
        _("Motivation"): sheet.motivation,
    }
    lines += [Span(labelled(label, text)) for label, text in sections.items() if text]
    lines += [Span(line, Tone.NOTE) for line in sheet.notes.splitlines()]
    return [line for line in lines if line.text]


def details(sheet: Sheet, bearer: Character | None = None) -> list[tuple[str, str]]:
    """The label and the text of each field that is given, and has no place of its own."""
    from engine.sheets.fields import FIELDS  # The first frame does not wait for their parsers.

    if bearer and bearer.alias != sheet.alias:
        sheet = evolve(sheet, alias=bearer.alias)
    given = (field for field in FIELDS.values() if not field.laid_out and field.is_given(sheet))
    return [(_(field.label), field.text(sheet, french=in_french())) for field in given]


def character_lines(state: State, who: str, *, public: bool) -> list[Span]:
    character = state.characters[who]
    sheet = character.sheet
    standing = dotted(
        side_name(character.side),
        _("dead") if character.dead else f"{_('wounds')} {track_text(state.track(who))}",
        f"POT {character.potential}/{sheet.potential}" if sheet.potential else "",
        f"{_('aubaines')} {character.aubaines}" if sheet.player else "",
    )
    lines = [Span(standing, Tone.STRONG)]
    lines += [Span(condition_text(condition), Tone.NOTE) for condition in character.conditions]
    lines += sheet_lines(sheet, character)
    if who in state.fighters and not public:
        lines.append(Span(place_text(state, who), Tone.DIM))
    return lines


def _figures(sheet: Sheet) -> str:
    return f"TAI {sheet.size}  MOU {sheet.move}  PUI {sheet.power}  {fear_text(sheet)}"


def _protection(sheet: Sheet) -> str:
    armour = f"{_('armour')} {sheet.armour}" if sheet.armour else ""
    side = shield_side_text(sheet)
    return f"{armour}  {_('shield')} {sheet.shield} ({side})".strip() if sheet.shield else armour


def shield_side_text(sheet: Sheet) -> str:
    return _(_SHIELD_SIDES[sheet.shield_side])


def carrying_text(sheet: Sheet) -> str:
    """The load, and what it takes to lose a die."""
    rule = _("each full {weight} costs a die on actions")
    load = labelled(_("Load"), load_text(sheet) or kilograms(0))
    return dotted(load, rule.format(weight=kilograms(load_step(sheet.power))))


def _talent(sheet: Sheet, name: str, rank: int) -> str:
    roles = [
        role for role, held in (("MAI", sheet.mastery), ("DEF", sheet.defence)) if held == name
    ]
    return " ".join([name, str(rank), *roles])


def _weapon(weapon: Weapon, bearer: Character | None) -> str:
    parts = (weapon.talent, signed(weapon.damage), *weapon_notes(weapon, bearer))
    return f"{weapon.name} ({', '.join(parts)})"


def weapon_notes(weapon: Weapon, bearer: Character | None = None) -> list[str]:
    """All but its talent and its damage."""
    ranges = "/".join(map(str, weapon.ranges or ()))
    parts = (
        f"{_('ranged')} {ranges}".strip() if weapon.ranged else "",
        _("reach {squares}").format(squares=weapon.reach) if weapon.reach != 1 else "",
        _("radius {squares}").format(squares=weapon.radius) if weapon.radius is not None else "",
        _("uses {supply}").format(supply=weapon.uses) if weapon.uses else "",
        _("reload {cost}").format(cost=weapon.reload) if weapon.reload is not None else "",
        _("unloaded") if bearer and weapon.name in bearer.unloaded else "",
    )
    return [part for part in parts if part]


def supply_text(supply: Supply, bearer: Character | None = None) -> str:
    left = f"{bearer.left_of(supply)}/" if bearer else ""
    refill = f" ({refill_text(supply)})" if supply.per else ""
    return f"{supply.name} {left}{supply.most}{refill}"


def refill_text(supply: Supply) -> str:
    return _(_REFILLS[supply.per]) if supply.per else ""


def place_text(state: State, who: str) -> str:
    found = reason(state, who)
    if found.cause == "delayed":
        return _("Waits until the end of this sequence.")
    if found.other is None:
        return _("Placed here by the GM.") if found.cause == "placed" else _("Alone in the queue.")
    where = _("Before {other}") if found.ahead else _("After {other}")
    groups = state.fight.groups if state.fight else state.groups
    other = groups.get(found.other.who) or state.name(found.other.who)
    return labelled(where.format(other=other), _why(found, found.other)) + "."


def _why(found: Reason, other: Standing) -> str:
    mine = found.standing
    if found.cause == "placed":
        return _("placed there by the GM")
    if found.cause == "fixed":
        return _("the order holds until the next sequence")
    if mine.stance is None or other.stance is None:
        return _("sheets with no attitudes come last, in order of arrival")
    if found.cause not in _CRITERIA:
        return _("tied, until the dice decide")
    criterion = Criterion(found.cause)
    return _(_CRITERIA[criterion]).format(mine=_by(mine, criterion), theirs=_by(other, criterion))


def _by(standing: Standing, criterion: Criterion) -> str:
    if criterion is Criterion.STANCE and standing.stance:
        return standing.stance.french
    if criterion is Criterion.DIE:
        return "-".join(map(str, standing.tie))
    return str(getattr(standing, criterion))
