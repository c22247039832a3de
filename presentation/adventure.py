"""What an adventure and each of its scenes hold, in words, for the GM."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from engine.model.clock import Clock
from engine.model.lineup import Member, PreparedScene
from engine.model.sheet import Sheet
from presentation.base.i18n import _, ngettext
from presentation.base.spans import dotted, labelled, listed


def contents(
    sheets: Sequence[Sheet], scenes: Sequence[PreparedScene], clocks: Sequence[Clock] = ()
) -> list[str]:
    """A line for the sheets, one for each scene, one for the clocks, and one for each alias."""
    lines = [sheet_count(sheets)] if sheets else []
    lines += [labelled(scene.name, scene_holds(scene)) for scene in scenes]
    if clocks:
        lines.append(clock_count(clocks))
    return lines + alias_lines(sheets, scenes)


def clock_count(clocks: Sequence[Clock]) -> str:
    text = ngettext("{count} clock: {names}", "{count} clocks: {names}", len(clocks))
    return text.format(count=len(clocks), names=listed((clock.name for clock in clocks), 20))


def alias_lines(sheets: Sequence[Sheet], scenes: Iterable[PreparedScene]) -> list[str]:
    """Each alias, as the name that players will get: a column of true names must be noticed."""
    aliases = [(sheet.name, sheet.alias) for sheet in sheets]
    for scene in scenes:
        aliases += [(m.own.name or m.sheet, m.own.alias) for m in scene.members if m.own]
    text = _("The players will know {who} as “{alias}”.")
    return [text.format(who=who, alias=alias) for who, alias in dict.fromkeys(aliases) if alias]


def sheet_count(sheets: Sequence[Sheet]) -> str:
    text = ngettext("{count} sheet: {names}", "{count} sheets: {names}", len(sheets))
    return text.format(count=len(sheets), names=listed((sheet.name for sheet in sheets), 20))


def scene_holds(scene: PreparedScene, name_of: Callable[[str], str] = str) -> str:
    grid, marks = scene.grid, len(scene.marks)
    return dotted(
        members_text(scene.members, name_of),
        ngettext("{count} mark", "{count} marks", marks).format(count=marks) if marks else "",
        _("map {width} × {height}").format(width=grid.width, height=grid.height) if grid else "",
        _("fog") if scene.fog else "",
        _("a text") if scene.text else "",
    ) or _("empty")


def members_text(members: Iterable[Member], name_of: Callable[[str], str] = str) -> str:
    """`Noyé ×2, Comte Valmont`."""
    counts: Counter[str] = Counter()
    for member in members:
        counts[name_of(member.sheet)] += member.copies or 1
    return listed((f"{name} ×{count}" if count > 1 else name for name, count in counts.items()), 20)
