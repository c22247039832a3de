"""A fight's recap."""

from attrs import evolve

from engine.analysis.recap import ClockTally, Luck, Recap, Tally
from presentation.base.i18n import _, ngettext
from presentation.base.spans import Span, Tone, dotted, labelled, signed
from presentation.base.width import shortened
from presentation.odds import columns, decimal
from presentation.phrases import clock_text, copy_stem, people, quoted, with_details

_MOST_ROWS = 7
_LONGEST_NAME = 24


def recap_title(recap: Recap) -> str:
    count = recap.sequences
    return ngettext("Recap: {count} sequence", "Recap: {count} sequences", count).format(
        count=count
    )


def recap_table(recap: Recap) -> list[list[str]]:
    """Headings, then a row for each. A contest has none, unless it cost or earned something."""
    is_bare_contest = recap.kind == "contest" and not any(map(_figures, recap.tallies))
    if is_bare_contest or not recap.tallies:
        return []
    rows = [["", _("dealt"), _("taken"), _("aubaines won"), _("spent")]]
    for tally in recap.tallies:
        aubaines = (tally.earned, tally.spent) if tally.player else ("", "")
        rows.append([tally.name, *map(str, (tally.dealt, tally.taken, *aubaines))])
    counts_dealt = recap.counts_dealt and recap.kind == "fight"
    return rows if counts_dealt else [[name, *others] for name, _dealt, *others in rows]


def tally_lines(recap: Recap) -> list[str]:
    """The table as sentences, without its zeros. Those with the same figures share one."""
    alike: dict[str, list[str]] = {}
    for tally in recap.tallies:
        if figures := _figures(tally):
            alike.setdefault(figures, []).append(tally.name)
    return [
        labelled(people(names), with_details(figures, [_("each") if len(names) > 1 else ""]))
        for figures, names in alike.items()
    ]


def _figures(tally: Tally) -> str:
    earned, spent = (tally.earned, tally.spent) if tally.player else (0, 0)
    counts = (
        (tally.dealt, ngettext("dealt {count}", "dealt {count}", tally.dealt)),
        (tally.taken, ngettext("taken {count}", "taken {count}", tally.taken)),
        (earned, ngettext("aubaines earned {count}", "aubaines earned {count}", earned)),
        (spent, ngettext("aubaines spent {count}", "aubaines spent {count}", spent)),
    )
    return dotted(*(text.format(count=count) for count, text in counts if count))


def recap_notes(recap: Recap) -> list[str]:
    """What follows the table: the clocks that moved, then the players' luck."""
    return [*map(_clock_line, recap.clocks), *luck_lines(recap)]


def _clock_line(tally: ClockTally) -> str:
    """`“Gate”: 4/6 · Ada +5 · Guard −1`"""
    names: dict[str | None, str] = {None: _("the GM")}
    names.update(tally.names.items())
    moves = (
        f"{names.get(who) or _('someone unseen')} {signed(by)}" for who, by in tally.moves.items()
    )
    return labelled(quoted(tally.clock.name), dotted(clock_text(tally.clock), *moves))


def luck_lines(recap: Recap) -> list[str]:
    lines = []
    for tally in recap.tallies:
        parts = [
            _luck(tally.successes, _("successes {got}, expected {expected}")),
            _luck(tally.yeses, _("yeses {got}, expected {expected}")),
        ]
        if tally.player and any(parts):
            label = _("{who}'s luck").format(who=tally.name)
            lines.append(labelled(label, dotted(*parts)))
    return lines


def recap_lines(recap: Recap, width: int) -> list[Span]:
    """For a screen, which has no room for idle foes, nor for each copy of a crowd."""
    involved = [t for t in recap.tallies if t.player or t.dealt or t.taken]
    if len(involved) > _MOST_ROWS:
        involved = _copies_summed(involved)
    title = Span(recap_title(recap), Tone.HEADING)
    notes = [
        *(Span(_clock_line(tally)) for tally in recap.clocks),
        *(Span(line, Tone.DIM) for line in luck_lines(recap)),
    ]
    table = recap_table(evolve(recap, tallies=tuple(involved)))
    if not table:
        return [title, *notes]
    table[0][-2:] = "+◆", "−◆"
    if not any(tally.player and (tally.earned or tally.spent) for tally in involved):
        table = [row[:-2] for row in table]
    room = min(_LONGEST_NAME, width - sum(len(heading) + 2 for heading in table[0][1:]))
    headings, *figures = columns([[_fitted(name, room), *figures] for name, *figures in table])
    return [title, Span(headings, Tone.DIM), *map(Span, figures), *notes]


def _fitted(name: str, width: int) -> str:
    """A copy keeps its number, and a crowd its count."""
    stem, _space, last = name.rpartition(" ")
    if stem and last.lstrip("×").isdigit():
        return f"{shortened(stem, max(2, width - len(last) - 1))} {last}"
    return shortened(name, max(2, width))


def _copies_summed(tallies: list[Tally]) -> list[Tally]:
    alike: dict[str, list[Tally]] = {}
    for tally in tallies:
        stem = "" if tally.player else copy_stem(tally.name)
        alike.setdefault(stem or tally.name, []).append(tally)
    return [
        evolve(
            first,
            name=f"{stem}×{len(others) + 1}" if others else first.name,
            dealt=first.dealt + sum(other.dealt for other in others),
            taken=first.taken + sum(other.taken for other in others),
        )
        for stem, (first, *others) in alike.items()
    ]


def _luck(luck: Luck, template: str) -> str:
    return template.format(got=luck.got, expected=decimal(luck.expected)) if luck.throws else ""
